//! The cells that are in view, and where they are.

use std::ops::Range;

use super::FRAME;
use crate::board::Node;
use crate::figure::{Area, Drawing, Point, Spot, Stroke, Viewport, clamp, point};

/// How much of its cell's width a token takes, in a cell with room for a label and in a smaller one.
pub(super) const TOKEN_SHARE: f64 = 0.72;
const SMALL_TOKEN_SHARE: f64 = 0.82;
/// The least cell that has room for a label.
pub(super) const LABELLED_CELL: f64 = 22.0;

pub(super) struct Cells {
    pub viewport: Viewport,
    pub area: Area,
    /// The sides of a cell and of a token.
    pub size: f64,
    pub token: f64,
}

impl Cells {
    pub fn new(viewport: Viewport, shown: &Area) -> Self {
        let (first, last) =
            (viewport.to_board(viewport.room.top_left()), viewport.to_board(viewport.room.bottom_right()));
        let within = |range: &Range<u32>, first: f64, last: f64| {
            let first = clamp(first.floor(), range.start.into(), range.end.into());
            first as u32..clamp(last.ceil(), first, range.end.into()) as u32
        };
        let (rows, cols) = (within(&shown.rows, first.y, last.y), within(&shown.cols, first.x, last.x));
        let size = viewport.scale.y;
        let token =
            2.0 * viewport.thickness(size * if size >= LABELLED_CELL { TOKEN_SHARE } else { SMALL_TOKEN_SHARE } / 2.0);
        Self { viewport, area: Area { rows, cols, board_cols: shown.board_cols }, size, token }
    }

    /// A point of a cell, given in shares of its sides.
    pub fn within(&self, node: Node, share: f64) -> Point {
        let (row, col) = (node / self.area.board_cols, node % self.area.board_cols);
        self.viewport.to_pixels(point(f64::from(col) + share, f64::from(row) + share))
    }

    pub fn centre(&self, node: Node) -> Point {
        self.within(node, 0.5)
    }

    pub fn spot(&self, node: Node) -> Spot {
        Spot::square(self.centre(node), self.token)
    }

    /// The pixels that a block of cells covers.
    pub fn block(&self, rows: Range<u32>, cols: Range<u32>) -> Spot {
        let corner = |row: u32, col: u32| self.viewport.to_pixels(point(col.into(), row.into()));
        Spot::between(corner(rows.start, cols.start), corner(rows.end, cols.end))
    }

    pub fn whole(&self) -> Spot {
        self.block(self.area.rows.clone(), self.area.cols.clone())
    }

    /// The width of the frame.
    pub fn rim(&self) -> f64 {
        self.viewport.thickness((self.size * FRAME).max(2.0))
    }

    pub fn shows(&self, node: Node) -> bool {
        self.area.index_of(node).is_some()
    }

    pub fn node_at(&self, pixel: Point) -> Option<Node> {
        let Point { x, y } = self.viewport.to_board(pixel);
        let is_shown =
            x >= 0.0 && y >= 0.0 && self.area.rows.contains(&(y as u32)) && self.area.cols.contains(&(x as u32));
        is_shown.then(|| y as u32 * self.area.board_cols + x as u32)
    }

    /// Visits each stretch of a row whose cells have the same value, unless that is 0.
    pub fn each_stretch(&self, value: &dyn Fn(Node) -> u32, visit: &mut dyn FnMut(u32, Spot)) {
        for row in self.area.rows.clone() {
            let along = |col| value(row * self.area.board_cols + col);
            each_run(&self.area.cols, &along, &mut |value, cols| visit(value, self.block(row..row + 1, cols)));
        }
    }

    /// Joins cells. It leaves out what is not in view, and the cells that the line runs straight through.
    pub fn line(&self, drawing: &mut Drawing, nodes: &[Node], stroke: Stroke) {
        let mut points = Vec::new();
        for (index, ends) in nodes.windows(2).enumerate() {
            let (from, to, is_seen) = (ends[0], ends[1], self.shows(ends[1]));
            if points.is_empty() && !is_seen && !self.shows(from) {
                continue;
            }
            if points.is_empty() {
                points.push(self.centre(from));
            }
            // On a board two cells wide, a step to the right and a step down and left add the same to a node's number.
            if !is_seen || self.area.board_cols <= 2 || nodes.get(index + 2).is_none_or(|next| next + from != 2 * to) {
                points.push(self.centre(to));
            }
            if !is_seen {
                drawing.line(&std::mem::take(&mut points), stroke);
            }
        }
        drawing.line(&points, stroke);
    }
}

/// Visits each longest run of equal values, unless they are 0.
pub(super) fn each_run(range: &Range<u32>, value_at: &dyn Fn(u32) -> u32, visit: &mut dyn FnMut(u32, Range<u32>)) {
    let mut from = range.start;
    while from < range.end {
        let value = value_at(from);
        let to = (from + 1..range.end).find(|&at| value_at(at) != value).unwrap_or(range.end);
        if value != 0 {
            visit(value, from..to);
        }
        from = to;
    }
}
