//! A class's file as a table with headings, as spreadsheets and forms export it. It knows nothing of searches.

mod attempts;
mod delimited;
mod header;
mod headings;
mod students;
mod table;
mod times;
#[cfg(feature = "xlsx")]
mod workbook;

use std::borrow::Cow;

use serde::Serialize;

pub(super) use headings::Heading;
pub(crate) use students::{StudentColumn, bare_digits, is_email, is_number};
pub(crate) use table::Row;
use table::Table;

use crate::error::{Error, Result, quoted};
use crate::limits;
use crate::words::count;

/// Whether a text reads as an answer. That tells the students' rows from the header, and their sheet from others.
type IsAnswer<'a> = &'a dyn Fn(&str) -> bool;

pub(crate) struct ClassList {
    table: Table,
    /// One for each column. Their text is empty if the file has no header.
    pub headings: Vec<Heading>,
    /// The rows of `table` that are students'.
    body: Vec<u32>,
    /// How the file was read.
    pub notes: Vec<String>,
}

/// A column, for a person to recognise.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct ColumnPreview {
    heading: String,
    /// The first few cells that are not blank.
    samples: Vec<String>,
}

impl ClassList {
    pub fn read(bytes: &[u8], is_answer: IsAnswer) -> Result<Self> {
        let list = Self::laid_out(bytes, is_answer, header::find)?;
        if list.body.is_empty() || list.width() < 2 {
            return Err(Error::new(
                "the answers need a row for each student, with a column of students and a column of answers",
            ));
        }
        Ok(list)
    }

    /// For a file whose answers cannot be mistaken. No row that has one is left out, and one column is enough.
    pub fn read_every_row(bytes: &[u8], is_answer: IsAnswer) -> Result<Self> {
        Self::laid_out(bytes, is_answer, header::above_every_answer)
    }

    fn laid_out(bytes: &[u8], is_answer: IsAnswer, find: fn(&Table, IsAnswer) -> header::Layout) -> Result<Self> {
        limits::check_file(bytes.len())?;
        let mut notes = Vec::new();
        let table = match bytes {
            #[cfg(feature = "xlsx")]
            [b'P', b'K', 3, 4, ..] => workbook::read(bytes, is_answer, &mut notes)?,
            _ => delimited::read(bytes, &mut notes)?,
        };
        let layout = find(&table, is_answer);
        let header = layout.header.map(|row| table.row(row));
        let is_repeated_header = |row: usize| header.is_some_and(|header| header.cells().eq(table.row(row).cells()));
        let body: Vec<u32> =
            (layout.first_student..table.len()).filter(|&row| !is_repeated_header(row)).map(|row| row as u32).collect();
        let title_rows = layout.header.unwrap_or(layout.first_student);
        if title_rows > 0 {
            let line = table.row(title_rows).line;
            notes.push(format!("the table begins on line {line}; {} above it left out", count(title_rows, "row")));
        }
        let heading = |column| Heading::new(header.map_or("", |header| header.cell(column)));
        Ok(Self { headings: (0..layout.width).map(heading).collect(), table, body, notes })
    }

    /// The students' rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        (0..self.body.len()).map(|index| self.row(index))
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        self.table.row(self.body[index] as usize)
    }

    pub fn width(&self) -> usize {
        self.headings.len()
    }

    /// Commas that were not quoted spill an answer in the last column over the end of its row.
    pub fn answer<'a>(&self, row: Row<'a>, column: usize) -> Cow<'a, str> {
        if column + 1 == self.width() && row.len() > self.width() {
            row.joined_from(column).into()
        } else {
            row.cell(column).into()
        }
    }

    /// For each column, up to `most` of the rows in which it is not blank.
    pub fn filled_rows(&self, most: usize) -> Vec<Vec<Row<'_>>> {
        let mut columns = vec![Vec::new(); self.width()];
        for row in self.rows() {
            for (rows, cell) in columns.iter_mut().zip(row.cells()) {
                if rows.len() < most && !is_blank(cell) {
                    rows.push(row);
                }
            }
        }
        columns
    }

    pub fn previews(&self) -> Vec<ColumnPreview> {
        const SAMPLES: usize = 3;
        const LONGEST: usize = 120;
        let preview = |(column, rows): (usize, Vec<Row>)| ColumnPreview {
            heading: self.headings[column].text.clone(),
            samples: rows.into_iter().map(|row| self.answer(row, column).chars().take(LONGEST).collect()).collect(),
        };
        self.filled_rows(SAMPLES).into_iter().enumerate().map(preview).collect()
    }

    /// The column that a user means by a heading, or by a number from 1.
    pub fn column_named(&self, name: &str) -> Result<usize> {
        const MOST_LISTED: usize = 40;
        let wanted = name.trim().to_lowercase();
        let is_headed_so = |&column: &usize| self.headings[column].text.to_lowercase() == wanted;
        let by_number = wanted.parse::<usize>().ok().filter(|number| (1..=self.width()).contains(number));
        match ((0..self.width()).filter(is_headed_so).collect::<Vec<_>>().as_slice(), by_number) {
            (&[column], _) => Ok(column),
            (_, Some(number)) => Ok(number - 1),
            (&[first, second, ..], None) => {
                let (name, first, second) = (quoted(name), first + 1, second + 1);
                Err(Error::new(format!("columns {first} and {second} are both headed {name}: give the number of one")))
            }
            ([], None) => {
                let headings = self.headings.iter().filter(|heading| !heading.text.is_empty()).take(MOST_LISTED);
                let known: String = headings.map(|heading| quoted(&heading.text) + ", ").collect();
                Err(Error::new(format!("there is no column {}: give {known}or 1 to {}", quoted(name), self.width())))
            }
        }
    }

    /// A column as a message names it.
    pub fn title(&self, column: usize) -> String {
        match self.headings[column].text.as_str() {
            "" => format!("column {}", column + 1),
            heading => quoted(heading),
        }
    }
}

/// Moodle writes a dash where nothing was handed in.
pub(super) fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-")
}
