//! Block mazes as tables: 0s and 1s, or marks in the cells of a spreadsheet.

use super::legend::{Legend, USUAL};
use super::{Mark, Sheet};
use crate::error::{Alternative, Result, quoted};
use crate::formats::detect::Found;
use crate::formats::fields::number;
use crate::formats::hints::Reader;
use crate::formats::scan::Scan;
use crate::formats::table::{Row, Table, count_columns, filled_rows, select_rows, trimmed};
use crate::limits;

const LETTERS: Legend = Legend { walls: "X#█W*", floors: ".O_-", starts: "SA", goals: "GEFB", ..USUAL };

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    /// A 0 or a 1, either of which may be the wall.
    Bit(bool),
    Marked(Mark),
}

fn cell(field: &str) -> Option<Cell> {
    let mut characters = field.chars();
    let mark = match (characters.next(), characters.next()) {
        (None, _) => return Some(Cell::Empty),
        (Some(mark), None) => mark,
        _ if field.eq_ignore_ascii_case("true") => '1',
        _ if field.eq_ignore_ascii_case("false") => '0',
        _ => {
            let digit = number(field).filter(|value| value.fract() == 0.0 && (0.0..10.0).contains(value))?;
            char::from(b'0' + digit as u8)
        }
    };
    if mark == '0' || mark == '1' { Some(Cell::Bit(mark == '1')) } else { LETTERS.meaning(mark).map(Cell::Marked) }
}

pub fn is_cell(field: &str) -> bool {
    cell(field).is_some()
}

/// How many of the filled fields are of each kind.
#[derive(Default)]
struct Tally {
    all: usize,
    zeros: usize,
    ones: usize,
    walls: usize,
    floors: usize,
    starts: usize,
    goals: usize,
    costs: usize,
    unknown: usize,
}

impl Tally {
    fn of(rows: &[Row]) -> Self {
        let mut tally = Self::default();
        for row in rows {
            for field in row.filled() {
                tally.all += 1;
                *match cell(field) {
                    Some(Cell::Bit(false)) => &mut tally.zeros,
                    Some(Cell::Bit(true)) => &mut tally.ones,
                    Some(Cell::Marked(Mark::Wall)) => &mut tally.walls,
                    Some(Cell::Marked(Mark::Floor(1))) => &mut tally.floors,
                    Some(Cell::Marked(Mark::Floor(_))) => &mut tally.costs,
                    Some(Cell::Marked(Mark::Start)) => &mut tally.starts,
                    Some(Cell::Marked(Mark::Goal)) => &mut tally.goals,
                    _ => &mut tally.unknown,
                } += 1;
            }
        }
        tally
    }
}

/// Less the 0, 1, 2, 3 … that a data frame writes along the top and down the side, if they are there.
pub fn without_numbering<'a>(rows: &[Row<'a>]) -> Option<Vec<Row<'a>>> {
    let [header, body @ ..] = rows else { return None };
    let width = header.width();
    let is_numbered = header.filled().enumerate().all(|(place, field)| field.whole_number() == Some(place));
    let is_bit = |field| matches!(cell(field), Some(Cell::Bit(_) | Cell::Marked(Mark::Start | Mark::Goal)));
    let fits = |row: &Row<'a>| row.fields.len() >= width && row.filled().skip(1).all(is_bit);
    if width < 4 || !is_numbered || body.is_empty() || !body.iter().all(fits) {
        return None;
    }
    let mut body = body.to_vec();
    if body
        .iter()
        .enumerate()
        .all(|(place, row)| row.fields.len() > width && row.field(0).whole_number() == Some(place))
    {
        for row in &mut body {
            *row = row.without_columns(1);
        }
    }
    Some(body)
}

/// Rows such as `0110` have no delimiter.
fn is_packed(rows: &[Row]) -> bool {
    let is_bits = |text: &str| text.len() != 1 && text.has_only("01SGEFsgef");
    rows.iter().all(|row| row.word(1).is_empty() && is_bits(row.word(0)))
}

/// Nearly every field is a cell, and they are not just the small numbers and letters that name nodes.
pub fn recognise(rows: &[Row]) -> bool {
    let rows = filled_rows(rows);
    let (width, Tally { all, zeros, ones, walls, floors, starts, costs, unknown, .. }) =
        (count_columns(&rows), Tally::of(&rows));
    let scenery = zeros + ones + walls + floors;
    let is_mostly_cells = if costs + unknown == 0 {
        width > 2 || rows.len() > 2 || scenery < all
    } else {
        // Three columns with other digits among the 0s and 1s are more likely edges with their costs.
        let is_regular = scenery * 10 >= all * 9 || rows.iter().all(|row| row.fields.len() == width);
        width > 3 && is_regular && unknown * 10 <= all && scenery * 3 >= all * 2
    };
    !rows.is_empty() && (starts <= 2 && is_mostly_cells || is_packed(&rows))
}

