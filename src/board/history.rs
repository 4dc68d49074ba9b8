//! Undo and redo. Whole boards are kept, so every kind of change can be undone in the same way.

use std::collections::VecDeque;
use std::mem::replace;

use super::Board;

/// The oldest boards are forgotten beyond this many nodes in all: 32 changes at a million cells.
const REMEMBERED_NODES: usize = 32 << 20;

pub(crate) struct History {
    past: VecDeque<Board>,
    present: Board,
    future: Vec<Board>,
}

impl History {
    pub fn new(present: Board) -> Self {
        Self { past: VecDeque::new(), present, future: Vec::new() }
    }

    pub fn present(&self) -> &Board {
        &self.present
    }

    /// Moves on to `board`, unless nothing has changed.
    pub fn push(&mut self, board: Board) {
        if board == self.present {
            return;
        }
        self.past.push_back(replace(&mut self.present, board));
        self.future.clear();
        while self.past.iter().map(Board::size).sum::<usize>() > REMEMBERED_NODES {
            self.past.pop_front();
        }
    }

    pub fn undo(&mut self) -> bool {
        self.past.pop_back().map(|board| self.future.push(replace(&mut self.present, board))).is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.future.pop().map(|board| self.past.push_back(replace(&mut self.present, board))).is_some()
    }
}
