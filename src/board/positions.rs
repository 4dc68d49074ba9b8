//! Where a user has put the nodes of a graph. They stay there while its text is edited.

#[cfg(any(test, feature = "full"))]
use std::collections::HashMap;

#[cfg(any(test, feature = "full"))]
use super::Shape;
use super::{Board, Node, edge_unit, layout};
use crate::error::{Error, Result};

type Point = [f64; 2];

/// No node is drawn further than this from the origin.
pub(crate) const FURTHEST: f64 = 1e6;
/// With more new nodes than this, it is another graph, and is laid out afresh.
#[cfg(any(test, feature = "full"))]
const MOST_NEW_NODES: usize = 20;

pub(crate) fn checked_position(point: Point) -> Result<Point> {
    if point.iter().all(|value| value.abs() <= FURTHEST) {
        // Three decimals are finer than any screen, and survive being saved as text.
        return Ok(point.map(|value| (value * 1000.0).round() / 1000.0));
    }
    Err(Error::new(format!("a position must be two numbers from -{FURTHEST} to {FURTHEST}")))
}

fn distance([x, y]: Point, [other_x, other_y]: Point) -> f64 {
    (x - other_x).hypot(y - other_y)
}

impl Board {
    /// From now on the other nodes stay where they are, too.
    pub(crate) fn move_node(&mut self, node: Node, to: Point) -> Result<()> {
        let (to, start, graph) = (checked_position(to)?, self.start, self.graph_mut()?);
        let mut positions = layout(graph, start);
        positions[node as usize] = to;
        graph.set_positions(positions);
        Ok(())
    }

    /// A tree hangs from its start. This keeps it as it was drawn while the start was `earlier`.
    #[cfg(any(test, feature = "full"))]
    pub(crate) fn keep_drawing_from(&mut self, earlier: Option<Node>) {
        let start = self.start;
        let Ok(graph) = self.graph_mut() else { return };
        let drawn = layout(graph, earlier);
        if drawn != layout(graph, start) {
            graph.set_positions(drawn);
        }
    }

    /// The node of a graph that is drawn nearest to `point`, and where that is.
    #[cfg(any(test, feature = "full"))]
    pub(crate) fn nearest_node(&self, point: Point) -> Option<(Node, Point)> {
        let Shape::Graph(graph) = self.shape() else { return None };
        (0..).zip(layout(graph, self.start)).min_by(|a, b| distance(a.1, point).total_cmp(&distance(b.1, point)))
    }

    /// Keeps the nodes that `earlier` had placed where they were, and puts each new one beside its neighbours.
    #[cfg(any(test, feature = "full"))]
    pub(crate) fn keep_positions_of(&mut self, earlier: &Self) {
        let (Shape::Graph(old), Ok(graph)) = (earlier.shape(), self.graph_mut()) else { return };
        let Some(placed) = old.positions().filter(|_| graph.positions().is_none()) else { return };
        let by_name: HashMap<String, Node> = old.names().iter().cloned().zip(0..).collect();
        let old_position = |name| by_name.get(name).map(|&node| placed[node as usize]);
        let mut positions: Vec<Option<Point>> = graph.names().iter().map(old_position).collect();
        let new: Vec<usize> = (0..positions.len()).filter(|&node| positions[node].is_none()).collect();
        if new.len() > MOST_NEW_NODES || new.len() == positions.len() {
            return;
        }
        for node in new {
            let ends = graph.edges().iter().flat_map(|edge| [(edge.from, edge.to), (edge.to, edge.from)]);
            let neighbour = ends.filter(|&(from, _)| from as usize == node).find_map(|(_, to)| positions[to as usize]);
            positions[node] = free_spot(neighbour.unwrap_or(placed[0]), &positions, edge_unit(placed));
        }
        if let Some(positions) = positions.into_iter().collect() {
            graph.set_positions(positions);
        }
    }
}

/// Clear of all the nodes that are `placed`, and near the first.
pub(super) fn spot_for_new_node(placed: &[Point]) -> Point {
    let taken: Vec<_> = placed.iter().copied().map(Some).collect();
    free_spot(placed[0], &taken, edge_unit(placed)).unwrap_or(placed[0])
}

/// The nearest spot to `near`, in one of eight directions, that is clear of every node.
fn free_spot([x, y]: Point, taken: &[Option<Point>], unit: f64) -> Option<Point> {
    const WAYS: [Point; 8] = [[1., 0.], [0., 1.], [-1., 0.], [0., -1.], [1., 1.], [-1., 1.], [1., -1.], [-1., -1.]];
    let spots = (1..400)
        .map(|steps| f64::from(steps) * unit)
        .flat_map(|far| WAYS.map(|[across, down]| [x + across * far, y + down * far]));
    spots
        .filter_map(|spot| checked_position(spot).ok())
        .find(|&spot| taken.iter().flatten().all(|&other| distance(spot, other) > 0.8 * unit))
}
