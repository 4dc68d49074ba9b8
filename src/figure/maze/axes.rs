//! Row and column numbers, by which a cell's name can be read off.

use std::ops::Range;

use super::cells::Cells;
use crate::board::{Grid, Node};
use crate::figure::tokens::LEGIBLE_TEXT;
use crate::figure::{Colour, Drawing, Font, Point, Spot, clamp, point};

const DIGIT: f64 = 7.0;
const HEIGHT: f64 = 14.0;
const STRIDES: [u32; 12] = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];

/// What the axes take from the left and the top.
pub(super) fn room(grid: &Grid) -> Point {
    point(widest(grid.rows()).max(2.0 * DIGIT), HEIGHT)
}

fn widest(count: u32) -> f64 {
    DIGIT * (count - 1).to_string().len() as f64
}

/// When the maze is zoomed they stay in sight, on the edge of the canvas. The current cell's numbers are bold.
pub(super) fn paint(drawing: &mut Drawing, cells: &Cells, grid: &Grid, current: Option<Node>) {
    let (viewport, half, gap) = (cells.viewport, room(grid) * 0.5, cells.rim() + 2.0);
    let (maze, first, last) = (cells.whole().top_left(), viewport.room.top_left(), viewport.room.bottom_right());
    let corner =
        point((maze.x - gap - half.x).max(first.x + half.x + 2.0), (maze.y - gap - half.y).max(first.y + half.y));
    let clear = corner + half;
    if viewport.is_zoomed {
        for end in [point(clear.x + 2.0, last.y), point(last.x, clear.y)] {
            drawing.bar(Spot::between(first, end), drawing.ink(Colour::Surface));
        }
    }
    let size = clamp(cells.size * 0.3, LEGIBLE_TEXT, 13.0);
    let mut write = |number: u32, at: Point, current: Option<u32>| {
        let font =
            if current == Some(number) { Font::bold(size, Colour::Text) } else { Font::plain(size, Colour::Muted) };
        drawing.write(&number.to_string(), at, font);
    };
    let middle = |number: u32| viewport.to_pixels(point(1.0, 1.0) * (f64::from(number) + 0.5));
    for row in numbers(&cells.area.rows, (size + 5.0) / cells.size).filter(|&row| middle(row).y > clear.y) {
        write(row, point(corner.x, middle(row).y), current.map(|cell| grid.position(cell).0));
    }
    for col in
        numbers(&cells.area.cols, (widest(grid.cols()) + 8.0) / cells.size).filter(|&col| middle(col).x > clear.x)
    {
        write(col, point(middle(col).x, corner.y), current.map(|cell| grid.position(cell).1));
    }
}

/// Round numbers in a range, at least `apart`.
fn numbers(range: &Range<u32>, apart: f64) -> impl Iterator<Item = u32> {
    let least = if apart > 1.0 { apart * 1.5 } else { 1.0 };
    let stride = STRIDES.into_iter().find(|&stride| f64::from(stride) >= least).unwrap_or(range.len().max(1) as u32);
    (range.start.next_multiple_of(stride)..range.end).step_by(stride as usize)
}
