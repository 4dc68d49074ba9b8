//! The searches. Each loop is written once, reads like its pseudocode, and reports its steps to an [`Observer`].

mod event;
mod list;
mod neighbours;
mod options;
mod problem;
mod recursive;
mod run;
mod solution;
mod tree;
mod walk;

pub(crate) use event::{Event, Observer};
pub use options::Options;
pub(crate) use options::{Algorithm, GoalTest, ListKind, Mark, NeighbourOrder};
pub(crate) use problem::Problem;
pub use solution::{Outcome, Solution};
pub(crate) use tree::{Entry, Tree};
pub(crate) use walk::reachable;

use crate::board::Board;
use crate::error::Error;
use run::Run;

/// Runs a search to its end, without recording its steps.
///
/// # Errors
/// If the options do not fit the board: an unknown start, say.
pub fn solve(board: &Board, options: &Options) -> Result<Solution, Error> {
    Ok(search(Problem::new(board, options)?, &mut ()))
}

pub(crate) fn search(problem: Problem, observer: &mut impl Observer) -> Solution {
    let mut run = Run::new(&problem, observer);
    let flow = match problem.options.algorithm {
        Algorithm::RandomWalk | Algorithm::RememberingWalk => walk::search(&mut run),
        Algorithm::Bfs | Algorithm::Dfs => list::search(&mut run),
        Algorithm::RecursiveDfs => recursive::search(&mut run),
    };
    let findings = run.finish(flow);
    Solution { problem, findings }
}
