//! Finding clear places for a graph's edges, and for the words beside them.

use super::curve::{Curve, moved};
use super::drawing::{Point, Rect};

/// From a cost to its own edge.
const NEAR: f64 = 3.0;
/// From a cost to any other edge, so that there is no doubt whose it is.
const FAR: f64 = 14.0;
/// From an edge to a node that it passes.
const BERTH: f64 = 10.0;
const DIAGONAL: f64 = std::f64::consts::FRAC_1_SQRT_2;
/// In order of preference.
const WAYS: [Point; 8] = [
    [0.0, -1.0],
    [0.0, 1.0],
    [-1.0, 0.0],
    [1.0, 0.0],
    [-DIAGONAL, -DIAGONAL],
    [DIAGONAL, -DIAGONAL],
    [-DIAGONAL, DIAGONAL],
    [DIAGONAL, DIAGONAL],
];

/// All that has been given a place.
pub(super) struct Ground {
    pub nodes: Vec<Rect>,
    /// The points of each edge, and a box round them.
    edges: Vec<(Rect, Vec<Point>)>,
    notes: Vec<Rect>,
    /// If not, everything takes its first choice.
    is_careful: bool,
    /// By how many pixels, in all, things are nearer than they should be.
    pub crowding: f64,
}

impl Ground {
    pub fn new(nodes: Vec<Rect>, is_careful: bool) -> Self {
        let mut ground = Self { nodes, edges: Vec::new(), notes: Vec::new(), is_careful, crowding: 0.0 };
        for (place, node) in ground.nodes.iter().enumerate().filter(|_| is_careful) {
            ground.crowding += ground.nodes[..place].iter().map(|other| lack(node.gap_to(*other), 20.0)).sum::<f64>();
        }
        ground
    }

    /// The first choice that crowds nothing, or else the one that crowds least.
    fn best<T: Copy>(&mut self, first: T, others: impl Iterator<Item = T>, crowding: impl Fn(&Self, T) -> f64) -> T {
        if !self.is_careful {
            return first;
        }
        let mut best = (crowding(self, first), first);
        for choice in others {
            if best.0 == 0.0 {
                break;
            }
            let crowding = crowding(self, choice);
            best = if crowding < best.0 { (crowding, choice) } else { best };
        }
        self.crowding += best.0;
        best.1
    }

    /// An edge bends round any node in its way. Two opposite arrows each keep to their own left.
    pub fn route(&mut self, [from, to]: [usize; 2], has_opposite: bool) -> Curve {
        let (tail, head) = (self.nodes[from], self.nodes[to]);
        let on_nodes = |ground: &Self, curve: Curve| {
            let (bounds, points) = traced(curve);
            let others = ground.nodes.iter().enumerate().filter(|&(node, _)| node != from && node != to);
            let near = others.filter(|(_, node)| node.gap_to(bounds) < BERTH);
            near.map(|(_, node)| points.iter().map(|&at| lack(gap_to_pill(*node, at), BERTH)).sum::<f64>()).sum::<f64>()
        };
        let curve = if from == to {
            let loops = WAYS.map(|way| Curve::round(tail, way));
            self.best(loops[0], loops.into_iter(), |ground, curve| {
                on_nodes(ground, curve) + ground.on_edges(Rect::at(curve.at(0.5)), None, 34.0)
            })
        } else {
            let bowed = |bow| Curve::between(tail.centre, head.centre, bow);
            let sides: &[f64] = if has_opposite { &[1.0] } else { &[1.0, -1.0] };
            let bows = (2..9).flat_map(|size| sides.iter().map(move |side| side * f64::from(size) * 12.0));
            self.best(bowed(if has_opposite { 13.0 } else { 0.0 }), bows.map(bowed), |ground, curve| {
                on_nodes(ground, curve) + ground.alongside(curve, [tail, head])
            })
        };
        if self.is_careful {
            self.edges.push(traced(curve));
        }
        curve
    }

