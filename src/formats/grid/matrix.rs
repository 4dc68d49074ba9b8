//! Block mazes as tables: 0s and 1s, or marks in the cells of a spreadsheet.

use std::borrow::Cow;

use super::legend::{Legend, USUAL};
use super::{Mark, Sheet};
use crate::board::Board;
use crate::error::{Alternative, Error, Result, quoted};
use crate::formats::hints::Reader;
use crate::formats::table::{Row, number, trim_columns};
use crate::limits::GRID_SIDE;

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
    match (characters.next(), characters.next()) {
        (None, _) => Some(Cell::Empty),
        (Some(bit @ ('0' | '1')), None) => Some(Cell::Bit(bit == '1')),
        (Some(mark), None) => LETTERS.meaning(mark).map(Cell::Marked),
        _ if field.eq_ignore_ascii_case("true") || field.eq_ignore_ascii_case("false") => {
            Some(Cell::Bit(field.len() == 4))
        }
        _ => number(field)
            .filter(|value| value.fract() == 0.0 && (0.0..10.0).contains(value))
            .and_then(|value| cell(&(value as u8).to_string())),
    }
}

pub fn is_cell(field: &str) -> bool {
    cell(field).is_some()
}

/// Takes away the 0, 1, 2, 3 … that a data frame writes along the top and down the side, if they are there.
pub fn without_numbering(rows: &mut Vec<Row>) -> bool {
    fn counts<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
        fields.enumerate().all(|(place, field)| field.parse() == Ok(place))
    }
    let [header, body @ ..] = &mut rows[..] else { return false };
    let is_bits = |row: &Row| {
        row.filled()
            .skip(1)
            .all(|field| matches!(cell(field), Some(Cell::Bit(_) | Cell::Marked(Mark::Start | Mark::Goal))))
    };
    let width = header.filled().count();
    if width < 4
        || !counts(header.filled())
        || body.is_empty()
        || !body.iter().all(|row| is_bits(row) && row.fields.len() >= width)
    {
        return false;
    }
    if body.iter().all(|row| row.fields.len() > width) && counts(body.iter().map(|row| row.fields[0].as_ref())) {
        for row in body {
            row.fields.remove(0);
        }
    }
    rows.remove(0);
    true
}

/// Rows such as `0110` have no delimiter.
fn is_packed(rows: &[Row]) -> bool {
    let is_bits = |text: &str| text.len() > 1 && text.chars().all(|c| "01SGEFsgef".contains(c));
    rows.iter().all(|row| row.filled().count() <= 1 && row.filled().all(is_bits))
}

/// Nearly every field is a cell, and they are not just the small numbers and letters that name nodes.
pub fn recognise(rows: &[Row]) -> bool {
    let filled: Vec<&Row> = rows.iter().filter(|row| !row.is_empty()).collect();
    let Some(width) = filled.iter().map(|row| row.fields.len()).max() else { return false };
    let count = |wanted: &dyn Fn(&str) -> bool| {
        filled.iter().flat_map(|row| row.filled()).filter(|field| wanted(field)).count()
    };
    let all = count(&|_| true);
    let scenery = count(&|field| matches!(cell(field), Some(Cell::Bit(_) | Cell::Marked(Mark::Wall | Mark::Floor(1)))));
    let starts = count(&|field| cell(field) == Some(Cell::Marked(Mark::Start)));
    let others = count(&|field| !matches!(cell(field), Some(Cell::Marked(Mark::Start | Mark::Goal)))) - scenery;
    let is_even = filled.iter().all(|row| row.fields.len() == width);
    // Three columns with other digits among the 0s and 1s are more likely edges with their costs.
    let is_wide = width > 3 && (is_even || scenery * 10 >= all * 9) && count(&|field| !is_cell(field)) * 10 <= all;
    is_packed(rows)
        || starts <= 2
            && if others == 0 {
                width > 2 || filled.len() > 2 || scenery < all
            } else {
                is_wide && scenery * 3 >= all * 2
            }
}

