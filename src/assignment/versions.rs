//! Versions of an assignment, for a platform to draw from or for sheets of paper.

use super::{Assignment, to_thousandths};
use crate::error::{Error, Result};
use crate::exercise::Exercise;
use crate::limits;
use crate::question::Question;

pub(crate) struct Versions {
    pub title: String,
    /// For each question.
    pub points: Vec<f64>,
    /// For each question, whether it is on the same board as the one before.
    pub shares_board: Vec<bool>,
    /// For each version, its questions in order.
    pub papers: Vec<Vec<Exercise>>,
    /// Things to tell the lecturer.
    pub notes: Vec<String>,
}

impl Assignment {
    /// Each version is what some student would get. Another `seed` gives other versions.
    pub(crate) fn versions(&self, count: usize, seed: u64) -> Result<Versions> {
        if !(1..=limits::VERSIONS).contains(&count) {
            return Err(Error::too_large(format!(
                "versions cannot be {count}: give 1 to the limit of {}",
                limits::VERSIONS
            )));
        }
        let papers = (1..=count).map(|number| self.for_student(&format!("seed {seed}, version {number}")));
        let fixed = (1..).zip(&self.questions).filter(|(_, item)| count > 1 && !item.exercise.is_personal());
        Ok(Versions {
            title: self.title.clone(),
            points: self.questions.iter().map(|item| to_thousandths(item.points)).collect(),
            shares_board: self.questions.iter().map(|item| item.shares_board).collect(),
            papers: papers.collect::<Result<_>>()?,
            notes: fixed
                .map(|(number, _): (usize, _)| {
                    format!("question {number} is not personal, so it is the same in every version")
                })
                .collect(),
        })
    }
}

impl Exercise {
    /// The same exercise with a question each, and a sentence that says how they differ.
    ///
    /// # Errors
    /// If it cannot be varied.
    pub fn made_personal(&self, seed: u64) -> std::result::Result<(Self, &'static str), Error> {
        let (board, mut question) =
            (&self.problem().board, Question { personal: Some(seed), ..self.question().clone() });
        let how = match (question.kind, board.grid()) {
            (Some(_), _) => "each version has a new board of the same kind",
            (None, None) => {
                question.set("vary", "labels").map(|()| "each version has this graph with its names shuffled")?
            }
            (None, Some(_)) => {
                question.set("kind", "maze").map(|()| "each version has a generated maze in place of this one")?
            }
        };
        Ok((Self::new(board, &self.search_options(), &question)?, how))
    }
}
