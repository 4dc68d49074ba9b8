//! Labyrinths drawn with posts and walls:
//!
//! ```text
//! +---+---+
//! | S     |
//! +---+   +
//! | G   3 |
//! +---+---+
//! ```

use std::mem::take;

use super::marks::{Marks, mark_of};
use super::{Line, common_indent, note_padding};
use crate::board::{Board, Grid, Node, Side, Walls};
use crate::error::{Error, Result, quoted};
use crate::limits;

/// Characters from one post to the next.
const PITCH: usize = 4;

pub(super) fn recognise(lines: &[Line]) -> bool {
    lines[0].text.trim_start().starts_with('+') && lines.iter().any(|line| line.text.contains("+-"))
}

pub(super) fn read(lines: &[Line], notes: &mut Vec<String>) -> Result<Board> {
    if lines.len().is_multiple_of(2) {
        let last = lines[lines.len() - 1].number;
        return Err(Error::new("a labyrinth must end with a row of posts, such as +---+---+").on_line(last));
    }
    let indent = common_indent(lines);
    let width = |line: &Line| line.text.chars().count() - indent;
    let (rows, cols) = (lines.len() / 2, (lines.iter().map(width).max().unwrap_or(1) - 1).div_ceil(PITCH));
    limits::check_grid(rows, cols)?;

    let mut marks = Marks::new(rows * cols, 1);
    let mut walls = Vec::new();
    let mut short = Vec::new();
    for (y, line) in lines.iter().enumerate() {
        let among_posts = y % 2 == 0;
        for (x, mark) in line.text.chars().skip(indent).enumerate() {
            let (cell, column) = (y / 2 * cols + x / PITCH, indent + x + 1);
            match (among_posts, x % PITCH, mark) {
                (_, _, ' ') | (true, 0, '+' | '-') => {}
                (true, 1.., '-') => walls.push((y / 2, x / PITCH, Side::Up)),
                (false, 0, '|') => walls.push((y / 2, x / PITCH, Side::Left)),
                (false, 1.., _) if mark != '|' => marks.read(cell, mark, line.number, column)?,
                _ => return Err(out_of_place(mark).at(line.number, column)),
            }
        }
        // A row of cells may end in a gap of the outer wall; a row of posts may not.
        if among_posts && width(line) <= cols * PITCH {
            short.push(line.number);
            walls.extend((width(line).div_ceil(PITCH).max(1) - 1..cols).map(|col| (y / 2, col, Side::Up)));
        }
    }
    note_padding(&short, notes);

    let mut grid = Grid::from_costs(Walls::Thin, rows, cols, take(&mut marks.costs));
    for (row, col, side) in walls {
        if let Some(cell) = grid.cell(row as u32, col as u32) {
            grid.set_wall(cell, side, true);
        }
    }
    Ok(marks.onto(grid))
}

fn out_of_place(mark: char) -> Error {
    let mark = quoted(&mark.to_string());
    Error::new(format!(
        "{mark} is out of place: posts (+) and walls (|) stand every {PITCH} characters, with --- between posts"
    ))
}

pub(super) fn write(board: &Board, grid: &Grid) -> String {
    let mut text = "+---".repeat(grid.cols() as usize) + "+\n";
    for row in 0..grid.rows() {
        let cells = row * grid.cols()..(row + 1) * grid.cols();
        let wall = |cell: Node, side, drawn, gap| if grid.has_exit(cell, side) { gap } else { drawn };
        for cell in cells.clone() {
            text.push_str(wall(cell, Side::Left, "| ", "  "));
            let mark = mark_of(board, grid, cell);
            text.extend([if mark == '.' { ' ' } else { mark }, ' ']);
        }
        text.push_str("|\n");
        text.extend(cells.map(|cell| wall(cell, Side::Down, "+---", "+   ")));
        text.push_str("+\n");
    }
    text
}
