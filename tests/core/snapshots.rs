//! Recorded traces against the naive oracle, on random boards and under every convention.

use mazetrace::{Outcome, Trace};
use proptest::prelude::*;

use crate::boards::{Sample, samples};
use crate::naive::{MOST_STEPS, Naive, Rules, StepCopy};
use crate::{board, options, seeded, solve};

fn assert_same_as_naive(sample: &Sample, rules: &Rules) {
    let naive = Naive::run(sample, rules);
    let (board, options) = (board(&sample.text), sample.options(&rules.settings()));
    let trace = Trace::record(&board, &options).unwrap();
    // Backwards, to show that no snapshot leans on the one before.
    for (step, copy) in naive.copies.iter().enumerate().rev() {
        assert_eq!(&StepCopy::from(trace.snapshot(step)), copy, "at step {step}");
    }
    if naive.copies.len() == MOST_STEPS {
        return;
    }
    assert_eq!(trace.last_step(), naive.copies.len() - 1);
    assert_eq!(trace.snapshot(usize::MAX).outcome, Some(naive.outcome()));

    let untraced = mazetrace::solve(&board, &options).unwrap();
    assert_eq!(serde_json::to_value(&untraced).unwrap(), serde_json::to_value(trace.solution()).unwrap());
    assert_eq!(untraced.order(), sample.named(naive.order.clone()));
    assert_eq!(untraced.path(), naive.path.clone().map(|path| sample.named(path)));
    let is_recursive = rules.algorithm == "recursive-dfs";
    assert_eq!(untraced.finish_order(), is_recursive.then(|| sample.named(naive.finish_order.clone())));
    let cost_of = |ends: &[usize]| sample.links[ends[0]].iter().find(|link| link.0 == ends[1]).unwrap().2;
    assert_eq!(untraced.cost(), naive.path.map(|path| path.windows(2).map(cost_of).sum::<u32>().into()));
    assert!(trace.to_string().ends_with(&format!("{}\n", untraced.ending())));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_snapshot_equals_a_naive_copy(sample in samples(), rules in Rules::any()) {
        assert_same_as_naive(&sample, &rules.fitted_to(&sample));
    }

    /// Only searches that end: the others take ten million steps each.
    #[test]
    fn so_does_every_snapshot_of_a_tree_search(sample in samples(), rules in Rules::any(), queue: bool) {
        let rules = Rules { algorithm: if queue { "bfs" } else { "dfs" }, mark: "never", ..rules.fitted_to(&sample) };
        if Naive::run(&sample, &rules).copies.len() < MOST_STEPS {
            assert_same_as_naive(&sample, &rules);
        }
    }
}

#[test]
fn a_tree_search_on_a_cycle_stops_at_the_step_limit() {
    let trace = Trace::record(&board("ab"), &options("algorithm=dfs mark=never")).unwrap();
    assert_eq!((trace.solution().outcome(), trace.last_step()), (Outcome::StepLimit, 10_000_000));
}

#[test]
fn recursion_follows_a_corridor_of_a_million_cells() {
    let (open, turn) = (".".repeat(2000), "X".repeat(1999));
    let text = format!("{open}\n{turn}.\n{open}\n.{turn}\n").repeat(250);
    let solution = solve(&text, "algorithm=recursive-dfs start=0,0 goal=999,0");
    assert_eq!((solution.expanded(), solution.cost()), (Some(1_000_500), Some(1_000_499.0)));
}
