//! Rows of fields, as CSV, a spreadsheet paste, a nested list or plain words give them.

use std::borrow::Cow;

use super::text::Line;
use crate::error::{Error, Result};
use crate::limits;
use crate::words::count;

#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    pub line: usize,
    pub fields: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    pub fn is_empty(&self) -> bool {
        self.fields.iter().all(|field| field.is_empty())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields.iter().map(AsRef::as_ref).filter(|field: &&str| !field.is_empty())
    }
}

/// The tab, semicolon or comma that most lines have, or else a space for any white space.
pub(super) fn delimiter(lines: &[Line]) -> char {
    let sample = || lines.iter().filter(|line| !line.is_blank()).take(200);
    let has = |line: &Line, delimiter: char| match delimiter {
        // Tabs that only indent, or only trail, part nothing. Nor does a semicolon that only ends a statement.
        '\t' => line.text.trim().contains('\t') || line.text.ends_with('\t') && line.text.starts_with('\t'),
        ';' => unquoted(line.text.strip_suffix(';').unwrap_or(line.text)).any(|part| part.contains(';')),
        _ => unquoted(line.text).any(|part| part.contains(delimiter)),
    };
    let is_usual =
        |&delimiter: &char| sample().filter(|line| has(line, delimiter)).count() * 2 >= sample().count().max(1);
    ['\t', ';', ','].into_iter().find(is_usual).unwrap_or(' ')
}

/// The parts of `text` that are outside double quotes.
pub(super) fn unquoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').step_by(2)
}

/// Splits at each `delimiter` outside double quotes. A space stands for any run of white space.
pub(super) fn split(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut in_quotes = false;
    let parts = text.split(move |c: char| {
        in_quotes ^= c == '"';
        !in_quotes && (c == delimiter || delimiter == ' ' && c.is_whitespace())
    });
    parts.map(str::trim).filter(move |part| delimiter != ' ' || !part.is_empty())
}

/// A field without its quotes, in which a doubled quote stands for one.
pub(super) fn unquote(field: &str) -> Cow<'_, str> {
    let inside = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    match inside('"') {
        Some(text) if text.contains('"') => text.replace("\"\"", "\"").into(),
        Some(text) => text.into(),
        None => inside('\'').unwrap_or(field).into(),
    }
}

pub(super) fn rows<'a>(lines: &[Line<'a>], delimiter: char) -> Result<Vec<Row<'a>>> {
    let mut room = limits::FIELDS;
    let row = |line: &Line<'a>| {
        if line.text.matches('"').count() % 2 == 1 {
            return Err(Error::new("a quote is not closed on its line").on_line(line.number));
        }
        let fields: Vec<_> = split(line.text, delimiter).map(unquote).take(room + 1).collect();
        room = room.checked_sub(fields.len()).ok_or_else(|| too_many_fields().on_line(line.number))?;
        Ok(Row { line: line.number, fields })
    };
    lines.iter().map(row).collect()
}

pub(crate) fn too_many_fields() -> Error {
    Error::new(format!("the file has more than the limit of {}", count(limits::FIELDS, "value")))
}

/// Takes away the columns at either side that are empty in every row.
pub(super) fn trim_columns(rows: &mut [Row]) {
    let is_filled = |field: &Cow<str>| !field.is_empty();
    let first = rows.iter().filter_map(|row| row.fields.iter().position(is_filled)).min().unwrap_or(0);
    let last = rows.iter().filter_map(|row| row.fields.iter().rposition(is_filled)).max().unwrap_or(0);
    for row in rows {
        row.fields.truncate(last + 1);
        row.fields.drain(..first.min(row.fields.len()));
    }
}

/// A number as people write it, with a decimal point or a decimal comma. Words such as "nan" are names.
pub(super) fn number(field: &str) -> Option<f64> {
    let digits = field.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c))
        && field.contains(|c: char| c.is_ascii_digit());
    digits.then(|| field.parse().ok().or_else(|| field.replacen(',', ".", 1).parse().ok())).flatten()
}
