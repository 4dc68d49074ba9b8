//! The searches. Each loop is written once, reads like its pseudocode, and reports its steps to an [`Observer`].

mod best_first;
mod event;
mod heuristics;
mod list;
mod neighbours;
mod obstructions;
mod options;
mod problem;
mod rank;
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
pub(crate) use problem::{Problem, Quirk};
pub(crate) use rank::{Rank, Score};
pub use solution::{Outcome, Solution};
pub(crate) use tree::{Entry, Tree};
pub(crate) use walk::reachable;

use crate::board::{Board, Shape};
use crate::error::Error;
use heuristics::{Manhattan, Zero};
use run::Run;
use wall_counting::WallCounting;

/// Runs a search to its end, without recording its steps.
///
/// # Errors
/// If the options do not fit the board: an unknown start, say.
pub fn solve(board: &Board, options: &Options) -> Result<Solution, Error> {
    Ok(search(Problem::new(board, options)?, &mut ()))
}

pub(crate) fn search(problem: Problem, observer: &mut impl Observer) -> Solution {
    let mut run = Run::new(&problem, observer);
    let (algorithm, goals) = (problem.options.algorithm, &problem.board.goals);
    let flow = match (algorithm, problem.board.shape()) {
        (Algorithm::RandomWalk | Algorithm::RememberingWalk, _) => walk::search(&mut run),
        (Algorithm::Bfs | Algorithm::Dfs, _) => list::search(&mut run),
        (Algorithm::RecursiveDfs, _) => recursive::search(&mut run),
        _ if algorithm == Algorithm::Dijkstra || problem.quirk == Some(Quirk::NoEstimates) => {
            best_first::search(&mut run, Zero)
        }
        (_, Shape::Graph(graph)) => best_first::search(&mut run, graph),
        (Algorithm::Dijkstra | Algorithm::Greedy | Algorithm::Astar, Shape::Grid(grid)) => {
            best_first::search(&mut run, Manhattan::new(grid, goals))
        }
        (Algorithm::WallCounting | Algorithm::WallCountingImproved, Shape::Grid(grid)) => {
            best_first::search(&mut run, WallCounting::new(grid, goals, algorithm == Algorithm::WallCountingImproved))
        }
    };
    let findings = run.finish(flow);
    Solution { problem, findings }
}
