//! Each node with its neighbours: `a: b, c`, or with costs `a: b(3), c(4)`.

use super::{Listing, Names};
use crate::board::Edge;
use crate::error::Result;
use crate::formats::detect::Found;
use crate::formats::fields::{SPACE, count_fields, cut_unquoted, is_number, split, unquote};
use crate::formats::hints::Reader;
use crate::formats::scan::Scan;
use crate::formats::text::{Line, count_lines};
use crate::groups::Groups;

/// The name before the colon, and the list after it.
fn parts<'a>(line: &Line<'a>) -> Option<(&'a str, &'a str)> {
    let (name, rest) = cut_unquoted(line.text, ":")?;
    // `a - b: 3` is an edge with its cost.
    let is_edge = !name.starts_with_any("\"") && name.has_any("->") && is_number(rest);
    let list = rest.without_trailing(",;").without_leading("[{").without_trailing("]}");
    (!name.is_empty() && !is_edge).then_some((name, list))
}

/// "My graph:" above the list is a title.
pub fn fits(line: &Line) -> bool {
    parts(line).is_some_and(|(name, list)| !list.is_empty() || !name.has(" ") && name.chars().count() < 4)
}

pub fn recognise(lines: &[Line]) -> bool {
    count_lines(lines, &fits) > 0 && count_lines(lines, &|line| parts(line).is_some()) * 2 > lines.len()
}

pub fn read(lines: &[Line], reader: &mut Reader) -> Result<Found> {
    let (mut listing, mut style) = (Listing::new(true), Style::default());
    for line in lines {
        listing.line = line.number;
        let Some((name, list)) = parts(line) else {
            return Err(listing.refuse(line.text.trim(), "is not a node and its neighbours (a: b, c)"));
        };
        if name.has("{") && !name.has_any("\"'}") {
            return Err(listing.refuse(name, "is not a name: write a: b, c"));
        }
        listing.node(&unquote(name))?;
        style.learn(name, list);
    }
    for line in lines {
        listing.line = line.number;
        let (name, list) = parts(line).unwrap_or_default();
        style.add_neighbours(&mut listing, name, list)?;
    }
    finish(listing, reader)
}

/// How a file writes its lists.
#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is seen apart from the others")]
struct Style {
    /// As they are written before the colons.
    names: Names,
    has_commas: bool,
    has_semicolons: bool,
    has_spaced_names: bool,
    has_numbered_nodes: bool,
}

impl Style {
    fn learn(&mut self, name: &str, list: &str) {
        self.names.add(name);
        self.has_commas |= list.has(",");
        self.has_semicolons |= list.has(";");
        self.has_spaced_names |= count_fields(name, SPACE) > 1;
        self.has_numbered_nodes |= is_number(name);
    }

    fn delimiter(&self) -> &'static str {
        match (self.has_commas, self.has_semicolons, self.has_spaced_names) {
            (false, true, _) => ";",
            (false, false, false) => SPACE,
            _ => ",",
        }
    }

    fn add_neighbours(&self, listing: &mut Listing, name: &str, list: &str) -> Result<()> {
        let (from, earlier_edges) = (listing.node(&unquote(name))?, listing.graph.edges.len());
        for item in split(list, self.delimiter()) {
            if matches!(item, "" | "-" | "none" | "None" | "∅") {
                continue;
            }
            // Among names that are not numbers, `b 3 c 4` gives costs.
            let edges = listing.graph.edges.len();
            if edges > earlier_edges && !self.has_numbered_nodes && is_number(item) {
                listing.graph.edges[edges - 1].cost = listing.cost(item)?;
                continue;
            }
            let (name, cost) = self.part_cost(item);
            if (name.is_empty() || name.has_any("()")) && !name.starts_with_any("\"") && !self.names.has(name) {
                return Err(listing.refuse(item, "is not a neighbour: write b, or b(3) with a cost"));
            }
            listing.link(from, &unquote(name), listing.cost(cost)?)?;
        }
        Ok(())
    }

    /// `b(3)`, `b:3`, `b=3` and `b 3` have a cost, unless that is the whole name of a node.
    fn part_cost<'a>(&self, item: &'a str) -> (&'a str, &'a str) {
        match item.without_trailing(")").cut_at_last("(:= ") {
            Some((name, cost)) if is_number(cost) && !self.names.has(item) => (name.without_trailing(" :="), cost),
            _ => (item, ""),
        }
    }
}

/// A list in which every edge appears from both ends is undirected. Either way, each node keeps its own order.
pub fn finish(mut listing: Listing, reader: &mut Reader) -> Result<Found> {
    listing.merge_repeats();
    let graph = &mut listing.graph;
    let (arcs, lists) = (graph.edges.clone(), graph.places_by_tail());
    // Merged as undirected edges, mutual arcs pair off at equal costs, and only loops are left single.
    graph.directed = false;
    let loops = arcs.iter().filter(|arc| arc.from == arc.to).count();
    let is_mutual = !graph.merge_repeats() && 2 * graph.edges.len() == arcs.len() + loops;
    let order = if is_mutual { one_order(&arcs, &lists, graph.node_count()) } else { None };
    graph.directed = match (is_mutual, &order) {
        (false, _) => reader.directed(true, "some edges are listed from one end only, so all were taken to go one way"),
        (true, None) => {
            reader.directed(true, "each edge was kept as two arrows, so that every node keeps its listed order")
        }
        (true, Some(_)) => reader.hints.directed == Some(true),
    };
    graph.edges = order.filter(|_| !graph.directed).unwrap_or(arcs);
    listing.finish("adjacency list", reader)
}

/// One arc of each mutual pair, in an order that agrees with the lists at both ends, if there is such an order.
fn one_order(arcs: &[Edge], lists: &Groups<u32>, nodes: usize) -> Option<Vec<Edge>> {
    let (mut order, mut pending) = (Vec::new(), Vec::new());
    // How far along its list each node is.
    let mut taken = vec![0; nodes];
    let next = |node: u32, taken: &[u32]| lists.get(node).get(taken[node as usize] as usize).map(|&arc| arc as usize);
    let mut left = arcs.len();
    for first in 0..nodes as u32 {
        pending.push(first);
        while let Some(node) = pending.pop() {
            let Some(arc) = next(node, &taken) else { continue };
            let other = arcs[arc].to;
            let Some(back) = next(other, &taken).filter(|&back| arcs[back].to == node) else { continue };
            order.push(arcs[arc.min(back)]);
            for &end in &[other, node][usize::from(other == node)..] {
                taken[end as usize] += 1;
                left -= 1;
                pending.push(end);
            }
        }
    }
    (left == 0).then_some(order)
}
