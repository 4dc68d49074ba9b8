//! Edges written with a dash or an arrow, which is also the product's own text for a graph:
//!
//! ```text
//! a -> b 3
//! b -> "New York" 0.5
//! a h=2
//! start=a
//! goal="New York"
//! ```

use super::{Listing, Names, cost_of};
use crate::board::{Cost, Node};
use crate::error::Result;
use crate::formats::detect::Found;
use crate::formats::ends::Role;
use crate::formats::fields::{
    SPACE, count_fields, cut_unquoted, find_unquoted, has_unquoted, is_number, split, unquote,
};
use crate::formats::hints::Reader;
use crate::formats::scan::Scan;
use crate::formats::table::delimiter;
use crate::formats::text::{Line, count_lines};

/// Longer ones first, since they hold the shorter. A bare dash is last, so that names may have hyphens.
const JOINTS: [&str; 9] = ["<->", "-->", "->", "=>", "<--", "<-", "--", " - ", "-"];

fn joint_of(text: &str) -> Option<&'static str> {
    // Most lines lack one sign or the other, and most joints need not be looked for.
    let (mut has_dash, mut has_left, mut has_right) = (false, false, false);
    for &byte in text.as_bytes() {
        has_dash |= byte == b'-';
        has_left |= byte == b'<';
        has_right |= byte == b'>';
    }
    let could_have = |joint: &str| match joint.as_bytes() {
        [b'<', ..] => has_left,
        [.., b'>'] => has_right,
        _ => has_dash,
    };
    JOINTS.iter().copied().find(|joint| could_have(joint) && has_unquoted(text, joint))
}

fn is_arrow(joint: &str) -> bool {
    joint.starts_with_any("<") != joint.ends_with_any(">")
}

enum Setting<'a> {
    /// `start=a` or `Start: a`.
    End(Role, &'a str),
    /// `a h=2`.
    Estimate(&'a str, &'a str),
}

fn setting(text: &str) -> Option<Setting<'_>> {
    if let Some((key, value)) = cut_unquoted(text, "=").filter(|(_, value)| !has_unquoted(value, "=")) {
        return match key {
            "start" => Some(Setting::End(Role::Start, value)),
            "goal" => Some(Setting::End(Role::Goal, value)),
            _ => Some(Setting::Estimate(key.strip_suffix(" h")?, value)),
        };
    }
    let (label, name) = cut_unquoted(text.trim(), SPACE)?;
    let role = Role::labelled(label)?;
    (!has_unquoted(name, SPACE) && joint_of(name).is_none()).then_some(Setting::End(role, name))
}

/// In double quotes, with any that are inside it doubled.
fn is_quoted(word: &str) -> bool {
    let mut in_quotes = false;
    let is_inside = |&byte: &u8| {
        in_quotes ^= byte == b'"';
        in_quotes || byte == b'"'
    };
    word.len() > 2 && word.ends_with_any("\"") && word.as_bytes().iter().all(is_inside)
}

pub fn fits(line: &Line) -> bool {
    joint_of(line.text).is_some() || setting(line.text).is_some() || is_quoted(line.text.trim())
}

/// Whether every line is just as the product writes it. Names in quotes could otherwise pass for any format.
pub fn is_own_text(text: &str) -> bool {
    !text.trim().is_empty() && text.lines().all(|line| line.is_empty() || is_own_line(line))
}

fn is_own_line(line: &str) -> bool {
    let is_name = |word: &str| is_quoted(word) || !word.is_empty() && word.is_all(char::is_alphanumeric);
    let Some(gap) = find_unquoted(line, SPACE) else {
        return is_quoted(line) || line.strip_prefix("start=").or(line.strip_prefix("goal=")).is_some_and(is_name);
    };
    let (first, rest) = line.split_at(gap);
    let Some(rest) = rest.strip_prefix(" - ").or(rest.strip_prefix(" -> ")) else {
        return is_name(first) && rest.strip_prefix(" h=").is_some_and(is_number);
    };
    let (second, cost) = rest.split_at(find_unquoted(rest, SPACE).unwrap_or(rest.len()));
    is_name(first) && is_name(second) && (cost.is_empty() || cost.strip_prefix(" ").is_some_and(is_number))
}

/// Most lines fit, not counting those that could be the name of a lone node.
pub fn recognise(lines: &[Line]) -> bool {
    let is_table = delimiter(lines) != SPACE;
    let joined = count_lines(lines, &|line| is_joined(line, is_table));
    let lone = count_lines(lines, &|line| !is_table && count_fields(line.text, SPACE) == 1 && !is_joined(line, false));
    joined > 0 && joined * 2 + lone >= lines.len()
}

/// A dash alone may also be a minus sign, or a hyphen in a table of names.
fn is_joined(line: &Line, is_table: bool) -> bool {
    let text = line.text;
    match joint_of(text) {
        Some("-") if is_table => split(text, delimiter(&[*line]))
            .all(|field| field.has("-") || field.is_empty() || is_number(field) && text.tally(b',') == 1),
        Some("-") => {
            let first = split(text, SPACE).next().unwrap_or_default();
            first.without_leading("-").without_trailing("-").has("-") || text.has("- ")
        }
        // `Start: a` stands as well below a table.
        None if text.has(":") && !text.has_any("\"=") => false,
        _ => fits(line),
    }
}

