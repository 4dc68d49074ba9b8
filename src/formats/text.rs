//! Numbered lines, and what can be told about one line by itself.

use super::fields::find_unquoted;
use super::scan::Scan;
use crate::error::{Error, Result};
use crate::limits;
use crate::words::count;

/// However large a file is, its format shows in this many lines.
const SAMPLE_LINES: usize = 500;
/// A title, with any comments, ends within this many bytes.
const HEAD_BYTES: usize = 200_000;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// With no white space at its end, except tabs, which may part empty cells.
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn fault(&self, cause: &str) -> Error {
        Error::new(cause).on_line(self.number)
    }
}

/// From the first line that is not blank to the last.
pub(super) fn lines(text: &str) -> Result<Vec<Line<'_>>> {
    let (mut lines, mut number) = (Vec::new(), 0);
    for text in text.lines() {
        number += 1;
        let line = Line { number, text: text.without_trailing(" ") };
        if number > limits::LINES {
            return Err(limits::too_many("file", limits::LINES, "line"));
        }
        if line.text.len() > limits::LINE_BYTES {
            return Err(line.fault(&format!(
                "this line is past the limit of {}: a grid has at most {} columns, and edges can go on separate lines",
                count(limits::LINE_BYTES, "character"),
                limits::GRID_SIDE
            )));
        }
        if !lines.is_empty() || !line.text.is_empty() {
            lines.push(line);
        }
    }
    while lines.last().is_some_and(|line| line.text.is_empty()) {
        lines.pop();
    }
    Ok(lines)
}

/// As much of `text` as can stand above a board.
pub(super) fn head(text: &str) -> &str {
    let mut end = HEAD_BYTES.min(text.len());
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}

/// All the lines of a short file, or some from each part of a long one.
pub(super) fn sample<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    // An odd step does not fall in with a file that takes two lines to a row.
    let (step, mut sample) = ((lines.len() / SAMPLE_LINES) | 1, Vec::new());
    while let Some(&line) = lines.get(sample.len() * step) {
        sample.push(line);
    }
    sample
}

pub(super) fn select<'a>(lines: &[Line<'a>], test: &dyn Fn(&Line) -> bool) -> Vec<Line<'a>> {
    let mut selected = Vec::new();
    for line in lines {
        if test(line) {
            selected.push(*line);
        }
    }
    selected
}

pub(super) fn count_lines(lines: &[Line], test: &dyn Fn(&Line) -> bool) -> usize {
    select(lines, test).len()
}

/// How many characters of indentation all the lines share.
pub(super) fn common_indent(lines: &[Line]) -> usize {
    let indent = |line: &Line| line.text.len() - line.text.without_leading(" \t").len();
    lines.iter().filter(|line| !line.is_blank()).map(indent).min().unwrap_or(0)
}

/// Whether a line of a maze's file begins with words, such as a title or a comment, rather than with cells.
pub(super) fn is_prose(text: &str) -> bool {
    const IN_MAZES: &str = "XSGEFABPOWT";
    let (mut marks, mut foreign, mut letters_in_a_row, mut has_word) = (0, 0, 0, false);
    for c in text.trim_start().chars().take(100) {
        if c.is_alphabetic() {
            letters_in_a_row += 1;
            has_word |= letters_in_a_row > 2 || !c.is_ascii();
            foreign += usize::from(!IN_MAZES.contains(c.to_ascii_uppercase()));
        } else {
            letters_in_a_row = 0;
        }
        marks += usize::from(letters_in_a_row > 0 || matches!(c, '0'..='9' | '.' | '#'));
    }
    has_word && foreign > 0 && foreign * 5 >= marks
}

pub(super) fn has_box_drawing(text: &str) -> bool {
    text.has_char(|c| ('─'..='╬').contains(&c))
}

/// A line of a list or a table, less any comment.
pub(super) fn uncommented(mut text: &str) -> &str {
    if !text.has_any("#%/") {
        return text;
    }
    if text.trim_start().starts_with_any("#%") || text.trim_start().starts_with("//") {
        return "";
    }
    for mark in &[" # ", "\t# ", " //"] {
        if let Some(at) = find_unquoted(text, mark) {
            text = text[..at].without_trailing(" ");
        }
    }
    text
}
