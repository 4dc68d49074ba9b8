//! Any board as nodes and edges, for the editor and for those who cannot see it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::typed;
use super::scene::Scene;
use crate::board::Node;
use crate::error::Result;
use crate::figure;

/// A node, and where it is.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct DiagramNode {
    node: Node,
    x: f64,
    y: f64,
    /// Its heuristic value, if the board gives one.
    h: Option<String>,
    /// What it costs to enter a maze's cell. It is 1 on a graph.
    cost: u8,
}

/// An undirected edge is listed once.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct DiagramEdge {
    from: Node,
    to: Node,
    /// Null if every edge costs 1.
    cost: Option<String>,
}

/// The adjacency graph of a board.
#[derive(Serialize, Tsify)]
pub struct Diagram {
    directed: bool,
    /// About how long an edge is.
    unit: f64,
    nodes: Vec<DiagramNode>,
    edges: Vec<DiagramEdge>,
}

#[wasm_bindgen]
impl Scene {
    /// The adjacency graph of the board.
    pub fn diagram(&self) -> Result<Ts<Diagram>> {
        let figure::Diagram { vertices, links, is_directed, unit, .. } = figure::Diagram::new(&self.subject, None);
        let (grid, mut nodes, mut edges) = (self.trace.problem().board.grid(), Vec::new(), Vec::new());
        for vertex in &vertices {
            let (h, cost) = (vertex.h.map(|h| h.to_string()), grid.map_or(1, |grid| grid.cost(vertex.node)));
            nodes.push(DiagramNode { node: vertex.node, x: vertex.at.x, y: vertex.at.y, h, cost });
        }
        for link in links {
            edges.push(DiagramEdge { from: vertices[link.from].node, to: vertices[link.to].node, cost: link.cost });
        }
        typed(&Diagram { directed: is_directed, unit, nodes, edges })
    }
}
