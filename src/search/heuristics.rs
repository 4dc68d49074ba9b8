//! Estimates of the cost from a node to the nearest goal.

use super::wall_counting::WallCounting;
use super::{Algorithm, Problem, Quirk};
use crate::board::{Cost, Graph, Grid, Node, Shape};

pub(super) enum Heuristic<'a> {
    /// Dijkstra's algorithm has no idea where the goal is.
    Zero,
    /// The values that come with a graph.
    Given(&'a Graph),
    Manhattan {
        grid: &'a Grid,
        goal: (u32, u32),
    },
    /// Worked out beforehand, so that many goals cost no more than two.
    ManhattanToNearest(Vec<u32>),
    WallCounting(Box<WallCounting<'a>>),
}

impl<'a> Heuristic<'a> {
    pub fn of(problem: &'a Problem) -> Self {
        let algorithm = problem.options.algorithm;
        match (problem.board.shape(), &problem.board.goals[..]) {
            _ if algorithm == Algorithm::Dijkstra || problem.quirk == Some(Quirk::NoEstimates) => Self::Zero,
            (Shape::Graph(graph), _) => Self::Given(graph),
            (Shape::Grid(grid), goals) if algorithm.counts_walls() => {
                let is_improved = algorithm == Algorithm::WallCountingImproved;
                Self::WallCounting(Box::new(WallCounting::new(grid, goals, is_improved)))
            }
            (Shape::Grid(grid), &[goal]) => Self::Manhattan { grid, goal: grid.position(goal) },
            (Shape::Grid(grid), goals) => Self::ManhattanToNearest(manhattan_distances(grid, goals)),
        }
    }

    /// `None` if the node is known to have no route to a goal.
    #[inline(always)]
    pub fn estimate(&mut self, node: Node) -> Option<Cost> {
        Some(match self {
            Self::Zero => Cost::ZERO,
            Self::Given(graph) => graph.estimate(node).unwrap_or_default(),
            Self::Manhattan { grid, goal } => {
                let (row, col) = grid.position(node);
                Cost::whole(row.abs_diff(goal.0) + col.abs_diff(goal.1))
            }
            Self::ManhattanToNearest(distances) => Cost::whole(distances[node as usize]),
            Self::WallCounting(walls) => walls.estimate(node)?,
        })
    }

    /// The search is about to look at the neighbours of `node`.
    #[inline]
    pub fn expand(&mut self, node: Node) {
        if let Self::WallCounting(walls) = self {
            walls.expand(node);
        }
    }

    /// The estimate of a waiting node, which was `h` when it was added. It is never less.
    #[inline]
    pub fn revise(&mut self, node: Node, h: Cost) -> Option<Cost> {
        if let Self::WallCounting(walls) = self { walls.revise(node, h) } else { Some(h) }
    }
}

/// From each cell to the nearest of `targets`, walls or no walls: one sweep down and right, and one back.
pub(crate) fn manhattan_distances(grid: &Grid, targets: &[Node]) -> Vec<u32> {
    let cols = grid.cols() as usize;
    let mut distances = vec![grid.rows() + grid.cols(); grid.size()];
    for &target in targets {
        distances[target as usize] = 0;
    }
    for _sweep in 0..2 {
        for row in distances.chunks_mut(cols) {
            (1..cols).for_each(|col| row[col] = row[col].min(row[col - 1] + 1));
        }
        (cols..distances.len()).for_each(|cell| distances[cell] = distances[cell].min(distances[cell - cols] + 1));
        distances.reverse();
    }
    distances
}

/// Why A* may miss the cheapest path with a graph's own values, if it may.
pub(super) fn inconsistency(graph: &Graph, goals: &[Node]) -> Option<String> {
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
