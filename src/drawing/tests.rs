use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{Point, Stroke, Tool, Walker};
use crate::board::{Board, Cost, Edit, Side};
use crate::search::Algorithm;
use crate::{Document, Options};

const ROOM: &str = "\
+---+---+---+---+
| S             |
+   +   +   +   +
|               |
+   +   +   +   +
|             G |
+---+---+---+---+
";

fn board(text: &str) -> Board {
    crate::read(text).unwrap().board
}

fn stroke(board: &Board, tool: Tool, points: &[Point]) -> Board {
    let mut stroke = Stroke::begin(board, tool, points[0]);
    points[1..].iter().for_each(|&point| stroke.extend(point));
    stroke.finish()
}

fn drawn(text: &str, tool: Tool, points: &[Point]) -> String {
    stroke(&board(text), tool, points).to_string().trim_end().into()
}

#[test]
fn a_fast_stroke_has_no_gaps_and_spares_the_start_and_goal() {
    assert_eq!(drawn("..S.X..G.", Tool::Wall, &[[0.5, 0.5], [40.0, 0.6]]), "XXSXXXXGX");
    assert_eq!(drawn("...\n...\n...", Tool::Wall, &[[0.5, 0.5], [2.5, 2.5]]), "X..\nXX.\n.XX");
}

#[test]
fn the_first_touch_decides_between_drawing_and_erasing() {
    assert_eq!(drawn("X.X3X", Tool::Wall, &[[0.5, 0.5], [4.5, 0.5], [0.5, 0.5]]), "...3.");
    assert_eq!(drawn(".X3.", Tool::Cost(5), &[[0.5, 0.5], [3.5, 0.5]]), "5X55");
    assert_eq!(drawn("5X55", Tool::Cost(5), &[[0.5, 0.5], [2.5, 0.5]]), ".X.5");
}

#[test]
fn a_shape_leaves_nothing_where_it_was_a_moment_ago() {
    let room = "....\n....\n....";
    assert_eq!(drawn(room, Tool::Line, &[[0.5, 0.5], [3.5, 2.5], [2.5, 0.5]]), "XXX.\n....\n....");
    assert_eq!(drawn(room, Tool::Rectangle, &[[0.5, 0.5], [3.5, 1.5], [2.5, 2.5]]), "XXX.\nX.X.\nXXX.");
}

#[test]
fn a_wobbly_stroke_keeps_to_its_grid_line_and_turns_corners() {
    let expected = "+---+---+---+---+\n| S             |\n+   +---+---+   +\n|           |   |\n+   +   +   +   +\n|             G |\n+---+---+---+---+";
    let wobble = [[0.95, 1.1], [1.6, 0.7], [2.2, 1.4], [3.3, 0.9], [2.9, 2.2]];
    assert_eq!(drawn(ROOM, Tool::Wall, &wobble), expected);
    assert_eq!(drawn(expected, Tool::Wall, &wobble), ROOM.trim_end());
    assert_eq!(
        drawn(expected, Tool::Erase, &[[1.5, 0.5], [1.5, 1.5], [3.5, 1.5], [2.5, 1.5], [2.5, 0.9]]),
        ROOM.trim_end()
    );
}

#[test]
fn a_tap_takes_the_nearest_wall_even_beside_the_start() {
    assert!(drawn(ROOM, Tool::Wall, &[[0.9, 0.5]]).contains("| S |           |"));
    assert!(drawn(ROOM, Tool::Wall, &[[1.45, 1.6]]).contains("|\n+   +---+   +   +\n|             G |"));
}

#[test]
fn markers_are_dragged_added_and_removed_but_never_into_a_wall() {
    assert_eq!(drawn("S..XG", Tool::Wall, &[[0.5, 0.5], [3.5, 0.5]]), "..SXG");
    assert_eq!(drawn("S..XG", Tool::Wall, &[[4.5, 0.5], [0.5, 0.5]]), "SG.X.");
    assert_eq!(drawn("S..XG", Tool::Goal, &[[1.5, 0.5]]), "SG.XG");
    assert_eq!(drawn("S..XG", Tool::Goal, &[[4.5, 0.5]]), "S..X.");
    assert_eq!(drawn("S..XG", Tool::Start, &[[3.5, 0.5]]), "S..XG");
}

