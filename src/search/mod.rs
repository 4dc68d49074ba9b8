//! The searches. Each loop is written once, reads like its pseudocode, and reports its steps to an [`Observer`].

mod best_first;
mod event;
mod heuristics;
mod list;
mod neighbours;
mod obstructions;
mod options;
mod pace;
mod problem;
mod rank;
mod ranks;
mod recursive;
mod run;
mod solution;
mod tree;
mod walk;
mod wall_counting;

pub(crate) use event::{Event, Observer};
pub(crate) use neighbours::Neighbours;
pub(crate) use obstructions::Obstructions;
pub use options::Options;
pub(crate) use options::parse_flag;
pub(crate) use options::{Algorithm, GoalTest, ListKind, Mark, NeighbourOrder, Ties};
pub(crate) use pace::{Progress, Watch, complete, resume};
pub(crate) use problem::{Problem, Quirk};
pub(crate) use rank::{Rank, Score};
pub use solution::{Outcome, Solution};
pub(crate) use tree::{Entry, Tree};
pub(crate) use walk::reachable;

use crate::board::Board;
use crate::error::Error;
use pace::apart;
use run::Run;

/// Runs a search to its end, without recording its steps.
///
/// # Errors
/// If the options do not fit the board: an unknown start, say.
pub fn solve(board: &Board, options: &Options) -> Result<Solution, Error> {
    Ok(search(Problem::new(board, options)?))
}

pub(crate) fn search(problem: Problem) -> Solution {
    complete(search_in_parts(problem, &mut (), None))
}

pub(crate) async fn search_in_parts(problem: Problem, observer: &mut impl Observer, watch: Watch<'_>) -> Solution {
    let mut run = Run::new(&problem, observer, watch);
    let flow = match problem.options.algorithm.list() {
        ListKind::Trail => apart(walk::search(&mut run)).await,
        ListKind::Queue | ListKind::Stack => apart(list::search(&mut run)).await,
        ListKind::CallStack => apart(recursive::search(&mut run)).await,
        ListKind::PriorityQueue => apart(best_first::search(&mut run)).await,
    };
    let findings = run.finish(flow);
    Solution { problem, findings }
}
