//! Whether an h can be trusted: each node's estimate beside its true cost to a goal.

use super::Fixed;
use crate::board::{Cost, Edge, Node, Shape};
use crate::search::{Measure, Problem, to_goal};

/// One node's estimate.
pub(crate) struct Audited {
    pub node: Node,
    pub h: Cost,
    /// Of its cheapest way to a goal, if it has one.
    pub true_cost: Option<Cost>,
    /// An edge along which h falls by more than the edge costs, which makes h inconsistent.
    pub steep_edge: Option<Edge>,
}

impl Audited {
    pub fn is_admissible(&self) -> bool {
        self.true_cost.is_none_or(|cost| self.h <= cost)
    }
}

/// For each node, in alphabetical order. The problem must have a goal.
pub(crate) fn audit(problem: &Problem) -> Vec<Audited> {
    let (heuristic, true_costs) = (Fixed::of(problem), to_goal(problem, Measure::Cost));
    let audited = |node| {
        let (h, mut edges) = (heuristic.h(node), problem.neighbours.edges_from(node));
        let steep_edge = edges.find(|edge| h > edge.cost + heuristic.h(edge.to));
        Audited { node, h, true_cost: true_costs[node as usize], steep_edge }
    };
    problem.board.nodes().map(audited).collect()
}

/// For a search that needs a consistent h to be sure of the cheapest path.
pub(crate) fn note_inconsistency(problem: &mut Problem) {
    if let Some(why) = inconsistency(problem) {
        problem.notes.push(format!("the heuristic is inconsistent, so the path may not be the cheapest: {why}"));
    }
}

/// For a search that needs only an admissible h. A consistent one is admissible, and is quicker to recognise.
pub(crate) fn note_overestimate(problem: &mut Problem) {
    let fault = inconsistency(problem).and_then(|_| audit(problem).into_iter().find(|each| !each.is_admissible()));
    if let Some(Audited { node, h, true_cost: Some(cost), .. }) = fault {
        let why = format!("h({}) = {h}, and the true cost from there is {cost}", problem.labels.of(node));
        problem.notes.push(format!("the heuristic overestimates, so the path may not be the cheapest: {why}"));
    }
}

/// Why a graph's own values are inconsistent, if they are.
fn inconsistency(problem: &Problem) -> Option<String> {
    let (Shape::Graph(graph), goals) = (problem.board.shape(), &problem.board.goals) else { return None };
    let h = |node| graph.estimate(node).unwrap_or_default();
    let name = |node: Node| &graph.names()[node as usize];
    let steep = graph.arcs().find(|arc| h(arc.from) > arc.cost + h(arc.to)).map(|arc| {
        let (from, to) = (name(arc.from), name(arc.to));
        format!("h({from}) = {} is more than the edge to {to} plus h({to}), {} + {}", h(arc.from), arc.cost, h(arc.to))
    });
    steep.or_else(|| {
        goals
            .iter()
            .find(|&&goal| h(goal) > Cost::ZERO)
            .map(|&goal| format!("h({}) = {} at a goal", name(goal), h(goal)))
    })
}
