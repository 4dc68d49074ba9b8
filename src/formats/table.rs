//! Rows of fields, as CSV, a spreadsheet paste, a nested list or plain words give them.

use std::borrow::Cow;

use super::fields::{SPACE, has_unquoted, split, unquote};
use super::scan::Scan;
use super::text::{Line, count_lines, sample, select};
use crate::error::{Error, Result};
use crate::limits;

/// The fields of all the rows, end to end.
#[derive(Default)]
pub(super) struct Table<'a> {
    fields: Vec<Cow<'a, str>>,
    /// Each row's line, and where its fields end.
    ends: Vec<(usize, usize)>,
}

impl<'a> Table<'a> {
    pub fn read(lines: &[Line<'a>]) -> Result<Self> {
        let (mut table, delimiter) = (Self::default(), delimiter(lines));
        for line in lines {
            if line.text.tally(b'"') % 2 == 1 {
                return Err(line.fault("a quote is not closed on its line"));
            }
            for field in split(line.text, delimiter) {
                table.push(unquote(field));
            }
            table.end_row(line.number)?;
        }
        Ok(table)
    }

    pub fn push(&mut self, field: Cow<'a, str>) {
        self.fields.push(field);
    }

    pub fn end_row(&mut self, line: usize) -> Result<()> {
        if self.fields.len() > limits::FIELDS {
            return Err(too_many_fields().on_line(line));
        }
        self.ends.push((line, self.fields.len()));
        Ok(())
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let (mut rows, mut start) = (Vec::with_capacity(self.ends.len()), 0);
        for &(line, end) in &self.ends {
            rows.push(Row { line, fields: &self.fields[start..end] });
            start = end;
        }
        rows
    }
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub line: usize,
    pub fields: &'a [Cow<'a, str>],
}

impl<'a> Row<'a> {
    /// Past the end of a row, its fields are empty.
    pub fn field(&self, column: usize) -> &'a str {
        self.fields.get(column).map_or("", |field| field)
    }

    pub fn filled(&self) -> Filled<'a> {
        Filled(self.fields)
    }

    /// One of the filled fields, or else an empty one.
    pub fn word(&self, place: usize) -> &'a str {
        self.filled().nth(place).unwrap_or_default()
    }

    pub fn last_word(&self) -> &'a str {
        self.field(self.span().1.saturating_sub(1))
    }

    /// How many filled fields pass `test`.
    pub fn count(&self, test: fn(&str) -> bool) -> usize {
        self.filled().filter(|field| test(field)).count()
    }

    /// How many fields are filled.
    pub fn width(&self) -> usize {
        self.count(|_| true)
    }

    pub fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    /// The column of the first filled field, and the one after the last.
    pub fn span(&self) -> (usize, usize) {
        let first = self.fields.iter().position(|field| !field.is_empty()).unwrap_or(0);
        (first, self.fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1))
    }

    pub fn without_columns(self, count: usize) -> Self {
        Self { fields: self.fields.get(count..).unwrap_or_default(), ..self }
    }

    pub fn fault(&self, cause: &str) -> Error {
        Error::new(cause).on_line(self.line)
    }
}

/// The fields of a row that are not empty.
pub(super) struct Filled<'a>(&'a [Cow<'a, str>]);

impl<'a> Iterator for Filled<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        while let [field, rest @ ..] = self.0 {
            self.0 = rest;
            if !field.is_empty() {
                return Some(field);
            }
        }
        None
    }
}

pub(super) fn select_rows<'a>(rows: &[Row<'a>], test: &dyn Fn(&Row) -> bool) -> Vec<Row<'a>> {
    let mut selected = rows.to_vec();
    selected.retain(test);
    selected
}

pub(super) fn filled_rows<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    select_rows(rows, &|row| !row.is_empty())
}

/// How many fields the longest row has, filled or not.
pub(super) fn count_columns(rows: &[Row]) -> usize {
    rows.iter().fold(0, |most, row| most.max(row.fields.len()))
}

/// Without the empty rows, and the columns at either side that are empty in every row.
pub(super) fn trimmed<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let mut rows = filled_rows(rows);
    let (mut first, mut end) = (usize::MAX, 0);
    for row in &rows {
        let span = row.span();
        (first, end) = (first.min(span.0), end.max(span.1));
    }
    for row in &mut rows {
        row.fields = &row.fields[first..end.min(row.fields.len())];
    }
    rows
}

/// The tab, semicolon or comma that most lines have, or else a space.
pub(super) fn delimiter(lines: &[Line]) -> &'static str {
    let lines = select(&sample(lines), &|line| !line.is_blank());
    for delimiter in &["\t", ";", ","] {
        if count_lines(&lines, &|line| is_parted_by(line.text, delimiter)) * 2 >= lines.len().max(1) {
            return delimiter;
        }
    }
    SPACE
}

/// Tabs that only indent, or only trail, part nothing. Nor does a semicolon that only ends a statement.
fn is_parted_by(text: &str, delimiter: &str) -> bool {
    match delimiter {
        "\t" => text.trim().has("\t") || text.starts_with_any("\t") && text.ends_with_any("\t"),
        ";" => has_unquoted(text.strip_suffix(";").unwrap_or(text), ";"),
        _ => has_unquoted(text, delimiter),
    }
}

pub(crate) fn too_many_fields() -> Error {
    limits::too_many("file", limits::FIELDS, "value")
}
