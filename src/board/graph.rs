//! Graphs of named nodes, and the builder that every graph reader uses.

use std::collections::HashMap;

use super::{Cost, Node, alphabetical};
use crate::error::{Error, Result, quoted};
use crate::limits::{GRAPH_EDGES, GRAPH_NODES};
use crate::words::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edge {
    pub from: Node,
    pub to: Node,
    pub cost: Cost,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graph {
    /// In alphabetical order.
    names: Vec<String>,
    /// In the order listed, with no repeats.
    edges: Vec<Edge>,
    directed: bool,
    /// The heuristic value of each node, where one is given.
    estimates: Vec<Option<Cost>>,
    /// Where each node is drawn, in units of about one edge's length, if the file says.
    positions: Option<Vec<[f64; 2]>>,
}

impl Graph {
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    pub fn is_directed(&self) -> bool {
        self.directed
    }

    pub fn estimate(&self, node: Node) -> Option<Cost> {
        self.estimates[node as usize]
    }

    pub fn positions(&self) -> Option<&[[f64; 2]]> {
        self.positions.as_deref()
    }

    pub fn set_positions(&mut self, positions: Vec<[f64; 2]>) {
        self.positions = Some(positions);
    }

    /// Every move that can be made, in the order listed: an undirected edge gives two.
    pub fn arcs(&self) -> impl Iterator<Item = Edge> + Clone {
        self.edges.iter().flat_map(|&edge| {
            let back = Edge { from: edge.to, to: edge.from, ..edge };
            [Some(edge), (!self.directed && edge.from != edge.to).then_some(back)].into_iter().flatten()
        })
    }
}

/// Collects nodes and edges in any order. Until [`finish`](Self::finish), nodes are numbered as they first appear.
#[derive(Default)]
pub(crate) struct GraphBuilder {
    directed: bool,
    numbers: HashMap<String, Node>,
    edges: Vec<Edge>,
    edge_between: HashMap<(Node, Node), usize>,
    estimates: HashMap<Node, Cost>,
    positions: HashMap<Node, [f64; 2]>,
    has_clashing_costs: bool,
}

impl GraphBuilder {
    pub fn new(directed: bool) -> Self {
        Self { directed, ..Self::default() }
    }

    /// The node of that name, added if it is new.
    pub fn node(&mut self, name: &str) -> Result<Node> {
        if let Some(&node) = self.numbers.get(name) {
            return Ok(node);
        }
        if name.is_empty() || name.contains(char::is_control) {
            return Err(Error::new(format!("{} cannot be the name of a node", quoted(name))));
        }
        if self.numbers.len() == GRAPH_NODES {
            return Err(Error::new(format!("the graph has more than the limit of {}", count(GRAPH_NODES, "node"))));
        }
        let node = self.numbers.len() as Node;
        self.numbers.insert(name.to_owned(), node);
        Ok(node)
    }

    /// An edge that is listed again keeps its first place and its least cost.
    pub fn edge(&mut self, from: Node, to: Node, cost: Cost) -> Result<()> {
        let ends = if self.directed { (from, to) } else { (from.min(to), from.max(to)) };
        if let Some(&index) = self.edge_between.get(&ends) {
            self.has_clashing_costs |= self.edges[index].cost != cost;
            self.edges[index].cost = self.edges[index].cost.min(cost);
            return Ok(());
        }
        if self.edges.len() == GRAPH_EDGES {
            return Err(Error::new(format!("the graph has more than the limit of {}", count(GRAPH_EDGES, "edge"))));
        }
        self.edge_between.insert(ends, self.edges.len());
        self.edges.push(Edge { from, to, cost });
        Ok(())
    }

    pub fn node_count(&self) -> usize {
        self.numbers.len()
    }

    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// Whether an edge was listed again with another cost.
    pub fn has_clashing_costs(&self) -> bool {
        self.has_clashing_costs
    }

    /// Keeps only the edges at these places of [`edges`](Self::edges), in this order, and lets them go both ways.
    pub fn make_undirected(&mut self, order: &[usize]) -> Result<()> {
        let arcs = std::mem::take(&mut self.edges);
        self.edge_between.clear();
        self.directed = false;
        order.iter().map(|&place| arcs[place]).try_for_each(|arc| self.edge(arc.from, arc.to, arc.cost))
    }

    pub fn estimate(&mut self, node: Node, h: Cost) {
        self.estimates.insert(node, h);
    }

    /// Positions are kept only if every node gets one.
    pub fn place(&mut self, node: Node, position: [f64; 2]) {
        self.positions.insert(node, position);
    }

    pub fn finish(mut self) -> Result<Graph> {
        if self.numbers.is_empty() {
            return Err(Error::new("the graph has no nodes"));
        }
        let mut nodes: Vec<(String, Node)> = self.numbers.into_iter().collect();
        nodes.sort_by_cached_key(|(name, _)| alphabetical::sort_key(name));
        let mut renumbered = vec![0; nodes.len()];
        for (new, (_, old)) in nodes.iter().enumerate() {
            renumbered[*old as usize] = new as Node;
        }
        for edge in &mut self.edges {
            (edge.from, edge.to) = (renumbered[edge.from as usize], renumbered[edge.to as usize]);
        }
        Ok(Graph {
            // With no edges there is nothing to have a direction.
            directed: self.directed && !self.edges.is_empty(),
            edges: self.edges,
            estimates: nodes.iter().map(|(_, old)| self.estimates.get(old).copied()).collect(),
            positions: nodes.iter().map(|(_, old)| self.positions.get(old).copied()).collect(),
            names: nodes.into_iter().map(|(name, _)| name).collect(),
        })
    }
}