pub fn read(rows: &[Row], reader: &mut Reader) -> Result<Board> {
    let mut rows = rows.to_vec();
    if is_packed(&rows) {
        for row in &mut rows {
            let bits = row.filled().flat_map(str::chars).take(GRID_SIDE + 1);
            row.fields = bits.map(|bit| Cow::from(bit.to_string())).collect();
        }
    }
    let has = |rows: &[Row], wanted: Cell| rows.iter().flat_map(Row::filled).any(|field| cell(field) == Some(wanted));
    let (zeros, ones) = (has(&rows, Cell::Bit(false)), has(&rows, Cell::Bit(true)));
    let has_letter_walls = has(&rows, Cell::Marked(Mark::Wall));
    let has_floor_marks = zeros && (ones || has_letter_walls) || has(&rows, Cell::Marked(Mark::Floor(1)));
    let has_empties =
        !has_floor_marks && rows.iter().any(|row| !row.is_empty() && row.filled().count() < row.fields.len());

    let ones_are_open = reader.hints.ones_are_open.unwrap_or_else(|| {
        let only_zeros_are_drawn = zeros && !ones && has_empties;
        if (ones || only_zeros_are_drawn) && !has_letter_walls {
            let (wall, value) = if only_zeros_are_drawn { (0, "0") } else { (1, "1") };
            let otherwise = Alternative::new(format!("read {wall} as floor"), "open", value);
            reader.assume(&format!("{wall} was read as a wall"), otherwise);
        }
        only_zeros_are_drawn || has_letter_walls
    });
    let draws_walls = has_letter_walls || if ones_are_open { zeros } else { ones };
    let meaning = |cell| match cell {
        Cell::Bit(one) if one != ones_are_open => Mark::Wall,
        // An empty cell is whatever the sheet does not mark.
        Cell::Empty if !draws_walls && (zeros || ones) => Mark::Wall,
        Cell::Marked(mark) => mark,
        _ => Mark::Floor(1),
    };

    // Where empty cells are floor, so is an empty row, unless it would break through the maze's side walls.
    let is_walled = |row: &&Row| {
        [row.filled().next(), row.filled().last()]
            .into_iter()
            .all(|end| end.and_then(cell).map(meaning) == Some(Mark::Wall))
    };
    let spans = || {
        rows.iter()
            .filter(|row| !row.is_empty())
            .map(|row| (row.fields.iter().position(|f| !f.is_empty()), row.fields.iter().rposition(|f| !f.is_empty())))
    };
    let is_boxed = spans().min() == spans().max() && rows.iter().filter(is_walled).count() * 2 > spans().count();
    if !has_empties || is_boxed {
        rows.retain(|row| !row.is_empty());
        trim_columns(&mut rows);
    }

    let mut sheet =
        Sheet::new(rows.len(), rows.iter().map(|row| row.fields.len()).max().unwrap_or(0), has_empties && draws_walls)?;
    for (y, row) in rows.iter().enumerate() {
        for (x, field) in row.fields.iter().enumerate() {
            let unknown = || {
                Error::new(format!("value {}, {}, is not a cell: use 0, 1, X, S, G or a cost", x + 1, quoted(field)))
            };
            cell(field)
                .ok_or_else(unknown)
                .and_then(|cell| sheet.put(y, x, meaning(cell), row.line))
                .map_err(|error| error.on_line(row.line))?;
        }
    }
    let lines = |is_wanted: &dyn Fn(&Row) -> bool| {
        rows.iter().filter(|row| is_wanted(row)).map(|row| row.line).collect::<Vec<_>>()
    };
    if !has_empties {
        reader.note_lines(&lines(&|row| row.fields.len() < sheet.cols), "was padded with walls to the longest row");
        reader.note_lines(
            &lines(&|row| row.filled().count() < row.fields.len()),
            "was read with floor in its empty cells",
        );
    }
    reader.note_lines(&lines(&|row| row.filled().next().is_none()), "is empty, and was read as a row of the maze");
    if (zeros || ones) && sheet.costs.iter().any(|&cost| cost > 1) {
        reader.notes.push("2 to 9 were read as costs: write S and G for a start and a goal".into());
    }
    Ok(sheet.into_blocks(reader))
}
