//! The exact stage: annealing on hardness itself, with moves aimed at the path and at the cells that the search missed.

use super::annealing::streak;
use super::spanning_tree::{Graft, SpanningTree};
use super::task::Task;
use crate::board::Node;
use crate::random::Random;
use crate::search::Solution;

/// The chance of keeping a graft that loses 2 of hardness, the least that can be lost.
const HEAT_PERCENT: usize = 5;

#[derive(Clone, Debug)]
pub(super) struct Polishing {
    /// Of the tree as it is.
    solution: Solution,
    is_expanded: Vec<bool>,
    /// The unexpanded cells that lie beside an expanded one.
    missed: Vec<Node>,
}

impl Polishing {
    pub fn new(tree: &SpanningTree, solution: Solution) -> Self {
        let mut is_expanded = vec![false; tree.grid().size()];
        for &cell in &solution.findings.order {
            is_expanded[cell as usize] = true;
        }
        let is_missed = |&cell: &Node| {
            !is_expanded[cell as usize] && tree.beside(cell).iter().any(|&other| is_expanded[other as usize])
        };
        let missed = (0..is_expanded.len() as Node).filter(is_missed).collect();
        Self { solution, is_expanded, missed }
    }

    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// Scores one graft, and keeps it or not.
    pub fn step(&mut self, task: &Task, tree: &mut SpanningTree, random: &mut Random) {
        let graft = self.propose(task, tree, random);
        let solution = task.solve(&tree.grid_after(graft));
        let allowance = 2 * streak(random, HEAT_PERCENT) as usize;
        if solution.hardness().map(|hardness| hardness + allowance) >= self.solution.hardness() {
            tree.try_out(graft);
            tree.keep(graft);
            *self = Self::new(tree, solution);
        }
    }

    fn propose(&self, task: &Task, tree: &SpanningTree, random: &mut Random) -> Graft {
        loop {
            let aim = match random.below(4) {
                0 | 1 if !self.missed.is_empty() => self.missed[random.below(self.missed.len())],
                0..=2 => tree.ancestor(task.goal, random.below(tree.depth(task.goal) as usize) as u32),
                _ => random.below(self.is_expanded.len()) as Node,
            };
            let cell = tree.wander(aim, streak(random, 50), random);
            let climb = if random.below(2) == 0 { self.climb_to_fork(tree, cell) } else { streak(random, 60) };
            if let Some(graft) = tree.graft(cell, random.below(4), climb) {
                return graft;
            }
        }
    }

    /// The moves from `cell` up to the top of its unexpanded branch.
    fn climb_to_fork(&self, tree: &SpanningTree, cell: Node) -> u32 {
        let above = std::iter::successors(Some(tree.parent(cell)), |&cell| Some(tree.parent(cell)));
        above.take_while(|&cell| !self.is_expanded[cell as usize]).count() as u32
    }
}
