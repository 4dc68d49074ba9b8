//! The search for the hardest labyrinth: rounds of shaping and polishing, and the best that they have met.

use super::bound::Bound;
use super::polishing::Polishing;
use super::shaping::Shaping;
use super::spanning_tree::SpanningTree;
use super::task::Task;
use crate::board::Board;
use crate::error::Error;
use crate::random::{Random, fresh_seed};
use crate::search::{Options, Solution};

/// Moves the walls of a labyrinth to make it as hard as it can for one search.
///
/// It has no clock. What it finds depends on the seed and on the evaluations in all, however they are divided.
///
/// ```
/// use mazetrace::{Hardener, Options};
///
/// let board = mazetrace::read("+---+---+\n| S   G |\n+   +   +\n|       |\n+---+---+")?.board;
/// let mut hardener = Hardener::new(&board, &Options::default().with("seed", "1")?)?;
/// hardener.run(1000);
/// assert_eq!((hardener.hardness(), hardener.bound()), (3, 3));
/// # Ok::<(), mazetrace::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hardener {
    task: Task,
    bound: Bound,
    seed: u64,
    random: Random,
    tree: SpanningTree,
    stage: Stage,
    /// The evaluation at which the stage ends.
    stage_end: u64,
    evaluations: u64,
    best: Solution,
}

#[derive(Clone, Debug)]
enum Stage {
    /// With the least strain at which the tree has been solved.
    Shaping(Shaping, u32),
    Polishing(Box<Polishing>),
}

impl Hardener {
    /// Begins from `board`, which may have loops, closed rooms or no path.
    ///
    /// # Errors
    /// Unless it is a labyrinth of at most 100 × 100 cells that all cost 1, with one goal. Also for a walk, `mark never`,
    /// `restart`, or a `goal-test` other than `remove`.
    pub fn new(board: &Board, options: &Options) -> Result<Self, Error> {
        let task = Task::new(board, options)?;
        let seed = options.seed.map_or_else(fresh_seed, Ok)?;
        let tree = SpanningTree::within(&task.grid, task.start);
        let polishing = Polishing::new(&tree, task.solve(tree.grid()));
        let mut best = task.solve(&task.grid);
        keep_harder(&mut best, polishing.solution());
        let (bound, stage) = (Bound::of(&task), Stage::Polishing(Box::new(polishing)));
        Ok(Self { task, bound, seed, random: Random::new(seed), tree, stage, stage_end: 0, evaluations: 0, best })
    }

    /// Scores that many more labyrinths, or fewer if it reaches the bound. One takes from under a microsecond to as
    /// long as a whole search.
    pub fn run(&mut self, evaluations: u64) {
        let end = self.evaluations.saturating_add(evaluations);
        while self.evaluations < end && !self.is_proved() {
            if self.evaluations >= self.stage_end {
                self.begin_stage();
            }
            self.evaluations += 1;
            self.step();
        }
    }

    fn begin_stage(&mut self) {
        let cells = self.task.grid.size() as u64;
        let shaping = match self.stage {
            Stage::Polishing(_) => Shaping::new(&self.task, &self.tree, self.bound.moves),
            Stage::Shaping(..) => None,
        };
        let (stage, sweeps) = match shaping {
            Some(shaping) => (Stage::Shaping(shaping, u32::MAX), 1000_u32),
            None => (Stage::Polishing(Box::new(Polishing::new(&self.tree, self.task.solve(self.tree.grid())))), 1),
        };
        (self.stage, self.stage_end) = (stage, self.evaluations + u64::from(sweeps) * cells);
    }

    fn step(&mut self) {
        match &mut self.stage {
            Stage::Shaping(shaping, least) => {
                shaping.step(&mut self.tree, &mut self.random);
                let is_due = shaping.strain() == 0 || self.evaluations.is_multiple_of(self.task.grid.size() as u64);
                if is_due && shaping.strain() < *least {
                    *least = shaping.strain();
                    keep_harder(&mut self.best, &self.task.solve(self.tree.grid()));
                }
            }
            Stage::Polishing(polishing) => {
                polishing.step(&self.task, &mut self.tree, &mut self.random);
                keep_harder(&mut self.best, polishing.solution());
            }
        }
    }

    /// The hardest labyrinth so far, with its start and goal. It is never easier than the one given.
    pub fn board(&self) -> &Board {
        &self.best.problem.board
    }

    /// The hardness of [`board`](Self::board).
    pub fn hardness(&self) -> usize {
        self.best.hardness().unwrap_or(0)
    }

    /// No labyrinth with this size, start and goal is harder. There need not be one as hard.
    pub fn bound(&self) -> usize {
        self.bound.hardness
    }

    /// Whether the hardness has reached the bound.
    pub fn is_proved(&self) -> bool {
        self.hardness() == self.bound()
    }

    /// How many labyrinths have been scored.
    pub fn evaluations(&self) -> u64 {
        self.evaluations
    }

    /// The seed, whether it was given or freshly drawn.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Things to tell the user, such as a start that had to be chosen for them.
    pub fn notes(&self) -> &[String] {
        &self.task.notes
    }
}

fn keep_harder(best: &mut Solution, other: &Solution) {
    if other.hardness() > best.hardness() {
        best.clone_from(other);
    }
}
