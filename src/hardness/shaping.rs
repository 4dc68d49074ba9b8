//! The quick stage: annealing on a smooth stand-in for hardness that needs only depths, and so no search.
//!
//! At the bound the path has a known length, and every cell has g + h within it. The *strain* is how far a tree is
//! from that. Hardness says only that a cell was missed; strain says by how much, so it shows which way to go.

use super::annealing::streak;
use super::bound::least_estimate;
use super::spanning_tree::{Graft, SpanningTree};
use super::task::Task;
use crate::board::Node;
use crate::random::Random;

#[derive(Clone, Debug)]
pub(super) struct Shaping {
    goal: Node,
    /// The length that the path should have.
    moves: u32,
    /// Each cell's least h.
    estimates: Vec<u32>,
    /// Against wall-counting: each cell's neighbours towards the goal, one by row and one by column.
    onward: Option<Vec<[Node; 2]>>,
    strains: Vec<u32>,
    strain: u32,
    /// What the graft on trial has overwritten in `strains`.
    overwritten: Vec<(Node, u32)>,
}

impl Shaping {
    /// None if the search's order does not follow from depths.
    pub fn new(task: &Task, tree: &SpanningTree, moves: u32) -> Option<Self> {
        let cells = 0..task.grid.size() as Node;
        let estimates: Vec<u32> = cells.clone().map(|cell| least_estimate(task, cell)).collect::<Option<_>>()?;
        let onward = |cell: Node| {
            let is_nearer = |other: &Node| estimates[*other as usize] < estimates[cell as usize];
            let mut nearer = tree.beside(cell).into_iter().filter(is_nearer);
            let first = nearer.next().unwrap_or(cell);
            [first, nearer.next().unwrap_or(first)]
        };
        let onward = task.options.algorithm.counts_walls().then(|| cells.clone().map(onward).collect());
        let strains = vec![0; cells.len()];
        let mut shaping =
            Self { goal: task.goal, moves, estimates, onward, strains, strain: 0, overwritten: Vec::new() };
        cells.for_each(|cell| shaping.update(tree, cell));
        Some(shaping)
    }

    pub fn strain(&self) -> u32 {
        self.strain
    }

    /// Scores one graft, and keeps it or not.
    pub fn step(&mut self, tree: &mut SpanningTree, random: &mut Random) {
        let graft = self.propose(tree, random);
        let before = self.strain;
        self.overwritten.clear();
        tree.try_out(graft);
        for cell in tree.moved() {
            self.update(tree, cell);
            if self.onward.is_some() {
                tree.beside(cell).into_iter().for_each(|other| self.update(tree, other));
            }
        }
        if self.strain <= before || self.strain <= before + streak(random, 3) {
            tree.keep(graft);
        } else {
            tree.undo();
            self.strain = before;
            self.overwritten.iter().for_each(|&(cell, strain)| self.strains[cell as usize] = strain);
        }
    }

    fn propose(&self, tree: &SpanningTree, random: &mut Random) -> Graft {
        loop {
            let cell = random.below(self.strains.len()) as Node;
            if let Some(graft) = tree.graft(cell, random.below(4), streak(random, 30)) {
                return graft;
            }
        }
    }

    #[inline]
    fn update(&mut self, tree: &SpanningTree, cell: Node) {
        let (old, new) = (self.strains[cell as usize], self.strain_of(tree, cell));
        if new != old {
            self.overwritten.push((cell, old));
            self.strains[cell as usize] = new;
            self.strain = self.strain - old + new;
        }
    }

    #[inline]
    fn strain_of(&self, tree: &SpanningTree, cell: Node) -> u32 {
        let f = |cell: Node| tree.depth(cell) + self.estimates[cell as usize];
        if cell == self.goal {
            return f(cell).abs_diff(self.moves) / 2;
        }
        let too_deep = f(cell).saturating_sub(self.moves - 1 + self.estimates[cell as usize].min(1)).div_ceil(2);
        let overtaken = self.onward.as_ref().map_or(0, |onward| {
            let [one, other] = onward[cell as usize];
            f(cell).saturating_sub(f(one).max(f(other))) / 2
        });
        too_deep + overtaken
    }
}
