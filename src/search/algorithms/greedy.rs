//! Greedy best-first search: the entry that seems nearest to a goal leaves first, whatever it cost to reach.

use super::dijkstra;
use crate::search::heuristics::Fixed;
use crate::search::loops::best_first;
use crate::search::{Algorithm, Estimates, Flow, Observer, Priority, Run, Spec, Uses};

pub(super) async fn search(run: &mut Run<'_, impl Observer>) -> Flow {
    best_first::search(run, Fixed::of(run.problem)).await
}

pub(super) const SPEC: Spec = Spec {
    name: "greedy",
    other_name: None,
    title: "Greedy best-first search",
    rival: Algorithm::AStar,
    priority: Some(Priority::H),
    estimates: Estimates::Fixed,
    stays_within_path_cost: false,
    promise: None,
    uses: &[Uses::NeighbourOrder, Uses::Moves, Uses::Heuristic, Uses::Ties, Uses::Copies, Uses::Restart],
    check: Fixed::check,
    rule: |problem| Some(Fixed::rule(problem)),
    ..dijkstra::SPEC
};
