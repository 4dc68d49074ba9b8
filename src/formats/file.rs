//! The text of a file, and where any slice of it stands.

use std::ops::Range;

use crate::error::Error;

/// The whole text, which tells where any slice of it stands.
#[derive(Clone, Copy)]
pub struct File<'a>(pub &'a str);

impl<'a> File<'a> {
    pub fn range_of(self, part: &str) -> Option<Range<usize>> {
        let start = part.as_ptr().addr().checked_sub(self.0.as_ptr().addr())?;
        Some(start..start + part.len()).filter(|range| range.end <= self.0.len())
    }

    /// From the start of `first` to the end of `last`.
    pub fn span(self, first: &str, last: &str) -> &'a str {
        self.range_of(first)
            .zip(self.range_of(last))
            .and_then(|(first, last)| self.0.get(first.start..last.end))
            .unwrap_or_default()
    }

    fn before(self, part: &str) -> Option<&'a str> {
        self.0.get(..self.range_of(part)?.start)
    }

    /// From 1. It counts the lines above, so it is for messages and not for loops.
    pub fn line_of(self, part: &str) -> Option<usize> {
        Some(1 + self.before(part)?.matches('\n').count())
    }

    /// `error`, on the line of `part`.
    pub fn place(self, part: &str, error: Error) -> Error {
        self.line_of(part).into_iter().fold(error, Error::on_line)
    }

    /// `error`, at the line and column of `part`.
    pub fn point_at(self, part: &str, error: Error) -> Error {
        let column = self.before(part).map(|before| 1 + before.chars().rev().take_while(|&c| c != '\n').count());
        self.line_of(part).zip(column).into_iter().fold(error, |error, (line, column)| error.at(line, column))
    }

    pub fn fault(self, part: &str, cause: &str) -> Error {
        self.place(part, Error::new(cause))
    }
}

/// As much of `text` as can stand above a board.
pub fn head(text: &str) -> &str {
    const BYTES: usize = 200_000;
    (0..=BYTES.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// All the items of a short list, or some from each part of a long one. However large a file is, its format shows in
/// these.
pub fn sample<T: Copy>(items: &[T]) -> Vec<T> {
    // An odd step does not fall in with a file that takes two lines to a row.
    items.iter().copied().step_by((items.len() / 500) | 1).collect()
}

/// Whether more than half of `items` pass `test`.
pub fn most<T: Copy>(items: &[T], test: impl Fn(T) -> bool) -> bool {
    items.iter().filter(|&&item| test(item)).count() * 2 > items.len()
}
