//! Edges written with a dash or an arrow, which is also the product's own text for a graph:
//!
//! ```text
//! a -> b 3
//! b -> "New York" 0.5
//! a h=2
//! start=a
//! goal="New York"
//! ```

use std::collections::HashSet;

use super::{Ends, cost_of, finish, role};
use crate::board::{Board, Cost, GraphBuilder, Node};
use crate::error::{Error, Result, quoted};
use crate::formats::hints::Reader;
use crate::formats::table::{delimiter, number, split, unquote, unquoted};
use crate::formats::text::Line;

/// Longer ones first, since they hold the shorter. A bare dash is last, so that names may have hyphens.
const JOINTS: [&str; 9] = ["<->", "-->", "->", "=>", "<--", "<-", "--", " - ", "-"];

fn joint_of(text: &str) -> Option<&'static str> {
    JOINTS.into_iter().find(|joint| unquoted(text).any(|part| part.contains(joint)))
}

/// The pieces of `text` between its joints.
fn pieces<'a>(text: &'a str, joint: &str) -> Vec<&'a str> {
    let (mut pieces, mut start, mut counted, mut quotes) = (Vec::new(), 0, 0, 0);
    for (at, _) in text.match_indices(joint) {
        quotes += text[counted..at].matches('"').count();
        counted = at;
        if quotes % 2 == 0 {
            pieces.push(text[start..at].trim());
            start = at + joint.len();
        }
    }
    pieces.push(text[start..].trim());
    pieces
}

/// `start=a` or `Start: a` as ("start", "a"), and `a h=2` as ("a h", "2").
fn setting(text: &str) -> Option<(&str, &str)> {
    let is_known = |key: &str| ["start", "goal"].contains(&key) || key.ends_with(" h");
    let [key, value] = pieces(text, "=")[..] else {
        let [key, name] = split(text, ' ').take(3).collect::<Vec<_>>()[..] else { return None };
        return Some((role(key)?, name)).filter(|_| joint_of(name).is_none());
    };
    is_known(key).then_some((key, value))
}

fn is_quoted(word: &str) -> bool {
    word.len() > 2 && word.starts_with('"') && word.ends_with('"') && unquoted(word).all(str::is_empty)
}

pub fn fits(line: &Line) -> bool {
    joint_of(line.text).is_some() || setting(line.text).is_some() || is_quoted(line.text.trim())
}

/// Whether every line is just as the product writes it. Names in quotes could otherwise pass for any format.
pub fn is_own_text(text: &str) -> bool {
    let is_name = |word: &str| is_quoted(word) || word.chars().all(char::is_alphanumeric);
    !text.trim().is_empty()
        && text.lines().all(|line| match split(line, ' ').take(5).collect::<Vec<_>>()[..] {
            ref words if words.join(" ") != line => false,
            [] => true,
            [word] => is_quoted(word) || setting(word).is_some(),
            [name, h] => is_name(name) && h.starts_with("h="),
            [from, "-" | "->", to] => is_name(from) && is_name(to),
            [from, "-" | "->", to, cost] => is_name(from) && is_name(to) && number(cost).is_some(),
            _ => false,
        })
}

/// Most lines fit. A dash alone may also be a minus sign, or a hyphen in a table of names.
pub fn recognise(lines: &[Line]) -> bool {
    let is_table = delimiter(lines) != ' ';
    let is_joined = |line: &&Line| match joint_of(line.text) {
        Some("-") if is_table => split(line.text, delimiter(&[**line])).all(|field| {
            field.contains('-')
                || field.is_empty()
                || number(field).is_some_and(|_| line.text.matches(',').count() == 1)
        }),
        Some("-") => {
            split(line.text, ' ').next().is_some_and(|first| first.trim_matches('-').contains('-'))
                || line.text.contains("- ")
        }
        // `Start: a` stands as well below a table.
        None if line.text.contains(':') && !line.text.contains(['"', '=']) => false,
        _ => fits(line),
    };
    let (joined, lone) = (
        lines.iter().filter(is_joined).count(),
        lines.iter().filter(|line| split(line.text, ' ').count() == 1 && !is_joined(line)).count(),
    );
    joined > 0 && joined * 2 >= lines.len() - if is_table { 0 } else { lone }
}

/// One arrow makes the graph directed; an edge with none then goes both ways.
pub fn read(lines: &[Line], reader: &mut Reader) -> Result<Board> {
    let has_arrows = lines.iter().filter_map(|line| joint_of(line.text)).any(is_arrow);
    let mut list = List {
        graph: GraphBuilder::new(reader.hints.directed.unwrap_or(has_arrows)),
        ends: Ends::default(),
        dashes_go_both_ways: has_arrows,
        numbered: lines.iter().filter_map(|line| stem(pieces(line.text, joint_of(line.text)?)[0])).collect(),
    };
    for line in lines {
        for statement in statements(line.text) {
            list.add(statement, line.number).map_err(|error| error.on_line(line.number))?;
        }
    }
    finish(list.graph, &list.ends, reader)
}

/// "Room", of "Room 2".
fn stem(name: &str) -> Option<&str> {
    name.rsplit_once(' ').filter(|(_, end)| number(end).is_some()).map(|(stem, _)| stem)
}

fn is_arrow(joint: &str) -> bool {
    joint.contains('>') != joint.contains('<')
}

