//! The Graph Modelling Language: `graph [ node [ id 1 ] node [ id 2 ] edge [ source 1 target 2 ] ]`.

use super::listing::Listing;
use super::records::{Field, Record, Records, is_true};
use crate::board::Board;
use crate::error::{Error, Result, quoted};
use crate::formats::attempt::Attempt;
use crate::formats::fields::bare;
use crate::formats::file::{File, head};
use crate::formats::reader::{Fit, Reader};
use crate::formats::source::Source;
use crate::formats::source::cursor::Cursor;

pub const READER: Reader = Reader {
    name: Some("gml"),
    title: "GML",
    fit: |source| Fit::Certain.when(find_start(source.text).is_some()),
    read,
};

/// Where `graph [` stands, below any lines such as `Creator "…"`.
pub fn find_start(text: &str) -> Option<usize> {
    let text = head(text);
    let mut cursor = Cursor::new(text);
    for _ in 0..8 {
        cursor.peek();
        let mut heading = Cursor::new(cursor.rest);
        // In a program, `graph[u]` has a single word in its brackets.
        if heading.eat("graph")
            && heading.eat("[")
            && word(&mut heading).is_some()
            && heading.rest.starts_with([' ', '\t', '\n', '['])
        {
            return Some(text.len() - cursor.rest.len());
        }
        cursor.take(cursor.line().len());
    }
    None
}

/// A key, a number or a string.
fn word<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    if cursor.peek()? == b'"' {
        return Some(cursor.take(cursor.rest[1..].find('"')? + 2));
    }
    Some(cursor.take_while(|c| !c.is_whitespace() && !"[]".contains(c))).filter(|word| !word.is_empty())
}

fn read(source: &Source, attempt: &mut Attempt) -> Result<Board> {
    let (above, graph) = source.text.split_at(find_start(source.text).unwrap_or(0));
    for line in above.lines().filter(|line| !line.trim().is_empty()) {
        attempt.set_aside(line, "was taken for a title or a comment");
    }
    let (mut gml, mut records) = (
        Gml { cursor: Cursor::new(graph), file: source.file },
        Records { directed: Some(false), ..Records::default() },
    );
    attempt.used(gml.word()?);
    gml.open()?;
    while !gml.cursor.eat("]") {
        let key = gml.word()?;
        attempt.used(key);
        match key {
            "node" => records.nodes.push(gml.record(key)?),
            "edge" => records.edges.push(gml.record(key)?),
            "directed" => records.directed = Some(is_true(gml.word().inspect(|flag| attempt.used(flag))?)),
            _ => attempt.set_aside_named(gml.field(key)?.raw, key),
        }
    }
    gml.cursor.peek();
    attempt.set_aside_comments(&gml.cursor.comments);
    records.read(Listing::new(attempt))
}

struct Gml<'a> {
    cursor: Cursor<'a>,
    file: File<'a>,
}

impl<'a> Gml<'a> {
    fn expected(&self, what: &str) -> Error {
        let found = if self.cursor.rest.is_empty() { "the end".into() } else { quoted(self.cursor.line()) };
        self.file.fault(self.cursor.rest, &format!("this is not valid GML: expected {what}, not {found}"))
    }

    fn word(&mut self) -> Result<&'a str> {
        word(&mut self.cursor).ok_or_else(|| self.expected("a key or a value"))
    }

    fn open(&mut self) -> Result<()> {
        if self.cursor.eat("[") { Ok(()) } else { Err(self.expected("'['")) }
    }

    fn record(&mut self, key: &'a str) -> Result<Record<'a>> {
        self.open()?;
        let mut fields = Vec::new();
        while !self.cursor.eat("]") {
            let key = self.word()?;
            fields.push(self.field(key)?);
        }
        Ok(Record { raw: key, fields })
    }

    /// The value that follows `key`. One in brackets, such as a node's `graphics`, is left as it is.
    fn field(&mut self, key: &'a str) -> Result<Field<'a>> {
        self.cursor.peek();
        let (start, mut depth) = (self.cursor.rest, 0);
        loop {
            if self.cursor.eat("[") {
                depth += 1;
            } else if depth > 0 && self.cursor.eat("]") {
                depth -= 1;
            } else {
                self.word()?;
            }
            if depth == 0 {
                let value = self.cursor.since(start);
                return Ok(Field { key, value: without_entities(bare(value)), raw: self.file.span(key, value) });
            }
        }
    }
}

/// GML spells characters outside ASCII as XML does.
fn without_entities(text: &str) -> std::borrow::Cow<'_, str> {
    let decoded =
        || Some(roxmltree::Document::parse(&format!("<a>{text}</a>")).ok()?.root_element().text()?.to_owned());
    (text.contains('&') && !text.contains('<')).then(decoded).flatten().map_or(text.into(), Into::into)
}
