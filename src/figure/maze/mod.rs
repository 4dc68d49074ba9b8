//! A block maze or a labyrinth. Detail falls away as its cells shrink, until they are a `raster`.

mod axes;
mod cells;
mod heat;
mod nodes;
mod painter;
mod raster;
mod terrain;

use super::tokens::TALLEST_TOKEN;
use super::{Area, Painter, Point, Spot, Subject, Viewport, point};
use crate::board::Grid;
pub(super) use raster::Raster;

/// The width of the frame round a maze, in cells.
const FRAME: f64 = 0.08;
/// Room round a maze, for marks that keep their size however small the cells are.
const MARGIN: f64 = 7.0;

#[derive(Clone)]
pub(crate) struct Maze {
    /// All its cells, less any solid border, for which the frame stands.
    shown: Area,
    /// What the axes take from the left and the top.
    axes: Point,
    widest_value: Option<String>,
}

impl Maze {
    pub(super) const LARGEST_CELL: f64 = TALLEST_TOKEN / cells::TOKEN_SHARE;

    /// While it is edited it shows every cell, and keeps room for axes that may come and go.
    pub(super) fn new(subject: &Subject, grid: &Grid, widest_value: Option<String>, is_edited: bool) -> Self {
        let (rows, cols) = (grid.rows(), grid.cols());
        let is_solid = |row: u32, col: u32| !grid.is_open(row * cols + col);
        let has_border = (0..rows).all(|row| is_solid(row, 0) && is_solid(row, cols - 1))
            && (0..cols).all(|col| is_solid(0, col) && is_solid(rows - 1, col));
        let border = u32::from(has_border && rows.min(cols) > 2 && !is_edited);
        Self {
            shown: Area { rows: border..rows - border, cols: border..cols - border, board_cols: cols },
            axes: if is_edited || subject.labels.are_coordinates() { axes::room(grid) } else { Point::default() },
            widest_value,
        }
    }

    pub(super) fn bounds(&self) -> Spot {
        let Area { rows, cols, .. } = &self.shown;
        Spot::between(point(cols.start.into(), rows.start.into()), point(cols.end.into(), rows.end.into())).grown(FRAME)
    }

    pub(super) fn fit(&self, room: Spot, ratio: f64) -> Viewport {
        let (bounds, free) = (self.bounds(), room.grown(-MARGIN).size - self.axes);
        let cell = (free.x.max(1.0) / bounds.size.x).min(free.y.max(1.0) / bounds.size.y).min(Self::LARGEST_CELL);
        // All cells get the same number of device pixels, where that wastes little room.
        let cell = if cell * ratio >= 16.0 { (cell * ratio).floor() / ratio } else { cell };
        Viewport::new(room, bounds.centre - self.axes * (0.5 / cell), point(cell, cell), ratio)
    }

    /// The room in which it has cells of that size.
    pub(super) fn size_with(&self, cell: f64) -> Point {
        self.bounds().size * cell + self.axes + point(2.0, 2.0) * (MARGIN + 0.01)
    }

    pub(super) fn painter(&self, subject: &Subject, viewport: Viewport) -> Box<dyn Painter> {
        Box::new(painter::MazePainter::new(self, subject, viewport))
    }
}
