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

    /// Deals to a class, to show that every student can have their questions.
    ///
    /// # Errors
    /// If they cannot. If only some can, generator 2 gives the others the lecturer's own board, and each note says so.
    pub fn try_out(&self) -> std::result::Result<Vec<String>, Error> {
        const STUDENTS: usize = 40;
        self.key("a student")?;
        let (mut notes, mut first) = (Vec::new(), 1);
        for group in self.groups() {
            let lecturers = &group[0].exercise.problem().board;
            let gets_it =
                |id: &usize| on_one_board(group, &id.to_string()).is_ok_and(|own| own[0].problem().board == *lecturers);
            let may_fall_back = group.len() > 1 && group[0].exercise.is_personal();
            let sharing = if may_fall_back { (0..STUDENTS).filter(gets_it).count() } else { 0 };
            if sharing > STUDENTS / 10 {
                notes.push(format!(
                    "{sharing} of {STUDENTS} students would get the same board for question {first}: make it again with quiz"
                ));
            }
            first += group.len();
        }
        Ok(notes)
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
