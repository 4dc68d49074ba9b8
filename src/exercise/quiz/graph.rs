//! A graph in the making. Its nodes stand on a lattice of triangles, and only neighbours there are joined, so no edge
//! can cross another or pass through a node.

use super::climb::Sketch;
use super::plan::Plan;
use super::shuffled;
use crate::board::{Board, Cost, GraphBuilder, Node, Shape};
use crate::error::Result;
use crate::question::BoardSort;
use crate::random::Random;
use crate::search::Priority;
use crate::sorting;

#[derive(Clone)]
pub(super) struct Graph {
    spots: Vec<Spot>,
    /// Every pair of neighbours on the lattice. The first `edges` of them are joined, and are listed in this order.
    links: Vec<Link>,
    edges: usize,
    start: usize,
    goal: usize,
}

#[derive(Clone, Copy)]
struct Spot {
    row: usize,
    /// In half steps.
    across: usize,
    /// Its place in the alphabet.
    letter: usize,
    /// How far its h is below its true cost to the goal.
    slack: isize,
}

#[derive(Clone, Copy)]
struct Link {
    from: usize,
    to: usize,
    cost: usize,
}

impl Sketch for Graph {
    fn draw(plan: &Plan, random: &mut Random) -> Self {
        let spots: Vec<Spot> = (lattice(plan.nodes).zip(shuffled(plan.nodes, random)))
            .map(|((row, across), letter)| Spot { row, across, letter, slack: slack(plan, random) })
            .collect();
        let pairs = (0..spots.len()).flat_map(|to| (0..to).map(move |from| (from, to)));
        // At first every arrow points right or down, which makes no cycle.
        let pairs: Vec<_> = pairs.filter(|&(from, to)| spots[from].is_beside(spots[to])).collect();
        let links: Vec<Link> = (shuffled(pairs.len(), random).into_iter())
            .map(|pair| Link { from: pairs[pair].0, to: pairs[pair].1, cost: 1 + random.below(plan.dearest()) })
            .collect();
        let is_sparse = plan.sort == BoardSort::Graph && (plan.may_fall_apart() || plan.may_revisit());
        let edges = (plan.nodes * if is_sparse { 6 } else { 7 } / 5).min(links.len() - 1);
        Self { spots, links, edges, start: 0, goal: plan.nodes - 1 }
    }

    fn change(&mut self, plan: &Plan, random: &mut Random) {
        let (spot, other, edge) = (random.below(plan.nodes), random.below(plan.nodes), random.below(self.edges));
        match random.below(16) {
            0 if spot != self.goal || !plan.has_goal => self.start = spot,
            1 if spot != self.start && plan.has_goal => self.goal = spot,
            2..=4 if plan.sort == BoardSort::Digraph => {
                let Link { from, to, cost } = self.links[edge];
                self.links[edge] = Link { from: to, to: from, cost };
            }
            5..=8 if plan.dearest() > 1 => self.links[edge].cost = 1 + random.below(plan.dearest()),
            9..=12 if plan.has_h() => self.spots[spot].slack = slack(plan, random),
            _ if random.below(2) == 0 => {
                let any = random.below(self.links.len());
                self.links.swap(edge, any);
            }
            _ => {
                (self.spots[spot].letter, self.spots[other].letter) =
                    (self.spots[other].letter, self.spots[spot].letter);
            }
        }
    }

    fn board(&self, plan: &Plan) -> Result<Board> {
        let mut graph = GraphBuilder::new(plan.sort == BoardSort::Digraph);
        for letter in (b'a'..).take(plan.nodes) {
            graph.node(char::from(letter).encode_utf8(&mut [0]))?;
        }
        let node = |spot: usize| self.spots[spot].letter as Node;
        for spot in &self.spots {
            graph.place(spot.letter as Node, [spot.across as f64 * 0.75, spot.row as f64 * 0.875]);
        }
        for link in &self.links[..self.edges] {
            graph.edge(node(link.from), node(link.to), Cost::whole(link.cost as u32))?;
        }
        if plan.has_h() {
            for (spot, h) in self.estimates(plan).into_iter().enumerate() {
                graph.estimate(node(spot), Cost::whole(h as u32));
            }
        }
        let goals = plan.has_goal.then(|| node(self.goal)).into_iter().collect();
        Ok(Board::new(Shape::Graph(graph.finish()?), Some(node(self.start)), goals))
    }
}

impl Graph {
    /// By spot.
    fn estimates(&self, plan: &Plan) -> Vec<usize> {
        const NO_WAY: usize = 1000;
        let mut left = vec![NO_WAY; plan.nodes];
        left[self.goal] = 0;
        for _ in 1..plan.nodes {
            for &Link { from, to, cost } in &self.links[..self.edges] {
                left[from] = left[from].min(cost + left[to]);
                if plan.sort == BoardSort::Graph {
                    left[to] = left[to].min(cost + left[from]);
                }
            }
        }
        let h = |(left, spot): (usize, &Spot)| match left {
            0 => 0,
            NO_WAY => 1 + spot.slack.unsigned_abs(),
            // Greedy search has nothing else to go by, so its h must look like a distance.
            _ if plan.spec().priority == Some(Priority::H) => {
                left.saturating_add_signed(-spot.slack).max(left.div_ceil(2))
            }
            _ => left.saturating_add_signed(-spot.slack).max(1),
        };
        left.into_iter().zip(&self.spots).map(h).collect()
    }
}

impl Spot {
    fn is_beside(self, other: Self) -> bool {
        matches!((self.row.abs_diff(other.row), self.across.abs_diff(other.across)), (0, 2) | (1, 1))
    }
}

/// Each spot's row, and how far across it is. Short and long rows alternate, and the last is filled from its middle.
fn lattice(nodes: usize) -> impl Iterator<Item = (usize, usize)> {
    let long = (nodes - 1).isqrt().clamp(2, 4) + usize::from(matches!(nodes, 7..=9));
    let row = move |row: usize| {
        let mut places: Vec<usize> = (1 - row % 2..2 * long - 1).step_by(2).collect();
        sorting::sort_by_key(&mut places, |across| across.abs_diff(long - 1));
        places.into_iter().map(move |across| (row, across))
    };
    let mut spots: Vec<_> = (0..).flat_map(row).take(nodes).collect();
    spots.sort_unstable();
    spots.into_iter()
}

/// It is below 0, which overestimates, only where the question is whether h does.
fn slack(plan: &Plan, random: &mut Random) -> isize {
    if plan.about_h().is_some() { random.below(7) as isize - 2 } else { random.below(plan.dearest() + 2) as isize }
}
