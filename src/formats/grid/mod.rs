//! The readers of mazes. Each decides what its marks mean, and puts them on a [`Sheet`].

mod cells;
pub mod characters;
pub mod legend;
pub mod matrix;
pub mod moving_ai;
pub mod pixels;
pub mod posts;
mod spacing;

use super::marks::Mark;
use crate::board::{Board, Grid, Node, SOLID, Shape, Walls};
use crate::error::{Error, Result};
use crate::limits;

/// The cells of a grid, filled in as their marks are read.
struct Sheet {
    rows: usize,
    cols: usize,
    costs: Vec<u8>,
    start: Option<Node>,
    goals: Vec<Node>,
}

impl Sheet {
    /// Every cell is open, or else solid, until its mark is read.
    fn new(rows: usize, cols: usize, open: bool) -> Result<Self> {
        limits::check_grid(rows, cols)?;
        Ok(Self { rows, cols, costs: vec![open.into(); rows * cols], start: None, goals: Vec::new() })
    }

    fn put(&mut self, row: usize, col: usize, mark: Mark) -> Result<()> {
        let cell = row * self.cols + col;
        self.costs[cell] = match mark {
            Mark::Wall => SOLID,
            Mark::Floor(cost) => cost,
            Mark::Start => match self.start.replace(cell as Node) {
                Some(first) => {
                    let (row, col) = (first as usize / self.cols, first as usize % self.cols);
                    return Err(Error::new(format!("a second start: there is already one at {row},{col}")));
                }
                None => 1,
            },
            Mark::Goal => {
                self.goals.push(cell as Node);
                1
            }
        };
        Ok(())
    }

    fn has_markers(&self) -> bool {
        self.start.is_some() || !self.goals.is_empty()
    }

    /// With no markers, exactly two gaps in the border are the start and the goal.
    fn enter_by(&mut self, gaps: &[Node], notes: &mut Vec<String>) {
        if let [start, goal] = *gaps
            && !self.has_markers()
        {
            (self.start, self.goals) = (Some(start), vec![goal]);
            notes.push("the two gaps in the border were taken as the start and the goal".into());
        }
    }

    /// The open cells at the border that pass `is_gap`, by their row and column.
    fn gaps(&self, is_gap: &dyn Fn(usize, usize) -> bool) -> Vec<Node> {
        let mut gaps = Vec::new();
        for row in 0..self.rows {
            let (stride, mut col) = (if row == 0 || row == self.rows - 1 { 1 } else { self.cols.max(2) - 1 }, 0);
            while col < self.cols {
                if self.costs[row * self.cols + col] != SOLID && is_gap(row, col) {
                    gaps.push((row * self.cols + col) as Node);
                }
                col += stride;
            }
        }
        gaps
    }

    fn into_blocks(mut self, notes: &mut Vec<String>) -> Board {
        let gaps = self.gaps(&|_, _| true);
        // Two open cells side by side are one wide gap.
        let is_one_gap = matches!(gaps[..], [first, next] if next == first + 1 || next == first + self.cols as Node);
        if self.rows > 2 && self.cols > 2 && !is_one_gap {
            self.enter_by(&gaps, notes);
        }
        self.into_board(Walls::Blocks)
    }

    fn into_board(self, walls: Walls) -> Board {
        let grid = Grid::from_costs(walls, self.rows, self.cols, self.costs);
        Board::new(Shape::Grid(grid), self.start, self.goals)
    }
}

/// How many characters of indentation all the lines share.
fn common_indent(lines: &[&str]) -> usize {
    let indent = |line: &&str| line.len() - line.trim_start_matches([' ', '\t']).len();
    lines.iter().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0)
}
