//! Block mazes: a character for each cell, with or without spaces between them.

use std::mem::take;

use super::marks::{Marks, mark_of};
use super::{Line, note_padding};
use crate::board::{Board, Grid, SOLID, Walls};
use crate::error::Result;
use crate::limits;

/// Each cell of a row, with its column in the text.
fn cells<'a>(line: &Line<'a>) -> impl Iterator<Item = (usize, char)> + 'a {
    (1..).zip(line.text.chars()).filter(|(_, mark)| !mark.is_whitespace())
}

pub(super) fn read(lines: &[Line], notes: &mut Vec<String>) -> Result<Board> {
    let widths: Vec<usize> = lines.iter().map(|line| cells(line).count()).collect();
    let (rows, cols) = (lines.len(), widths.iter().copied().max().unwrap_or(0));
    limits::check_grid(rows, cols)?;
    let mut marks = Marks::new(rows * cols, SOLID);
    for (row, line) in lines.iter().enumerate() {
        for (col, (column, mark)) in cells(line).enumerate() {
            marks.read(row * cols + col, mark, line.number, column)?;
        }
    }
    let short: Vec<_> =
        lines.iter().zip(widths).filter(|(_, width)| *width < cols).map(|(line, _)| line.number).collect();
    note_padding(&short, notes);
    let grid = Grid::from_costs(Walls::Blocks, rows, cols, take(&mut marks.costs));
    Ok(marks.onto(grid))
}

pub(super) fn write(board: &Board, grid: &Grid) -> String {
    let mut text = String::new();
    for row in 0..grid.rows() {
        text.extend((0..grid.cols()).map(|col| mark_of(board, grid, row * grid.cols() + col)));
        text.push('\n');
    }
    text
}
