//! Where the nodes, edges and costs of a graph go. A node's h is inside it, where nothing else can be.

use std::collections::HashSet;

use super::curve::Curve;
use super::drawing::{Colour, Drawing, Font, Line, Mark, Point, Rect, Ruler};
use super::notes::Ground;
use super::progress::Progress;
use super::token::{Role, Token};
use crate::board::{Board, Cost, Graph, Node, edge_unit, layout};
use crate::trace::NodeState;

const NAME: Font = Font::bold(17.0, Colour::INK);
const ESTIMATE: Font = Font::plain(13.0, Colour::INK);
const COST: Font = Font::plain(15.0, Colour::INK);
const ROLE: f64 = 13.0;
/// With more nodes plus edges than this, nothing could make the picture clear, and the attempt would be slow.
const MOST_ARRANGED: usize = 300;
/// How much wider and taller the drawing is made, in turn, until nothing is crowded. Pages have more width to spare.
const STRETCHES: [Point; 8] =
    [[1.0, 1.0], [1.2, 1.0], [1.2, 1.2], [1.6, 1.0], [1.45, 1.45], [2.2, 1.2], [1.9, 1.9], [3.0, 1.5]];

/// It is the same at every step of a search.
pub(super) struct Plan {
    pub ground: Ground,
    /// For each edge.
    pub curves: Vec<Curve>,
    /// For each edge, unless all cost 1: where its cost is, and whether that is on the edge itself.
    pub costs: Vec<(Rect, bool)>,
    pub roles: Vec<(Role, Rect)>,
}

impl Plan {
    pub fn new(board: &Board, graph: &Graph, ruler: Ruler) -> Self {
        let points = layout(graph, board.start);
        let radius = if board.nodes().any(|node| graph.estimate(node).is_some()) { 24.0 } else { 19.0 };
        let half = |node: Node| {
            let h = estimate(graph, node).map_or(0.0, |h| ruler.half(&h, ESTIMATE)[0]);
            [(ruler.half(&graph.names()[node as usize], NAME)[0].max(h) + 8.0).max(radius), radius]
        };
        let (halves, unit): (Vec<Point>, _) = (board.nodes().map(half).collect(), edge_unit(&points));
        let is_careful = points.len() + graph.edges().len() <= MOST_ARRANGED;
        let stretched = |stretch: Point| {
            let place = |at: &Point| [0, 1].map(|axis| at[axis] * stretch[axis] * (2.0 * radius + 58.0) / unit);
            let nodes = points.iter().zip(&halves).map(|(at, &half)| Rect { centre: place(at), half });
            Self::on(Ground::new(nodes.collect(), is_careful), board, graph, ruler)
        };
        let mut best = stretched(STRETCHES[0]);
        for &stretch in &STRETCHES[1..] {
            if best.ground.crowding < 1.0 {
                break;
            }
            let plan = stretched(stretch);
            best = if plan.ground.crowding < 0.9 * best.ground.crowding { plan } else { best };
        }
        best
    }

    fn on(mut ground: Ground, board: &Board, graph: &Graph, ruler: Ruler) -> Self {
        let ends = || graph.edges().iter().map(|edge| [edge.from as usize, edge.to as usize]);
        let arrows: HashSet<[usize; 2]> = ends().filter(|_| graph.is_directed()).collect();
        // A loop can go anywhere, so it waits for the other edges.
        let mut edges: Vec<_> = ends().enumerate().collect();
        edges.sort_by_key(|(_, [from, to])| from == to);
        let mut routed = Vec::new();
        for (place, (edge, [from, to])) in edges.into_iter().enumerate() {
            routed.push((edge, place, ground.route([from, to], arrows.contains(&[to, from]))));
        }
        routed.sort_by_key(|&(edge, ..)| edge);
        let roles = board.nodes().filter_map(|node| {
            let role = Role::of(board, node, ROLE)?;
            let rect = ground.beside_node(node as usize, ruler.half(role.word, role.font));
            Some((role, rect))
        });
        let roles = roles.collect();
        let has_costs = graph.edges().iter().any(|edge| edge.cost != Cost::ONE);
        let costs = routed.iter().filter(|_| has_costs).map(|&(edge, place, curve)| {
            ground.beside_edge(place, curve, ruler.half(&graph.edges()[edge].cost.to_string(), COST))
        });
        Self { costs: costs.collect(), curves: routed.iter().map(|&(.., curve)| curve).collect(), roles, ground }
    }
}

fn estimate(graph: &Graph, node: Node) -> Option<String> {
    graph.estimate(node).map(|h| format!("h={h}"))
}

pub(super) fn draw(board: &Board, graph: &Graph, progress: Option<&Progress>, ruler: Ruler) -> Drawing {
    let (mut drawing, plan) = (Drawing::new(ruler), Plan::new(board, graph, ruler));
    let token = |node: Node| Token {
        rect: plan.ground.nodes[node as usize],
        state: progress.map_or(NodeState::Unseen, |progress| progress.states[node as usize]),
    };
    let unused = if progress.is_some() { Line::new(Colour(0x7d_8695), 1.2) } else { Line::new(Colour::INK, 1.5) };
    for (edge, curve) in graph.edges().iter().zip(&plan.curves) {
        let (from, to) = (edge.from, edge.to);
        let ends = if graph.is_directed() { [from, to] } else { [from.min(to), from.max(to)] };
        let line = progress.and_then(|progress| progress.edges.get(&ends)).map_or(unused, |how| how.line());
        curve.draw(&mut drawing, [token(from), token(to)], line, graph.is_directed());
    }
    for (edge, &(rect, is_on_edge)) in graph.edges().iter().zip(&plan.costs) {
        if is_on_edge {
            drawing.add(Mark::Box { rect: rect.grown(2.0), radius: 5.0, fill: Colour::PAPER, line: None });
        }
        drawing.write(&edge.cost.to_string(), rect.centre, COST);
    }
    for node in board.nodes() {
        token(node).draw(&mut drawing, Role::of(board, node, ROLE).map_or(Colour::PAPER, |role| role.tint));
        // The frame stays the same from step to step, though the shapes do not.
        drawing.reserve(token(node).rect.grown(3.0));
    }
    for (node, name) in (0..).zip(graph.names()) {
        let [x, y] = token(node).rect.centre;
        drawing.write(name, [x, if graph.estimate(node).is_some() { y - 8.0 } else { y }], NAME);
    }
    for (node, h) in board.nodes().filter_map(|node| Some((node, estimate(graph, node)?))) {
        let [x, y] = token(node).rect.centre;
        drawing.write(&h, [x, y + 9.5], ESTIMATE);
    }
    for (role, rect) in &plan.roles {
        drawing.write(role.word, rect.centre, role.font);
    }
    drawing
}
