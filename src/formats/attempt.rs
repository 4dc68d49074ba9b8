//! One reader's try at one source, with an account of every part that it uses or sets aside.
//!
//! A part is a slice of the file. Whatever a reader leaves out of the account refuses its reading, so nothing can be
//! dropped silently.

use fixedbitset::FixedBitSet;

use super::document::Document;
use super::file::File;
use super::hints::Hints;
use super::notes::Notes;
use super::reading::Reading;
use crate::board::Board;
use crate::error::{Alternative, Error, Result, quoted};
use crate::search::Options;

/// Marks that only part and group things. They need no account.
const PUNCTUATION: &[u8] = b",;:=()[]{}<>\"'|-";
/// How many different names one note gives.
const MOST_NAMED: usize = 12;

pub(super) struct Attempt<'a> {
    pub file: File<'a>,
    pub hints: &'a Hints,
    /// What the summary calls the format.
    pub title: &'static str,
    pub notes: Notes,
    /// A bit for each byte of the file.
    accounted: FixedBitSet,
    set_aside: Vec<SetAside>,
    parts_set_aside: usize,
}

/// All that was set aside for one reason.
struct SetAside {
    reason: &'static str,
    first_line: usize,
    /// Those that the note quotes.
    names: Vec<String>,
    unnamed: usize,
}

/// A board for which the whole source is accounted.
pub(super) struct Found {
    pub board: Board,
    pub title: &'static str,
    pub notes: Notes,
    pub parts_set_aside: usize,
    parts: usize,
}

impl<'a> Attempt<'a> {
    pub fn new(file: File<'a>, hints: &'a Hints, title: &'static str) -> Self {
        let accounted = FixedBitSet::with_capacity(file.0.len());
        Self { file, hints, title, notes: Notes::default(), accounted, set_aside: Vec::new(), parts_set_aside: 0 }
    }

    /// `part` has gone into the board, or is a word of the notation.
    pub fn used(&mut self, part: &str) {
        if let Some(range) = self.file.range_of(part) {
            self.accounted.insert_range(range);
        }
    }

    /// `part` is no part of the board. One note quotes the first such part, and counts the rest. `reason` follows the
    /// quotation, as in "was taken for a title".
    pub fn set_aside(&mut self, part: &str, reason: &'static str) {
        let all = self.leave_out(part, reason);
        if all.names.is_empty() { all.names.push(quoted(part.trim())) } else { all.unnamed += 1 }
    }

    /// `part` is a value of the column, field or attribute `name`, which is not used. The note gives each name once.
    pub fn set_aside_named(&mut self, part: &str, name: &str) {
        let (all, name) = (self.leave_out(part, UNUSED), quoted(name));
        if !all.names.contains(&name) {
            if all.names.len() < MOST_NAMED { all.names.push(name) } else { all.unnamed += 1 }
        }
    }

    pub fn set_aside_comments(&mut self, comments: &[&str]) {
        for comment in comments {
            self.set_aside(comment, "was taken for a comment");
        }
    }

    fn leave_out(&mut self, part: &str, reason: &'static str) -> &mut SetAside {
        self.used(part);
        self.parts_set_aside += 1;
        let place = self.set_aside.iter().position(|all| all.reason == reason).unwrap_or_else(|| {
            let first_line = self.file.line_of(part).unwrap_or(1);
            self.set_aside.push(SetAside { reason, first_line, names: Vec::new(), unnamed: 0 });
            self.set_aside.len() - 1
        });
        &mut self.set_aside[place]
    }

