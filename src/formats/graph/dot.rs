//! Graphviz DOT. An edge's cost is its `weight`, or else a numeric `label`; a node's heuristic value is its `h`.

use std::borrow::Cow;

use super::Listing;
use crate::board::{Node, checked_position};
use crate::error::{Error, Result, quoted};
use crate::formats::cursor::Cursor;
use crate::formats::detect::Found;
use crate::formats::ends::Role;
use crate::formats::fields::{SPACE, is_number, number, replaced, split};
use crate::formats::hints::Reader;
use crate::formats::scan::{DIGITS, Scan};
use crate::formats::text::head;

/// The parser calls itself for each brace.
const DEEPEST: usize = 32;

/// Where the graph begins, below any title: a keyword, perhaps a name, and a brace.
pub fn find_start(text: &str) -> Option<usize> {
    let (above, _) = head(text).cut("{")?;
    let mut heading = above;
    while heading.len() >= 200 || !is_heading(heading) {
        heading = heading.cut("\n")?.1;
    }
    Some(above.len() - heading.len())
}

fn is_heading(text: &str) -> bool {
    let before_name = replaced(text.before("\""), "\n", SPACE);
    let mut words = split(&before_name, SPACE).filter(|word| !word.is_among("strict"));
    words.next().is_some_and(|word| word.is_among("graph digraph"))
        && !text.has_any("=:")
        && (text.has("\"") || words.count() < 2)
}

pub fn read(text: &str, start: usize, reader: &mut Reader) -> Result<Found> {
    let mut dot = Dot {
        cursor: Cursor::new(text, start),
        listing: Listing::new(false),
        mentioned: Vec::new(),
        has_unread_cost: false,
    };
    dot.keyword("strict");
    let has_arrows = dot.keyword("digraph");
    if !has_arrows && !dot.keyword("graph") {
        return Err(dot.expected("graph or digraph"));
    }
    dot.listing.graph.directed = reader.hints.directed.unwrap_or(has_arrows);
    dot.block(Scope::default())?;
    if dot.cursor.peek().is_some() {
        return Err(dot.expected("nothing after the graph"));
    }
    if dot.has_unread_cost {
        reader.note("an edge's label is a cost only if it is a bare number: the others were given 1");
    }
    dot.listing.finish("Graphviz DOT", reader)
}

/// A name or a value, less its quotes but with any backslashes.
#[derive(Clone, Copy, Default)]
struct Word<'a> {
    text: &'a str,
    is_html: bool,
}

impl<'a> Word<'a> {
    /// A line break becomes a space.
    fn plain(self) -> Cow<'a, str> {
        if !self.text.has_any("\\\n") {
            return self.text.into();
        }
        let (mut plain, mut escaped) = (String::new(), false);
        for c in self.text.chars() {
            let is_break = c == '\n' || escaped && (c == 'n' || c == 'l');
            escaped = c == '\\' && !escaped && !self.is_html;
            if !escaped {
                plain.push(if is_break { ' ' } else { c });
            }
        }
        plain.into()
    }
}

/// The attributes that mean something here. One that is not given is empty.
#[derive(Clone, Copy, Default)]
struct Attributes<'a> {
    h: &'a str,
    weight: &'a str,
    label: &'a str,
    dir: &'a str,
    pos: &'a str,
    start: &'a str,
    goal: &'a str,
}

/// Defaults last to the end of their subgraph.
#[derive(Clone, Copy, Default)]
struct Scope<'a> {
    depth: usize,
    h: &'a str,
    edge: Attributes<'a>,
}

struct Dot<'a> {
    cursor: Cursor<'a>,
    listing: Listing<'a>,
    /// The nodes that the outermost statement has named so far. An end of an edge is a stretch of these.
    mentioned: Vec<Node>,
    /// Whether an edge has a label such as "5 km".
    has_unread_cost: bool,
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '.' || !c.is_ascii()
}

