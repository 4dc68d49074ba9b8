//! Where to draw the nodes of a graph whose file does not say. The same graph always gets the same drawing.

use std::f64::consts::TAU;

use fjadra::{Link, ManyBody, PositionX, PositionY, SimulationBuilder};

use super::Graph;
use crate::random::Random;

type Point = [f64; 2];

/// The force simulation's own unit for the length of an edge.
const EDGE: f64 = 30.0;
/// Nodes plus edges, summed over all attempts: small graphs get many tries at a drawing with no crossings.
const EFFORT: usize = 800;
/// Beyond this many nodes plus edges the simulation is slow and its picture a tangle, so nodes go in rows.
const LARGEST_SIMULATED: usize = 1500;
/// A dense piece of no more nodes than this is drawn as a ring, with this distance between neighbours on it.
const LARGEST_RING: usize = 16;
const RING_SIDE: f64 = 1.3;

/// A position for each node, in units of about one edge's length.
pub(crate) fn layout(graph: &Graph) -> Vec<Point> {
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
        let points = draw(members.len(), &links, attempts);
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

/// One connected piece, with the fewest crossings that were found.
fn draw(nodes: usize, links: &[(usize, usize)], attempts: usize) -> Vec<Point> {
    let mut random = Random::new(0);
    let mut best = (usize::MAX, Vec::new());
    for _ in 0..attempts {
        let points = simulate(nodes, links, &mut random);
        let crossings = crossings(&points, links);
        if crossings < best.0 {
            best = (crossings, points);
        }
        if crossings == 0 {
            break;
        }
    }
    // Springs pull a dense graph into a knot, with nodes lying on edges. On a ring none does.
    let is_joined = |a: usize, b: usize| links.contains(&(a, b)) || links.contains(&(b, a));
    let is_dense =
        || (0..nodes).map(|a| (0..a).filter(|&b| is_joined(a, b)).count()).sum::<usize>() * 3 >= nodes * (nodes - 1);
    if best.0 > 0 && nodes <= LARGEST_RING && is_dense() { ring(nodes) } else { level(&best.1) }
}

/// Evenly round a circle, clockwise from the left.
fn ring(nodes: usize) -> Vec<Point> {
    let turn = TAU / nodes as f64;
    let radius = RING_SIDE / 2.0 / (turn / 2.0).sin();
    (0..nodes).map(|node| (node as f64 * turn).sin_cos()).map(|(sin, cos)| [-radius * cos, -radius * sin]).collect()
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

fn simulate(nodes: usize, links: &[(usize, usize)], random: &mut Random) -> Vec<Point> {
    let side = EDGE * (nodes as f64).sqrt();
    let scattered = (0..nodes).map(|_| [(random.fraction() - 0.5) * side, (random.fraction() - 0.5) * side]);
    let mut simulation = SimulationBuilder::default()
        .build(scattered)
        .add_force("springs", Link::new(links.iter().copied()).distance(EDGE).iterations(3))
        .add_force("repulsion", ManyBody::new().strength(-120.0))
        // A gentle pull to the middle keeps long arms from straggling.
        .add_force("x", PositionX::new().strength(0.03))
        .add_force("y", PositionY::new().strength(0.03));
    simulation.step();
    let points: Vec<Point> = simulation.positions().collect();
    let lengths = links.iter().map(|&(a, b)| (points[a][0] - points[b][0]).hypot(points[a][1] - points[b][1]));
    let unit = (lengths.sum::<f64>() / links.len().max(1) as f64).max(EDGE);
    points.iter().map(|[x, y]| [x / unit, y / unit]).collect()
}

fn crossings(points: &[Point], links: &[(usize, usize)]) -> usize {
    let turn = |a: usize, b: usize, c: usize| {
        let ([ax, ay], [bx, by], [cx, cy]) = (points[a], points[b], points[c]);
        (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
    };
    let parts = |(a, b), (c, d)| turn(a, b, c) * turn(a, b, d) < 0.0;
    let pairs = links.iter().enumerate().flat_map(|(i, &one)| links[..i].iter().map(move |&other| (one, other)));
    pairs.filter(|&(one, other)| parts(one, other) && parts(other, one)).count()
}

/// Turns the drawing so that it is widest across, with the first node on the left.
fn level(points: &[Point]) -> Vec<Point> {
    let mean = |axis: usize| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64;
    let (middle_x, middle_y) = (mean(0), mean(1));
    let centred = || points.iter().map(|[x, y]| [x - middle_x, y - middle_y]);
    let skew: f64 = centred().map(|[x, y]| 2.0 * x * y).sum();
    let stretch: f64 = centred().map(|[x, y]| x * x - y * y).sum();
    let (sin, cos) = (skew.atan2(stretch) / 2.0).sin_cos();
    let turned: Vec<Point> = centred().map(|[x, y]| [x * cos + y * sin, y * cos - x * sin]).collect();
    let flip = if turned[0][0] > 0.0 { -1.0 } else { 1.0 };
    turned.iter().map(|[x, y]| [x * flip, *y]).collect()
}

#[cfg(test)]
mod tests {
    use super::{crossings, layout};
    use crate::board::Shape;

    #[test]
    fn the_lecture_graph_is_drawn_the_same_each_time_without_crossings() {
        let board = crate::read("ab ae bc cd cf eg gh gj hk im jk kl lm").unwrap().board;
        let Shape::Graph(graph) = board.shape() else { panic!("not a graph") };
        let links: Vec<_> = graph.edges().iter().map(|edge| (edge.from as usize, edge.to as usize)).collect();
        assert_eq!(crossings(&layout(graph), &links), 0);
        assert_eq!(layout(graph), layout(graph));
    }

    #[test]
    fn a_dense_piece_has_room_and_a_separate_piece_stays_near() {
        let board = crate::read("ab ac ad ae bc bd be cd ce de fg").unwrap().board;
        let Shape::Graph(graph) = board.shape() else { panic!("not a graph") };
        let points = layout(graph);
        for (index, [x, y]) in points.iter().enumerate() {
            for [other_x, other_y] in &points[..index] {
                let distance = (x - other_x).hypot(y - other_y);
                assert!((0.95..4.5).contains(&distance), "{points:?}");
            }
        }
    }
}
