//! The observer that writes a search down.

use super::Step;
use super::lifetimes::Lifetimes;
use super::log::Log;
use crate::search::{Event, Observer, Problem};

#[derive(Default)]
pub(super) struct Recording {
    pub log: Log,
    pub lifetimes: Lifetimes,
    /// The step at which each node of the order took its turn.
    pub turns: Vec<Step>,
}

impl Recording {
    /// Makes room for a whole traversal, since a vector that doubles as it grows leaves gaps in wasm's memory.
    pub fn reserve(&mut self, problem: &Problem) {
        let degrees = problem.board.nodes().map(|node| problem.neighbours.of(node).len());
        let (nodes, arcs) = degrees.fold((0, 0), |(nodes, arcs), degree| (nodes + 1, arcs + degree));
        self.log.reserve(1 + nodes + arcs);
        self.lifetimes.reserve(nodes);
        self.turns.reserve_exact(nodes);
    }
}

impl Observer for Recording {
    #[inline]
    fn observe(&mut self, event: Event) {
        let step = self.log.len() as Step;
        self.log.push(event);
        match event {
            Event::Begin(_) | Event::Add(_) | Event::Call(_) | Event::SpotGoal(_) => self.lifetimes.join(step),
            Event::Remove(entry) | Event::Skip(entry) | Event::Return(entry) => self.lifetimes.leave(entry, step),
            Event::Replace(old) => {
                self.lifetimes.leave(old, step);
                self.lifetimes.join(step);
            }
            Event::AlreadySeen(_) | Event::NoCheaper(_) | Event::CutOff(_) | Event::Move(_) => {}
        }
        match event {
            Event::Remove(_) | Event::Call(_) => self.turns.push(step),
            // A goal that is only spotted never gets a frame on the stack.
            Event::SpotGoal(entry) => self.lifetimes.leave(entry, step),
            _ => {}
        }
    }
}
