//! Changes to a graph's nodes and edges. Each checks all that could refuse it before it changes anything.

use std::collections::HashMap;

use super::{Edge, Graph, check_edges, check_name};
use crate::board::positions::spot_for_new_node;
use crate::board::{Board, Node, alphabetical};
use crate::error::{Error, Result, quoted};
use crate::limits::{GRAPH_NODES, too_many};
use crate::sorting;

impl Board {
    pub(in crate::board) fn add_node(&mut self, name: &str) -> Result<()> {
        let graph = self.graph_mut()?;
        graph.check_new_name(name)?;
        if graph.names.len() == GRAPH_NODES {
            return Err(too_many("graph", GRAPH_NODES, "node"));
        }
        if let Some(positions) = &mut graph.positions {
            positions.push(spot_for_new_node(positions));
        }
        graph.names.push(name.into());
        graph.estimates.push(None);
        self.renumber(None)
    }

    pub(in crate::board) fn remove_node(&mut self, node: Node) -> Result<()> {
        if self.graph_mut()?.names.len() == 1 {
            return Err(Error::unsuitable("a graph needs at least one node"));
        }
        self.renumber(Some(node))
    }

    pub(in crate::board) fn rename_node(&mut self, node: Node, name: &str) -> Result<()> {
        let graph = self.graph_mut()?;
        if graph.names[node as usize] != name {
            graph.check_new_name(name)?;
            graph.names[node as usize] = name.into();
        }
        self.renumber(None)
    }

    /// Numbers the nodes alphabetically again, leaving out `removed`. All that refers to a node follows it.
    fn renumber(&mut self, removed: Option<Node>) -> Result<()> {
        let graph = self.graph_mut()?;
        let mut order: Vec<usize> = (0..graph.names.len()).filter(|&old| Some(old as Node) != removed).collect();
        sorting::sort_by(&mut order, |&one, &other| alphabetical::compare(&graph.names[one], &graph.names[other]));
        let mut numbers = vec![None; graph.names.len()];
        for (new, &old) in (0..).zip(&order) {
            numbers[old] = Some(new);
        }
        let follow = |old: Node| numbers[old as usize];
        let follow_edge = |edge: &Edge| Some(Edge { from: follow(edge.from)?, to: follow(edge.to)?, ..*edge });

        graph.names = reordered(&graph.names, &order);
        graph.estimates = reordered(&graph.estimates, &order);
        graph.positions = graph.positions().map(|positions| reordered(positions, &order));
        graph.edges = graph.edges.iter().filter_map(follow_edge).collect();
        self.start = self.start.and_then(follow);
        self.set_goals(self.goals.iter().copied().filter_map(follow).collect());
        Ok(())
    }
}

impl Graph {
    /// An edge that is there already keeps its place in the list. A new one goes last.
    pub(in crate::board) fn set_edge(&mut self, edge: Edge) -> Result<()> {
        if let Some(place) = self.place_of_edge(edge.from, edge.to) {
            self.edges[place].cost = edge.cost;
        } else {
            check_edges(self.edges.len() + 1)?;
            self.edges.push(edge);
        }
        Ok(())
    }

    pub(in crate::board) fn remove_edge(&mut self, from: Node, to: Node) -> Result<()> {
        let missing = || Error::unsuitable(format!("there is no edge from {} to {}", self.quote(from), self.quote(to)));
        let place = self.place_of_edge(from, to).ok_or_else(missing)?;
        self.edges.remove(place);
        Ok(())
    }

    pub(in crate::board) fn forget_positions(&mut self) {
        self.positions = None;
    }

    /// A two-way edge becomes one arrow, pointing as it was listed. Two opposite arrows become one edge.
    pub fn set_directed(&mut self, directed: bool) -> Result<()> {
        if self.directed && !directed {
            self.edges = self.without_opposites()?;
        }
        self.directed = directed;
        Ok(())
    }

    fn without_opposites(&self) -> Result<Vec<Edge>> {
        let (mut kept, mut costs) = (Vec::new(), HashMap::new());
        for &edge in &self.edges {
            match costs.insert((edge.from.min(edge.to), edge.from.max(edge.to)), edge.cost) {
                None => kept.push(edge),
                Some(cost) if cost == edge.cost => {}
                Some(cost) => {
                    let (from, to, back) = (self.quote(edge.to), self.quote(edge.from), edge.cost);
                    return Err(Error::unsuitable(format!(
                        "{from} to {to} costs {cost}, but the way back costs {back}: make them equal, or remove one"
                    )));
                }
            }
        }
        Ok(kept)
    }

    fn place_of_edge(&self, from: Node, to: Node) -> Option<usize> {
        let runs = |edge: &Edge, ends| (edge.from, edge.to) == ends;
        self.edges.iter().position(|edge| runs(edge, (from, to)) || !self.directed && runs(edge, (to, from)))
    }

    fn check_new_name(&self, name: &str) -> Result<()> {
        check_name(name)?;
        if name.trim() != name {
            return Err(Error::unsuitable(format!("the name {} begins or ends with a space", quoted(name))));
        }
        if self.find(name).is_some() {
            return Err(Error::unsuitable(format!("there is already a node called {}", quoted(name))));
        }
        Ok(())
    }

    fn quote(&self, node: Node) -> String {
        quoted(&self.names[node as usize])
    }
}

fn reordered<T: Clone>(items: &[T], order: &[usize]) -> Vec<T> {
    order.iter().map(|&place| items[place].clone()).collect()
}
