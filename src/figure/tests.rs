//! What is painted for the searches that have signs or rounds, read back from the shapes.

use std::rc::Rc;

use super::{Colour, Diagram, Drawing, Medium, Outline, Palette, Panel, Stage, Subject, View};
use crate::{Options, Trace};

fn search(board: &str, options: &[(&str, &str)]) -> Rc<Trace> {
    let options = options.iter().fold(Options::default(), |options, (name, value)| options.with(name, value).unwrap());
    Trace::record(&crate::read(board).unwrap().board, &options).unwrap().into()
}

fn every_step(trace: &Rc<Trace>, view: View) -> Vec<Drawing> {
    let panel = Panel::on_paper(&Subject::of_search(trace, Medium::PAPER).into(), view, trace.last_step());
    (0..=trace.last_step()).map(|step| panel.drawing(Some(Stage::at(trace, step)))).collect()
}

/// Each with where it is across the picture.
fn texts(drawing: &Drawing) -> Vec<(&str, f64)> {
    let outlines = drawing.shapes.iter().map(|shape| &shape.outline);
    outlines
        .filter_map(|each| if let Outline::Text { text, at, .. } = each { Some((&**text, at.x)) } else { None })
        .collect()
}

/// Where the lines and boxes that have an edge of that colour are across the picture.
fn edged(drawing: &Drawing, colour: Colour) -> Vec<f64> {
    let shapes =
        drawing.shapes.iter().filter(|shape| shape.edge.is_some_and(|edge| edge.0 == Palette::PAPER.ink(colour)));
    let across = |outline: &Outline| match outline {
        Outline::Box(spot, _) => Some(spot.centre.x),
        Outline::Line(points) => Some(points[0].x),
        _ => None,
    };
    shapes.filter_map(|shape| across(&shape.outline)).collect()
}

fn place_of(drawing: &Drawing, name: &str) -> f64 {
    texts(drawing).into_iter().find(|text| text.0 == name).unwrap().1
}

#[test]
fn each_rounds_tree_starts_again() {
    let trace =
        search("ab ac bd be cf cg dh di ej ek fl fm gn go", &[("algorithm", "iterative-deepening"), ("goal", "o")]);
    let mut trees = Vec::<(String, usize)>::new();
    for drawing in every_step(&trace, View::Tree) {
        let texts = texts(&drawing);
        let heading = texts.iter().position(|text| text.0.starts_with("Search tree")).unwrap();
        trees.pop_if(|last| last.0 == texts[heading].0);
        trees.push((texts[heading].0.into(), texts.len() - heading - 1));
    }
    trees.retain(|tree| tree.1 > 0);
    assert_eq!(trees, [0, 1, 2, 3].map(|limit| (format!("Search tree, limit {limit}"), (2 << limit) - 1)));
}

#[test]
fn tremauxs_dead_end_has_two_marks_and_the_way_to_the_goal_has_one() {
    for view in [View::Maze, View::Graph] {
        let drawing = &every_step(&search(".SG", &[("algorithm", "tremaux")]), view)[3];
        let is_left =
            |colour| edged(drawing, colour).into_iter().map(|x| x < place_of(drawing, "b")).collect::<Vec<_>>();
        assert_eq!([is_left(Colour::Error), is_left(Colour::Start)], [vec![true, true], vec![false]]);
    }
}

#[test]
fn the_wall_followers_palm_is_on_the_side_of_its_wall() {
    let palm = |hand| {
        let drawing =
            &every_step(&search("S\n.\n.\nG", &[("algorithm", "wall-follower"), ("hand", hand)]), View::Maze)[1];
        edged(drawing, Colour::CurrentEdge).last().unwrap() - place_of(drawing, "b")
    };
    // It walks down the page, so its left hand is on the page's right.
    assert!(palm("left") > 20.0 && palm("right") < -20.0);
}

#[test]
fn only_the_node_that_waits_again_is_ringed() {
    let options = [("algorithm", "astar"), ("start", "S"), ("goal", "G"), ("reopen", "true")];
    let steps = every_step(&search("S -> A 1\nS -> B 3\nA -> B 1\nB -> G 4\nA h=5", &options), View::Graph);
    let mut rings: Vec<f64> = steps.iter().flat_map(|drawing| edged(drawing, Colour::Goal)).collect();
    rings.dedup();
    assert_eq!(rings, [place_of(&steps[0], "B")]);
}

#[test]
fn with_eight_moves_the_graph_of_a_maze_has_its_diagonals() {
    let edges = |moves| {
        let trace = search("S.\n.G", &[("algorithm", "astar"), ("moves", moves)]);
        Diagram::new(&Subject::of_search(&trace, Medium::SCREEN), None).links.len()
    };
    assert_eq!(["4", "8"].map(edges), [4, 6]);
}