pub fn read(rows: &[Row], reader: &mut Reader) -> Result<Found> {
    if !is_packed(rows) {
        return read_cells(rows, reader);
    }
    let mut table = Table::default();
    for row in rows {
        let bits = row.word(0);
        if bits.len() > limits::GRID_SIDE {
            limits::check_grid(filled_rows(rows).len(), bits.len())?;
        }
        for place in 0..bits.len() {
            table.push(bits[place..=place].into());
        }
        table.end_row(row.line)?;
    }
    read_cells(&table.rows(), reader)
}

/// What a table's digits and empty cells stand for.
#[derive(Clone, Copy)]
struct Key {
    ones_are_open: bool,
    /// An empty cell is whatever the sheet does not mark.
    empty: Mark,
}

impl Key {
    fn meaning(self, field: &str) -> Option<Mark> {
        Some(match cell(field)? {
            Cell::Bit(one) if one == self.ones_are_open => Mark::Floor(1),
            Cell::Bit(_) => Mark::Wall,
            Cell::Empty => self.empty,
            Cell::Marked(mark) => mark,
        })
    }

    /// Whether the rows all span the same columns, and most have a wall at each end.
    fn is_boxed(self, rows: &[Row]) -> bool {
        let rows = filled_rows(rows);
        let is_wall = |field: &str| self.meaning(field) == Some(Mark::Wall);
        rows.iter().all(|row| row.span() == rows[0].span())
            && select_rows(&rows, &|row| is_wall(row.word(0)) && is_wall(row.last_word())).len() * 2 > rows.len()
    }
}

fn has_empty_cell(row: &Row) -> bool {
    row.width() < row.fields.len()
}

fn read_cells(rows: &[Row], reader: &mut Reader) -> Result<Found> {
    let tally = Tally::of(rows);
    let (zeros, ones, letter_walls) = (tally.zeros > 0, tally.ones > 0, tally.walls > 0);
    let has_floor_marks = zeros && (ones || letter_walls) || tally.floors > 0;
    let has_empties = !has_floor_marks && rows.iter().any(|row| !row.is_empty() && has_empty_cell(row));
    let only_zeros_are_drawn = zeros && !ones && has_empties;
    if reader.hints.ones_are_open.is_none() && (ones || only_zeros_are_drawn) && !letter_walls {
        let wall = if ones { "1" } else { "0" };
        let otherwise = Alternative::new(format!("read {wall} as floor"), "open", wall);
        reader.assume(&format!("{wall} was read as a wall"), otherwise);
    }
    let ones_are_open = reader.hints.ones_are_open.unwrap_or(only_zeros_are_drawn || letter_walls);
    let draws_walls = letter_walls || if ones_are_open { zeros } else { ones };
    let key = Key { ones_are_open, empty: if !draws_walls && (zeros || ones) { Mark::Wall } else { Mark::Floor(1) } };

    // Where empty cells are floor, so is an empty row, unless it would break through the maze's side walls.
    let rows = if has_empties && !key.is_boxed(rows) { rows } else { &trimmed(rows) };
    let mut sheet = Sheet::new(rows.len(), count_columns(rows), has_empties && draws_walls)?;
    for (y, row) in rows.iter().enumerate() {
        for (x, field) in row.fields.iter().enumerate() {
            let Some(mark) = key.meaning(field) else {
                let (place, field) = (x + 1, quoted(field));
                return Err(row.fault(&format!("value {place}, {field}, is not a cell: use 0, 1, X, S, G or a cost")));
            };
            sheet.put(y, x, mark, row.line).map_err(|why| why.on_line(row.line))?;
        }
    }
    if !has_empties {
        reader.note_rows(rows, &|row| row.fields.len() < sheet.cols, "was padded with walls to the longest row");
        reader.note_rows(rows, &has_empty_cell, "was read with floor in its empty cells");
    }
    reader.note_rows(rows, &|row| row.is_empty(), "is empty, and was read as a row of the maze");
    if (zeros || ones) && tally.costs > 0 {
        reader.note("2 to 9 were read as costs: write S and G for a start and a goal");
    }
    Ok(("maze matrix", sheet.into_blocks(reader)))
}
