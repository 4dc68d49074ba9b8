//! The expected length of a random walk. E(goal) = 0, and elsewhere E(v) = 1 + the mean of E over v's neighbours.

use super::Exact;
use crate::board::Node;
use crate::groups::Groups;
use crate::search::Problem;

/// These allow a 100 × 100 grid, or any graph of 500 nodes.
const MOST_COEFFICIENTS: u64 = 2_500_000;
const MOST_OPERATIONS: u64 = 150_000_000;

pub(super) fn expected_length(problem: &Problem) -> Exact {
    if problem.is_goal(problem.start) {
        return Exact::Known(0.0);
    }
    let size = problem.board.size();
    let onward = |v| problem.neighbours.of(v).filter(|&w| !problem.is_goal(w));
    let unknowns = closure(size, vec![problem.start], onward);

    let moves = unknowns.iter().flat_map(|&v| problem.neighbours.of(v).map(move |w| (w, v)));
    let sources = Groups::new(size, moves);
    let can_arrive = closure(size, problem.board.goals.clone(), |w| sources.get(w).iter().copied());
    if unknowns.iter().any(|v| can_arrive.binary_search(v).is_err()) {
        return Exact::Infinite;
    }

    let index = |node| unknowns.partition_point(|&other| other < node);
    let spans = unknowns.iter().enumerate().flat_map(|(row, &v)| onward(v).map(move |w| row.abs_diff(index(w))));
    let band = spans.max().unwrap_or(0);
    let area = unknowns.len() as u64 * band as u64;
    if 2 * area > MOST_COEFFICIENTS || area * band as u64 > MOST_OPERATIONS {
        return Exact::TooLarge;
    }

    let mut system = System::new(unknowns.len(), band);
    for (row, &v) in unknowns.iter().enumerate() {
        for w in problem.neighbours.of(v) {
            system.add_move(row, (!problem.is_goal(w)).then(|| index(w)));
        }
    }
    let length = system.solve()[index(problem.start)];
    if length.is_finite() { Exact::Known(length) } else { Exact::TooLarge }
}

/// All that `next` leads to from `found`, those included, in order.
fn closure<Next: Iterator<Item = Node>>(size: usize, mut found: Vec<Node>, next: impl Fn(Node) -> Next) -> Vec<Node> {
    let mut seen = vec![false; size];
    while let Some(v) = found.pop() {
        if !std::mem::replace(&mut seen[v as usize], true) {
            found.extend(next(v));
        }
    }
    (0..size as Node).filter(|&v| seen[v as usize]).collect()
}

/// For each row: (arrivals + Σ weights) × E(row) = moves + Σ weight × E(column), over the other columns.
/// Elimination in this form never subtracts, so rounding errors do not grow.
struct System {
    /// No row has a weight further than this from itself.
    band: usize,
    weights: Vec<f64>,
    arrivals: Vec<f64>,
    moves: Vec<f64>,
}

impl System {
    fn new(rows: usize, band: usize) -> Self {
        Self { band, weights: vec![0.0; rows * (2 * band + 1)], arrivals: vec![0.0; rows], moves: vec![0.0; rows] }
    }

    fn place(&self, row: usize, column: usize) -> usize {
        2 * self.band * row + self.band + column
    }

    /// A move to no column is a move to a goal.
    fn add_move(&mut self, row: usize, column: Option<usize>) {
        self.moves[row] += 1.0;
        match column.map(|column| self.place(row, column)) {
            Some(place) => self.weights[place] += 1.0,
            None => self.arrivals[row] += 1.0,
        }
    }

    fn solve(mut self) -> Vec<f64> {
        let (rows, band) = (self.moves.len(), self.band);
        let after = |row: usize| row + 1..rows.min(row + band + 1);
        let mut ways_on = Vec::with_capacity(rows);
        for pivot in 0..rows {
            let onward: f64 = after(pivot).map(|column| self.weights[self.place(pivot, column)]).sum();
            ways_on.push(self.arrivals[pivot] + onward);
            for row in after(pivot) {
                let share = self.weights[self.place(row, pivot)] / ways_on[pivot];
                self.moves[row] += share * self.moves[pivot];
                self.arrivals[row] += share * self.arrivals[pivot];
                for column in after(pivot) {
                    let (to, from) = (self.place(row, column), self.place(pivot, column));
                    self.weights[to] += share * self.weights[from];
                }
            }
        }
        let mut lengths = vec![0.0; rows];
        for row in (0..rows).rev() {
            let later: f64 = after(row).map(|column| self.weights[self.place(row, column)] * lengths[column]).sum();
            lengths[row] = (self.moves[row] + later) / ways_on[row];
        }
        lengths
    }
}
