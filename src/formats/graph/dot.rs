//! Graphviz DOT. An edge's cost is its `weight`, or else a numeric `label`; a node's heuristic value is its `h`.

use std::fmt::{self, Write};

use layout::gv::DotParser;
use layout::gv::parser::ast::{AttrStmtTarget, AttributeList, Stmt, StmtList};

use super::dot_spelling::{GROUP, respelled};
use super::{Ends, finish};
use crate::board::{Board, Cost, GraphBuilder, Node, checked_position};
use crate::error::{Error, Result};
use crate::formats::hints::Reader;
use crate::formats::table::number;

/// Where the graph begins, below any title: a keyword, perhaps a name, and a brace.
pub fn find_start(text: &str) -> Option<usize> {
    let brace = text.find('{')?;
    let line_starts = std::iter::once(0).chain(text[..brace].match_indices('\n').map(|(at, _)| at + 1));
    line_starts.filter(|start| brace - start < 200).find(|&start| {
        let head = text[start..brace].to_lowercase();
        let mut words =
            head.split(|c: char| c.is_whitespace() || c == '"').filter(|word| !word.is_empty() && *word != "strict");
        words.next().is_some_and(|word| word == "graph" || word == "digraph")
            && !head.contains(['=', ':'])
            && (head.contains('"') || words.count() < 2)
    })
}

pub fn read(text: &str, start: usize, reader: &mut Reader) -> Result<Board> {
    let above = text[..start].matches('\n').count();
    let source = respelled(&text[start..], above + 1)?;
    let mut parser = DotParser::new(&source);
    let parsed = parser.process().map_err(|why| {
        let line =
            above + 1 + source.chars().take(position_of(&parser).saturating_sub(2)).filter(|&c| c == '\n').count();
        Error::new(format!("this is not valid DOT ({})", why.trim_end_matches('.').to_lowercase())).on_line(line)
    })?;
    let has_arrows = source
        .split('{')
        .next()
        .is_some_and(|head| head.split_whitespace().take(2).any(|word| word.starts_with("digraph")));
    let mut dot = Dot {
        graph: GraphBuilder::new(reader.hints.directed.unwrap_or(has_arrows)),
        ends: Ends::default(),
        line: above + 1,
        has_unread_cost: false,
    };
    dot.add_all(&parsed.list, [AttributeList::new(), AttributeList::new()]).map_err(|error| error.found_in(text))?;
    if dot.has_unread_cost {
        reader.notes.push("an edge's label is a cost only if it is a bare number: the others were given 1".into());
    }
    finish(dot.graph, &dot.ends, reader)
}

/// How many characters the parser had read. It tells that only in its Debug text, at the end.
fn position_of(parser: &DotParser) -> usize {
    #[derive(Default)]
    struct AfterPos(bool, Option<usize>);
    impl Write for AfterPos {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            self.1 = self.1.or(piece.parse().ok().filter(|_| self.0));
            self.0 |= piece == "pos";
            Ok(())
        }
    }
    let mut sink = AfterPos::default();
    write!(sink, "{parser:?}").ok().and(sink.1).unwrap_or(0)
}

struct Dot {
    graph: GraphBuilder,
    ends: Ends,
    /// Where the graph begins. The parser keeps no place for each statement.
    line: usize,
    /// Whether an edge has a label such as "5 km".
    has_unread_cost: bool,
}

/// The last value given for `key`, or else its default.
fn attribute<'a>(lists: [&'a AttributeList; 2], key: &str) -> Option<&'a str> {
    lists
        .into_iter()
        .flat_map(|list| list.list.iter().rev())
        .find(|(name, _)| name == key)
        .map(|(_, value)| value.as_str())
}

impl Dot {
    /// `defaults` are those for nodes and for edges. They last to the end of their subgraph.
    fn add_all(&mut self, statements: &StmtList, mut defaults: [AttributeList; 2]) -> Result<()> {
        for statement in &statements.list {
            match statement {
                Stmt::SubGraph(subgraph) => self.add_all(&subgraph.list, defaults.clone())?,
                Stmt::Attribute(given) => {
                    let Some(kept) = defaults.get_mut(match given.target {
                        AttrStmtTarget::Node => 0,
                        AttrStmtTarget::Edge => 1,
                        AttrStmtTarget::Graph => 2,
                    }) else {
                        continue;
                    };
                    for (key, value) in
                        given.list.iter().filter(|(key, _)| ["h", "weight", "label", "dir"].contains(&key.as_str()))
                    {
                        kept.list.retain(|(old, _)| old != key);
                        kept.add_attr(key, value);
                    }
                }
                Stmt::Node(node) => drop(self.nodes(&node.id.name, &node.list, &defaults[0])?),
                Stmt::Edge(edge) => {
                    let lists = [&edge.list, &defaults[1]];
                    let cost = attribute(lists, "weight")
                        .or(attribute(lists, "label").filter(|label| number(label.trim()).is_some()));
                    self.has_unread_cost |= cost.is_none()
                        && attribute(lists, "label")
                            .is_some_and(|label| label.starts_with(|c: char| c.is_ascii_digit()));
                    let cost = cost.map_or(Ok(Cost::ONE), Cost::parse)?;
                    let mut tails = self.nodes(&edge.from.name, &AttributeList::new(), &defaults[0])?;
                    for (head, _) in &edge.to {
                        let heads = self.nodes(&head.name, &AttributeList::new(), &defaults[0])?;
                        for &from in &tails {
                            heads.iter().try_for_each(|&to| self.join(from, to, cost, attribute(lists, "dir")))?;
                        }
                        tails = heads;
                    }
                }
            }
        }
        Ok(())
    }

    /// The edge goes the way that Graphviz draws it.
    fn join(&mut self, from: Node, to: Node, cost: Cost, dir: Option<&str>) -> Result<()> {
        if dir != Some("back") {
            self.graph.edge(from, to, cost)?;
        }
        if matches!(dir, Some("back" | "both" | "none")) {
            self.graph.edge(to, from, cost)?;
        }
        Ok(())
    }

    /// One node, or each of a group such as `{b c}`.
    fn nodes(&mut self, names: &str, given: &AttributeList, defaults: &AttributeList) -> Result<Vec<Node>> {
        let mut nodes = Vec::new();
        for name in names.split(GROUP) {
            let (count, empty) = (self.graph.node_count(), AttributeList::new());
            let node = self.graph.node(name.replace('\n', " ").as_str())?;
            let lists = [given, if self.graph.node_count() > count { defaults } else { &empty }];
            if let Some(h) = attribute(lists, "h") {
                self.graph.estimate(node, Cost::parse(h)?);
            }
            // Graphviz's y runs upwards. Only pinned positions are in units like ours.
            if let Some((x, y)) = attribute(lists, "pos").and_then(|pos| pos.strip_suffix('!')?.split_once(',')) {
                let [x, y] = [x, y].map(|value| number(value.trim()).unwrap_or(f64::NAN));
                self.graph.place(node, checked_position([x, 0.0 - y])?);
            }
            for (key, ends) in [("start", &mut self.ends.starts), ("goal", &mut self.ends.goals)] {
                ends.extend((attribute(lists, key) == Some("true")).then(|| (name.into(), self.line)));
            }
            nodes.push(node);
        }
        Ok(nodes)
    }
}
