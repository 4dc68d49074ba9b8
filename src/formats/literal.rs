//! Nested lists and maps as JSON, Python, JavaScript, C and Java write them. No one language's parser takes them all.

use std::borrow::Cow;

use super::cursor::{Cursor, unescaped};
use super::scan::Scan;
use super::table::too_many_fields;
use super::text::{head, is_prose, uncommented};
use crate::error::{Result, quoted};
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
    /// Each key, and then its value.
    Map(Vec<Value<'a>>),
}

/// Where a literal begins: after any title, comments and `name =`, and before anything that is a row of something else.
pub(super) fn find_start(text: &str) -> Option<usize> {
    let (text, mut offset) = (head(text), 0);
    while offset < text.len() {
        let line = text[offset..].before("\n");
        let code = uncommented(line.trim_end());
        let value = match code.cut("=") {
            Some((name, value)) if !name.has_any("\"'({") && !name.ends_with(" h") => value.trim_start(),
            _ => code.trim_start(),
        };
        if let Some(opening) = opening(value, code) {
            return Some(offset + code.len() - value.len() + opening);
        }
        if !value.is_empty() && !is_prose(code) {
            break;
        }
        offset += line.len() + 1;
    }
    None
}

/// Where `value` has its first bracket, if it is a literal. `np.array([…])` and `new int[][] {…}` begin at theirs.
fn opening(value: &str, line: &str) -> Option<usize> {
    if value.starts_with_any("[{") || value.starts_with_any("(") && !line.has_any("-:") {
        Some(0)
    } else if value.starts_with("array(") || value.starts_with("np.") || value.starts_with("numpy.") {
        value.place_of("[")
    } else if value.starts_with("new ") {
        value.place_of("{")
    } else {
        None
    }
}

/// Several values in a row, such as `(a, b), (b, c)`, make a list.
pub(super) fn parse(text: &str, start: usize) -> Result<Value<'_>> {
    let mut parser = Parser { cursor: Cursor::new(text, start), room: limits::FIELDS };
    let (line, mut values) = (parser.cursor.line, Vec::new());
    while let Some(b'[' | b'{' | b'(') = parser.cursor.peek() {
        values.push(parser.value(0)?);
        parser.cursor.eat(",");
    }
    // The rest of the last line may close a call or a statement. Anything after that would be lost.
    let mut cursor = parser.cursor;
    while cursor.eat(")") || cursor.eat(";") || cursor.eat("dtype") {
        cursor.skip_past("\n");
    }
    if cursor.peek().is_some() {
        let rest = quoted(cursor.rest.before("\n"));
        let cause = format!("{rest} follows the closing bracket: give the one list or map that holds the board");
        return Err(cursor.fault(&cause));
    }
    Ok(alone(Value { line, kind: Kind::List(values) }))
}

/// The only item of a list, or else the whole.
fn alone(mut value: Value) -> Value {
    match &mut value.kind {
        Kind::List(items) if items.len() == 1 => items.pop().unwrap_or(value),
        _ => value,
    }
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    /// How many more values the limit allows.
    room: usize,
}

impl<'a> Parser<'a> {
    fn value(&mut self, depth: usize) -> Result<Value<'a>> {
        let cursor = &mut self.cursor;
        let (first, line) = (cursor.peek(), cursor.line);
        self.room = self.room.checked_sub(1).ok_or_else(|| too_many_fields().on_line(line))?;
        let kind = match first {
            _ if depth > DEEPEST => {
                return Err(cursor.fault(&format!("brackets are nested past the limit of {DEEPEST}")));
            }
            None => return Err(cursor.fault("the text ends before its brackets are closed")),
            Some(b'[') => self.items("]", depth)?,
            Some(b'{') => self.items("}", depth)?,
            Some(b'(') => self.items(")", depth)?,
            Some(b'"' | b'\'') => {
                let inside = cursor.take_string()?;
                Kind::Text(unescaped(inside).unwrap_or(inside.into()))
            }
            Some(_) => match cursor.take(cursor.rest.before_any(", \t\n:[]{}()#").len()) {
                "" => return Err(cursor.fault(&format!("{} is out of place", quoted(&cursor.rest[..1])))),
                "..." => return Err(cursor.fault("'...' stands for values that were left out: print them all")),
                // A call such as `set([…])` or `float('inf')` stands for its argument.
                _ if cursor.rest.starts_with_any("(") => alone(self.value(depth + 1)?).kind,
                word => Kind::Text(word.into()),
            },
        };
        Ok(Value { line, kind })
    }

    /// Commas are optional, since `NumPy` prints none.
    fn items(&mut self, closing: &str, depth: usize) -> Result<Kind<'a>> {
        self.cursor.take(1);
        let (mut items, mut keys) = (Vec::new(), 0);
        while !self.cursor.eat(closing) {
            let mut item = self.value(depth + 1)?;
            if self.cursor.eat(":") {
                if !matches!(item.kind, Kind::Text(_)) {
                    return Err(self.cursor.fault("a key must be a name or a number"));
                }
                keys += 1;
                items.push(item);
                item = self.value(depth + 1)?;
            }
            items.push(item);
            if keys > 0 && items.len() != 2 * keys {
                return Err(self.cursor.fault("some items here have a key and some do not"));
            }
            self.cursor.eat(",");
        }
        Ok(if keys == 0 { Kind::List(items) } else { Kind::Map(items) })
    }
}
