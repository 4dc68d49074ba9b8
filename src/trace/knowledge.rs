//! What a wall-counting search knows at one step. It is worked out again from the order, so nothing is recorded for it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::Moment;
use crate::board::{Grid, Node, Side};
use crate::search::{Algorithm, Obstructions};

pub(crate) struct Knowledge {
    /// How many cells had been expanded.
    expanded: usize,
    /// The sides of each cell that have been seen, as bits of [`Side`].
    sides_seen: Vec<u8>,
    /// From each cell that has a route: the moves to the nearest goal, and the next cell of that route.
    routes: Vec<Option<(u32, Node)>>,
}

/// The latest that was asked for. One frame asks several times, and so do the steps of one node.
#[derive(Default)]
pub(super) struct KnowledgeCache(Mutex<Option<Arc<Knowledge>>>);

impl Knowledge {
    fn new(grid: &Grid, goals: &[Node], expanded: &[Node], improved: bool) -> Self {
        let mut obstructions = Obstructions::new(grid, goals, improved);
        let mut sides_seen = vec![0; grid.size()];
        for &cell in expanded {
            obstructions.reveal(cell, |_, _| {});
            for side in Side::ALL {
                sides_seen[cell as usize] |= side as u8;
                if let Some(other) = grid.beyond(cell, side) {
                    sides_seen[other as usize] |= side.opposite() as u8;
                }
            }
        }
        let mut routes = vec![None; grid.size()];
        let mut queue: VecDeque<_> = goals.iter().map(|&goal| (goal, 0, goal)).collect();
        while let Some((cell, moves, next)) = queue.pop_front() {
            if routes[cell as usize].is_none() {
                routes[cell as usize] = Some((moves, next));
                let unreached = obstructions.neighbours(cell).filter(|&other| routes[other as usize].is_none());
                queue.extend(unreached.map(|other| (other, moves + 1, cell)));
            }
        }
        Self { expanded: expanded.len(), sides_seen, routes }
    }

    pub fn sides_seen(&self, cell: Node) -> u8 {
        self.sides_seen[cell as usize]
    }

    /// The h that `cell` would get now.
    pub fn moves(&self, cell: Node) -> Option<u32> {
        self.routes[cell as usize].map(|(moves, _)| moves)
    }

    /// A shortest route from `cell` to a goal, as far as the search knows. Empty if there is none.
    pub fn route(&self, cell: Node) -> Vec<Node> {
        let onward = |&cell: &Node| self.routes[cell as usize].filter(|(moves, _)| *moves > 0).map(|(_, next)| next);
        std::iter::successors(self.moves(cell).map(|_| cell), onward).collect()
    }
}

impl Moment<'_> {
    /// For the wall-counting searches.
    pub fn knowledge(&self) -> Option<Arc<Knowledge>> {
        let problem = self.trace.problem();
        let grid = problem.board.grid().filter(|_| problem.options.algorithm.counts_walls())?;
        let order = self.order();
        // A goal that ends the search is removed, but its walls are never looked at.
        let expanded = &order[..order.len() - usize::from(self.path().is_some() && self.removed().is_some())];
        let mut latest = self.trace.knowledge.0.lock().unwrap_or_else(PoisonError::into_inner);
        if latest.as_ref().is_none_or(|known| known.expanded != expanded.len()) {
            let improved = problem.options.algorithm == Algorithm::WallCountingImproved;
            *latest = Some(Arc::new(Knowledge::new(grid, &problem.board.goals, expanded, improved)));
        }
        latest.clone()
    }
}
