//! Edges with a dash or an arrow: `a - b`, `a -> b 3`, `a -> b -> c`, `a -> b(3), c(4)` and `a -3-> b`.

use crate::board::Node;
use crate::error::Result;
use crate::formats::fields::{cut, is_number, split};
use crate::formats::graph::adjacency::NOTHING;
use crate::formats::graph::listing::Listing;
use crate::formats::graph::neighbours::{Neighbour, Style};
use crate::formats::source::joints::{Joint, joints};

/// One arrow makes the graph directed; an edge with none then goes both ways.
pub fn read<'a>(lines: &[&'a str], listing: &mut Listing) -> Result<()> {
    let has_arrows =
        lines.iter().any(|line| line.contains(['<', '>']) && joints(line).iter().any(|joint| joint.is_arrow()));
    let sides = |line: &&'a str| {
        let all = joints(line);
        Some((line[..all.first()?.start].trim(), &line[all.last()?.end..]))
    };
    listing.graph.directed = listing.given_direction().unwrap_or(has_arrows);
    let mut list = List {
        listing,
        style: Style::of(lines.iter().filter_map(sides), true),
        has_arrows,
        uncosted: Vec::new(),
        has_costs: false,
    };
    for line in lines {
        let line = line.trim().trim_end_matches([';', ',']);
        let all = joints(line);
        match (all.len() > 1).then(|| between_edges(line)).flatten() {
            Some(marks) => split(line, marks).try_for_each(|statement| list.add(statement, &joints(statement)))?,
            None => list.add(line, &all)?,
        }
    }
    if list.has_costs {
        list.listing.attempt.note_lines(list.uncosted, "has an edge with no cost, which was given 1");
    }
    Ok(())
}

/// What parts the edges of a line that holds several: `a-b, b-c`, or `a-b b-c`.
fn between_edges(line: &str) -> Option<&'static [u8]> {
    let is_edge = |part: &str| joints(part).first().is_some_and(|joint| joint.start > 0 && joint.end < part.len());
    [&b";"[..], b",", b" \t"]
        .into_iter()
        .find(|marks| split(line, marks).count() > 1 && split(line, marks).all(is_edge))
}

struct List<'l, 't, 'f, 'a> {
    listing: &'l mut Listing<'t, 'f>,
    style: Style<'a>,
    has_arrows: bool,
    /// The far end of each edge that has no cost.
    uncosted: Vec<&'a str>,
    has_costs: bool,
}

impl<'a> List<'_, '_, '_, 'a> {
    fn add(&mut self, text: &'a str, joints: &[Joint]) -> Result<()> {
        let (Some(first), Some(&last)) = (joints.first(), joints.last()) else { return self.add_plain(text) };
        let (tail, heads) = (text[..first.start].trim(), text[last.end..].trim());
        if let Some((tail, head, cost)) = with_cost_inside(text, joints) {
            let from = self.node(tail, text)?;
            let joint = Joint { points_left: first.points_left, ..last };
            return self.join(from, Neighbour { name: head, cost, key: "" }, joint).map(drop);
        }
        let (mut from, mut heads) = (self.node(tail, text)?, self.style.neighbours(heads));
        if let [only] = heads[..]
            && last.is_arrow()
            && NOTHING.contains(&only.name)
            && only.cost.is_empty()
            && !self.style.has_head(only.name)
        {
            self.listing.attempt.used(only.name);
            heads.clear();
        }
        // `a ->` or `a -> None` is a row of an adjacency list, for a node with no neighbours.
        if heads.is_empty() && !last.is_arrow() {
            return self.node("", text).map(drop);
        }
        for pair in joints.windows(2) {
            // A cost at the end of a chain is that of each edge in it.
            let next = self.style.neighbour(text[pair[0].end..pair[1].start].trim());
            let cost = if next.cost.is_empty() { heads.first().map_or("", |head| head.cost) } else { next.cost };
            from = self.join(from, Neighbour { cost, ..next }, pair[0])?;
        }
        heads.into_iter().try_for_each(|head| self.join(from, head, last).map(drop))
    }

    /// A lone node, or `a b 3`.
    fn add_plain(&mut self, text: &'a str) -> Result<()> {
        let Some((tail, rest)) = cut(text, b",;\t").or_else(|| cut(text, b" ")) else {
            return self.listing.node(text).map(drop);
        };
        match self.style.neighbours(rest)[..] {
            [head] if cut(head.name, b" ").is_none() && is_number(head.name) == is_number(tail) => {
                let from = self.listing.node(tail)?;
                let dash = Joint { start: 0, end: 0, points_left: false, points_right: false, is_bare: true };
                self.join(from, head, dash).map(drop)
            }
            _ => Err(self.listing.attempt.refuse(text, "is not an edge (a - b, a -> b 3) or a node (a h=2)")),
        }
    }

    /// Gives the node on the right.
    fn join(&mut self, left: Node, right: Neighbour<'a>, joint: Joint) -> Result<Node> {
        let node = self.node(right.name, right.name)?;
        self.listing.attempt.used(right.key);
        if right.cost.is_empty() {
            self.uncosted.push(right.name);
        } else {
            self.has_costs = true;
        }
        if joint.points_right || !joint.points_left {
            self.listing.link(left, node, right.cost)?;
        }
        if joint.points_left || self.has_arrows && !joint.points_right {
            self.listing.link(node, left, right.cost)?;
        }
        Ok(node)
    }

    fn node(&mut self, name: &str, statement: &str) -> Result<Node> {
        if name.is_empty() {
            return Err(self.listing.attempt.fault(statement, "each dash or arrow must join two nodes"));
        }
        self.listing.node(name)
    }
}

/// The tail, head and cost of `a -3-> b`, `a --(3)--> b`, `a - 3 - b` or `a -->|3| b`.
fn with_cost_inside<'a>(text: &'a str, joints: &[Joint]) -> Option<(&'a str, &'a str, &'a str)> {
    let (first, last) = (joints.first()?, joints.last()?);
    let (before, after) = (&text[..first.start], text[last.end..].trim());
    let cost = |text: &'a str| Some(text.trim().trim_matches(['(', ')', '[', ']'])).filter(|cost| is_number(cost));
    match joints {
        [_] if after.starts_with('|') => {
            after[1..].split_once('|').and_then(|(label, head)| Some((before.trim(), head.trim(), cost(label)?)))
        }
        // In `n-1->n-2`, the numbers are parts of the names.
        [_] if !before.ends_with(' ') && !after.contains('-') => {
            before.rsplit_once('-').and_then(|(tail, inside)| Some((tail.trim(), after, cost(inside)?)))
        }
        [_, _]
            if !is_number(before) && !is_number(after) && !first.points_right
                || !first.is_arrow() && last.is_arrow() =>
        {
            Some((before.trim(), after, cost(&text[first.end..last.start])?))
        }
        _ => None,
    }
}
