//! How long a path is, and how far each node truly is from a goal.

use super::{Algorithm, GoalTest, Neighbours, Options, Problem, search};
use crate::board::{Cost, Edge, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Moves,
    Cost,
}

impl Measure {
    pub fn of_edge(self, edge: &Edge) -> Cost {
        if self == Self::Moves { Cost::ONE } else { edge.cost }
    }

    pub fn of_path(self, problem: &Problem, path: &[Node]) -> Cost {
        if self == Self::Moves { Cost::whole(path.len() as u32 - 1) } else { problem.neighbours.cost_of_path(path) }
    }
}

/// By node. It is Dijkstra's algorithm backwards, from one goal with a free edge to each of the others.
pub(crate) fn to_goal(problem: &Problem, measure: Measure) -> Vec<Option<Cost>> {
    let (board, start) = (&problem.board, problem.board.goals[0]);
    let edges = board.nodes().flat_map(|node| problem.neighbours.edges_from(node));
    let backwards = edges.map(|edge| Edge { from: edge.to, to: edge.from, cost: measure.of_edge(&edge) });
    let free = board.goals.iter().map(|&to| Edge { from: start, to, cost: Cost::ZERO });
    let neighbours = Neighbours::of_arcs(board, &backwards.chain(free).collect::<Vec<_>>());
    let options = Options::new(Algorithm::Dijkstra).goal_test(GoalTest::Never);
    let mut costs = vec![None; board.size()];
    for way in search(Problem { start, neighbours, options, step_limit: None, ..problem.clone() }).ways() {
        costs[way.node as usize] = Some(way.distance);
    }
    costs
}
