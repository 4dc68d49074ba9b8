//! Mermaid flowcharts. A node is known by its id, and a link's text is its cost if it is a number.

use super::listing::Listing;
use crate::board::{Board, Node};
use crate::error::{Error, Result, quoted};
use crate::formats::attempt::Attempt;
use crate::formats::fields::{bare, is_among, is_number, split, unquoted};
use crate::formats::file::head;
use crate::formats::reader::{Fit, Reader};
use crate::formats::source::Source;
use crate::formats::source::cursor::Cursor;

pub const READER: Reader = Reader {
    name: Some("mermaid"),
    title: "Mermaid flowchart",
    fit: |source| Fit::Certain.when(find_heading(source.text).is_some()),
    read,
};

/// Statements that say only how the chart looks.
const STYLING: &[&str] = &["style", "classDef", "class", "linkStyle", "click", "direction", "subgraph"];

/// `graph LR` or `flowchart TD`, on a line of its own or before a semicolon.
pub fn find_heading(text: &str) -> Option<&str> {
    let is_heading = |statement: &&str| match statement.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        ["graph" | "flowchart", way] => is_among(way, &["TB", "TD", "BT", "LR", "RL"]),
        [kind] => kind == "flowchart",
        _ => false,
    };
    head(text)
        .lines()
        .filter(|line| !line.trim().is_empty())
        .take(12)
        .filter_map(|line| line.split(';').next())
        .find(is_heading)
}

#[derive(Clone, Copy)]
struct Link<'a> {
    is_arrow: bool,
    text: &'a str,
}

fn read(source: &Source, attempt: &mut Attempt) -> Result<Board> {
    let heading = find_heading(source.text)
        .ok_or_else(|| source.fault("a Mermaid flowchart begins with a line such as graph LR"))?;
    attempt.used(heading);
    let mut chart = Chart { listing: Listing::new(attempt), links: Vec::new() };
    for line in source.text.lines() {
        let (code, comment) = line.split_at(line.find("%%").unwrap_or(line.len()));
        if !comment.is_empty() {
            chart.listing.attempt.set_aside_comments(&[comment]);
        }
        for statement in split(code, b";").filter(|statement| statement.as_ptr() != heading.trim().as_ptr()) {
            match statement.split_whitespace().next().unwrap_or_default() {
                _ if statement.as_ptr() < heading.as_ptr() => {
                    chart.listing.attempt.set_aside(statement, "was taken for a title");
                }
                "end" => chart.listing.attempt.used(&statement[..3]),
                word if STYLING.contains(&word) => chart.listing.attempt.set_aside_named(statement, word),
                _ => chart.statement(&mut Cursor::new(statement))?,
            }
        }
    }
    let Chart { mut listing, links } = chart;
    let has_arrows = links.iter().any(|(_, _, link)| link.is_arrow);
    listing.graph.directed = listing.given_direction().unwrap_or(has_arrows);
    for (from, to, link) in links {
        listing.link(from, to, link.text)?;
        if has_arrows && !link.is_arrow {
            listing.link(to, from, link.text)?;
        }
    }
    listing.finish()
}

struct Chart<'t, 'a> {
    listing: Listing<'t, 'a>,
    links: Vec<(Node, Node, Link<'t>)>,
}

impl<'t> Chart<'t, '_> {
    fn expected(&self, what: &str, cursor: &Cursor) -> Error {
        let found = if cursor.rest.is_empty() { "the end of the line".into() } else { quoted(cursor.rest) };
        self.listing.attempt.fault(cursor.rest, &format!("this Mermaid cannot be read: expected {what}, not {found}"))
    }

    /// `a --> b & c --- d`
    fn statement(&mut self, cursor: &mut Cursor<'t>) -> Result<()> {
        let mut tails = self.nodes(cursor)?;
        while !cursor.rest.is_empty() {
            let link = self.link(cursor)?;
            let heads = self.nodes(cursor)?;
            if self.links.len() + tails.len() * heads.len() > crate::limits::GRAPH_EDGES {
                return Err(crate::limits::too_many("graph", crate::limits::GRAPH_EDGES, "edge"));
            }
            self.links.extend(tails.iter().flat_map(|&from| heads.iter().map(move |&to| (from, to, link))));
            tails = heads;
        }
        Ok(())
    }

    /// `a`, `a((Start))` or `a & b`.
    fn nodes(&mut self, cursor: &mut Cursor<'t>) -> Result<Vec<Node>> {
        let mut nodes = Vec::new();
        loop {
            cursor.take_while(char::is_whitespace);
            let id = cursor.take_while(|c| c.is_alphanumeric() || c == '_');
            if id.is_empty() {
                return Err(self.expected("a node", cursor));
            }
            nodes.push(self.listing.node(id)?);
            if cursor.rest.starts_with(['(', '[', '{']) {
                let shape =
                    cursor.take(shape_length(cursor.rest).ok_or_else(|| self.expected("a closed bracket", cursor))?);
                if bare(shape.trim_matches(['(', ')', '[', ']', '{', '}', ' '])) == id {
                    self.listing.attempt.used(shape);
                } else {
                    self.listing.attempt.set_aside(shape, "is a label, and was not used: nodes are known by their ids");
                }
            }
            if cursor.rest.starts_with(":::") {
                self.listing
                    .attempt
                    .set_aside_named(cursor.take_while(|c| c.is_alphanumeric() || ":_".contains(c)), "class");
            }
            cursor.take_while(char::is_whitespace);
            if !cursor.rest.starts_with('&') {
                return Ok(nodes);
            }
            self.listing.attempt.used(cursor.take(1));
        }
    }

    /// `-->`, `---`, `<-->`, `-.->` or `==>`, with any text as in `-->|3|` or `-- 3 -->`.
    fn link(&mut self, cursor: &mut Cursor<'t>) -> Result<Link<'t>> {
        let is_stroke = |c: char| "<>-=.".contains(c);
        let (opening, mut text) = (cursor.take_while(is_stroke), "");
        let mut closing = opening;
        if matches!(opening.trim_start_matches('<'), "--" | "==" | "-.") {
            let length = ["--", "==", ".-"].iter().filter_map(|end| cursor.rest.find(end)).min();
            text = cursor.take(length.ok_or_else(|| self.expected("the end of a link, such as -->", cursor))?);
            closing = cursor.take_while(is_stroke);
        } else if let Some((label, rest)) =
            cursor.rest.trim_start().strip_prefix('|').and_then(|rest| rest.split_once('|'))
        {
            (text, cursor.rest) = (label, rest);
        }
        if opening.len() < 2 {
            return Err(self.expected("a link, such as -->", cursor));
        }
        self.listing.attempt.used(opening);
        self.listing.attempt.used(closing);
        if !text.trim().is_empty() && !is_number(text.trim()) {
            self.listing.attempt.set_aside(text, "was not used: a link's text is a cost only if it is a bare number");
            text = "";
        }
        Ok(Link { is_arrow: closing.ends_with('>') && !opening.starts_with('<'), text: text.trim() })
    }
}

/// How far it is to the bracket that closes the one at the start of `text`, with both of them.
fn shape_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let closes = |&(_, byte): &(usize, u8)| {
        depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
        depth == 0
    };
    unquoted(text).find(closes).map(|(at, _)| at + 1)
}
