//! What a program keeps beside its board: heuristic values, a start, a goal, and whether the edges go one way.

use super::variable::Variable;
use crate::board::{Board, Node, Shape};
use crate::error::{Alternative, Result, quoted};
use crate::formats::attempt::Attempt;
use crate::formats::fields::{is_among, is_number, whole_number};
use crate::formats::graph::listing::cost_of;
use crate::formats::source::literal::{Value, unescaped};

const STARTS: &[&str] = &["start", "source", "src", "initial", "begin", "entrance"];
const GOALS: &[&str] = &["goal", "end", "target", "dest", "destination", "finish", "exit"];
/// Tables of a number for each node that are not heuristic values.
const OTHER_TABLES: &[&str] =
    &["index", "idx", "id", "degree", "level", "depth", "colo", "expect", "result", "cost", "weight", "count", "order"];

/// Whether the program says that the graph in `variable` is directed.
pub fn direction(variable: &Variable, all: &[Variable], text: &str, attempt: &mut Attempt) -> Option<bool> {
    if let Some(flag) = all.iter().find(|one| {
        one.name == "directed" && one.constant().is_some_and(|value| is_among(value.raw, &["true", "false"]))
    }) {
        attempt.used(flag.raw);
        return flag.constant().map(|value| is_among(value.raw, &["true"]));
    }
    // As in `G.add_edges_from(edges)`.
    let is_handed_to = |graph: &&Variable| {
        let (receiver, argument) = (format!("{}.", graph.name), format!("_from({})", variable.name));
        text.lines().any(|line| line.trim_start().starts_with(&receiver) && line.contains(&argument))
    };
    direction_of_maker(variable.maker).or_else(|| direction_of_maker(all.iter().find(is_handed_to)?.maker))
}

/// From the class that makes a graph, such as `DiGraph()` or `Graph(directed=True)`.
fn direction_of_maker(maker: &str) -> Option<bool> {
    let call = maker.split([')', '\n']).next()?.replace(' ', "").to_ascii_lowercase();
    let flag = |name: &str| Some(call.split_once(&format!("{name}="))?.1.starts_with("true"));
    if let Some(directed) = flag("undirected").map(|undirected| !undirected).or_else(|| flag("directed")) {
        return Some(directed);
    }
    let class =
        maker.trim_start_matches("new ").split(|c: char| !c.is_alphanumeric() && c != '.').next()?.to_ascii_lowercase();
    let is_undirected = class.contains("undirected") || class.ends_with("x.graph");
    (is_undirected || class.contains("digraph") || class.contains("directed")).then_some(!is_undirected)
}

/// Takes the one table that gives a number for the nodes of a graph.
pub fn add_estimates(board: &mut Board, variables: &[Variable], attempt: &mut Attempt) -> Result<()> {
    let Shape::Graph(graph) = board.shape() else { return Ok(()) };
    let mut tables = Vec::new();
    for variable in variables {
        let Some(table) = variable.filled().ok().and_then(|filled| filled.or_else(|| variable.constant().cloned()))
        else {
            continue;
        };
        let (name, pairs) = (variable.name.to_ascii_lowercase(), table.pairs());
        let is_named = name.contains("heur") || name == "h" || name.starts_with("h_") || name.contains("sld");
        let is_by_number = table.items().len() == graph.names().len()
            && (0..).zip(graph.names()).all(|(number, name): (usize, _)| *name == number.to_string());
        if is_named && is_by_number && table.items().iter().all(|h| is_number(h.raw)) {
            tables.push((true, variable, (0..graph.names().len() as Node).map(Some).collect(), table));
            continue;
        }
        let nodes: Vec<_> =
            pairs.iter().map(|[key, _]| graph.find(&key.cell().unwrap_or_else(|| unescaped(key.raw).into()))).collect();
        if !nodes.iter().any(Option::is_some) || !pairs.iter().all(|[_, h]| is_number(h.raw)) {
            continue;
        }
        let covers_graph = nodes.iter().all(Option::is_some) && nodes.len() * 2 > graph.names().len();
        // A search's own distances begin as a 0 and one large number.
        let values = || pairs.iter().map(|[_, h]| h.raw).filter(|&h| h != "0");
        let is_varied = values().any(|h| Some(h) != values().next());
        if is_named || covers_graph && is_varied && !OTHER_TABLES.iter().any(|other| name.contains(other)) {
            tables.push((is_named, variable, nodes, table));
        }
    }
    let any_is_named = tables.iter().any(|table| table.0);
    tables.retain(|table| table.0 == any_is_named);
    let [(_, variable, nodes, table)] = &tables[..] else { return Ok(()) };
    let entries = table.pairs().iter().map(|[key, h]| (key, h)).chain(table.items().iter().map(|h| (h, h)));
    for (&node, (key, h)) in nodes.iter().zip(entries) {
        match node {
            Some(node) => board.graph_mut()?.set_estimate(node, Some(cost_of(h.raw, attempt)?)),
            None => attempt.set_aside(key.bare(), "has a heuristic value but is not in the graph, and was left out"),
        }
    }
    variable.account(attempt);
    attempt.note(&format!("{} was read as the heuristic values", quoted(variable.name)));
    Ok(())
}

