//! What a program says of its board outside the value that holds it. It is used, or else the program is refused.

use super::variable::Variable;
use crate::board::{Board, Edit, Shape};
use crate::error::{Result, quoted};
use crate::formats::attempt::Attempt;
use crate::formats::fields::{is_among, is_number, whole_number, words};
use crate::formats::graph::listing::is_infinite;
use crate::formats::source::literal::{Value, unescaped};

const NODE_LISTS: &[&str] = &["nodes", "vertices", "v", "cities", "states", "nodelist", "vertexlist"];
const NODE_COUNTS: &[&str] = &["n", "v", "nodes", "vertices", "numnodes", "numvertices", "nodecount", "vertexcount"];
/// A larger count is the room that an array has.
const MOST_COUNTED: usize = 999;
/// A table with one of these in its name changes the board or its search.
const OF_THE_BOARD: &[&str] = &["cost", "weight", "length", "heur", "sld", "wall", "obstacle", "blocked", "barrier"];
/// One with one of these does not.
const OF_OTHER_THINGS: &[&str] =
    &["expect", "result", "index", "idx", "id", "degree", "level", "depth", "colo", "count", "order", "pos", "coord"];

fn is_named(variable: &Variable, names: &[&str]) -> bool {
    is_among(&variable.name.replace('_', ""), names)
}

/// Adds the nodes that have no edges, from a list of all nodes or from their number.
pub fn add_nodes(board: &mut Board, own: &Variable, all: &[Variable], text: &str, attempt: &mut Attempt) -> Result<()> {
    let Shape::Graph(graph) = board.shape() else { return Ok(()) };
    let mut names: Vec<String> = Vec::new();
    for variable in
        all.iter().filter(|variable| is_named(variable, NODE_LISTS) || variable.name.ends_with("nodes_from"))
    {
        let items = variable.constant().map_or(&[][..], Value::items);
        let listed: Vec<String> =
            items.iter().filter(|item| item.is_text()).map(|item| unescaped(item.raw).into()).collect();
        if listed.len() == items.len() && listed.iter().any(|name| graph.find(name).is_some()) {
            variable.account(attempt);
            names.extend(listed);
        }
    }
    let numbers: Option<Vec<usize>> = graph.names().iter().map(|name| whole_number(name)).collect();
    if let Some((numbers, (count, part))) = numbers.zip(node_count(own, all, text)) {
        let (first, last) = (numbers.iter().min().copied().unwrap_or(0), numbers.iter().max().copied().unwrap_or(0));
        // A program that counts from 1 often makes room for a node 0 too.
        if first == 0 && last < count || first > 0 && last <= count && count <= last + 1 {
            names.extend((first.min(1)..if first == 0 { count } else { last + 1 }).map(|node| node.to_string()));
        } else if count > last {
            let complaint = "counts more nodes than have edges, and they could be numbered from 0 or from 1: list them";
            return Err(attempt.refuse(part, complaint));
        }
    }
    names.sort_unstable();
    names.dedup();
    names.retain(|name| graph.find(name).is_none());
    if let Some(first) = names.first() {
        attempt.note(&format!("the program also has nodes with no edges, such as {}", quoted(first)));
    }
    names.into_iter().try_for_each(|name| board.edit(&Edit::AddNode { name }))
}

/// As in `Graph(5)`, `Graph g(V);`, `[[] for _ in range(5)]` or `n = 5`, with the part of the file that gives it.
fn node_count<'a>(own: &Variable<'a>, all: &[Variable<'a>], text: &'a str) -> Option<(usize, &'a str)> {
    let given_once = |test: &dyn Fn(&Variable) -> bool| match all.iter().filter(|one| test(one)).collect::<Vec<_>>()[..]
    {
        [only] => Some((whole_number(only.constant()?.raw)?, only.raw)),
        _ => None,
    };
    let argument = |line: &'a str| {
        let argument = line.split_once('(')?.1.split([')', ',']).next()?.trim();
        whole_number(argument).map(|count| (count, line)).or_else(|| given_once(&|one| one.name == argument))
    };
    let declared = || text.lines().map(str::trim).find(|line| line.starts_with("Graph ") && line.ends_with(");"));
    let maker = own
        .maker
        .lines()
        .next()
        .filter(|line| !line.starts_with('{') && (!line.starts_with('[') || line.contains("range(")));
    let count = maker.or_else(declared).and_then(argument).or_else(|| given_once(&|one| is_named(one, NODE_COUNTS)));
    count.filter(|&(count, _)| count <= MOST_COUNTED)
}

/// Refuses a table of costs, of h or of walls that has not been used.
pub fn check(board: &Board, all: &[Variable], attempt: &Attempt) -> Result<()> {
    for variable in all.iter().filter(|variable| attempt.unread(variable.raw).is_some()) {
        let Some(table) = variable.filled().ok().flatten().or_else(|| variable.constant().cloned()) else { continue };
        let values = if table.pairs().is_empty() {
            table.words()
        } else {
            table.pairs().iter().flat_map(|[_, value]| value.words()).collect()
        };
        let numbers: Vec<&str> = values.into_iter().filter(|value| is_number(value) && !is_infinite(value)).collect();
        // A search's own distances begin as a 0 and one large number.
        let is_varied = numbers
            .iter()
            .filter(|&&value| value != "0")
            .any(|value| numbers.iter().any(|other| other != value && *other != "0"));
        let is_node = |word: &str| matches!(board.shape(), Shape::Graph(graph) if graph.find(word).is_some());
        let is_by_node = |[key, value]: &[Value; 2]| {
            value.items().is_empty() && (is_node(key.bare()) || words(key.raw).all(is_node))
        };
        let name = variable.name.to_ascii_lowercase();
        let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        let is_of_the_board = has(OF_THE_BOARD) && numbers.iter().any(|&number| number != "0") && !table.is_text()
            || is_varied && (name == "h" || table.pairs().iter().any(is_by_node));
        if is_of_the_board && (has(OF_THE_BOARD) && !name.contains("expect") || !has(OF_OTHER_THINGS)) {
            let cause = format!(
                "{} belongs to the board, but cannot be read beside it: write it into the board, or take it out",
                quoted(variable.name)
            );
            return Err(attempt.fault(variable.raw, &cause));
        }
    }
    Ok(())
}
