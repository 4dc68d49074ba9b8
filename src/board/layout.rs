//! Where to draw the nodes of a graph whose file does not say. The same graph always gets the same drawing.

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
    let mut random = Random::new(0);
    let mut best = (usize::MAX, Vec::new());
    for _ in 0..(EFFORT / size).clamp(1, 24) {
        let points = simulate(nodes, &links, &mut random);
        let crossings = crossings(&points, &links);
        if crossings < best.0 {
            best = (crossings, points);
        }
        if crossings == 0 {
            break;
        }
    }
    level(&best.1)
}

fn simulate(nodes: usize, links: &[(usize, usize)], random: &mut Random) -> Vec<Point> {
    let side = EDGE * (nodes as f64).sqrt();
    let scattered = (0..nodes).map(|_| [(random.fraction() - 0.5) * side, (random.fraction() - 0.5) * side]);
    let mut simulation = SimulationBuilder::default()
        .build(scattered)
        .add_force("springs", Link::new(links.iter().copied()).distance(EDGE).iterations(3))
        .add_force("repulsion", ManyBody::new().strength(-120.0))
        // A gentle pull to the middle keeps separate pieces in view.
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
    let rounded = |value: f64| (value * 100.0).round() / 100.0;
    turned.iter().map(|[x, y]| [rounded(x * flip), rounded(*y)]).collect()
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
}
