//! The chance that the remembering walk gets stuck, summed over every walk that it could take.

use super::Exact;
use crate::search::Problem;

/// The number of walks grows exponentially with the loops in a board.
const MOST_NEIGHBOURS_TRIED: usize = 10_000_000;

pub(super) fn stuck_chance(problem: &Problem) -> Exact {
    let mut on_walk = vec![false; problem.board.size()];
    let mut walk = Vec::new();
    // Each is a node to move to, how long the walk is before that move, and the chance of getting there that way.
    let mut branches = vec![(problem.start, 0, 1.0)];
    let (mut stuck, mut tried) = (0.0, 0);
    while let Some((v, length, chance)) = branches.pop() {
        if problem.is_goal(v) {
            continue;
        }
        tried += problem.neighbours.of(v).len();
        if tried > MOST_NEIGHBOURS_TRIED {
            return Exact::TooLarge;
        }
        for left in walk.drain(length..) {
            on_walk[left as usize] = false;
        }
        walk.push(v);
        on_walk[v as usize] = true;
        let choices = problem.neighbours.of(v).filter(|&w| !on_walk[w as usize]);
        match choices.clone().count() {
            0 => stuck += chance,
            count => branches.extend(choices.map(|w| (w, length + 1, chance / count as f64))),
        }
    }
    Exact::Known(stuck)
}
