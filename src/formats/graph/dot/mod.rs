//! Graphviz DOT. An edge's cost is its `weight`, or else a numeric `label`; a node's heuristic value is its `h`.
//!
//! The parser is our own: `docs/formats.md` says why.

mod attributes;
mod words;

use std::collections::HashMap;

use super::listing::Listing;
use crate::board::{Board, Node};
use crate::error::{Error, Result, quoted};
use crate::formats::attempt::Attempt;
use crate::formats::file::head;
use crate::formats::reader::{Fit, Reader};
use crate::formats::source::Source;
use crate::formats::source::cursor::Cursor;
use attributes::{Attributes, Owner};
use words::{Word, is_in_name};

pub const READER: Reader = Reader {
    name: Some("dot"),
    title: "Graphviz DOT",
    fit: |source| Fit::Certain.when(find_start(source.text).is_some()),
    read,
};

/// The parser calls itself for each brace.
const DEEPEST: usize = 32;
/// How many lines of title may stand above the graph, besides comments.
const LONGEST_TITLE: usize = 8;

/// Where the graph begins, below any title: a keyword, perhaps a name, and a brace.
pub fn find_start(text: &str) -> Option<usize> {
    let text = head(text);
    let mut cursor = Cursor::new(text);
    for _ in 0..=LONGEST_TITLE {
        cursor.peek();
        let mut heading = Cursor::new(cursor.rest);
        keyword(&mut heading, "strict");
        if keyword(&mut heading, "graph").or_else(|| keyword(&mut heading, "digraph")).is_some()
            && (heading.eat("{") || Word::take(&mut heading).is_some() && heading.eat("{"))
        {
            return Some(text.len() - cursor.rest.len());
        }
        cursor.take(cursor.line().len());
    }
    None
}

/// Moves past `keyword`, if that comes next.
fn keyword<'a>(cursor: &mut Cursor<'a>, keyword: &str) -> Option<&'a str> {
    cursor.peek();
    let (word, rest) = cursor.rest.split_at_checked(keyword.len())?;
    (word.eq_ignore_ascii_case(keyword) && !rest.starts_with(is_in_name)).then(|| cursor.take(word.len()))
}

fn read(source: &Source, attempt: &mut Attempt) -> Result<Board> {
    let (above, graph) = source.text.split_at(find_start(source.text).unwrap_or(0));
    for line in above.lines().filter(|line| !line.trim().is_empty()) {
        attempt.set_aside(line, "was taken for a title or a comment");
    }
    let mut dot = Dot {
        cursor: Cursor::new(graph),
        listing: Listing::new(attempt),
        mentioned: Vec::new(),
        subgraphs: HashMap::new(),
        strict_edges: None,
    };
    dot.strict_edges = dot.keyword("strict").then(HashMap::new);
    let has_arrows = dot.keyword("digraph");
    if !has_arrows && !dot.keyword("graph") {
        return Err(dot.expected("graph or digraph"));
    }
    dot.listing.graph.directed = dot.listing.given_direction().unwrap_or(has_arrows);
    dot.block(Scope::default())?;
    dot.cursor.eat(";");
    if dot.cursor.peek().is_some() {
        return Err(dot.expected("nothing after the graph"));
    }
    dot.listing.attempt.set_aside_comments(&dot.cursor.comments);
    dot.listing.finish()
}

/// Defaults last to the end of their subgraph.
#[derive(Clone, Copy, Default)]
struct Scope<'a> {
    depth: usize,
    node: Attributes<'a>,
    edge: Attributes<'a>,
}

struct Dot<'a, 'f> {
    cursor: Cursor<'a>,
    listing: Listing<'a, 'f>,
    /// The nodes that the outermost statement has named so far. An end of an edge is a stretch of these.
    mentioned: Vec<Node>,
    /// The nodes of each named subgraph, which may be opened again.
    subgraphs: HashMap<&'a str, Vec<Node>>,
    /// In a strict graph, an edge that is given again is the same edge. This is its place in the list.
    strict_edges: Option<HashMap<(Node, Node), usize>>,
}

