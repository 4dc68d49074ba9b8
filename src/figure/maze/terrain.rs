//! The costs, rules and walls of the cells in view.

use super::FRAME;
use super::cells::{Cells, each_run};
use crate::board::{Grid, Node, Side, Walls};
use crate::figure::{Colour, Drawing, Point, Spot};
use crate::trace::Knowledge;

/// The least cells that are ruled. In a labyrinth, close rules would be taken for walls.
const RULED_BLOCKS: f64 = 12.0;
const RULED_LABYRINTH: f64 = 22.0;

#[derive(Default)]
pub(super) struct Terrain {
    costly: Vec<(Spot, u32)>,
    rules: Vec<Spot>,
    walls: Vec<Spot>,
}

impl Terrain {
    pub fn new(cells: &Cells, grid: &Grid) -> Self {
        let mut terrain = Self { walls: walls(cells, grid, &|_| u8::MAX), ..Self::default() };
        let cost = |cell| Some(grid.cost(cell).into()).filter(|&cost| cost > 1).unwrap_or(0);
        cells.each_stretch(&cost, &mut |cost, spot| terrain.costly.push((spot, cost)));
        if cells.size >= if grid.walls() == Walls::Thin { RULED_LABYRINTH } else { RULED_BLOCKS } {
            let (rows, cols) = (&cells.area.rows, &cells.area.cols);
            let level = rows.clone().skip(1).map(|row| cells.block(row..row, cols.clone()));
            let upright = cols.clone().skip(1).map(|col| cells.block(rows.clone(), col..col));
            let hair = cells.viewport.thickness(0.8);
            let rule = |line: Spot| {
                let size = Point { x: line.size.x.max(hair), y: line.size.y.max(hair) };
                Spot::between(line.top_left(), line.top_left() + size)
            };
            terrain.rules = level.chain(upright).map(rule).collect();
        }
        terrain
    }

    /// Goes over whatever fills the cells: the dearer a cell, the deeper its shade. Walls that are not `known` are faint.
    pub fn paint(&self, drawing: &mut Drawing, cells: &Cells, grid: &Grid, known: Option<&Knowledge>) {
        for &(spot, cost) in &self.costly {
            drawing.bar(spot, drawing.ink(Colour::CurrentEdge).faded(0.04 + f64::from(cost) * 0.035));
        }
        let mut bars = |spots: &[Spot], colour, opacity| {
            for &spot in spots {
                drawing.bar(spot, drawing.ink(colour).faded(opacity));
            }
        };
        if known.is_none() || grid.walls() != Walls::Thin {
            bars(&self.rules, Colour::Line, 0.55);
        }
        bars(&self.walls, if known.is_some() { Colour::WallUnseen } else { Colour::Wall }, 1.0);
        if let Some(known) = known {
            bars(&walls(cells, grid, &|cell| known.sides_seen(cell)), Colour::Wall, 1.0);
        }
    }
}

/// The solid cells and thin walls that have been seen. `seen` gives a cell's sides, as bits of [`Side`].
fn walls(cells: &Cells, grid: &Grid, seen: &dyn Fn(Node) -> u8) -> Vec<Spot> {
    let mut walls = Vec::new();
    cells.each_stretch(&|cell| u32::from(!grid.is_open(cell) && seen(cell) != 0), &mut |_, spot| walls.push(spot));
    if grid.walls() != Walls::Thin {
        return walls;
    }
    let thickness = cells.viewport.thickness((cells.size * FRAME).max((cells.size / 6.0).min(2.0)));
    let mut add = |line| walls.push(cells.viewport.bar(line, thickness));
    let is_wall = |row: u32, col: u32, side: Side| {
        let cell = row * grid.cols() + col;
        u32::from(seen(cell) & !grid.exits(cell) & side as u8)
    };
    // Only each cell's upper and left wall: the others are its neighbours', or the frame.
    let (rows, cols) = (&cells.area.rows, &cells.area.cols);
    for row in rows.clone().skip(1) {
        each_run(cols, &|col| is_wall(row, col, Side::Up), &mut |_, cols| add(cells.block(row..row, cols)));
    }
    for col in cols.clone().skip(1) {
        each_run(rows, &|row| is_wall(row, col, Side::Left), &mut |_, rows| add(cells.block(rows, col..col)));
    }
    walls
}
