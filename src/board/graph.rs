//! Graphs of named nodes, and the builder that every graph reader uses.

mod editing;

use std::collections::HashMap;

use super::{Cost, Node, alphabetical};
use crate::error::{Error, Result, quoted};
use crate::groups::Groups;
use crate::limits::{GRAPH_EDGES, GRAPH_NODES, too_many};
use crate::sorting;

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
    /// Where each node is drawn, at any scale, if the file says.
    positions: Option<Vec<[f64; 2]>>,
}

impl Graph {
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The node with exactly that name.
    pub fn find(&self, name: &str) -> Option<Node> {
        self.names.binary_search_by(|other| alphabetical::compare(other, name)).ok().map(|node| node as Node)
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

    pub fn set_estimate(&mut self, node: Node, h: Option<Cost>) {
        self.estimates[node as usize] = h;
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
    pub directed: bool,
    /// As listed, with any repeats that have not been merged yet.
    pub edges: Vec<Edge>,
    numbers: HashMap<String, Node>,
    nodes: Vec<ListedNode>,
}

#[derive(Default)]
struct ListedNode {
    name: String,
    estimate: Option<Cost>,
    position: Option<[f64; 2]>,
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
        check_name(name)?;
        if self.nodes.len() == GRAPH_NODES {
            return Err(too_many("graph", GRAPH_NODES, "node"));
        }
        let node = self.nodes.len() as Node;
        self.numbers.insert(name.into(), node);
        self.nodes.push(ListedNode { name: name.into(), ..ListedNode::default() });
        Ok(node)
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn edge(&mut self, from: Node, to: Node, cost: Cost) -> Result<()> {
        // Each may be listed from both ends.
        check_edges(self.edges.len() / 2 + 1)?;
        self.edges.push(Edge { from, to, cost });
        Ok(())
    }

    pub fn estimate(&mut self, node: Node, h: Cost) {
        self.nodes[node as usize].estimate = Some(h);
    }

    /// Positions are kept only if every node gets one.
    pub fn place(&mut self, node: Node, position: [f64; 2]) {
        self.nodes[node as usize].position = Some(position);
    }

    /// An undirected edge is taken to run from its lower end.
    fn tail_and_head(&self, Edge { from, to, .. }: Edge) -> (Node, Node) {
        if self.directed || from < to { (from, to) } else { (to, from) }
    }

    /// The places in `edges` of those that run from each node.
    pub fn places_by_tail(&self) -> Groups<u32> {
        let places = 0..self.edges.len() as u32;
        Groups::new(self.nodes.len(), places.map(|place| (self.tail_and_head(self.edges[place as usize]).0, place)))
    }

    /// An edge that is listed again keeps its first place and its least cost. Tells whether any had two costs.
    pub fn merge_repeats(&mut self) -> bool {
        const REPEAT: Node = Node::MAX;
        // For each head, the latest edge into it that is no repeat. Those with the same tail come together.
        let (mut latest, mut costs_clash) = (vec![u32::MAX; self.nodes.len()], false);
        for &place in self.places_by_tail().all() {
            let edge = self.edges[place as usize];
            let ends = self.tail_and_head(edge);
            let first = latest[ends.1 as usize] as usize;
            if self.edges.get(first).is_some_and(|&first| self.tail_and_head(first) == ends) {
                costs_clash |= self.edges[first].cost != edge.cost;
                self.edges[first].cost = self.edges[first].cost.min(edge.cost);
                self.edges[place as usize].from = REPEAT;
            } else {
                latest[ends.1 as usize] = place;
            }
        }
        self.edges.retain(|edge| edge.from != REPEAT);
        costs_clash
    }

    pub fn finish(mut self) -> Result<Graph> {
        if self.nodes.is_empty() {
            return Err(Error::new("the graph has no nodes"));
        }
        self.merge_repeats();
        let Self { directed, mut edges, mut nodes, .. } = self;
        check_edges(edges.len())?;
        let (mut names, mut estimates, mut positions) = (Vec::new(), Vec::new(), Vec::new());
        let mut renumbered = vec![0; nodes.len()];
        let mut by_name: Vec<usize> = (0..nodes.len()).collect();
        sorting::sort_by(&mut by_name, |&one, &other| alphabetical::compare(&nodes[one].name, &nodes[other].name));
        for old in by_name {
            let node = std::mem::take(&mut nodes[old]);
            renumbered[old] = names.len() as Node;
            names.push(node.name);
            estimates.push(node.estimate);
            if let Some(position) = node.position {
                positions.push(position);
            }
        }
        for edge in &mut edges {
            (edge.from, edge.to) = (renumbered[edge.from as usize], renumbered[edge.to as usize]);
        }
        let positions = (positions.len() == names.len()).then_some(positions);
        // With no edges there is nothing to have a direction.
        Ok(Graph { directed: directed && !edges.is_empty(), names, edges, estimates, positions })
    }
}

fn check_name(name: &str) -> Result<()> {
    if name.is_empty() || name.chars().any(char::is_control) {
        return Err(Error::new(format!("{} cannot be the name of a node", quoted(name))));
    }
    Ok(())
}

fn check_edges(count: usize) -> Result<()> {
    if count > GRAPH_EDGES { Err(too_many("graph", GRAPH_EDGES, "edge")) } else { Ok(()) }
}
