//! Which entry of a priority queue goes first. The search and the player both sort by this.

use super::{Algorithm, Entry, Problem, Ties};
use crate::board::{Cost, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    /// The cost of the route that was found to the node.
    pub g: Cost,
    /// The estimate of what is left.
    pub h: Cost,
}

impl Score {
    /// What `algorithm` removes the least of.
    #[inline]
    pub fn priority(self, algorithm: Algorithm) -> Cost {
        // Dijkstra's h is 0.
        if algorithm == Algorithm::Greedy { self.h } else { self.g + self.h }
    }
}

/// The least goes first: by priority, then the tie rule, then alphabetically, then the older entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    priority_and_tie: u128,
    node_and_entry: u64,
}

impl Rank {
    #[inline(always)]
    pub fn new(problem: &Problem, node: Node, entry: Entry, score: Score) -> Self {
        let options = &problem.options;
        let by_rule = || match options.ties {
            Ties::Shallow => score.g.rank(),
            Ties::Deep => !score.g.rank(),
            Ties::Fifo => entry.into(),
            Ties::Lifo => (!entry).into(),
            Ties::Alphabetical => 0,
        };
        let tie = problem.tie_places.as_ref().map_or_else(by_rule, |places| places[node as usize].into());
        Self {
            priority_and_tie: u128::from(score.priority(options.algorithm).rank()) << 64 | u128::from(tie),
            node_and_entry: u64::from(node) << 32 | u64::from(entry),
        }
    }

    #[inline]
    pub fn node(self) -> Node {
        (self.node_and_entry >> 32) as Node
    }

    #[inline]
    pub fn entry(self) -> Entry {
        self.node_and_entry as Entry
    }
}