    /// `part` from its first byte that is neither punctuation nor accounted for.
    pub fn unread<'p>(&self, part: &'p str) -> Option<&'p str> {
        let range = self.file.range_of(part)?;
        if self.accounted.contains_all_in_range(range.clone()) {
            return None;
        }
        let is_datum = |byte: u8| !byte.is_ascii_whitespace() && !PUNCTUATION.contains(&byte);
        let first = part.bytes().zip(range).position(|(byte, at)| !self.accounted[at] && is_datum(byte))?;
        part.get(first..)
    }

    pub fn note(&mut self, note: &str) {
        self.notes.add(note);
    }

    /// One note for all of `lines`, such as "line 3 was padded, as were 2 more".
    pub fn note_lines<'l>(&mut self, lines: impl IntoIterator<Item = &'l str>, what: &str) {
        let mut lines = lines.into_iter();
        if let Some(first) = lines.next() {
            self.note(&format!("line {} {what}{}", self.file.line_of(first).unwrap_or(1), as_were(lines.count())));
        }
    }

    /// Whether a graph is directed: as the user says, or else as is `usual` for the reason given.
    pub fn directed(&mut self, usual: bool, assumption: &str) -> bool {
        self.hints.directed.unwrap_or_else(|| {
            self.notes.assume_direction(usual, assumption);
            usual
        })
    }

    pub fn fault(&self, part: &str, cause: &str) -> Error {
        self.file.fault(part, cause)
    }

    /// A fault that begins by quoting `part`.
    pub fn refuse(&self, part: &str, complaint: &str) -> Error {
        self.fault(part, &format!("{} {complaint}", quoted(part.trim())))
    }

    /// Closes the account, which must cover all of `parts`.
    pub fn finish(mut self, board: Board, parts: &[&str]) -> Result<Found> {
        if let Some(rest) = parts.iter().find_map(|part| self.unread(part)) {
            return Err(
                self.refuse(rest.lines().next().unwrap_or(rest), "was not understood: correct it, or take it out")
            );
        }
        for SetAside { reason, first_line, names, unnamed } in &self.set_aside {
            let names = names.join(", ");
            self.notes.add(&match (*reason, unnamed) {
                (UNUSED, 0) => format!("{UNUSED}: {names}"),
                (UNUSED, _) => format!("{UNUSED}: {names} and others"),
                _ => format!("line {first_line}, {names}, {reason}{}", as_were(*unnamed)),
            });
        }

        Ok(Found {
            board,
            title: self.title,
            notes: self.notes,
            parts_set_aside: self.parts_set_aside,
            parts: parts.len(),
        })
    }
}

const UNUSED: &str = "not used";

fn as_were(others: usize) -> String {
    if others > 0 { format!(", as were {others} more") } else { String::new() }
}

impl Found {
    /// The rows of a maze may pass for comments, round a line or two that pass for edges.
    pub fn is_mostly_set_aside(&self) -> bool {
        self.board.grid().is_none() && self.parts_set_aside * 2 > self.parts
    }

    /// `alternative`, with this as the board that it gives.
    pub fn pictured(&self, alternative: Alternative) -> Alternative {
        let most_drawn = if self.board.grid().is_some() { 2500 } else { 60 };
        let preview = (self.board.size() <= most_drawn)
            .then(|| Document::placed(self.board.clone(), &Options::default()).to_json());
        Alternative { summary: Some(Reading::new(self.title, self.board.clone()).summary), preview, ..alternative }
    }

    pub fn into_reading(self) -> Reading {
        self.notes.beside(Reading::new(self.title, self.board))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_cannot_drop_a_part_silently() {
        let (text, hints) = ("a b 3\nb c 4 red", Hints::default());
        let finish = |account: &dyn Fn(&mut Attempt)| {
            let mut attempt = Attempt::new(File(text), &hints, "test");
            attempt.used(&text[..11]);
            account(&mut attempt);
            attempt.finish(crate::read("ab").unwrap().board, &[text]).map(|found| found.into_reading().notes)
        };
        assert!(finish(&|_| {}).unwrap_err().to_string().starts_with("line 2: 'red' was not understood"));
        assert_eq!(finish(&|attempt| attempt.set_aside(&text[12..], "is odd")).unwrap(), ["line 2, 'red', is odd"]);
    }
}
