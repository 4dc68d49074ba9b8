//! The readers of mazes. Each decides what its marks mean, and puts them on a [`Sheet`].

pub mod characters;
mod legend;
pub mod matrix;
pub mod pixels;
pub mod posts;

use super::hints::Reader;
use crate::board::{Board, Grid, Node, SOLID, Shape, Walls};
use crate::error::{Error, Result};
use crate::limits;

/// What stands in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Wall,
    /// With its cost.
    Floor(u8),
    Start,
    Goal,
}

/// The cells of a grid, filled in as their marks are read.
struct Sheet {
    rows: usize,
    cols: usize,
    costs: Vec<u8>,
    /// With the line that it is on.
    start: Option<(Node, usize)>,
    goals: Vec<Node>,
}

impl Sheet {
    /// Every cell is open, or else solid, until its mark is read.
    fn new(rows: usize, cols: usize, open: bool) -> Result<Self> {
        limits::check_grid(rows, cols)?;
        Ok(Self { rows, cols, costs: vec![open.into(); rows * cols], start: None, goals: Vec::new() })
    }

    #[inline]
    fn put(&mut self, row: usize, col: usize, mark: Mark, line: usize) -> Result<()> {
        let cell = row * self.cols + col;
        self.costs[cell] = match mark {
            Mark::Wall => SOLID,
            Mark::Floor(cost) => cost,
            Mark::Start => match self.start.replace((cell as Node, line)) {
                Some((_, first)) => {
                    return Err(Error::new(format!("a second start: there is already one on line {first}")));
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
    fn enter_by(&mut self, gaps: &[Node], reader: &mut Reader) {
        if let [start, goal] = *gaps
            && !self.has_markers()
        {
            (self.start, self.goals) = (Some((start, 0)), vec![goal]);
            reader.notes.push("the two gaps in the border were taken as the start and the goal".into());
        }
    }

    fn into_blocks(mut self, reader: &mut Reader) -> Board {
        let (rows, cols) = (self.rows, self.cols);
        let border = (0..rows).flat_map(|row| {
            let stride = if row == 0 || row == rows - 1 { 1 } else { cols.max(2) - 1 };
            (row * cols..(row + 1) * cols).step_by(stride)
        });
        let gaps: Vec<usize> = border.filter(|&cell| self.costs[cell] != SOLID).take(3).collect();
        // Two open cells side by side are one wide gap.
        let is_one_gap = matches!(gaps[..], [first, second] if [1, cols].contains(&(second - first)));
        if rows > 2 && cols > 2 && !is_one_gap {
            self.enter_by(&gaps.iter().map(|&cell| cell as Node).collect::<Vec<_>>(), reader);
        }
        self.into_board(Walls::Blocks)
    }

    fn into_board(self, walls: Walls) -> Board {
        let grid = Grid::from_costs(walls, self.rows, self.cols, self.costs);
        Board::new(Shape::Grid(grid), self.start.map(|(cell, _)| cell), self.goals)
    }
}