impl<'a> Dot<'a, '_> {
    fn expected(&self, what: &str) -> Error {
        let found = if self.cursor.rest.is_empty() { "the end".into() } else { quoted(self.cursor.line()) };
        self.listing.attempt.fault(self.cursor.rest, &format!("this is not valid DOT: expected {what}, not {found}"))
    }

    fn keyword(&mut self, word: &str) -> bool {
        keyword(&mut self.cursor, word).map(|word| self.listing.attempt.used(word)).is_some()
    }

    fn word(&mut self) -> Result<Word<'a>> {
        Word::take(&mut self.cursor).ok_or_else(|| self.expected("a name"))
    }

    /// Perhaps a name, and then statements in braces.
    fn block(&mut self, mut scope: Scope<'a>) -> Result<()> {
        let name = if self.cursor.peek() == Some(b'{') { None } else { Some(self.word()?) };
        if !self.cursor.eat("{") {
            return Err(self.expected("'{'"));
        }
        scope.depth += 1;
        if scope.depth > DEEPEST {
            return Err(self
                .listing
                .attempt
                .fault(self.cursor.rest, &format!("braces are nested past the limit of {DEEPEST}")));
        }
        let first = self.mentioned.len();
        while !self.cursor.eat("}") {
            if scope.depth == 1 {
                self.mentioned.clear();
            }
            if self.keyword("node") {
                scope.node = self.attributes(Owner::LaterNodes, scope.node)?;
            } else if self.keyword("edge") {
                scope.edge = self.attributes(Owner::Edge, scope.edge)?;
            } else if self.keyword("graph") {
                self.attributes(Owner::Graph, Attributes::default())?;
            } else if !self.cursor.eat(";") {
                self.statement(&scope)?;
            }
        }
        if let Some(name) = name {
            self.listing.attempt.used(name.raw);
            if scope.depth > 1 {
                self.reopen(name.inside(), first);
            }
        }
        Ok(())
    }

    /// The subgraph that mentions the nodes from `first` on also has those that it had before.
    fn reopen(&mut self, name: &'a str, first: usize) {
        let nodes = self.subgraphs.entry(name).or_default();
        let mut known: std::collections::HashSet<_> = nodes.iter().copied().collect();
        nodes.extend(self.mentioned.drain(first..).filter(|&node| known.insert(node)));
        self.mentioned.extend(&*nodes);
    }

    /// `given`, with the changes of any lists in square brackets that come next.
    fn attributes(&mut self, owner: Owner, mut given: Attributes<'a>) -> Result<Attributes<'a>> {
        while self.cursor.eat("[") {
            while !self.cursor.eat("]") {
                let key = self.word()?;
                if !self.cursor.eat("=") {
                    return Err(self.expected("'='"));
                }
                given.set(owner, key, self.word()?, self.listing.attempt);
                let _ = self.cursor.eat(",") || self.cursor.eat(";");
            }
        }
        Ok(given)
    }

    /// A node, a subgraph, a chain of edges, or a setting of the whole graph.
    fn statement(&mut self, scope: &Scope<'a>) -> Result<()> {
        let (mut bounds, mut first_name) = (vec![self.mentioned.len()], None);
        if !self.subgraph(scope)? {
            let name = self.word()?;
            if self.cursor.eat("=") {
                Attributes::default().set(Owner::Graph, name, self.word()?, self.listing.attempt);
                return Ok(());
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
        match first_name {
            _ if bounds.len() > 2 => {
                self.attributes(Owner::Edge, scope.edge).and_then(|given| self.join(&bounds, &given))
            }
            Some(name) => self.attributes(Owner::Node, Attributes::default())?.describe(
                &self.mentioned[bounds[0]..],
                name,
                &mut self.listing,
            ),
            None => self.attributes(Owner::Graph, Attributes::default()).map(drop),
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

    /// The node called `name`, and any that follow it after commas.
    fn nodes(&mut self, mut name: Word<'a>, scope: &Scope) -> Result<()> {
        loop {
            let known = self.listing.graph.node_count();
            let node = self.listing.node_called(&name.plain(), name.raw)?;
            if node as usize == known && !scope.node.h.is_empty() {
                self.listing.estimate(node, scope.node.h)?;
            }
            self.mentioned.push(node);
            while self.cursor.eat(":") {
                let port = self.word()?;
                self.listing.attempt.set_aside(port.raw, "is a port, and was not used");
            }
            if !self.cursor.eat(",") || self.cursor.peek() == Some(b'}') {
                return Ok(());
            }
            name = self.word()?;
        }
    }

    /// Joins each stretch of the nodes mentioned to the next. An edge goes the way that Graphviz draws it.
    fn join(&mut self, bounds: &[usize], given: &Attributes) -> Result<()> {
        let word = given.cost(self.listing.attempt);
        let Some(cost) = self.listing.cost(word)? else { return Ok(()) };
        let graph = &mut self.listing.graph;
        for stretch in bounds.windows(3) {
            let (tails, heads) = (&self.mentioned[stretch[0]..stretch[1]], &self.mentioned[stretch[1]..stretch[2]]);
            for (tail, head) in tails.iter().flat_map(|&tail| heads.iter().map(move |&head| (tail, head))) {
                let ways = [
                    (given.dir != "back").then_some((tail, head)),
                    matches!(given.dir, "back" | "both" | "none").then_some((head, tail)),
                ];
                for (from, to) in ways.into_iter().flatten() {
                    let (ends, next) =
                        (if graph.directed { (from, to) } else { (from.min(to), from.max(to)) }, graph.edges.len());
                    match self.strict_edges.as_mut().map_or(next, |places| *places.entry(ends).or_insert(next)) {
                        place if place == next => graph.edge(from, to, cost)?,
                        place if !word.is_empty() => graph.edges[place].cost = cost,
                        _ => {}
                    }
                }
            }
        }
        Ok(())
    }
}
