//! Graphs as an edge list, and as DOT.

use crate::board::{Board, Cost, Graph, Node};

fn has_costs(graph: &Graph) -> bool {
    graph.edges().iter().any(|edge| edge.cost != Cost::ONE)
}

/// An edge on each line, then the nodes that have an h or no edge, then the start and goals.
pub(super) fn edges(board: &Board, graph: &Graph) -> String {
    let quoted = |node: Node| format!("\"{}\"", graph.names()[node as usize].replace('"', "\"\""));
    let name = |node: Node| match &graph.names()[node as usize] {
        plain if plain.chars().all(char::is_alphanumeric) => plain.clone(),
        _ => quoted(node),
    };
    let (joint, has_costs) = (if graph.is_directed() { "->" } else { "-" }, has_costs(graph));
    let mut is_joined = vec![false; graph.names().len()];
    let mut lines = Vec::new();
    for edge in graph.edges() {
        let cost = if has_costs { format!(" {}", edge.cost) } else { String::new() };
        lines.push(format!("{} {joint} {}{cost}\n", name(edge.from), name(edge.to)));
        (is_joined[edge.from as usize], is_joined[edge.to as usize]) = (true, true);
    }
    lines.extend(board.nodes().filter_map(|node| match graph.estimate(node) {
        Some(h) => Some(format!("{} h={h}\n", name(node))),
        // In quotes, a lone name cannot be taken for a title or a row of a maze.
        None => (!is_joined[node as usize]).then(|| quoted(node) + "\n"),
    }));
    lines.extend(board.start.map(|start| format!("start={}\n", name(start))));
    lines.extend(board.goals.iter().map(|&goal| format!("goal={}\n", name(goal))));
    lines.concat()
}

pub(super) fn dot(board: &Board, graph: &Graph) -> String {
    let name = |node: Node| format!("\"{}\"", graph.names()[node as usize].replace('\\', "\\\\").replace('"', "\\\""));
    let nodes = board.nodes().map(|node| {
        let attributes = [
            graph.estimate(node).map(|h| format!("h={h}")),
            graph.positions().map(|all| all[node as usize]).map(|[x, y]| format!("pos=\"{x},{}!\"", 0.0 - y)),
            (board.start == Some(node)).then(|| "start=true, style=bold".into()),
            board.goals.binary_search(&node).is_ok().then(|| "goal=true, peripheries=2".into()),
        ];
        let attributes = attributes.into_iter().flatten().collect::<Vec<_>>().join(", ");
        format!("  {}{};\n", name(node), if attributes.is_empty() { attributes } else { format!(" [{attributes}]") })
    });
    let (kind, joint) = if graph.is_directed() { ("digraph", "->") } else { ("graph", "--") };
    // Graphviz's own `weight` must be whole, and pulls on the drawing, so a cost is written as the label.
    let has_costs = has_costs(graph);
    let edges = graph.edges().iter().map(|edge| {
        let cost = if has_costs { format!(" [label={}]", edge.cost) } else { String::new() };
        format!("  {} {joint} {}{cost};\n", name(edge.from), name(edge.to))
    });
    format!("{kind} {{\n{}}}\n", nodes.chain(edges).collect::<String>())
}
