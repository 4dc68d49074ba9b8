//! Where to draw the nodes of a graph whose file does not say. The same graph always gets the same drawing.

mod layers;
mod springs;
#[cfg(test)]
mod tests;

use super::{Graph, Node};
use crate::sorting;

type Point = [f64; 2];

/// Nodes plus edges, summed over all attempts: small graphs get many tries at a drawing with no crossings.
const EFFORT: usize = 800;
/// Beyond this many nodes plus edges the simulation is slow and its picture a tangle, so nodes go in rows.
const LARGEST_SIMULATED: usize = 1500;

/// A position for each node: as given, or else in units of about one edge's length. A tree hangs from `start`.
pub(crate) fn layout(graph: &Graph, start: Option<Node>) -> Vec<Point> {
    if let Some(given) = graph.positions() {
        return given.to_vec();
    }
    let nodes = graph.names().len();
    let ends = graph.edges().iter().map(|edge| (edge.from as usize, edge.to as usize));
    let links: Vec<_> = ends.filter(|(from, to)| from != to).collect();
    let size = nodes + links.len();
    if size > LARGEST_SIMULATED {
        let per_row = nodes.isqrt() + 1;
        return (0..nodes).map(|node| [(node % per_row) as f64, (node / per_row) as f64]).collect();
    }
    let attempts = (EFFORT / size).clamp(1, 24);
    let pieces = pieces(nodes, &links);
    let draw_piece = |members: &Vec<usize>| {
        let local = |node: usize| members.binary_search(&node).ok();
        let links: Vec<_> = links.iter().filter_map(|&(from, to)| local(from).zip(local(to))).collect();
        let longest_name = members.iter().map(|&node| graph.names()[node].chars().count()).max().unwrap_or(0);
        let arrows = if graph.is_directed() {
            Some(links.clone())
        } else {
            layers::away_from(start.and_then(|start| local(start as usize)).unwrap_or(0), members.len(), &links)
        };
        if let Some(points) = arrows.and_then(|arrows| layers::draw(members.len(), &arrows, longest_name)) {
            return points;
        }
        let points = springs::draw(members.len(), &links, attempts);
        let drift: f64 = links.iter().map(|&(from, to)| points[to][0] - points[from][0]).sum();
        // Arrows read best from left to right.
        let flip = if graph.is_directed() && drift < 0.0 { -1.0 } else { 1.0 };
        points.into_iter().map(|[x, y]| [x * flip, y]).collect()
    };
    let drawings = pack(pieces.iter().map(draw_piece).collect());
    let mut points = vec![[0.0; 2]; nodes];
    for (&node, point) in pieces.iter().flatten().zip(drawings.into_iter().flatten()) {
        points[node] = point.map(|value| (value * 100.0).round() / 100.0);
    }
    points
}

/// About how long an edge is among these points: 1, unless they were given at quite another scale.
pub(crate) fn edge_unit(points: &[Point]) -> f64 {
    const SAMPLE: usize = 50;
    let to_nearest = |[x, y]: &Point| {
        let distances = points.iter().map(|[other_x, other_y]| (x - other_x).hypot(y - other_y));
        distances.filter(|&distance| distance > 0.0).min_by(f64::total_cmp)
    };
    let mut gaps: Vec<f64> = points.iter().take(SAMPLE).filter_map(to_nearest).collect();
    sorting::sort_by(&mut gaps, f64::total_cmp);
    gaps.get(gaps.len() / 2).copied().filter(|median| !(0.4..=3.0).contains(median)).unwrap_or(1.0)
}

/// The nodes of each connected piece, rising.
fn pieces(nodes: usize, links: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let mut leaders: Vec<usize> = (0..nodes).collect();
    for &(from, to) in links {
        let (kept, merged) = (leaders[from].min(leaders[to]), leaders[from].max(leaders[to]));
        leaders.iter_mut().filter(|leader| **leader == merged).for_each(|leader| *leader = kept);
    }
    let mut pieces = vec![Vec::new(); nodes];
    for (node, leader) in leaders.into_iter().enumerate() {
        pieces[leader].push(node);
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// Sets drawings side by side, an edge's length apart, in rows that make a block wider than it is tall.
fn pack(mut drawings: Vec<Vec<Point>>) -> Vec<Vec<Point>> {
    let extent = |points: &[Point], axis: usize| {
        let values = || points.iter().map(|point| point[axis]);
        let least = values().fold(f64::INFINITY, f64::min);
        (least, values().fold(least, f64::max) - least + 1.0)
    };
    let area: f64 = drawings.iter().map(|points| extent(points, 0).1 * extent(points, 1).1).sum();
    let widest = drawings.iter().map(|points| extent(points, 0).1).fold((area * 3.0).sqrt(), f64::max);
    let (mut x, mut y, mut row_height) = (0.0, 0.0, 0.0_f64);
    for points in &mut drawings {
        let ((left, width), (top, height)) = (extent(points, 0), extent(points, 1));
        if x + width > widest {
            (x, y, row_height) = (0.0, y + row_height, 0.0);
        }
        row_height = row_height.max(height);
        for point in points {
            *point = [point[0] - left + x, point[1] - top + y + (row_height - height) / 2.0];
        }
        x += width;
    }
    drawings
}
