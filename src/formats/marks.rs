//! What stands in a cell, in the product's own text: `X`, `.`, `S`, `G` or a cost.

use crate::board::{Board, Grid, Node, SOLID, Shape};
use crate::error::{Error, Result, quoted};

/// The cells of a grid, filled in as their marks are read.
pub(super) struct Marks {
    pub costs: Vec<u8>,
    /// With the line that it is on.
    start: Option<(Node, usize)>,
    goals: Vec<Node>,
}

impl Marks {
    /// Every cell costs `unmarked` until its mark is read.
    pub fn new(cells: usize, unmarked: u8) -> Self {
        Self { costs: vec![unmarked; cells], start: None, goals: Vec::new() }
    }

    pub fn read(&mut self, cell: usize, mark: char, line: usize, column: usize) -> Result<()> {
        let fault = |cause: String| Err(Error::new(cause).at(line, column));
        self.costs[cell] = match mark.to_ascii_uppercase() {
            'X' => SOLID,
            '.' => 1,
            '2'..='9' => mark as u8 - b'0',
            'S' => match self.start.replace((cell as Node, line)) {
                Some((_, first)) => return fault(format!("a second start: there is already an S on line {first}")),
                None => 1,
            },
            'G' => {
                self.goals.push(cell as Node);
                1
            }
            _ => {
                let mark = quoted(&mark.to_string());
                return fault(format!(
                    "unknown character {mark}: a cell is X (solid), . (open), S, G, or a cost from 2 to 9"
                ));
            }
        };
        Ok(())
    }

    pub fn onto(self, grid: Grid) -> Board {
        Board::new(Shape::Grid(grid), self.start.map(|(cell, _)| cell), self.goals)
    }
}

pub(super) fn mark_of(board: &Board, grid: &Grid, cell: Node) -> char {
    match grid.cost(cell) {
        _ if board.start == Some(cell) => 'S',
        _ if board.is_marked(cell) => 'G',
        SOLID => 'X',
        1 => '.',
        cost => char::from(b'0' + cost),
    }
}
