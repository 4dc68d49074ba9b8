//! Undo and redo. Whole boards are kept, so every kind of change can be undone in the same way.

use std::collections::VecDeque;
use std::mem::replace;

use super::{Board, Edit};
use crate::error::Result;

/// The oldest boards are forgotten beyond this many nodes in all: 32 changes at a million cells.
const REMEMBERED_NODES: usize = 32 << 20;

/// Changes of one series that come in a row are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Series {
    Stroke,
    Typing,
    Resizing,
}

pub(crate) struct History {
    past: VecDeque<Board>,
    forgotten: usize,
    present: Board,
    future: Vec<Board>,
    /// The series that made the present board, if it may go on.
    series: Option<Series>,
}

impl History {
    pub fn new(present: Board) -> Self {
        Self { past: VecDeque::new(), forgotten: 0, present, future: Vec::new(), series: None }
    }

    pub fn present(&self) -> &Board {
        &self.present
    }

    /// The board from before `series` began, which is the present one if it has not.
    pub fn before(&self, series: Series) -> &Board {
        self.past.back().filter(|_| self.series == Some(series)).unwrap_or(&self.present)
    }

    /// Moves on to `board`. What comes to no change leaves nothing to undo.
    pub fn change(&mut self, board: Board, series: Option<Series>) {
        if series.is_some() && series == self.series {
            self.present = board;
            if self.past.back() == Some(&self.present) {
                self.past.pop_back();
                self.series = None;
            }
        } else if board != self.present {
            self.past.push_back(replace(&mut self.present, board));
            self.future.clear();
            self.series = series;
            while self.past.iter().map(Board::size).sum::<usize>() > REMEMBERED_NODES {
                self.past.pop_front();
                self.forgotten += 1;
            }
        }
    }

    /// Resizes in a row all start from the board before the first, so what one crops the next can bring back.
    pub fn edit(&mut self, edit: &Edit) -> Result<()> {
        let series = matches!(edit, Edit::Resize { .. }).then_some(Series::Resizing);
        let mut board = series.map_or(&self.present, |series| self.before(series)).clone();
        board.edit(edit)?;
        self.change(board, series);
        Ok(())
    }

    /// Puts `board` in place of the present one, with nothing to undo.
    pub fn amend(&mut self, board: Board) {
        self.present = board;
    }

    pub fn end_series(&mut self) {
        self.series = None;
    }

    /// How many changes lead up to the present board.
    pub fn place(&self) -> usize {
        self.forgotten + self.past.len()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) -> bool {
        self.end_series();
        self.past.pop_back().map(|board| self.future.push(replace(&mut self.present, board))).is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.end_series();
        self.future.pop().map(|board| self.past.push_back(replace(&mut self.present, board))).is_some()
    }
}
