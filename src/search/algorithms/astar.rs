//! A*: the entry whose whole route seems cheapest leaves first.

use super::greedy;
use crate::error::Result;
use crate::search::heuristics::{Fixed, note_inconsistency, note_overestimate};
use crate::search::loops::best_first;
use crate::search::{Algorithm, Flow, Mark, Measure, Observer, Priority, Problem, Run, Spec};

pub(super) async fn search(run: &mut Run<'_, impl Observer>) -> Flow {
    best_first::search(run, Fixed::of(run.problem)).await
}

fn check(problem: &mut Problem) -> Result<()> {
    Fixed::check(problem)?;
    let can_mend_a_way = problem.options.reopen || problem.options.mark == Mark::Path;
    if can_mend_a_way {
        note_overestimate(problem);
    } else {
        note_inconsistency(problem);
    }
    Ok(())
}

pub(super) const SPEC: Spec = Spec {
    name: "astar",
    title: "A*",
    rival: Algorithm::Dijkstra,
    priority: Some(Priority::F),
    stays_within_path_cost: true,
    promise: Some(Measure::Cost),
    check,
    ..greedy::SPEC
};