impl<'a> Dot<'a> {
    fn expected(&self, what: &str) -> Error {
        let found = if self.cursor.rest.is_empty() { "the end".into() } else { quoted(self.cursor.rest.before("\n")) };
        self.cursor.fault(&format!("this is not valid DOT: expected {what}, not {found}"))
    }

    /// Moves past `keyword`, if that comes next.
    fn keyword(&mut self, keyword: &str) -> bool {
        self.cursor.peek();
        let is_next = self
            .cursor
            .rest
            .split_at_checked(keyword.len())
            .is_some_and(|(word, rest)| word.eq_ignore_ascii_case(keyword) && rest.leading(is_in_name).is_empty());
        if is_next {
            self.cursor.take(keyword.len());
        }
        is_next
    }

    fn word(&mut self) -> Result<Word<'a>> {
        let is_html = self.cursor.peek() == Some(b'<');
        let rest = self.cursor.rest;
        let text = match rest.as_bytes() {
            [b'"', ..] => self.cursor.take_quoted(),
            [b'<', ..] => html_length(rest).map(|length| &self.cursor.take(length)[1..length - 1]),
            [b'-', b'0'..=b'9' | b'.', ..] => Some(self.cursor.take(1 + rest[1..].leading(is_in_name).len())),
            _ => Some(self.cursor.take_while(is_in_name)).filter(|name| !name.is_empty()),
        };
        Ok(Word { text: text.ok_or_else(|| self.expected("a name"))?, is_html })
    }

    /// Perhaps a name, and then statements in braces.
    fn block(&mut self, mut scope: Scope<'a>) -> Result<()> {
        if self.cursor.peek() != Some(b'{') {
            self.word()?;
        }
        if !self.cursor.eat("{") {
            return Err(self.expected("'{'"));
        }
        scope.depth += 1;
        if scope.depth > DEEPEST {
            return Err(self.cursor.fault(&format!("braces are nested past the limit of {DEEPEST}")));
        }
        while !self.cursor.eat("}") {
            if scope.depth == 1 {
                self.mentioned.clear();
            }
            if self.keyword("node") {
                scope.h = self.attributes(Attributes { h: scope.h, ..Attributes::default() })?.h;
            } else if self.keyword("edge") {
                scope.edge = self.attributes(scope.edge)?;
            } else if self.keyword("graph") {
                self.attributes(Attributes::default())?;
            } else if !self.cursor.eat(";") {
                self.statement(&scope)?;
            }
        }
        Ok(())
    }

    /// `given`, with the changes of any lists in square brackets that come next.
    fn attributes(&mut self, mut given: Attributes<'a>) -> Result<Attributes<'a>> {
        while self.cursor.eat("[") {
            while !self.cursor.eat("]") {
                let key = self.word()?.text;
                if !self.cursor.eat("=") {
                    return Err(self.expected("'='"));
                }
                let value = self.word()?.text;
                match key {
                    "h" => given.h = value,
                    "weight" => given.weight = value,
                    "label" => given.label = value,
                    "dir" => given.dir = value,
                    "pos" => given.pos = value,
                    "start" => given.start = value,
                    "goal" => given.goal = value,
                    _ => {}
                }
                let _ = self.cursor.eat(",") || self.cursor.eat(";");
            }
        }
        Ok(given)
    }

    /// A node, a subgraph, a chain of edges, or a setting of the whole graph.
    fn statement(&mut self, scope: &Scope<'a>) -> Result<()> {
        let mut bounds = vec![self.mentioned.len()];
        let mut first_name = None;
        if !self.subgraph(scope)? {
            let name = self.word()?;
            if self.cursor.eat("=") {
                return self.word().map(drop);
            }
            self.nodes(name, scope)?;
            first_name = Some(name);
        }
        bounds.push(self.mentioned.len());
        while self.cursor.eat("->") || self.cursor.eat("--") {
            if !self.subgraph(scope)? {
                let name = self.word()?;
                self.nodes(name, scope)?;
            }
            bounds.push(self.mentioned.len());
        }
        let given = self.attributes(if bounds.len() > 2 { scope.edge } else { Attributes::default() })?;
        match first_name {
            Some(name) if bounds.len() == 2 => self.describe(bounds[0], name, &given),
            _ => self.join(&bounds, &given),
        }
    }

    /// Reads one, if that comes next.
    fn subgraph(&mut self, scope: &Scope<'a>) -> Result<bool> {
        let is_next = self.keyword("subgraph") || self.cursor.peek() == Some(b'{');
        if is_next {
            self.block(*scope)?;
        }
        Ok(is_next)
    }

    /// The node called `name`, and any that follow it after commas. Ports are passed over.
    fn nodes(&mut self, mut name: Word<'a>, scope: &Scope) -> Result<()> {
        loop {
            self.listing.line = self.cursor.line;
            let known = self.listing.graph.node_count();
            let node = self.listing.node(&name.plain())?;
            if node as usize == known {
                self.estimate(node, scope.h)?;
            }
            self.mentioned.push(node);
            while self.cursor.eat(":") {
                self.word()?;
            }
            if !self.cursor.eat(",") || self.cursor.peek() == Some(b'}') {
                return Ok(());
            }
            name = self.word()?;
        }
    }

    fn estimate(&mut self, node: Node, h: &str) -> Result<()> {
        if !h.is_empty() {
            self.listing.graph.estimate(node, self.listing.cost(h)?);
        }
        Ok(())
    }

    /// Gives attributes to the nodes mentioned from `first` on, of which the first is called `name`.
    fn describe(&mut self, first: usize, name: Word<'a>, given: &Attributes) -> Result<()> {
        let line = self.listing.line;
        for place in first..self.mentioned.len() {
            self.estimate(self.mentioned[place], given.h)?;
        }
        // Graphviz's y runs upwards. Only pinned positions are in units like ours.
        if let Some((x, y)) = given.pos.strip_suffix("!").and_then(|pos| pos.cut(",")) {
            let coordinate = |text: &str| number(text.trim()).unwrap_or(f64::NAN);
            let position = checked_position([coordinate(x), 0.0 - coordinate(y)]).map_err(|why| why.on_line(line))?;
            self.listing.graph.place(self.mentioned[first], position);
        }
        for &(role, value) in &[(Role::Start, given.start), (Role::Goal, given.goal)] {
            if value == "true" && self.mentioned.len() > first + 1 {
                return Err(self.listing.fault("give the start, and each goal, a statement of its own"));
            } else if value == "true" {
                self.listing.ends.add(role, name.plain(), line)?;
            }
        }
        Ok(())
    }

    /// Joins each stretch of the nodes mentioned to the next. An edge goes the way that Graphviz draws it.
    fn join(&mut self, mut bounds: &[usize], given: &Attributes) -> Result<()> {
        while let &[start, middle, end, ..] = bounds {
            let label = given.label.trim();
            let cost = if given.weight.is_empty() && is_number(label) { label } else { given.weight };
            self.has_unread_cost |= cost.is_empty() && given.label.starts_with_any(DIGITS);
            let cost = self.listing.cost(cost)?;
            for &from in &self.mentioned[start..middle] {
                for &to in &self.mentioned[middle..end] {
                    if given.dir != "back" {
                        self.listing.edge(from, to, cost)?;
                    }
                    if matches!(given.dir, "back" | "both" | "none") {
                        self.listing.edge(to, from, cost)?;
                    }
                }
            }
            bounds = &bounds[1..];
        }
        Ok(())
    }
}

/// How far it is to the `>` that matches the `<` at the start of `text`, with both of them.
fn html_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let last = text.as_bytes().iter().position(|&byte| {
        depth += i32::from(byte == b'<') - i32::from(byte == b'>');
        depth == 0
    });
    Some(last? + 1)
}
