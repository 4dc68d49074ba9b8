//! The geometry is measured here by brute force, apart from the code that chose it.

use super::drawing::{Mark, Point, Rect};
use super::{Figure, Ruler};
use crate::board::{LabelStyle, Labels};
use crate::random::Random;

fn points_of(stroke: &[Point]) -> Vec<Point> {
    let at = |t: f64| {
        let weights = match stroke.len() {
            2 => vec![1.0 - t, t],
            _ => vec![(1.0 - t).powi(3), 3.0 * t * (1.0 - t).powi(2), 3.0 * t * t * (1.0 - t), t.powi(3)],
        };
        [0, 1].map(|axis| stroke.iter().zip(&weights).map(|(point, weight)| point[axis] * weight).sum())
    };
    (0..=200).map(|step| at(f64::from(step) / 200.0)).collect()
}

/// Each edge has a cost of its own, from 10 up, by which its label is found.
fn random_graph(seed: u64) -> String {
    let mut random = Random::new(seed);
    let (nodes, joint) = (3 + random.below(8), ["-", "->"][random.below(2)]);
    let name = |node| if seed.is_multiple_of(5) { format!("Town{node}") } else { format!("n{node}") };
    let mut ends: Vec<_> = (1..nodes).map(|node| (random.below(node), node)).collect();
    for _ in 0..nodes * 2 / 3 {
        let (from, to) = (random.below(nodes), random.below(nodes));
        if !ends.contains(&(from, to)) && (joint == "->" || !ends.contains(&(to, from))) {
            ends.push((from, to));
        }
    }
    let edges = (10..).zip(ends).map(|(cost, (from, to))| format!("{} {joint} {} {cost}", name(from), name(to)));
    let estimates = (0..nodes).filter(|_| seed.is_multiple_of(2)).map(|node| format!("{} h={node}", name(node)));
    let ends = [format!("start={}", name(0)), format!("goal={}", name(nodes - 1))];
    edges.chain(estimates).chain(ends).collect::<Vec<_>>().join("\n")
}

#[test]
fn words_touch_no_other_words_or_edges_and_a_cost_is_nearest_its_own() {
    for seed in 0..100 {
        let text = random_graph(seed);
        let board = crate::read(&text).unwrap().board;
        let drawing = Figure::of_board(&board, &Labels::new(&board, LabelStyle::Auto)).draw(Ruler::SCREEN);
        let crate::board::Shape::Graph(graph) = board.shape() else { panic!("{text}") };
        let (mut edges, mut words, mut patches) = (Vec::new(), Vec::new(), Vec::new());
        for mark in &drawing.marks {
            match mark {
                Mark::Stroke { points, .. } => edges.push(points_of(points)),
                Mark::Box { rect, line: None, .. } => patches.push(*rect),
                Mark::Text { at: [x, y], font, text } => {
                    words.push((
                        text,
                        Rect { centre: [*x, y - 0.35 * font.size], half: drawing.ruler.half(text, *font) },
                    ));
                }
                _ => {}
            }
        }
        for (place, &(word, rect)) in words.iter().enumerate() {
            assert!(words[..place].iter().all(|(_, other)| other.gap_to(rect) > 0.0), "{word} is on a word in\n{text}");
            let gap = |edge: &Vec<Point>| edge.iter().map(|&at| rect.gap_to(Rect::at(at))).fold(f64::MAX, f64::min);
            let own = graph.edges().iter().position(|edge| edge.cost.to_string() == *word);
            let to_own = own.map_or(0.0, |own| gap(&edges[own]));
            let breaks_its_edge = patches.iter().any(|patch| patch.gap_to(Rect::at(rect.centre)) == 0.0);
            assert!(own.is_none() || to_own > 1.0 || breaks_its_edge, "{word} is on its edge in\n{text}");
            for (_, edge) in edges.iter().enumerate().filter(|&(edge, _)| Some(edge) != own) {
                assert!(gap(edge) > to_own + 2.0, "{word} is too near another edge in\n{text}");
            }
        }
    }
}
