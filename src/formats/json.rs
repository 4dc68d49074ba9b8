//! JSON, read and written a value at a time, so that a large document is never held as a tree.

use std::borrow::Cow;
use std::fmt::Write;

use super::cursor::{Cursor, unescaped};
use super::scan::Scan;
use crate::error::{Error, Result, quoted};

pub(super) struct JsonReader<'a> {
    text: &'a str,
    cursor: Cursor<'a>,
}

/// Reads the value that has this key.
type ReadField<'f, 'a> = &'f mut dyn FnMut(&mut JsonReader<'a>, &str) -> Result<()>;

impl<'a> JsonReader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, cursor: Cursor { skips_comments: false, ..Cursor::new(text, 0) } }
    }

    pub fn line(&self) -> usize {
        self.cursor.line
    }

    pub fn damage(&self, cause: &str) -> Error {
        let before = &self.text[..self.text.len() - self.cursor.rest.len()];
        let column = before.cut_at_last("\n").map_or(before, |(_, line)| line).chars().count() + 1;
        let fault = if self.cursor.rest.is_empty() { "cut off" } else { "damaged" };
        Error::new(format!("the document is {fault}: {cause}")).at(self.line(), column)
    }

    fn expected(&self, what: &str) -> Error {
        self.damage(&format!("expected {what}"))
    }

    pub fn unknown_field(&self, key: &str) -> Error {
        self.damage(&format!("unknown field {}", quoted(key)))
    }

    pub fn missing_field(&self, key: &str) -> Error {
        self.damage(&format!("missing field {}", quoted(key)))
    }

    fn expect(&mut self, mark: &str) -> Result<()> {
        if self.cursor.eat(mark) { Ok(()) } else { Err(self.expected(&quoted(mark))) }
    }

    pub fn finish(&mut self) -> Result<()> {
        if self.cursor.peek().is_none() { Ok(()) } else { Err(self.expected("nothing more")) }
    }

    fn items(&mut self, brackets: &str, read: &mut dyn FnMut(&mut Self) -> Result<()>) -> Result<()> {
        let (opening, closing) = brackets.split_at(1);
        self.expect(opening)?;
        if self.cursor.eat(closing) {
            return Ok(());
        }
        loop {
            read(self)?;
            if !self.cursor.eat(",") {
                return self.expect(closing);
            }
        }
    }

    pub fn list(&mut self, read: &mut dyn FnMut(&mut Self) -> Result<()>) -> Result<()> {
        self.items("[]", read)
    }

    /// A field that is null is as good as left out.
    pub fn object(&mut self, read: ReadField<'_, 'a>) -> Result<()> {
        let mut keys = Vec::new();
        self.items("{}", &mut |json| {
            let key = json.string()?;
            if keys.contains(&key) {
                return Err(json.damage(&format!("a second field {}", quoted(&key))));
            }
            json.expect(":")?;
            if !json.cursor.eat("null") {
                read(json, &key)?;
                keys.push(key);
            }
            Ok(())
        })
    }

    pub fn string(&mut self) -> Result<Cow<'a, str>> {
        if self.cursor.peek() != Some(b'"') {
            return Err(self.expected("a string"));
        }
        let rest = self.cursor.rest;
        let Ok(inside) = self.cursor.take_string() else {
            let is_cut_off = !rest.trim_end().has("\n");
            self.cursor.rest = if is_cut_off { "" } else { rest };
            return Err(self.damage("a quote is not closed"));
        };
        unescaped(inside).ok_or_else(|| self.damage("a backslash is out of place"))
    }

    /// A number, `true` or `false`, as it is written.
    pub fn word(&mut self) -> Result<&'a str> {
        self.cursor.peek();
        let word = self.cursor.take_while(|c| c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '.'));
        if word.is_empty() || self.cursor.rest.is_empty() { Err(self.expected("a value")) } else { Ok(word) }
    }

    pub fn string_or_word(&mut self) -> Result<Cow<'a, str>> {
        if self.cursor.peek() == Some(b'"') { self.string() } else { self.word().map(Cow::from) }
    }

    pub fn flag(&mut self) -> Result<bool> {
        match self.word()? {
            "true" => Ok(true),
            "false" => Ok(false),
            _ => Err(self.expected("true or false")),
        }
    }
}

pub(super) struct JsonWriter {
    pub text: String,
    /// Whether each value has a line to itself. Otherwise there is no white space at all.
    is_indented: bool,
    depth: usize,
}

impl JsonWriter {
    pub fn new(is_indented: bool) -> Self {
        Self { text: String::new(), is_indented, depth: 0 }
    }

    fn new_line(&mut self) {
        if self.is_indented {
            self.text.push('\n');
            for _ in 0..self.depth {
                self.text += "  ";
            }
        }
    }

    /// Begins a field of an object or, with an empty key, an item of a list.
    fn begin(&mut self, key: &str) {
        if self.depth > 0 {
            if !self.text.ends_with_any("[{") {
                self.text.push(',');
            }
            self.new_line();
        }
        if !key.is_empty() {
            self.quote(key);
            self.text += if self.is_indented { ": " } else { ":" };
        }
    }

    pub fn open(&mut self, key: &str, bracket: &str) {
        self.word(key, bracket);
        self.depth += 1;
    }

    pub fn close(&mut self, bracket: &str) {
        self.depth -= 1;
        self.new_line();
        self.text += bracket;
    }

    /// A number, `true` or `false`.
    pub fn word(&mut self, key: &str, word: &str) {
        self.begin(key);
        self.text += word;
    }

    pub fn string(&mut self, key: &str, value: &str) {
        self.begin(key);
        self.quote(value);
    }

    fn quote(&mut self, mut text: &str) {
        self.text.push('"');
        while let Some(at) = text.as_bytes().iter().position(|byte| matches!(byte, ..b' ' | b'"' | b'\\')) {
            self.text += &text[..at];
            self.text.push('\\');
            match "\"\\\x08\x0c\n\r\t".place_of(&text[at..=at]) {
                Some(place) => self.text.push(b"\"\\bfnrt"[place].into()),
                None => drop(write!(self.text, "u{:04x}", text.as_bytes()[at])),
            }
            text = &text[at + 1..];
        }
        self.text += text;
        self.text.push('"');
    }
}
