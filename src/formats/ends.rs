//! The start and goals that a file names, kept until there is a board to find them on.

use std::borrow::Cow;

use super::fields::is_among;
use super::file::File;
use crate::board::{Board, LabelStyle, Labels, Shape};
use crate::error::{Error, Result};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Start,
    Goal,
}

impl Role {
    pub fn named(word: &str) -> Option<Self> {
        let is_noun = |noun: &str| is_among(noun, &["node", "nodes", "state", "states", "vertex", "city", "at"]);
        match word.split_once(' ').filter(|(_, noun)| is_noun(noun)) {
            Some((word, _)) if is_among(word, &["start", "starting", "initial", "source"]) => Some(Self::Start),
            Some((word, _)) => is_among(word, &["goal", "end", "target", "final"]).then_some(Self::Goal),
            None if is_among(word, &["start"]) => Some(Self::Start),
            None => is_among(word, &["goal", "goals"]).then_some(Self::Goal),
        }
    }
}

/// Each with its name, and the part of the file that gives it.
#[derive(Default)]
pub(super) struct Ends<'a>(Vec<(Role, Cow<'a, str>, &'a str)>);

impl<'a> Ends<'a> {
    pub fn add(&mut self, role: Role, name: Cow<'a, str>, part: &'a str) {
        self.0.push((role, name, part));
    }

    pub fn place_on(&self, shape: Shape, file: File) -> Result<Board> {
        let mut board = Board::new(shape, None, Vec::new());
        let (labels, mut goals) = (Labels::new(&board, LabelStyle::Auto), Vec::new());
        for (role, name, part) in &self.0 {
            let exact = if let Shape::Graph(graph) = board.shape() { graph.find(name) } else { None };
            let what = if *role == Role::Start { "the start" } else { "the goal" };
            let node =
                exact.map_or_else(|| labels.require_open(what, name), Ok).map_err(|why| file.place(part, why))?;
            if *role == Role::Goal {
                goals.push(node);
            } else if board.start.replace(node).is_some() {
                return Err(file.place(part, Error::new("a second start")));
            }
        }
        board.set_goals(goals);
        Ok(board)
    }
}
