//! Whole-numbered points: the cells of a grid, or the posts at their corners.

use super::Point;
use crate::board::{Grid, Node, Side};

/// Across and down. It may lie off the grid.
pub(super) type Spot = [i32; 2];

pub(super) fn cell_under(point: Point) -> Spot {
    point.map(|value| value.floor() as i32)
}

pub(super) fn nearest_post(point: Point) -> Spot {
    point.map(|value| value.round() as i32)
}

pub(super) fn cell_at(grid: &Grid, [col, row]: Spot) -> Option<Node> {
    grid.cell(row.try_into().ok()?, col.try_into().ok()?)
}

/// The wall that joins two neighbouring posts, unless it is on or beyond the border.
pub(super) fn wall_between(grid: &Grid, one: Spot, other: Spot) -> Option<(Node, Side)> {
    let cell = cell_at(grid, one.min(other))?;
    let side = if one[1] == other[1] { Side::Up } else { Side::Left };
    grid.beyond(cell, side).map(|_| (cell, side))
}

/// From one spot to the other, both included, by steps that are never diagonal: a wall along it has no gaps.
pub(super) fn line(from: Spot, to: Spot) -> Vec<Spot> {
    let lengths = [0, 1].map(|axis| i64::from(from[axis].abs_diff(to[axis])));
    let (mut spots, mut here, mut gone) = (vec![from], from, [0, 0]);
    while here != to {
        // Step along the axis whose next boundary the true line crosses first.
        let axis = usize::from((2 * gone[0] + 1) * lengths[1] >= (2 * gone[1] + 1) * lengths[0]);
        here[axis] += (to[axis] - from[axis]).signum();
        gone[axis] += 1;
        spots.push(here);
    }
    spots
}

/// Once round the rectangle that has these opposite corners.
pub(super) fn rectangle(from: Spot, to: Spot) -> Vec<Spot> {
    let corners = [from, [to[0], from[1]], to, [from[0], to[1]], from];
    let mut spots: Vec<Spot> = corners.windows(2).flat_map(|side| line(side[0], side[1])).collect();
    spots.dedup();
    spots
}
