//! Random walks: legal, fair, and the same for one seed.

use std::collections::HashSet;

use mazetrace::{Outcome, Trace};
use proptest::prelude::*;

use crate::boards::samples;
use crate::{LECTURE_MAZE, board, seeded, solve};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn walks_are_legal_and_traced_as_they_are_solved(sample in samples(), remembers: bool, seed in 0..1000u64) {
        // A plain walk to a goal that it cannot reach takes ten million steps.
        let board = board(&sample.text);
        let reached = mazetrace::solve(&board, &sample.options("")).unwrap();
        let goal_test = if reached.outcome() == Outcome::NoPath && !remembers { "never" } else { "remove" };
        let algorithm = if remembers { "remembering-walk" } else { "random-walk" };
        let options = sample.options(&format!("algorithm={algorithm} seed={seed} goal-test={goal_test}"));
        let trace = Trace::record(&board, &options).unwrap();
        let order = mazetrace::solve(&board, &options).unwrap().order();
        prop_assert_eq!(trace.last_step(), order.len() - 1);
        prop_assert_eq!(&trace.snapshot(order.len() / 2).order, &order[..=order.len() / 2]);

        let walk: Vec<usize> = order.iter().map(|label| sample.names.iter().position(|name| name == label).unwrap()).collect();
        let (last, visited) = (walk[walk.len() - 1], walk.iter().collect::<HashSet<_>>());
        prop_assert_eq!(walk[0], sample.start);
        prop_assert!(walk.windows(2).all(|ends| sample.links[ends[0]].iter().any(|link| link.0 == ends[1])));
        prop_assert!(!remembers || visited.len() == walk.len());
        match trace.solution().outcome() {
            Outcome::Found => prop_assert_eq!(walk.iter().position(|node| sample.goals.contains(node)), Some(walk.len() - 1)),
            Outcome::Stuck => prop_assert!(sample.links[last].iter().all(|link| remembers && visited.contains(&link.0))),
            Outcome::Explored => prop_assert_eq!(Some(visited.len()), reached.expanded()),
            other => prop_assert!(false, "ended with {other:?}"),
        }
    }
}

#[test]
fn each_neighbour_is_as_likely_as_the_others() {
    let first_move = |seed| solve("ab ac ad", &format!("algorithm=remembering-walk seed={seed}")).order()[1].clone();
    let moves: Vec<String> = (0..3000).map(first_move).collect();
    for neighbour in ["b", "c", "d"] {
        // Four standard deviations.
        assert!(moves.iter().filter(|node| *node == neighbour).count().abs_diff(1000) < 104);
    }
}

/// People store seeds, so this walk must never change.
#[test]
fn a_seed_always_gives_the_same_walk() {
    assert_eq!(
        solve(LECTURE_MAZE, "algorithm=random-walk start=j goal=a seed=7").to_string(),
        "j k h k l m i m l k l m i m l m i m i m i m i m l k j g h g j g e g e a"
    );
}

#[test]
fn a_fresh_seed_is_reported_and_gives_the_walk_again() {
    let first = solve(LECTURE_MAZE, "algorithm=random-walk start=j goal=d");
    let again = solve(LECTURE_MAZE, &format!("algorithm=random-walk start=j goal=d seed={}", first.seed().unwrap()));
    assert_eq!(first.order(), again.order());
}

#[test]
fn a_walk_to_an_unreachable_goal_stops_at_the_limit_and_says_why() {
    let solution = solve("S.XG", "algorithm=random-walk seed=1");
    assert_eq!((solution.outcome(), solution.expanded(), solution.hardness()), (Outcome::StepLimit, None, None));
    assert!(solution.ending().contains("no goal can be reached from a"));
}
