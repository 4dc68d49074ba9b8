//! A place in a text that is read piece by piece, whatever its lines: a literal, a saved document, or DOT.

use std::borrow::Cow;

use super::scan::Scan;
use crate::error::{Error, Result};

pub(super) struct Cursor<'a> {
    pub rest: &'a str,
    /// From 1.
    pub line: usize,
    /// JSON has none, so there what looks like one is damage.
    pub skips_comments: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, start: usize) -> Self {
        Self { rest: &text[start..], line: 1 + text[..start].tally(b'\n'), skips_comments: true }
    }

    pub fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.tally(b'\n');
        self.rest = rest;
        taken
    }

    pub fn take_while(&mut self, test: fn(char) -> bool) -> &'a str {
        self.take(self.rest.leading(test).len())
    }

    pub fn skip_past(&mut self, end: &str) {
        self.take(self.rest.place_of(end).map_or(self.rest.len(), |at| at + end.len()));
    }

    /// The next byte that is not white space or in a comment.
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            match self.rest.as_bytes() {
                [b' ' | b'\t' | b'\r' | b'\n', ..] => drop(self.take(self.rest.len() - self.rest.trim_start().len())),
                [b'#', ..] | [b'/', b'/', ..] if self.skips_comments => self.skip_past("\n"),
                [b'/', b'*', ..] if self.skips_comments => self.skip_past("*/"),
                bytes => return bytes.first().copied(),
            }
        }
    }

    /// Moves past `mark`, if that comes next.
    pub fn eat(&mut self, mark: &str) -> bool {
        let is_next = self.peek() == mark.bytes().next() && self.rest.starts_with(mark);
        if is_next {
            self.rest = &self.rest[mark.len()..];
        }
        is_next
    }

    /// What stands between the quote that comes next and the one that closes it, if any does.
    pub fn take_quoted(&mut self) -> Option<&'a str> {
        let (bytes, mut at) = (self.rest.as_bytes(), 1);
        while *bytes.get(at)? != bytes[0] {
            at += if bytes[at] == b'\\' { 2 } else { 1 };
        }
        Some(&self.take(at + 1)[1..at])
    }

    /// As [`take_quoted`](Self::take_quoted), for a string that must end on its own line.
    pub fn take_string(&mut self) -> Result<&'a str> {
        let line = self.line;
        let inside = self.take_quoted().filter(|_| self.line == line);
        self.line = line;
        inside.ok_or_else(|| self.fault("a quote is not closed"))
    }

    pub fn fault(&self, cause: &str) -> Error {
        Error::new(cause).on_line(self.line)
    }
}

/// What the inside of a string stands for, if its backslashes are used as in JSON.
pub(super) fn unescaped(mut inside: &str) -> Option<Cow<'_, str>> {
    if !inside.has_any("\\") {
        return Some(inside.into());
    }
    // Some characters take two escapes, one for each half in UTF-16.
    let mut units = Vec::new();
    loop {
        let plain = inside.before("\\");
        for unit in plain.encode_utf16() {
            units.push(unit);
        }
        let escape = &inside[plain.len()..];
        let (unit, length) = match escape.as_bytes() {
            [] => return Some(String::from_utf16(&units).ok()?.into()),
            [_, b'u', ..] => (u16::from_str_radix(escape.get(2..6)?, 16).ok()?, 6),
            _ => (b"\"'\\/\x08\x0c\n\r\t"["\"'\\/bfnrt".place_of(escape.get(1..2)?)?].into(), 2),
        };
        units.push(unit);
        inside = &escape[length..];
    }
}
