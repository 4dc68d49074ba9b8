//! Estimates of the cost from a node to the nearest goal.

use crate::board::{Cost, Graph, Grid, Node};

pub(super) trait Heuristic {
    /// `None` if the node is known to have no route to a goal.
    fn estimate(&mut self, node: Node) -> Option<Cost>;

    /// The search is about to look at the neighbours of `node`.
    #[inline]
    fn expand(&mut self, _node: Node) {}

    /// The estimate of a waiting node, which was `h` when it was added. It is never less.
    #[inline]
    fn revise(&mut self, _node: Node, h: Cost) -> Option<Cost> {
        Some(h)
    }
}

/// Dijkstra's algorithm has no idea where the goal is.
pub(super) struct Zero;

impl Heuristic for Zero {
    #[inline]
    fn estimate(&mut self, _: Node) -> Option<Cost> {
        Some(Cost::ZERO)
    }
}

/// The values that come with a graph.
impl Heuristic for &Graph {
    fn estimate(&mut self, node: Node) -> Option<Cost> {
        Some(Graph::estimate(self, node).unwrap_or_default())
    }
}

pub(super) enum Manhattan<'a> {
    ToOne {
        grid: &'a Grid,
        goal: (u32, u32),
    },
    /// Worked out beforehand, so that many goals cost no more than two.
    ToNearest(Vec<u32>),
}

impl<'a> Manhattan<'a> {
    pub fn new(grid: &'a Grid, goals: &[Node]) -> Self {
        match *goals {
            [goal] => Self::ToOne { grid, goal: grid.position(goal) },
            _ => Self::ToNearest(manhattan_distances(grid, goals)),
        }
    }
}

impl Heuristic for Manhattan<'_> {
    #[inline]
    fn estimate(&mut self, cell: Node) -> Option<Cost> {
        Some(Cost::whole(match self {
            Self::ToOne { grid, goal } => {
                let (row, col) = grid.position(cell);
                row.abs_diff(goal.0) + col.abs_diff(goal.1)
            }
            Self::ToNearest(distances) => distances[cell as usize],
        }))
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
    let h = |node| Graph::estimate(graph, node).unwrap_or_default();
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
