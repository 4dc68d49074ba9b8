//! Nested lists and maps as JSON, Python, JavaScript, C and Java write them. No one language's parser takes them all.

use std::borrow::Cow;

use super::cursor::Cursor;
use crate::error::{Error, quoted};
use crate::formats::fields::{bare, is_among};
use crate::limits;

const DEEPEST: usize = 16;
/// What a column, a field or an attribute may call a cost. The first that a file has is used.
pub const COST_NAMES: &[&str] =
    &["weight", "cost", "distance", "dist", "length", "price", "time", "km", "miles", "w", "value"];

#[derive(Clone)]
pub struct Value<'a> {
    /// As it stands in the file, with its quotes or brackets.
    pub raw: &'a str,
    pub kind: Kind<'a>,
}

#[derive(Clone)]
pub enum Kind<'a> {
    /// A string, a number or a bare word.
    Text,
    /// A list, a tuple or a set.
    List(Box<[Value<'a>]>),
    /// Each key with its value.
    Map(Box<[[Value<'a>; 2]]>),
}

/// Asked for as a kind that it is not, a value is empty.
impl<'a> Value<'a> {
    pub fn text(raw: &'a str) -> Self {
        Self { raw, kind: Kind::Text }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Text)
    }

    /// Its text, without quotes.
    pub fn bare(&self) -> &'a str {
        match self.raw.get(..3) {
            _ if !self.is_text() => "",
            Some("\"\"\"" | "'''") if self.raw.len() >= 6 => self.raw[3..self.raw.len() - 3].trim_start_matches('\\'),
            _ => self.raw.strip_prefix('`').and_then(|rest| rest.strip_suffix('`')).unwrap_or(bare(self.raw)),
        }
    }

    pub fn items(&self) -> &[Self] {
        if let Kind::List(items) = &self.kind { items } else { &[] }
    }

    pub fn pairs(&self) -> &[[Self; 2]] {
        if let Kind::Map(pairs) = &self.kind { pairs } else { &[] }
    }

    /// The key and the value of the first of `names` that the map has.
    pub fn pair(&self, names: &[&str]) -> Option<&[Self; 2]> {
        names.iter().find_map(|name| self.pairs().iter().find(|[key, _]| key.bare().eq_ignore_ascii_case(name)))
    }

    /// The value of a map such as `{'weight': 3}`, which has nothing else.
    pub fn cost(&self) -> Option<&Self> {
        self.pair(COST_NAMES).filter(|_| self.pairs().len() == 1).map(|[_, cost]| cost)
    }

    /// `2,3`, for a pair of whole numbers.
    pub fn cell(&self) -> Option<String> {
        let [row, col] = self.items() else { return None };
        Some(format!("{},{}", row.raw.parse::<i32>().ok()?, col.raw.parse::<i32>().ok()?))
    }

    pub fn is_nothing(&self) -> bool {
        self.is_text() && matches!(self.raw, "\"\"" | "''" | "null" | "None" | "nil")
    }

    /// Every string, number and bare word, but for the key of a lone cost.
    pub fn words(&self) -> Vec<&'a str> {
        let (mut words, mut pending) = (Vec::new(), vec![self]);
        while let Some(value) = pending.pop() {
            match (&value.kind, value.cost()) {
                (Kind::Text, _) => words.push(value.raw),
                (_, Some(cost)) if cost.is_text() => words.push(cost.raw),
                _ => pending.extend(value.items().iter().chain(value.pairs().as_flattened()).rev()),
            }
        }
        words
    }
}

/// What a string stands for, if its backslashes are used as in JSON.
pub fn unescaped(word: &str) -> Cow<'_, str> {
    let inside = bare(word);
    if !inside.contains('\\') {
        return inside.into();
    }
    serde_json::from_str(&format!("\"{}\"", inside.replace("\\'", "'"))).map_or(inside.into(), Cow::Owned)
}

/// A fault, and the rest of the text from where it was found. Its line is worked out only if it is reported.
pub type Fault<'a> = (&'a str, Error);

/// The value that comes next.
pub fn parse<'a>(cursor: &mut Cursor<'a>) -> Result<Value<'a>, Fault<'a>> {
    Parser { cursor, room: limits::FIELDS }.value(0)
}

struct Parser<'c, 'a> {
    cursor: &'c mut Cursor<'a>,
    /// How many more values the limit allows.
    room: usize,
}