    /// A place for the cost of the edge that was routed in that place, and whether it had to go on the edge itself.
    pub fn beside_edge(&mut self, edge: usize, curve: Curve, half: Point) -> (Rect, bool) {
        let place = |share: f64, side: f64| {
            let way = curve.left_at(share).map(|part| part * side);
            (Rect { centre: moved(curve.at(share), way, reach(half, way) + NEAR), half }, side == 0.0)
        };
        let shares = [0.5, 0.44, 0.56, 0.38, 0.62, 0.32, 0.68, 0.26, 0.74, 0.2, 0.8];
        let beside = shares.into_iter().flat_map(|share| [place(share, 1.0), place(share, -1.0)]);
        let choices = beside.chain(shares.map(|share| place(share, 0.0)));
        let chosen = self.best(place(0.5, 1.0), choices, |ground, (rect, is_on_edge)| {
            let on_own = if is_on_edge { 0.2 } else { lack(gap_to_points(rect, &ground.edges[edge].1), NEAR - 1.0) };
            // On its own edge, it cannot be taken for another's.
            on_own + ground.on_edges(rect, Some(edge), if is_on_edge { 4.0 } else { FAR }) + ground.on_words(rect, None)
        });
        self.notes.push(chosen.0);
        chosen
    }

    pub fn beside_node(&mut self, node: usize, half: Point) -> Rect {
        let own = self.nodes[node];
        let place = |way: Point| {
            let clear = |axis: usize| own.half[axis] + half[axis] + 5.0;
            let apart = if way[0] * way[1] == 0.0 { 1.0 } else { 1.3 };
            Rect { centre: [0, 1].map(|axis| own.centre[axis] + way[axis] * clear(axis) * apart), half }
        };
        let rect = self.best(place(WAYS[0]), WAYS.into_iter().map(place), |ground, rect| {
            ground.on_edges(rect, None, 6.0) + ground.on_words(rect, Some(node))
        });
        self.notes.push(rect);
        rect
    }

    fn on_edges(&self, rect: Rect, own: Option<usize>, wanted: f64) -> f64 {
        let others = self.edges.iter().enumerate().filter(|&(edge, _)| Some(edge) != own);
        let near = others.filter(|(_, (bounds, _))| bounds.gap_to(rect) < wanted);
        near.map(|(_, (_, points))| lack(gap_to_points(rect, points), wanted)).sum()
    }

    /// The room round a node is for arrowheads.
    fn on_words(&self, rect: Rect, own: Option<usize>) -> f64 {
        let nodes = self.nodes.iter().enumerate().filter(|&(node, _)| Some(node) != own);
        let gaps =
            nodes.map(|(_, node)| node.gap_to(rect) - 2.0).chain(self.notes.iter().map(|note| note.gap_to(rect)));
        gaps.map(|gap| 3.0 * lack(gap, 6.0)).sum()
    }

    /// Edges may cross, but two that run together look like one.
    fn alongside(&self, curve: Curve, ends: [Rect; 2]) -> f64 {
        let is_in_the_open = |at: &Point| ends.iter().all(|&end| gap_to_pill(end, *at) > 4.0);
        let points: Vec<Point> = curve.samples().filter(is_in_the_open).step_by(3).collect();
        let shared = |(bounds, other): &(Rect, Vec<Point>)| {
            let is_on = |at: Rect| bounds.gap_to(at) < 4.0 && gap_to_points(at, other) < 4.0;
            points.iter().filter(|&&at| is_on(Rect::at(at))).count().saturating_sub(3)
        };
        self.edges.iter().map(shared).sum::<usize>() as f64
    }
}

fn lack(gap: f64, wanted: f64) -> f64 {
    (wanted - gap).max(0.0)
}

/// How far a box of that size reaches from its middle, in that direction.
fn reach(half: Point, way: Point) -> f64 {
    half[0] * way[0].abs() + half[1] * way[1].abs()
}

fn traced(curve: Curve) -> (Rect, Vec<Point>) {
    let points: Vec<Point> = curve.samples().collect();
    (points.iter().fold(Rect::at(curve.at(0.0)), |bounds, &point| bounds.with(Rect::at(point))), points)
}

fn gap_to_points(rect: Rect, points: &[Point]) -> f64 {
    points.iter().map(|&point| rect.gap_to(Rect::at(point))).fold(f64::INFINITY, f64::min)
}

fn gap_to_pill(pill: Rect, point: Point) -> f64 {
    Rect { half: [pill.half[0] - pill.half[1], 0.0], ..pill }.gap_to(Rect::at(point)) - pill.half[1]
}
