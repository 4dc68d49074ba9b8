//! The search for the hardest labyrinth: rounds of shaping and polishing, and the best that they have met.

use super::bound::Bound;
use super::polishing::Polishing;
use super::shaping::Shaping;
use super::spanning_tree::SpanningTree;
use super::task::Task;
use crate::board::{Board, Recipe, generate};
use crate::error::Error;
use crate::limits;
use crate::random::{Random, fresh_seed};
use crate::search::{Options, Solution};

/// The last round of each cycle goes back to the best labyrinth.
const ROUNDS_IN_CYCLE: u64 = 3;
/// Shaping's steps are so cheap that it waits this many times as long as polishing.
const SHAPING_PATIENCE: u64 = 50;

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
    round: u64,
    /// Evaluations since the stage last gained.
    idle: u64,
    evaluations: u64,
    best: Solution,
}

#[derive(Clone, Debug)]
enum Stage {
    Shaping {
        shaping: Shaping,
        least_strain: u32,
        /// Whether it has gained since the search was last run.
        is_unsolved: bool,
    },
    Polishing {
        polishing: Box<Polishing>,
        most_hardness: Option<usize>,
    },
}

impl Stage {
    fn shaping(shaping: Shaping) -> Self {
        Self::Shaping { least_strain: shaping.strain(), shaping, is_unsolved: false }
    }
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
        let mut best = task.solve(&task.grid);
        keep_harder(&mut best, &task.solve(tree.grid()));
        let (bound, random) = (Bound::of(&task), Random::new(seed));
        let stage = Stage::shaping(Shaping::new(&task, &tree, bound.moves));
        Ok(Self { task, bound, seed, random, tree, stage, round: 0, idle: 0, evaluations: 0, best })
    }

    /// Begins from the labyrinth that [`generate`] makes from a size, such as `30x30`, and the seed.
    ///
    /// # Errors
    /// As for [`new`](Self::new), or if that is not a size.
    pub fn from_size(size: &str, options: &Options) -> Result<Self, Error> {
        let mut recipe = Self::recipe(size)?;
        recipe.seed = options.seed;
        let maze = generate(&recipe)?;
        Self::new(&maze.board, &Options { seed: Some(maze.seed), ..options.clone() })
    }

    pub(crate) fn recipe(size: &str) -> Result<Recipe, Error> {
        let recipe = Recipe::default().with("size", size)?;
        recipe.size.map_or(Ok(()), |(rows, cols)| limits::check_hardening(rows, cols))?;
        Ok(recipe)
    }

    /// Scores that many more labyrinths, or fewer if it reaches the bound. One takes from under a microsecond to as
    /// long as a whole search.
    pub fn run(&mut self, evaluations: u64) {
        let end = self.evaluations.saturating_add(evaluations);
        while self.evaluations < end && !self.is_proved() {
            self.evaluations += 1;
            self.step();
            self.change_stage_if_stuck();
        }
    }

    fn step(&mut self) {
        let Self { task, tree, random, best, .. } = self;
        let has_gained = match &mut self.stage {
            Stage::Shaping { shaping, least_strain, is_unsolved } => {
                shaping.step(tree, random);
                let has_gained = shaping.strain() < *least_strain;
                *least_strain = shaping.strain().min(*least_strain);
                *is_unsolved |= has_gained;
                // A search costs as much as hundreds of these steps.
                if self.evaluations.is_multiple_of(task.grid.size() as u64) && std::mem::take(is_unsolved) {
                    keep_harder(best, &task.solve(tree.grid()));
                }
                has_gained
            }
            Stage::Polishing { polishing, most_hardness } => {
                polishing.step(task, tree, random);
                keep_harder(best, polishing.solution());
                let has_gained = polishing.solution().hardness() > *most_hardness;
                *most_hardness = polishing.solution().hardness().max(*most_hardness);
                has_gained
            }
        };
        self.idle = if has_gained { 0 } else { self.idle + 1 };
    }

    /// A stage ends when it has stopped gaining. Later rounds wait longer.
    fn change_stage_if_stuck(&mut self) {
        let patience = self.task.grid.size() as u64 * (1 + self.round / ROUNDS_IN_CYCLE);
        self.stage = match &self.stage {
            Stage::Shaping { shaping, .. } if shaping.strain() == 0 || self.idle > SHAPING_PATIENCE * patience => {
                self.begin_polishing()
            }
            Stage::Polishing { .. } if self.idle > patience => self.begin_round(),
            _ => return,
        };
        self.idle = 0;
    }

    /// A branch wound the wrong way round the goal is easier to throw away than to unwind, so most rounds begin afresh.
    fn begin_round(&mut self) -> Stage {
        self.round += 1;
        let resumes_best = (self.round + 1).is_multiple_of(ROUNDS_IN_CYCLE);
        let board = if resumes_best { self.board().clone() } else { self.task.fresh_board(&mut self.random) };
        self.tree = SpanningTree::within(board.grid().expect("both are labyrinths"), self.task.start);
        if resumes_best {
            self.begin_polishing()
        } else {
            Stage::shaping(Shaping::new(&self.task, &self.tree, self.bound.moves))
        }
    }

    fn begin_polishing(&mut self) -> Stage {
        let solution = self.task.solve(self.tree.grid());
        keep_harder(&mut self.best, &solution);
        Stage::Polishing {
            most_hardness: solution.hardness(),
            polishing: Box::new(Polishing::new(&self.tree, solution)),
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