impl<'a> Parser<'_, 'a> {
    fn fault(&self, cause: &str) -> Fault<'a> {
        (self.cursor.rest, Error::new(cause))
    }

    fn value(&mut self, depth: usize) -> Result<Value<'a>, Fault<'a>> {
        let first = self.cursor.peek();
        self.room = self.room.checked_sub(1).ok_or_else(|| (self.cursor.rest, limits::too_many_fields()))?;
        match first {
            _ if depth > DEEPEST => Err(self.fault(&format!("brackets are nested past the limit of {DEEPEST}"))),
            None => Err(self.fault("the text ends before its brackets are closed")),
            Some(b'[') => self.items("]", depth),
            Some(b'{') => self.items("}", depth),
            Some(b'(') => self.items(")", depth),
            Some(b'"' | b'\'' | b'`') => {
                take_string(self.cursor).map(Value::text).ok_or_else(|| self.fault("a quote is not closed"))
            }
            Some(_) => self.word_or_call(depth),
        }
    }

    /// A call such as `set([…])`, `float('inf')` or `new Edge(0, 1)` stands for its arguments.
    fn word_or_call(&mut self, depth: usize) -> Result<Value<'a>, Fault<'a>> {
        let is_new = self.cursor.eat("new ");
        let word = if is_new {
            self.cursor.take_while(|c| !"({;\n".contains(c))
        } else {
            self.cursor.take_while(|c| !c.is_ascii_whitespace() && !",:;=[]{}()#".contains(c))
        };
        let next = self.cursor.rest.chars().next();
        match (word, next) {
            ("", _) => Err(self.fault(&format!("{} is out of place", quoted(&next.unwrap_or(' ').to_string())))),
            ("...", _) => Err(self.fault("'...' stands for values that were left out: print them all")),
            (_, Some('{')) if is_new => self.value(depth + 1),
            ("vec!", Some('[')) => self.value(depth + 1),
            (_, Some('(')) => Ok(called(word, self.value(depth + 1)?)),
            _ => Ok(Value::text(word)),
        }
    }

    /// Commas are optional, since `NumPy` prints none.
    fn items(&mut self, closing: &str, depth: usize) -> Result<Value<'a>, Fault<'a>> {
        let start = self.cursor.rest;
        self.cursor.take(1);
        let (mut items, mut pairs) = (Vec::new(), Vec::new());
        while !self.cursor.eat(closing) {
            let item = self.value(depth + 1)?;
            if self.cursor.eat(":") || self.cursor.eat("=>") || self.cursor.eat("=") {
                let value = self.value(depth + 1)?;
                // Among plain arguments, `weight=3` is one more, and `dtype=int` says nothing about the values.
                match item.raw {
                    key if !items.is_empty() && is_among(key, COST_NAMES) => items.push(value),
                    "dtype" if !items.is_empty() => {}
                    _ => pairs.push([item, value]),
                }
            } else {
                items.push(item);
            }
            if !items.is_empty() && !pairs.is_empty() {
                return Err(self.fault("some items here have a key and some do not"));
            }
            self.cursor.eat(",");
        }
        let kind = if pairs.is_empty() { Kind::List(items.into()) } else { Kind::Map(pairs.into()) };
        Ok(Value { raw: self.cursor.since(start), kind })
    }
}

/// What a call of `function` gives.
fn called<'a>(function: &str, arguments: Value<'a>) -> Value<'a> {
    let Value { raw, kind: Kind::List(items) } = arguments else { return arguments };
    let makes_a_list = matches!(function.rsplit_once('.'), Some((_, "of" | "asList")));
    match items.as_chunks() {
        (pairs, []) if function == "Map.of" => Value { raw, kind: Kind::Map(pairs.into()) },
        ([], [_]) if !makes_a_list => items.into_vec().swap_remove(0),
        _ => Value { raw, kind: Kind::List(items) },
    }
}

/// A string with its quotes. In triple quotes or backticks it may have several lines.
pub fn take_string<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    match cursor.rest.get(..3) {
        Some(quotes @ ("\"\"\"" | "'''")) => Some(cursor.take(cursor.rest[3..].find(quotes)? + 6)),
        _ => cursor.take_quoted(cursor.rest.starts_with('`')),
    }
}
