//! Each node with its neighbours: `a: b, c`, or with costs `a: b(3), c(4)`.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::{Ends, cost_of, finish};
use crate::board::{Board, Cost, GraphBuilder, Node};
use crate::error::{Error, Result, quoted};
use crate::formats::hints::Reader;
use crate::formats::table::{number, split, unquote};
use crate::formats::text::Line;

pub struct Entry<'a> {
    pub line: usize,
    pub name: Cow<'a, str>,
    pub links: Vec<(Cow<'a, str>, Cost)>,
}

/// A name, a colon and the rest.
fn parts<'a>(line: &Line<'a>) -> Option<(&'a str, &'a str)> {
    let mut parts = split(line.text, ':');
    let name = parts.next().filter(|name| !name.is_empty() && parts.next().is_some())?;
    let rest = line.text.trim_start().strip_prefix(name)?.trim_start().strip_prefix(':')?;
    // `a - b: 3` is an edge with its cost.
    let is_edge = !name.starts_with('"') && name.contains(['-', '>']) && number(rest.trim()).is_some();
    (!is_edge).then_some((
        name,
        rest.trim().trim_end_matches([',', ';']).trim_start_matches(['[', '{']).trim_end_matches([']', '}']),
    ))
}

/// "My graph:" above the list is a title.
pub fn fits(line: &Line) -> bool {
    parts(line).is_some_and(|(name, rest)| !rest.is_empty() || !name.contains(' ') && name.chars().count() < 4)
}

pub fn recognise(lines: &[Line]) -> bool {
    lines.iter().any(fits) && lines.iter().filter_map(parts).count() * 2 > lines.len()
}

pub fn read(lines: &[Line], reader: &mut Reader) -> Result<Board> {
    let no_colon = |line: &Line| {
        Error::new(format!("{} is not a node and its neighbours (a: b, c)", quoted(line.text.trim())))
            .on_line(line.number)
    };
    let rows: Vec<_> = lines.iter().map(|line| parts(line).ok_or_else(|| no_colon(line))).collect::<Result<_>>()?;
    let names: HashSet<&str> = rows.iter().map(|(name, _)| *name).collect();
    let listed_with = [',', ';'].into_iter().find(|&mark| rows.iter().any(|(_, rest)| rest.contains(mark)));
    let delimiter =
        listed_with.unwrap_or(if names.iter().any(|name| split(name, ' ').count() > 1) { ',' } else { ' ' });
    let has_numbered_nodes = names.iter().any(|name| number(name).is_some());
    let mut entries = Vec::new();
    for (line, (name, rest)) in lines.iter().zip(rows) {
        let items = split(rest, delimiter).filter(|item| !["", "-", "none", "None", "∅"].contains(item));
        let mut neighbours: Vec<(Cow<str>, Cost)> = Vec::new();
        for item in items {
            match neighbours.last_mut() {
                // Among names that are not numbers, `b 3 c 4` gives costs.
                Some((_, cost)) if !has_numbered_nodes && number(item).is_some() => *cost = cost_of(item, line.number)?,
                _ => neighbours.push(link(item, &names, line.number)?),
            }
        }
        if name.contains('{') && !name.contains(['"', '\'', '}']) {
            return Err(Error::new(format!("{} is not a name: write a: b, c", quoted(name))).on_line(line.number));
        }
        entries.push(Entry { line: line.number, name: unquote(name), links: neighbours });
    }
    build(&entries, reader)
}

/// `b`, `b(3)`, `b:3`, `b=3` or `b 3`.
fn link<'a>(item: &'a str, names: &HashSet<&str>, line: usize) -> Result<(Cow<'a, str>, Cost)> {
    let priced = item
        .trim_end_matches(')')
        .rsplit_once(['(', ':', '=', ' '])
        .filter(|(_, cost)| number(cost).is_some() && !names.contains(item));
    let (name, cost) = priced.map_or((item, None), |(name, cost)| (name.trim_end_matches([' ', ':', '=']), Some(cost)));
    if !name.starts_with('"') && !names.contains(name) && (name.is_empty() || name.contains(['(', ')'])) {
        return Err(
            Error::new(format!("{} is not a neighbour: write b, or b(3) with a cost", quoted(item))).on_line(line)
        );
    }
    Ok((unquote(name), cost.map_or(Ok(Cost::ONE), |cost| cost_of(cost, line))?))
}

/// A list in which every edge appears from both ends is undirected. Either way, each node keeps its own order.
pub fn build(entries: &[Entry], reader: &mut Reader) -> Result<Board> {
    let mut graph = GraphBuilder::new(true);
    for entry in entries {
        let mut add = || {
            let from = graph.node(&entry.name)?;
            entry.links.iter().try_for_each(|(name, cost)| graph.node(name).and_then(|to| graph.edge(from, to, *cost)))
        };
        add().map_err(|error| error.on_line(entry.line))?;
    }
    let arcs: HashMap<(Node, Node), Cost> = graph.edges().iter().map(|arc| ((arc.from, arc.to), arc.cost)).collect();
    let is_mutual = arcs.iter().all(|(&(from, to), cost)| arcs.get(&(to, from)) == Some(cost));
    let directed = if is_mutual {
        reader.hints.directed == Some(true)
    } else {
        reader.directed(true, "some edges are listed from one end only, so all were taken to go one way")
    };
    if !directed {
        match one_order(&graph).filter(|_| is_mutual) {
            Some(order) => graph.make_undirected(&order)?,
            None if is_mutual && reader.hints.directed.is_none() => {
                reader.directed(true, "each edge was kept as two arrows, so that every node keeps its listed order");
            }
            None => graph.make_undirected(&(0..graph.edges().len()).collect::<Vec<_>>())?,
        }
    }
    finish(graph, &Ends::default(), reader)
}

/// One arc of each mutual pair, in an order that agrees with the lists at both ends, if there is such an order.
fn one_order(graph: &GraphBuilder) -> Option<Vec<usize>> {
    let arcs = graph.edges();
    // Each node's arcs backwards, so that its next one is last.
    let mut lists = vec![Vec::new(); graph.node_count()];
    (0..arcs.len()).rev().for_each(|arc| lists[arcs[arc].from as usize].push(arc));
    let (mut order, mut pending): (_, Vec<usize>) = (Vec::new(), (0..lists.len()).rev().collect());
    while let Some(node) = pending.pop() {
        let Some(&arc) = lists[node].last() else { continue };
        let other = arcs[arc].to as usize;
        if let Some(&back) = lists[other].last().filter(|&&back| arcs[back].to as usize == node) {
            order.push(arc.min(back));
            lists[node].pop();
            if other != node {
                lists[other].pop();
            }
            pending.extend([other, node]);
        }
    }
    lists.iter().all(Vec::is_empty).then_some(order)
}
