use super::walks::WalksReport;
use super::{Exact, Survey, Walks, standings};
use crate::{Options, Recipe};

const LECTURE_MAZE: &str = "XXXXXX\nX....X\nX.X.XX\nX..X.X\nX....X\nXXXXXX\n";

fn walks(text: &str, start: &str, goal: &str, count: usize) -> Walks {
    let options = Options { start: Some(start.into()), goals: vec![goal.into()], seed: Some(1), ..Options::default() };
    Walks::new(&crate::read(text).unwrap().board, options, count).unwrap()
}

fn finish(mut walks: Walks) -> WalksReport {
    while walks.advance() {}
    walks.report()
}

#[track_caller]
fn assert_known(exact: Exact, expected: f64) {
    assert!(matches!(exact, Exact::Known(value) if (value - expected).abs() <= 1e-10 * expected), "{exact:?}");
}

fn open_grid(rows: usize, cols: usize) -> String {
    format!("{}\n", ".".repeat(cols)).repeat(rows)
}

#[test]
fn the_lecture_walk_takes_103_moves_and_remembering_sticks_3_in_4() {
    let report = finish(walks(LECTURE_MAZE, "j", "d", 20_000));
    assert_known(report.expected_length, 103.0);
    assert_eq!(report.stuck_odds, Some([3, 4]));
    let lengths = report.lengths.unwrap();
    assert!((lengths.mean - 103.0).abs() < 2.5, "{lengths:?}");
    assert_eq!(lengths.quartiles[0], 6);
    assert!(report.stuck.abs_diff(15_000) < 250, "{}", report.stuck);
    assert_eq!(report.histogram.counts.iter().sum::<u32>() + report.histogram.beyond, 20_000);
}

#[test]
fn expected_lengths_match_the_known_formulas() {
    // A corridor of n moves takes n², and so does the far side of a ring of 2n.
    assert_known(walks(&open_grid(1, 2001), "0,0", "0,2000", 1).report().expected_length, 4e6);
    assert_known(walks("ab bc cd de ef fa", "a", "d", 1).report().expected_length, 9.0);
    assert_known(walks("ab ac ad bc bd cd", "a", "d", 1).report().expected_length, 3.0);
    assert_known(walks("ab bc cd de", "c", "a e", 1).report().expected_length, 4.0);
    assert_known(walks("ab", "a", "a", 1).report().expected_length, 0.0);
}

#[test]
fn a_walk_that_may_never_arrive_has_an_infinite_expected_length() {
    let walled_off = finish(walks("..X.\n", "a", "c", 10));
    assert_eq!((walled_off.expected_length, walled_off.lengths), (Exact::Infinite, None));
    assert_eq!((walled_off.stuck_odds, walled_off.stuck), (Some([1, 1]), 10));
    assert_eq!(walks("a -> b\na -> c", "a", "b", 1).report().expected_length, Exact::Infinite);
    // A trap beyond the goal is never met.
    let past_the_goal = walks("a -> b\nb -> c", "a", "b", 1).report();
    assert_known(past_the_goal.expected_length, 1.0);
    assert_eq!(past_the_goal.stuck_odds, Some([0, 1]));
}

#[test]
fn a_large_board_is_sampled_without_exact_answers() {
    let report = finish(walks(&open_grid(150, 150), "0,0", "0,1", 3));
    assert_eq!((report.expected_length, report.stuck_chance, report.walks), (Exact::TooLarge, Exact::TooLarge, 3));
}

#[test]
fn reports_along_the_way_do_not_change_the_result() {
    let mut watched = walks(LECTURE_MAZE, "j", "d", 200);
    while watched.advance() {
        watched.report();
    }
    assert_eq!(watched.report(), finish(walks(LECTURE_MAZE, "j", "d", 200)));
}

#[test]
fn a_survey_spreads_each_algorithm_over_different_mazes() {
    let recipe = Recipe::default().with("size", "8x8").unwrap().with("seed", "1").unwrap();
    let mut survey = Survey::new(recipe, 200).unwrap();
    while survey.advance().unwrap() {}
    let report = survey.report();
    let of = |name| &report.rows.iter().find(|row| row.algorithm == name).unwrap().hardness;
    assert_eq!((report.mazes, report.rows.len()), (200, 8));
    assert!(of("bfs").mean > of("astar").mean && of("astar").mean > of("wall-counting-improved").mean);
    assert!(of("astar").quartiles.is_sorted_by(|less, more| less < more));
}

#[test]
fn standings_leave_out_what_cannot_be_scored() {
    let board = crate::read("S.\n.G").unwrap().board;
    assert_eq!(standings(&board)[0].hardness, Some(4));
    assert!(standings(&crate::read("SXG").unwrap().board).iter().all(|standing| standing.hardness.is_none()));
}
