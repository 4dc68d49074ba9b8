//! Rows of cells, packed into one string so that millions of them stay small.

use crate::error::Result;
use crate::limits;

/// Cells are trimmed, and blank rows are left out.
#[derive(Default)]
pub(super) struct Table {
    text: String,
    /// Where each cell begins and ends in `text`.
    cells: Vec<(u32, u32)>,
    /// Each row's line in the file, and where its cells end in `cells`.
    rows: Vec<(u32, u32)>,
}

#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    /// Of the file or the sheet, from 1.
    pub line: usize,
    text: &'a str,
    cells: &'a [(u32, u32)],
}

impl Table {
    pub fn push_row<'c>(&mut self, line: usize, cells: impl IntoIterator<Item = &'c str>) -> Result<()> {
        let first = self.cells.len();
        let mut filled = first;
        for cell in cells.into_iter().map(str::trim) {
            if self.cells.len() == limits::FIELDS {
                return Err(limits::too_many("file", limits::FIELDS, "value").on_line(line));
            }
            let start = self.text.len();
            limits::check_file(start + cell.len())?;
            self.text += cell;
            self.cells.push((start as u32, self.text.len() as u32));
            if !cell.is_empty() {
                filled = self.cells.len();
            }
        }
        self.cells.truncate(filled);
        if filled > first {
            if self.rows.len() == limits::LINES {
                return Err(limits::too_many("file", limits::LINES, "row").on_line(line));
            }
            self.rows.push((line as u32, filled as u32));
        }
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        let start = index.checked_sub(1).map_or(0, |above| self.rows[above].1);
        let (line, end) = self.rows[index];
        Row { line: line as usize, text: &self.text, cells: &self.cells[start as usize..end as usize] }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.len()).map(|index| self.row(index))
    }
}

impl<'a> Row<'a> {
    /// Up to its last cell that is not empty.
    pub fn len(self) -> usize {
        self.cells.len()
    }

    /// Empty past the end of the row.
    pub fn cell(self, column: usize) -> &'a str {
        self.cells.get(column).map_or("", |&(start, end)| &self.text[start as usize..end as usize])
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        (0..self.len()).map(move |column| self.cell(column))
    }

    /// The cells from `column` on, with commas between them.
    pub fn joined_from(self, column: usize) -> String {
        self.cells().skip(column).collect::<Vec<_>>().join(",")
    }
}
