//! What a user does with a pointer: strokes that change a board, and a walk through it by hand.

mod lattice;
mod stroke;
mod walker;
mod wall_pen;

pub(crate) use stroke::{Stroke, Tool};
pub(crate) use walker::Walker;

use crate::board::{Board, Grid, Node, Side, Walls};

/// Across and down. On a grid the unit is a cell, so the middle of the first is `[0.5, 0.5]`.
pub(crate) type Point = [f64; 2];

/// A cell in words, for someone who draws without seeing it.
pub(crate) fn describe_cell(board: &Board, grid: &Grid, cell: Node) -> String {
    let (row, col) = grid.position(cell);
    let mut facts = Vec::new();
    facts.extend((board.start == Some(cell)).then(|| "start".to_owned()));
    facts.extend(board.goals.contains(&cell).then(|| "goal".to_owned()));
    facts.extend((grid.cost(cell) > 1).then(|| format!("cost {}", grid.cost(cell))));
    if facts.is_empty() {
        facts.push(if grid.is_open(cell) { "open" } else { "wall" }.into());
    }
    if grid.walls() == Walls::Thin {
        let walls: Vec<_> = Side::ALL.into_iter().filter(|&side| !grid.has_exit(cell, side)).map(Side::word).collect();
        facts.push(if walls.is_empty() { "no walls".into() } else { format!("walls {}", walls.join(" ")) });
    }
    format!("{row},{col}: {}", facts.join(", "))
}

#[cfg(test)]
mod tests;
