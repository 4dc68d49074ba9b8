//! A board, or a step of its search, as a picture that prints well in grey.
//!
//! `maze`, `graph` and `caption` decide where everything goes, as a [`Drawing`]. `svg` and `tikz` only write that down.

mod caption;
mod curve;
mod drawing;
mod graph;
mod maze;
mod notes;
mod progress;
mod stage;
mod svg;
#[cfg(test)]
mod tests;
mod tikz;
mod token;

use super::tex::Tex;
use crate::board::{Board, Labels, Shape};
use crate::error::Result;
pub(crate) use drawing::{Drawing, Ruler};
use progress::Progress;
pub(crate) use stage::Stage;

/// What to draw.
#[derive(Clone, Copy)]
pub(crate) struct Figure<'a> {
    board: &'a Board,
    labels: &'a Labels,
    stage: Option<Stage<'a>>,
}

impl<'a> Figure<'a> {
    pub fn of_board(board: &'a Board, labels: &'a Labels) -> Self {
        Self { board, labels, stage: None }
    }

    pub fn of_stage(stage: Stage<'a>) -> Self {
        let problem = stage.moment.trace.problem();
        Self { board: &problem.board, labels: &problem.labels, stage: Some(stage) }
    }

    /// The board alone, or with a step's states on it.
    pub fn draw(self, ruler: Ruler) -> Drawing {
        let progress = self.stage.map(Progress::at);
        match self.board.shape() {
            Shape::Grid(grid) => maze::draw(self.board, grid, self.labels, progress.as_ref(), ruler),
            Shape::Graph(graph) => graph::draw(self.board, graph, progress.as_ref(), ruler),
        }
    }

    /// A step also gets its heading, sentence, list and legend.
    pub fn draw_with_caption(self, ruler: Ruler) -> Drawing {
        let mut drawing = self.draw(ruler);
        if let Some(stage) = self.stage {
            caption::add(&mut drawing, stage);
        }
        drawing
    }

    pub fn svg(self, title: Option<&str>) -> String {
        let about = self.stage.map_or_else(|| self.board.describe(), Stage::heading);
        self.draw_with_caption(Ruler::SCREEN).svg(title.unwrap_or(&about))
    }

    /// It is no larger than the text of a page.
    pub fn tikz(self, tex: &mut Tex) -> Result<String> {
        let drawing = self.draw_with_caption(Ruler::TEX);
        let picture = drawing.tikz(drawing.scale_to_fit([435.0, 600.0]), tex)?;
        Ok(format!("% Needs \\usepackage{{tikz}}.\n{}{picture}", tex.definitions()))
    }
}