#[test]
fn a_dragged_node_stays_put_while_the_text_changes() {
    let dragged = stroke(&board("a - b\n|\nc"), Tool::Wall, &[[1.3, 0.5], [5.05, 5.0]]);
    let mut retyped = board("a - b\na - c\nb - d");
    retyped.keep_positions_of(&dragged);
    assert_eq!(retyped.nearest_node([5.0, 5.0]), Some((1, [5.0, 5.0])));
    assert_eq!(retyped.nearest_node([9.0, 5.0]), Some((3, [6.0, 5.0])));
}

#[test]
fn a_walker_obeys_the_walls_and_stops_at_the_goal() {
    let mut walker = Walker::new(&board(".S.G.\nX.XXX"), &Options::default()).unwrap();
    assert!(!walker.go(Side::Up) && walker.go(Side::Down) && !walker.go(Side::Right) && walker.go(Side::Up));
    assert!(walker.head_for(4) && walker.has_arrived() && !walker.go(Side::Left));
    assert_eq!((walker.moves(), walker.cheapest()), (4, Some(Cost::whole(2))));
    assert!(walker.rivals().contains(&(Algorithm::Bfs, Some(Cost::whole(6)))));
    let large = board(&format!("SG{}", "\n..".repeat(2000).replace("..", &".".repeat(40))));
    assert_eq!(Walker::new(&large, &Options::default()).unwrap().rivals(), []);
}

#[test]
fn a_walker_pays_what_the_cells_cost() {
    let mut walker = Walker::new(&board("S9G\n..."), &Options::default()).unwrap();
    assert!(walker.has_costs() && walker.head_for(2));
    assert_eq!((walker.cost(), walker.cheapest()), (Cost::whole(10), Some(Cost::whole(4))));
    // The path through the 9, and to the cell below the start and back.
    assert!(walker.rivals().contains(&(Algorithm::Bfs, Some(Cost::whole(12)))));
}

#[derive(Clone, Debug)]
enum Change {
    Stroke(Tool, Vec<Point>),
    Edit(Edit),
}

fn changes() -> impl Strategy<Value = Change> {
    let tools = [Tool::Wall, Tool::Line, Tool::Rectangle, Tool::Erase, Tool::Start, Tool::Goal, Tool::Cost(4)];
    let point = (-1.0..6.0, -1.0..5.0).prop_map(|(x, y)| [x, y]);
    prop_oneof![
        6 => (select(tools.to_vec()), vec(point, 1..5)).prop_map(|(tool, points)| Change::Stroke(tool, points)),
        1 => select(vec![Edit::Clear, Edit::Fill, Edit::ToBlocks]).prop_map(Change::Edit),
        1 => (0..7u32, 0..7u32).prop_map(|(rows, cols)| Change::Edit(Edit::Resize { rows, cols })),
    ]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(4), failure_persistence: None, cases: 600, ..Config::default() })]

    #[test]
    fn any_changes_can_be_saved(text in select(vec![ROOM, "S..X\n.X3.\n...G", "ab bc ca cd"]), changes in vec(changes(), 1..12)) {
        let mut present = board(text);
        for change in changes {
            match change {
                Change::Stroke(tool, points) => {
                    let mut stroke = Stroke::begin(&present, tool, points[0]);
                    for point in points {
                        stroke.extend(point);
                    }
                    present = stroke.finish();
                }
                Change::Edit(edit) => {
                    let before = present.clone();
                    prop_assert!(present.edit(&edit).is_ok() || present == before);
                }
            }
            let board = &present;
            prop_assert!(board.start.iter().chain(&board.goals).all(|&node| board.is_open(node)));
            let saved = Document::new(board, &Options::default()).unwrap();
            prop_assert_eq!(&crate::read(&saved.to_json()).unwrap().board, board);
        }
    }
}
