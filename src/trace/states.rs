//! The same recording looked up by node: its state, its parent in the search tree, and a walk's visits.

use std::sync::OnceLock;

use serde::Serialize;

use super::recording::Recording;
use super::{Moment, NEVER, Step};
use crate::board::Node;
use crate::groups::Groups;
use crate::search::{Algorithm, Entry, Event, Mark, Solution};

/// Where a node stands in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "State"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NodeState {
    /// The search has not met it.
    Unseen,
    /// It is in the list, or on the call stack.
    Waiting,
    /// Its neighbours are being looked at, or a walk stands on it.
    Current,
    /// It has had its turn.
    Done,
    /// Wall-counting has found that it has no route to a goal, and has dropped it.
    CutOff,
}

/// The first steps at which a node was met and was done with.
#[derive(Clone, Copy)]
struct Span {
    met: Step,
    done: Step,
}

pub(super) struct Index {
    /// By node, so that a frame of a million cells is one pass over one array.
    spans: Vec<Span>,
    /// Each node's entries, or for a walk the steps of its visits, rising. Only a close view needs them.
    occurrences: OnceLock<Groups<u32>>,
}

impl Index {
    pub fn new(solution: &Solution, recording: &Recording) -> Self {
        let mut spans = vec![Span { met: NEVER, done: NEVER }; solution.problem.board.size()];
        let mut note = |node: Node, met: Step, done: Step| {
            let span = &mut spans[node as usize];
            *span = Span { met: span.met.min(met), done: span.done.min(done) };
        };
        let (tree, lifetimes) = (&solution.findings.tree, &recording.lifetimes);
        if solution.problem.options.algorithm.is_walk() {
            (0..).zip(&solution.findings.order).for_each(|(step, &node)| note(node, step, step));
        }
        for entry in 0..tree.len() as Entry {
            note(tree.node(entry), lifetimes.joined(entry), recording.done_at(entry));
        }
        if solution.problem.options.algorithm.counts_walls() {
            for step in 0..recording.log.len() as Step {
                if let Event::CutOff(node) = recording.log.get(step) {
                    note(node, step, NEVER);
                }
            }
        }
        Self { spans, occurrences: OnceLock::new() }
    }
}

impl Recording {
    /// The step at which an entry was removed for its turn, or its call returned.
    fn done_at(&self, entry: Entry) -> Step {
        let left = self.lifetimes.left(entry);
        if left != NEVER && matches!(self.log.get(left), Event::Remove(_) | Event::Return(_)) { left } else { NEVER }
    }
}

impl Moment<'_> {
    /// A function that gives the state of any node.
    #[inline]
    pub fn states(&self) -> impl Fn(Node) -> NodeState {
        let knowledge = self.knowledge();
        let drops_waiting = self.trace.problem().options.algorithm == Algorithm::WallCountingImproved;
        move |node| match (self.state(node), &knowledge) {
            (NodeState::Waiting, Some(known))
                if known.moves(node).is_none() && (drops_waiting || self.entries(node).is_empty()) =>
            {
                NodeState::CutOff
            }
            (state, _) => state,
        }
    }

    #[inline]
    fn state(&self, node: Node) -> NodeState {
        let span = self.trace.index.spans[node as usize];
        if self.current == Some(node) {
            NodeState::Current
        } else if self.step < span.met {
            NodeState::Unseen
        } else if self.step < span.done || self.waits_again(node) {
            NodeState::Waiting
        } else {
            NodeState::Done
        }
    }

    /// In a tree search, a node that has had a turn can be in the list for another.
    #[inline]
    fn waits_again(&self, node: Node) -> bool {
        let lifetimes = &self.trace.recording.lifetimes;
        self.trace.problem().options.mark == Mark::Never
            && self.entries(node).iter().rev().any(|&entry| lifetimes.left(entry) > self.step)
    }

    /// The node that `node` was reached from: by its latest entry to have had a turn, or else by its newest.
    pub fn parent(&self, node: Node) -> Option<Node> {
        if self.trace.is_walk() {
            return None;
        }
        let entries = self.entries(node);
        let expanded = entries.iter().rev().find(|&&entry| self.trace.recording.done_at(entry) <= self.step);
        self.trace.tree().parent_node(*expanded.or(entries.last())?)
    }

    /// How often a walk has stood on `node`.
    pub fn visits(&self, node: Node) -> usize {
        self.occurrences(node).partition_point(|&step| step <= self.step)
    }

    /// The entries of `node` so far.
    fn entries(&self, node: Node) -> &[Entry] {
        let all = self.occurrences(node);
        &all[..all.partition_point(|&entry| self.trace.recording.lifetimes.joined(entry) <= self.step)]
    }

    fn occurrences(&self, node: Node) -> &[u32] {
        let trace = self.trace;
        let group = || {
            let size = trace.problem().board.size();
            if trace.is_walk() {
                Groups::new(size, trace.order().iter().copied().zip(0..))
            } else {
                Groups::new(size, (0..trace.tree().len() as Entry).map(|entry| (trace.node(entry), entry)))
            }
        };
        trace.index.occurrences.get_or_init(group).get(node)
    }
}