/// A line may hold several edges: `a-b, b-c`, or `a-b b-c`.
fn statements(text: &str) -> Vec<&str> {
    let is_edge =
        |part: &&str| joint_of(part).is_some_and(|joint| pieces(part, joint).iter().all(|piece| !piece.is_empty()));
    let parted = |delimiter| {
        Some(split(text, delimiter).filter(|part| !part.is_empty()).collect::<Vec<_>>())
            .filter(|parts| parts.len() > 1 && parts.iter().all(is_edge))
    };
    [';', ',', ' '].into_iter().find_map(parted).unwrap_or_else(|| vec![text.trim().trim_end_matches([';', ','])])
}

struct List<'a> {
    graph: GraphBuilder,
    ends: Ends,
    dashes_go_both_ways: bool,
    /// Words such as "Room" that have a number after them at the start of a line, where it cannot be a cost.
    numbered: HashSet<&'a str>,
}

impl List<'_> {
    fn add(&mut self, text: &str, line: usize) -> Result<()> {
        match (setting(text), joint_of(text)) {
            (Some(("start", name)), _) => self.ends.starts.push((unquote(name).into(), line)),
            (Some(("goal", name)), _) => self.ends.goals.push((unquote(name).into(), line)),
            (Some((name_and_h, value)), _) => {
                let node = self.node(&name_and_h[..name_and_h.len() - 1])?;
                self.graph.estimate(node, cost_of(value, line)?);
            }
            (None, Some(joint)) => self.add_chain(text, joint, line)?,
            (None, None) if split(text, ' ').count() == 1 => drop(self.node(text)?),
            (None, None) if text.is_empty() => {}
            (None, None) => {
                return Err(Error::new(format!("{} is not an edge (a - b, a -> b 3) or a node (a h=2)", quoted(text))));
            }
        }
        Ok(())
    }

    /// `a - b`, `a -> b 3`, `a -> b -> c` or `a -> b, c`.
    fn add_chain(&mut self, text: &str, joint: &str, line: usize) -> Result<()> {
        let pieces = pieces(text, joint);
        let (&last, names) = pieces.split_last().unwrap_or((&"", &[]));
        let (last, cost) = self.part_cost(names.first().unwrap_or(&""), last);
        let cost = cost.map_or(Ok(Cost::ONE), |cost| cost_of(cost, line))?;
        let is_cost_between =
            |name: &&str| number(name).is_some() && number(names[0]).is_none() && number(last).is_none();
        let is_cost_before =
            |name: &&str| !name.ends_with('"') && name.rsplit_once(" -").is_some_and(|(_, end)| number(end).is_some());
        if names.iter().any(|name| is_cost_between(name) || is_cost_before(name)) || last.starts_with('|') {
            return Err(Error::new("a cost goes after its edge, as in a -> b 3"));
        }
        let chain: Vec<Node> = names.iter().map(|name| self.node(name)).collect::<Result<_>>()?;
        // `a ->` is a row of an adjacency list, for a node with no neighbours.
        let heads = split(last, ',').filter(|name| !name.is_empty() || !is_arrow(joint));
        let heads: Vec<Node> = heads.map(|name| self.node(name)).collect::<Result<_>>()?;
        let fan = chain.last().into_iter().flat_map(|&tail| heads.iter().map(move |&head| (tail, head)));
        for (left, right) in chain.windows(2).map(|pair| (pair[0], pair[1])).chain(fan) {
            let (from, to) = if is_arrow(joint) && joint.contains('<') { (right, left) } else { (left, right) };
            self.graph.edge(from, to, cost)?;
            if joint == "<->" || !is_arrow(joint) && self.dashes_go_both_ways {
                self.graph.edge(to, from, cost)?;
            }
        }
        Ok(())
    }

    /// `b 3`, `b: 3`, `b (3)` and `b [3]` have a cost. `Room 2` has none, if names are written that way.
    fn part_cost<'t>(&self, first: &str, last: &'t str) -> (&'t str, Option<&'t str>) {
        let Some((name, cost)) = last.trim_end_matches([')', ']']).rsplit_once([' ', '\t', ':', '(', '[', '=']) else {
            return (last, None);
        };
        let is_bare =
            last.strip_prefix(name).is_some_and(|rest| rest.starts_with(' ')) && !name.ends_with([':', '=', '"']);
        let is_part_of_name = is_bare && self.numbered.contains(name);
        // `1 -> 2, 3` lists two neighbours, but `a -> b, 3` has a cost.
        let is_listed = name.ends_with(',') && number(first).is_some();
        let name = name
            .strip_suffix("weight")
            .filter(|_| last.contains("weight="))
            .unwrap_or(name)
            .trim_end_matches([' ', '\t', ':', ',', '=', '[', '(']);
        if number(cost).is_none() || is_part_of_name || is_listed || name.is_empty() {
            (last, None)
        } else {
            (name, Some(cost))
        }
    }

    fn node(&mut self, name: &str) -> Result<Node> {
        let name = name.trim();
        if name.is_empty()
            || name.ends_with(" -")
            || name.starts_with("- ")
            || unquoted(name).any(|part| part.contains(['>', '<']) || part.contains(" - "))
        {
            return Err(Error::new("each dash or arrow must join two nodes, and a line must keep to one kind"));
        }
        self.graph.node(&unquote(name))
    }
}
