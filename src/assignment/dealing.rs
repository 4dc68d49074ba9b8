//! The questions that each student gets.

use super::{Assignment, Item};
use crate::error::{Error, Result};
use crate::exercise::Exercise;

impl Assignment {
    /// The questions that one student gets, in order.
    ///
    /// # Errors
    /// If a question is personal and `student` is blank, or no boards suit the questions that share them. The second is
    /// so for every student or for none, so try any id before you set the assignment.
    pub fn for_student(&self, student: &str) -> std::result::Result<Vec<Exercise>, Error> {
        let mut all = Vec::new();
        for group in self.groups() {
            all.extend(on_one_board(group, student)?);
        }
        Ok(all)
    }

    /// The questions, in runs that share a board.
    pub(super) fn groups(&self) -> impl Iterator<Item = &[Item]> {
        self.questions.chunk_by(|_, next| next.shares_board)
    }
}

/// One student's questions, for one of the [`groups`](Assignment::groups).
pub(super) fn on_one_board(group: &[Item], student: &str) -> Result<Vec<Exercise>> {
    Exercise::on_one_board(&group.iter().map(|item| &item.exercise).collect::<Vec<_>>(), student)
}
