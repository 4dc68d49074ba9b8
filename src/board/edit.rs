//! Changes to a board. Each is made whole or not at all, and never leaves a start or a goal inside a wall.

use std::sync::Arc;

use serde::Deserialize;

use super::{Board, Grid, LabelStyle, Labels, Node, SOLID, Shape, Walls};
use crate::error::{Error, Result, quoted};

/// One change to a [`Board`]. Nodes are named by their label, or on a grid as `row,col`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Edit {
    /// Makes the cell `at` solid, or opens it.
    Block { at: String, solid: bool },
    /// Puts up or takes down the wall `between` two neighbouring cells of a labyrinth.
    Wall { between: [String; 2], closed: bool },
    /// Sets what it costs to enter the cell `at`, from 1 to 9.
    Cost { at: String, cost: u32 },
    /// Moves the start.
    Start { at: String },
    /// Replaces all the goals.
    Goals { at: Vec<String> },
}

impl Board {
    /// Makes one change.
    ///
    /// # Errors
    /// If the change does not fit this board, which is then left as it was.
    pub fn edit(&mut self, edit: &Edit) -> std::result::Result<(), Error> {
        let labels = Labels::new(self, LabelStyle::Auto);
        match edit {
            Edit::Block { at, solid } => {
                let cell = labels.require("the cell", at)?;
                if *solid && self.is_marked(cell) {
                    return Err(Error::new(format!(
                        "the cell {} holds the start or a goal: move that first",
                        quoted(at)
                    )));
                }
                let grid = self.grid_mut()?;
                grid.set_cost(cell, if *solid { SOLID } else { grid.cost(cell).max(1) });
            }
            Edit::Wall { between: [one, other], closed } => {
                let (cell, neighbour) = (labels.require("the cell", one)?, labels.require("the cell", other)?);
                let grid = self.grid_mut()?;
                if grid.walls() != Walls::Thin {
                    return Err(Error::new(
                        "only a labyrinth has walls between cells: in a block maze, make a cell solid",
                    ));
                }
                let apart =
                    || Error::new(format!("the cells {} and {} do not share a side", quoted(one), quoted(other)));
                grid.set_wall(cell, grid.side_towards(cell, neighbour).ok_or_else(apart)?, *closed);
            }
            Edit::Cost { at, cost } => {
                let cell = labels.require_open("the cell", at)?;
                if !(1..=9).contains(cost) {
                    return Err(Error::new(format!("a cell costs 1 to 9, not {cost}")));
                }
                self.grid_mut()?.set_cost(cell, *cost as u8);
            }
            Edit::Start { at } => self.start = Some(labels.require_open("the start", at)?),
            Edit::Goals { at } => {
                self.set_goals(at.iter().map(|goal| labels.require_open("the goal", goal)).collect::<Result<_>>()?);
            }
        }
        Ok(())
    }

    /// Whether the start or a goal stands on `node`.
    pub(crate) fn is_marked(&self, node: Node) -> bool {
        self.start == Some(node) || self.goals.binary_search(&node).is_ok()
    }

    pub(crate) fn grid_mut(&mut self) -> Result<&mut Grid> {
        match Arc::make_mut(&mut self.shape) {
            Shape::Grid(grid) => Ok(grid),
            Shape::Graph(_) => Err(Error::new("a graph has no cells or walls: edit its text")),
        }
    }
}
