//! The mapping from board units to pixels. The cell (row, col) is the unit square whose top left is x = col, y = row.

use super::tokens::TALLEST_TOKEN;
use super::{Point, Spot, clamp, point};

#[derive(Clone, Copy)]
pub(crate) struct Viewport {
    /// The pixels that the figure may use.
    pub room: Spot,
    /// The point of the board that is in the middle of the room.
    pub centre: Point,
    /// Pixels for each board unit.
    pub scale: Point,
    /// Device pixels for each CSS pixel.
    pub ratio: f64,
    /// The height of a graph's tokens, in board units; and the least that it may be, in pixels.
    pub token_share: f64,
    pub least_token: f64,
    pub is_zoomed: bool,
}

impl Viewport {
    pub(super) fn new(room: Spot, centre: Point, scale: Point, ratio: f64) -> Self {
        Self { room, centre, scale, ratio, token_share: 0.0, least_token: 0.0, is_zoomed: false }
    }

    pub(super) fn token(&self) -> f64 {
        clamp(self.token_share * self.scale.y, self.least_token, TALLEST_TOKEN)
    }

    /// On the corner of a device pixel, so that fills are sharp and leave no seams.
    pub(super) fn to_pixels(self, on_board: Point) -> Point {
        self.snapped(self.origin() + on_board.times(self.scale))
    }

    pub(super) fn to_board(self, pixel: Point) -> Point {
        let from_origin = pixel - self.origin();
        point(from_origin.x / self.scale.x, from_origin.y / self.scale.y)
    }

    /// A width in whole device pixels, and never less than one.
    pub(super) fn thickness(&self, width: f64) -> f64 {
        self.snap(width).max(1.0 / self.ratio)
    }

    /// A bar of that thickness round a line or a point, with its sides on device pixels.
    pub(super) fn bar(&self, line: Spot, thickness: f64) -> Spot {
        let odd = thickness / 2.0 - (thickness * self.ratio / 2.0 + 1e-6).floor() / self.ratio;
        line.grown(thickness / 2.0).moved(point(odd, odd))
    }

    fn origin(&self) -> Point {
        self.snapped(self.room.centre - self.centre.times(self.scale))
    }

    fn snapped(&self, at: Point) -> Point {
        point(self.snap(at.x), self.snap(at.y))
    }

    fn snap(&self, length: f64) -> f64 {
        (length * self.ratio + 0.5).floor() / self.ratio
    }
}
