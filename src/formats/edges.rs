//! Graphs as a list, which is also the product's own text for them:
//!
//! ```text
//! a -> b 3
//! b -> "New York" 0.5
//! a h=2
//! start=a
//! goal="New York"
//! ```

use std::collections::HashSet;
use std::fmt::Write;

use super::Line;
use crate::board::{Board, Cost, Graph, GraphBuilder, LabelStyle, Labels, Node, Shape};
use crate::error::{Error, Result, quoted};

enum Row {
    Edge { from: String, to: String, directed: bool, cost: Option<String> },
    Node { name: String, h: Option<String> },
    Start(String),
    Goal(String),
}

/// Words are parted by spaces. One in double quotes may hold spaces, and a doubled quote.
fn words(text: &str) -> Vec<String> {
    let (mut words, mut in_quotes, mut previous) = (Vec::<String>::new(), false, ' ');
    for c in text.chars() {
        if !in_quotes && previous.is_whitespace() && !c.is_whitespace() {
            words.push(String::new());
        }
        let is_text = if c == '"' { !in_quotes && previous == '"' } else { in_quotes || !c.is_whitespace() };
        in_quotes ^= c == '"';
        if let Some(word) = words.last_mut().filter(|_| is_text) {
            word.push(c);
        }
        previous = c;
    }
    words
}

fn row(line: &Line) -> Option<Row> {
    match &words(line.text)[..] {
        [word] if line.text.trim_start().starts_with("start=") => Some(Row::Start(word["start=".len()..].into())),
        [word] if line.text.trim_start().starts_with("goal=") => Some(Row::Goal(word["goal=".len()..].into())),
        [name] => Some(Row::Node { name: name.clone(), h: None }),
        [name, h] => Some(Row::Node { name: name.clone(), h: Some(h.strip_prefix("h=")?.into()) }),
        [from, joint, to, cost @ ..] if cost.len() < 2 && ["-", "--", "->"].contains(&joint.as_str()) => {
            Some(Row::Edge { from: from.clone(), to: to.clone(), directed: joint == "->", cost: cost.first().cloned() })
        }
        _ => None,
    }
}

/// Most lines are rows of this kind, some can be nothing else, and nothing is drawn downwards.
pub(super) fn recognise(lines: &[Line]) -> bool {
    let is_drawn = |line: &Line| line.text.chars().all(|c| "|/\\ ".contains(c));
    lines.iter().any(|line| matches!(row(line), Some(Row::Edge { .. } | Row::Start(_) | Row::Node { h: Some(_), .. })))
        && lines.iter().filter_map(row).count() * 2 > lines.len()
        && !lines.iter().any(is_drawn)
}

/// One arrow makes the graph directed; an edge with none then goes both ways.
pub(super) fn read(lines: &[Line]) -> Result<Board> {
    let has_arrows = lines.iter().any(|line| matches!(row(line), Some(Row::Edge { directed: true, .. })));
    let mut graph = GraphBuilder::new(has_arrows);
    for line in lines {
        add(&mut graph, line).map_err(|error| error.on_line(line.number))?;
    }
    let mut board = Board::new(Shape::Graph(graph.finish()?), None, Vec::new());
    let (labels, mut goals) = (Labels::new(&board, LabelStyle::Auto), Vec::new());
    for line in lines {
        let find = |role, name: &str| labels.require(role, name).map_err(|error| error.on_line(line.number));
        match row(line) {
            Some(Row::Start(_)) if board.start.is_some() => {
                return Err(Error::new("a second start").on_line(line.number));
            }
            Some(Row::Start(name)) => board.start = Some(find("the start", &name)?),
            Some(Row::Goal(name)) => goals.push(find("the goal", &name)?),
            _ => {}
        }
    }
    board.set_goals(goals);
    Ok(board)
}

fn add(graph: &mut GraphBuilder, line: &Line) -> Result<()> {
    let unknown =
        || Error::new(format!("{} is not an edge (a - b, a -> b 3) or a node (a h=2)", quoted(line.text.trim())));
    match row(line).ok_or_else(unknown)? {
        Row::Start(_) | Row::Goal(_) => {}
        Row::Node { name, h } => {
            let node = graph.node(&name)?;
            if let Some(h) = h {
                graph.estimate(node, Cost::parse(&h)?);
            }
        }
        Row::Edge { from, to, directed, cost } => {
            let (from, to) = (graph.node(&from)?, graph.node(&to)?);
            let cost = cost.map_or(Ok(Cost::ONE), |cost| Cost::parse(&cost))?;
            graph.edge(from, to, cost)?;
            if !directed {
                graph.edge(to, from, cost)?;
            }
        }
    }
    Ok(())
}

/// An edge on each line, then the nodes that have an h or no edge, then the start and goals.
pub(super) fn write(board: &Board, graph: &Graph) -> String {
    let name = |node: Node| match &graph.names()[node as usize] {
        plain if plain.chars().all(char::is_alphanumeric) => plain.clone(),
        other => format!("\"{}\"", other.replace('"', "\"\"")),
    };
    let joint = if graph.is_directed() { "->" } else { "-" };
    let has_costs = graph.edges().iter().any(|edge| edge.cost != Cost::ONE);
    let mut text = String::new();
    for edge in graph.edges() {
        let cost = if has_costs { format!(" {}", edge.cost) } else { String::new() };
        let _ = writeln!(text, "{} {joint} {}{cost}", name(edge.from), name(edge.to));
    }
    let joined: HashSet<Node> = graph.edges().iter().flat_map(|edge| [edge.from, edge.to]).collect();
    for node in 0..graph.names().len() as Node {
        let _ = match graph.estimate(node) {
            Some(h) => writeln!(text, "{} h={h}", name(node)),
            None if joined.contains(&node) => Ok(()),
            None => writeln!(text, "{}", name(node)),
        };
    }
    text.extend(board.start.map(|start| format!("start={}\n", name(start))));
    text.extend(board.goals.iter().map(|&goal| format!("goal={}\n", name(goal))));
    text
}
