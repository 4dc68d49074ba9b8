//! Wall-counting A*: h is the fewest moves to a goal past the walls seen so far. An entry keeps the h it joined with.

use super::astar;
use crate::error::Result;
use crate::limits::WALL_COUNTING_SIDE;
use crate::search::heuristics::WallCounting;
use crate::search::loops::best_first;
use crate::search::{Algorithm, Estimates, Flow, Mark, Observer, Problem, Run, Spec, Topic, Uses};

pub(super) async fn search(run: &mut Run<'_, impl Observer>) -> Flow {
    best_first::search(run, WallCounting::of(run.problem)).await
}

fn check(problem: &mut Problem) -> Result<()> {
    let grid = problem.board.grid().ok_or_else(|| problem.refusal("needs a grid: a graph has no walls to count"))?;
    problem.require_goal()?;
    let (rows, cols, side) = (grid.rows(), grid.cols(), WALL_COUNTING_SIDE);
    if rows.max(cols) > side {
        let name = problem.spec().phrase();
        let why = format!("{name} has a limit of {side} × {side} cells, and this grid is {rows} × {cols}");
        return Err(crate::Error::too_large(why));
    }
    Ok(())
}

pub(super) const WALLS_SEEN: &str = "The walls round a cell are seen when it is removed, before its neighbours are added. \
    h is the fewest moves to a goal within the grid, if every wall not yet seen is open, even a solid cell of the border. \
    A solid cell that has been seen is blocked from all sides.";

pub(super) const SPEC: Spec = Spec {
    name: "wall-counting",
    title: "Wall-counting A*",
    topic: Topic::WallCounting,
    rival: Algorithm::AStar,
    estimates: Estimates::FromWalls { improved: false },
    uses: &[Uses::NeighbourOrder, Uses::Ties, Uses::Restart],
    marks: &[Mark::Add],
    check,
    pseudocode: |problem| best_first::pseudocode(problem, Some("  note the walls around v")),
    rule: |_| {
        Some(format!(
            "{WALLS_SEEN} An entry keeps the h that it joined L with. An entry that replaces it, by a cheaper route, \
             gets a new h. A cell with no route to a goal is not added to L."
        ))
    },
    ..astar::SPEC
};
