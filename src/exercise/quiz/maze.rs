//! A block maze in the making.

use super::climb::Sketch;
use super::plan::Plan;
use crate::board::{Board, Grid, Node, SOLID, Shape, Walls};
use crate::error::Result;
use crate::random::Random;

#[derive(Clone)]
pub(super) struct Maze {
    rows: usize,
    cols: usize,
    /// The first is the start, and the second is the goal if there is one.
    open: Vec<Cell>,
}

#[derive(Clone, Copy)]
struct Cell {
    row: usize,
    col: usize,
    cost: u8,
}

impl Sketch for Maze {
    fn draw(plan: &Plan, random: &mut Random) -> Self {
        let (rows, cols) = room(plan);
        let mut maze =
            Self { rows, cols, open: vec![Cell { row: random.below(rows), col: random.below(cols), cost: 1 }] };
        while maze.open.len() < plan.nodes {
            let cell = maze.new_cell(plan, random);
            maze.open.push(cell);
        }
        maze
    }

    fn change(&mut self, plan: &Plan, random: &mut Random) {
        let any = random.below(self.open.len());
        match random.below(if plan.dearest() > 1 { 8 } else { 5 }) {
            0 => self.open.swap(0, any),
            1 if plan.has_goal => self.open.swap(1, any),
            1..=4 => self.open[any] = self.new_cell(plan, random),
            _ => self.open[any].cost = cost(plan, random),
        }
    }

    /// It has a wall all round, one cell thick.
    fn board(&self, plan: &Plan) -> Result<Board> {
        let span = |of: fn(&Cell) -> usize| {
            let (least, most) = self.open.iter().map(of).fold((usize::MAX, 0), |(a, b), at| (a.min(at), b.max(at)));
            (least, most - least + 3)
        };
        let ((top, rows), (left, cols)) = (span(|cell| cell.row), span(|cell| cell.col));
        let place = |cell: &Cell| (cell.row - top + 1) * cols + cell.col - left + 1;
        let mut costs = vec![SOLID; rows * cols];
        // The goal may have a cost, or it could often be taken as soon as it is added.
        for (index, cell) in self.open.iter().enumerate() {
            costs[place(cell)] = if index == 0 { 1 } else { cell.cost };
        }
        let node = |cell| place(cell) as Node;
        let goals = plan.has_goal.then(|| node(&self.open[1])).into_iter().collect();
        let grid = Grid::from_costs(Walls::Blocks, rows, cols, costs);
        Ok(Board::new(Shape::Grid(grid), Some(node(&self.open[0])), goals))
    }
}

impl Maze {
    /// The sketch that gave that board.
    pub fn of(board: &Board, plan: &Plan) -> Self {
        let ends = board.start.into_iter().chain(board.goals.iter().copied());
        let nodes = ends.chain(board.nodes().filter(|&node| !board.is_marked(node)));
        let cell = |node| {
            let (grid, (row, col)) = board.grid().map(|grid| (grid, grid.position(node)))?;
            Some(Cell { row: row as usize - 1, col: col as usize - 1, cost: grid.cost(node) })
        };
        let (rows, cols) = room(plan);
        Self { rows, cols, open: nodes.filter_map(cell).collect() }
    }

    /// A solid cell beside an open one. A third of the cells are solid, so there is one.
    fn new_cell(&self, plan: &Plan, random: &mut Random) -> Cell {
        loop {
            let (row, col) = (random.below(self.rows), random.below(self.cols));
            if self.open.iter().map(|cell| cell.row.abs_diff(row) + cell.col.abs_diff(col)).min() == Some(1) {
                return Cell { row, col, cost: cost(plan, random) };
            }
        }
    }
}

/// The rows and columns that its cells are kept within.
fn room(plan: &Plan) -> (usize, usize) {
    let rows = (plan.nodes * 3 / 2).isqrt();
    (rows, (plan.nodes * 3 / 2).div_ceil(rows))
}

/// Over half of the cells are plain floor.
fn cost(plan: &Plan, random: &mut Random) -> u8 {
    if random.below(2) == 0 { 1 } else { 1 + random.below(plan.dearest()) as u8 }
}