/// One arrow makes the graph directed; an edge with none then goes both ways.
pub fn read(lines: &[Line], reader: &mut Reader) -> Result<Found> {
    let mut list = List { listing: Listing::new(false), has_arrows: false, numbered: Names::default() };
    for line in lines {
        list.survey(line.text);
    }
    list.listing.graph.directed = reader.hints.directed.unwrap_or(list.has_arrows);
    for line in lines {
        list.listing.line = line.number;
        match between_edges(line.text) {
            Some(delimiter) => split(line.text, delimiter).try_for_each(|statement| list.add(statement))?,
            None => list.add(line.text.trim().without_trailing(";,"))?,
        }
    }
    list.listing.finish("edge list", reader)
}

/// What parts the edges of a line that holds several: `a-b, b-c`, or `a-b b-c`.
fn between_edges(text: &str) -> Option<&'static str> {
    let is_edge = |part: &str| joint_of(part).is_some_and(|joint| split(part, joint).all(|name| !name.is_empty()));
    [";", ",", SPACE].iter().copied().find(|delimiter| {
        let mut edges = 0;
        for part in split(text, delimiter).filter(|part| !part.is_empty()) {
            if !is_edge(part) {
                return false;
            }
            edges += 1;
        }
        edges > 1
    })
}

struct List<'a> {
    listing: Listing<'a>,
    has_arrows: bool,
    /// Words such as "Room" that have a number after them at the start of a line, where it cannot be a cost.
    numbered: Names,
}

impl<'a> List<'a> {
    fn survey(&mut self, text: &str) {
        let Some(joint) = joint_of(text) else { return };
        self.has_arrows |= is_arrow(joint);
        if let Some((stem, end)) = split(text, joint).next().and_then(|first| first.cut_at_last(" "))
            && is_number(end)
        {
            self.numbered.add(stem);
        }
    }

    fn add(&mut self, text: &'a str) -> Result<()> {
        match (setting(text), joint_of(text)) {
            (Some(Setting::End(role, name)), _) => self.listing.ends.add(role, unquote(name), self.listing.line)?,
            (Some(Setting::Estimate(name, h)), _) => {
                let node = self.node(name.trim())?;
                self.listing.graph.estimate(node, cost_of(h, self.listing.line)?);
            }
            (None, Some(joint)) => self.add_chain(text, joint)?,
            (None, None) if text.is_empty() => {}
            (None, None) if count_fields(text, SPACE) == 1 => drop(self.node(text.trim())?),
            (None, None) => {
                return Err(self.listing.refuse(text, "is not an edge (a - b, a -> b 3) or a node (a h=2)"));
            }
        }
        Ok(())
    }

    /// `a - b`, `a -> b 3`, `a -> b -> c` or `a -> b, c`.
    fn add_chain(&mut self, text: &str, joint: &'static str) -> Result<()> {
        let mut names = Vec::new();
        for name in split(text, joint) {
            names.push(name);
        }
        let last = names.pop().unwrap_or_default();
        let (last, cost) = self.part_cost(names[0], last);
        let cost = self.listing.cost(cost)?;
        // As in `a -4-> b` or `a - 4 - b`.
        let is_cost = |name: &&str| {
            is_number(name) && !is_number(names[0]) && !is_number(last)
                || name.cut_at_last(" ").is_some_and(|(_, end)| end.strip_prefix("-").is_some_and(is_number))
        };
        if names.iter().any(is_cost) || last.starts_with_any("|") {
            return Err(self.listing.fault("a cost goes after its edge, as in a -> b 3"));
        }
        let mut tail = self.node(names[0])?;
        for name in &names[1..] {
            tail = self.join(tail, name, joint, cost)?;
        }
        for name in split(last, ",") {
            // `a ->` is a row of an adjacency list, for a node with no neighbours.
            if !name.is_empty() || !is_arrow(joint) {
                self.join(tail, name, joint, cost)?;
            }
        }
        Ok(())
    }

    /// Gives the node on the right.
    fn join(&mut self, left: Node, right: &str, joint: &str, cost: Cost) -> Result<Node> {
        let right = self.node(right)?;
        let points_left = joint.starts_with_any("<");
        if !points_left || !is_arrow(joint) {
            self.listing.edge(left, right, cost)?;
        }
        if points_left || self.has_arrows && !is_arrow(joint) {
            self.listing.edge(right, left, cost)?;
        }
        Ok(right)
    }

    /// `b 3`, `b: 3`, `b (3)` and `b [3]` have a cost. `Room 2` has none, if names are written that way.
    fn part_cost<'t>(&self, first: &str, last: &'t str) -> (&'t str, &'t str) {
        let Some((before, cost)) = last.without_trailing(")]").cut_at_last(" \t:([=") else { return (last, "") };
        let is_bare = last[before.len()..].starts_with_any(" ") && !before.ends_with_any(":=\"");
        let is_part_of_name = is_bare && self.numbered.has(before);
        // `1 -> 2, 3` lists two neighbours, but `a -> b, 3` has a cost.
        let is_listed = before.ends_with_any(",") && is_number(first);
        let name = before.strip_suffix("weight").filter(|_| last.has("weight=")).unwrap_or(before);
        let name = name.without_trailing(" \t:,=[(");
        if is_part_of_name || is_listed || name.is_empty() || !is_number(cost) { (last, "") } else { (name, cost) }
    }

    fn node(&mut self, name: &str) -> Result<Node> {
        let has_joint = || {
            let has_stray = |sign: &&str| has_unquoted(name, sign);
            name.starts_with("- ") || name.ends_with(" -") || ["<", ">", " - "].iter().any(has_stray)
        };
        if name.is_empty() || name.has_any("-<>") && has_joint() {
            return Err(self.listing.fault("each dash or arrow must join two nodes, and a line must keep to one kind"));
        }
        self.listing.node(&unquote(name))
    }
}