/// Takes a start or a goal that is given once, unless the board marks its own.
pub fn add_ends(board: &mut Board, variables: &[Variable], text: &str, attempt: &mut Attempt) -> Result<()> {
    // If either is counted up, they are the two ends of a queue.
    let is_counted_up = |name: &&str| [" +=", "+=", "++"].iter().any(|sign| text.contains(&format!("{name}{sign}")));
    if STARTS.iter().chain(GOALS).any(is_counted_up) {
        return Ok(());
    }
    for (names, is_start) in [(STARTS, true), (GOALS, false)] {
        let is_named = |variable: &&Variable| {
            let name = variable.name.to_ascii_lowercase();
            names.contains(
                &["node", "vertex", "city", "state", "pos", "point", "cell", "_"]
                    .iter()
                    .fold(&*name, |name, ending| name.trim_end_matches(ending)),
            )
        };
        let given: Vec<_> =
            variables.iter().filter(is_named).filter_map(|variable| Some((variable, variable.constant()?))).collect();
        let [(variable, value)] = given[..] else { continue };
        let is_marked = if is_start { board.start.is_some() } else { !board.goals.is_empty() };
        let Some(node) = node_of(value, board).filter(|_| !is_marked) else { continue };
        if !board.is_open(node) {
            if attempt.title == "maze matrix" && attempt.hints.ones_are_open.is_none() {
                let answers = [("read 1 as floor", "1"), ("read 0 as floor, and leave it out", "0")];
                let question =
                    attempt.fault(variable.raw, &format!("{} is on a wall if 1 is a wall", quoted(variable.name)));
                return Err(
                    question.offering(answers.map(|(action, digit)| Alternative::new(action, "open", digit)).into())
                );
            }
            continue;
        }
        if is_start {
            board.start = Some(node);
        } else {
            board.set_goals(vec![node]);
        }
        attempt.used(variable.raw);
        let (role, how) = (
            if is_start { "start" } else { "goal" },
            if board.grid().is_some() { ", by its row and then its column" } else { "" },
        );
        attempt.note(&format!("{} was read as the {role}{how}", quoted(variable.name)));
    }
    Ok(())
}

fn node_of(value: &Value, board: &Board) -> Option<Node> {
    let index = |value: &Value| u32::try_from(whole_number(value.raw)?).ok();
    match (board.shape(), value.items()) {
        (Shape::Graph(graph), []) => graph.find(&unescaped(value.raw)),
        (Shape::Graph(graph), _) => graph.find(&value.cell()?),
        (Shape::Grid(grid), [row, col]) => grid.cell(index(row)?, index(col)?),
        _ => None,
    }
}
