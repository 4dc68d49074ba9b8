//! Nested lists and maps as JSON, Python, JavaScript, C and Java write them. No one language's parser takes them all.

use std::borrow::Cow;

use super::table::too_many_fields;
use crate::error::{Error, Result, quoted};
use crate::limits;

const DEEPEST: usize = 16;

pub(super) struct Value<'a> {
    pub line: usize,
    pub kind: Kind<'a>,
}

pub(super) enum Kind<'a> {
    /// A string, a number or a bare word.
    Text(Cow<'a, str>),
    /// A list, a tuple or a set.
    List(Vec<Value<'a>>),
    Map(Vec<(Cow<'a, str>, Value<'a>)>),
}

/// Where a literal begins: after any title, comments and `name =`, and before anything that is a row of something else.
pub(super) fn find_start(text: &str) -> Option<usize> {
    let mut offset = 0;
    for line in text.split_inclusive('\n').take(2000) {
        let code = super::text::uncommented(line.trim_end());
        let value =
            code.split_once('=').filter(|(name, _)| !name.contains(['"', '\'', '(', '{']) && !name.ends_with(" h"));
        let rest = value.map_or(code, |(_, value)| value).trim_start();
        // `np.array([…])` and `new int[][] {…}` begin at their bracket.
        let wrapper = |rest: &str| rest.starts_with("array(") || rest.starts_with("np.") || rest.starts_with("numpy.");
        let opening = match rest {
            _ if rest.starts_with(['[', '{']) || rest.starts_with('(') && !code.contains(['-', ':']) => Some(0),
            _ if wrapper(rest) => rest.find('['),
            _ if rest.starts_with("new ") => rest.find('{'),
            _ => None,
        };
        if let Some(opening) = opening {
            return Some(offset + code.len() - rest.len() + opening);
        }
        if !code.trim().is_empty() && value.is_none_or(|_| !rest.is_empty()) && !super::text::is_prose(code) {
            return None;
        }
        offset += line.len();
    }
    None
}

/// Several values in a row, such as `(a, b), (b, c)`, make a list.
pub(super) fn parse(text: &str, start: usize) -> Result<Value<'_>> {
    let line = 1 + text[..start].matches('\n').count();
    let mut parser = Parser { rest: &text[start..], line, room: limits::FIELDS };
    let mut values = Vec::new();
    while parser.peek().is_some_and(|c| "[{(".contains(c)) {
        values.push(parser.value(0)?);
        if parser.peek() == Some(',') {
            parser.take(1);
        }
    }
    parser.finish()?;
    Ok(if values.len() == 1 { values.remove(0) } else { Value { line, kind: Kind::List(values) } })
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    /// How many more values the limit allows.
    room: usize,
}

impl<'a> Parser<'a> {
    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn take_until(&mut self, end: &str) {
        self.take(self.rest.find(end).map_or(self.rest.len(), |at| at + end.len()));
    }

    /// The next character that is not white space or a comment.
    fn peek(&mut self) -> Option<char> {
        loop {
            self.take(self.rest.len() - self.rest.trim_start().len());
            match self.rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] => self.take_until("\n"),
                [b'/', b'*', ..] => self.take_until("*/"),
                _ => return self.rest.chars().next(),
            }
        }
    }

    fn fault(&self, cause: impl Into<String>) -> Error {
        Error::new(cause).on_line(self.line)
    }

    /// The rest of the last line may close a call or a statement. Anything after that would be lost.
    fn finish(&mut self) -> Result<()> {
        while self.peek().is_some_and(|c| ");".contains(c)) || self.rest.starts_with("dtype") {
            self.take_until("\n");
        }
        match self.peek() {
            None => Ok(()),
            Some(_) => Err(self.fault(format!(
                "{} follows the closing bracket: give the one list or map that holds the board",
                quoted(self.rest.lines().next().unwrap_or_default())
            ))),
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value<'a>> {
        self.room = self.room.checked_sub(1).ok_or_else(|| too_many_fields().on_line(self.line))?;
        let (first, line) = (self.peek(), self.line);
        let kind = match first {
            _ if depth > DEEPEST => return Err(self.fault(format!("brackets are nested past the limit of {DEEPEST}"))),
            Some('[') => self.items(']', depth)?,
            Some('{') => self.items('}', depth)?,
            Some('(') => self.items(')', depth)?,
            Some(quote @ ('"' | '\'')) => Kind::Text(self.string(quote)?),
            Some(other) => match self
                .take(self.rest.find(|c: char| c.is_whitespace() || ",:[]{}()#".contains(c)).unwrap_or(self.rest.len()))
            {
                "" => return Err(self.fault(format!("{} is out of place", quoted(&other.to_string())))),
                "..." => return Err(self.fault("'...' stands for values that were left out: print them all")),
                // A call such as `set([…])` or `float('inf')` stands for its argument.
                _ if self.rest.starts_with('(') => match self.value(depth + 1)?.kind {
                    Kind::List(mut arguments) if arguments.len() == 1 => arguments.remove(0).kind,
                    arguments => arguments,
                },
                word => Kind::Text(word.into()),
            },
            None => return Err(self.fault("the text ends before its brackets are closed")),
        };
        Ok(Value { line, kind })
    }

    /// Commas are optional, since `NumPy` prints none.
    fn items(&mut self, closing: char, depth: usize) -> Result<Kind<'a>> {
        self.take(1);
        let (mut list, mut map) = (Vec::new(), Vec::new());
        while self.peek() != Some(closing) {
            let item = self.value(depth + 1)?;
            if self.peek() == Some(':') {
                self.take(1);
                map.push((self.key(item)?, self.value(depth + 1)?));
            } else {
                list.push(item);
            }
            if !list.is_empty() && !map.is_empty() {
                return Err(self.fault("some items here have a key and some do not"));
            }
            if self.peek() == Some(',') {
                self.take(1);
            }
        }
        self.take(1);
        Ok(if map.is_empty() { Kind::List(list) } else { Kind::Map(map) })
    }

    fn key(&self, key: Value<'a>) -> Result<Cow<'a, str>> {
        if let Kind::Text(text) = key.kind { Ok(text) } else { Err(self.fault("a key must be a name or a number")) }
    }

    fn string(&mut self, quote: char) -> Result<Cow<'a, str>> {
        let mut escaped = false;
        let is_end = |c| {
            let ends = c == '\n' || c == quote && !escaped;
            escaped = c == '\\' && !escaped;
            ends
        };
        let length = self.rest[1..].find(is_end).filter(|&at| self.rest[1 + at..].starts_with(quote));
        let length = length.ok_or_else(|| self.fault("a quote is not closed"))?;
        let inside = &self.take(length + 2)[1..=length];
        if !inside.contains('\\') {
            return Ok(inside.into());
        }
        let json = format!("\"{}\"", inside.replace("\\'", "'"));
        Ok(serde_json::from_str::<String>(&json).unwrap_or_else(|_| inside.into()).into())
    }
}
