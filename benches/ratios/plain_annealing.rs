//! The hardener's baseline: open a random wall, close another on the cycle that makes, and solve again in full.

use mazetrace::{Board, Edit, Options};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::literal::Maze;

const TEMPERATURE: f64 = 0.7;

pub struct PlainAnnealing {
    board: Board,
    side: usize,
    options: Options,
    /// Each cell's next towards cell 0, whose own is itself.
    parents: Vec<usize>,
    beside: Vec<Vec<usize>>,
    hardness: usize,
    random: Pcg32,
}

impl PlainAnnealing {
    /// From a square labyrinth with no loops.
    pub fn new(board: &Board, side: usize, options: Options, seed: u64) -> Self {
        let maze = Maze::from_text(&board.to_string());
        let (mut parents, mut waiting) = (vec![0; side * side], vec![0]);
        while let Some(cell) = waiting.pop() {
            for &(other, _) in &maze.links[cell] {
                if other != parents[cell] {
                    parents[other] = cell;
                    waiting.push(other);
                }
            }
        }
        let beside = maze.beside.iter().map(|sides| sides.iter().flatten().copied().collect()).collect();
        let hardness = hardness(board, &options);
        Self { board: board.clone(), side, options, parents, beside, hardness, random: Pcg32::seed_from_u64(seed) }
    }

    /// Tries one move, and returns the hardness after it.
    pub fn step(&mut self) -> usize {
        let (one, other) = self.random_wall();
        let (mut near, mut far) = (self.way_up(one), self.way_up(other));
        while !near.is_empty() && near.last() == far.last() {
            near.pop();
            far.pop();
        }
        // The cycle is the passages above the cells that are left.
        let cut = self.below(near.len() + far.len());
        let (onto, turned) = if cut < near.len() { (other, &near[..=cut]) } else { (one, &far[..=cut - near.len()]) };
        let top = turned[turned.len() - 1];

        let mut board = self.board.clone();
        for (cells, closed) in [([one, other], false), ([top, self.parents[top]], true)] {
            let between = cells.map(|cell| format!("{},{}", cell / self.side, cell % self.side));
            board.edit(&Edit::Wall { between, closed }).unwrap();
        }
        let hardness = hardness(&board, &self.options);
        let chance = ((hardness as f64 - self.hardness as f64) / TEMPERATURE).exp();
        if f64::from(self.random.next_u32()) < chance * f64::from(u32::MAX) {
            (self.board, self.hardness) = (board, hardness);
            let mut parent = onto;
            for &cell in turned {
                self.parents[cell] = std::mem::replace(&mut parent, cell);
            }
        }
        self.hardness
    }

    fn random_wall(&mut self) -> (usize, usize) {
        loop {
            let cell = self.below(self.parents.len());
            let side = self.below(self.beside[cell].len());
            let other = self.beside[cell][side];
            if self.parents[cell] != other && self.parents[other] != cell {
                return (cell, other);
            }
        }
    }

    fn way_up(&self, cell: usize) -> Vec<usize> {
        std::iter::successors(Some(cell), |&cell| (cell != 0).then(|| self.parents[cell])).collect()
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }
}

fn hardness(board: &Board, options: &Options) -> usize {
    mazetrace::solve(board, options).unwrap().hardness().unwrap()
}
