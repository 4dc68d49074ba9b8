//! Marking the hand-ins of a class.

mod collecting;
mod gradebook;
mod marks;
mod roster;

pub use gradebook::Gradebook;
pub use marks::ClassMarks;

use super::{Assignment, on_one_board, to_thousandths};
use crate::error::{Error, Result};
use crate::exercise::{Exercise, Verdict};
use collecting::{Collected, Submission};
use marks::MarkedRow;
pub(crate) use marks::QuestionMark;

impl Assignment {
    /// Marks the hand-ins in a CSV, `.xlsx` or plain text file, in whatever column they are. A student's last counts.
    ///
    /// # Errors
    /// If the file is past a limit, or holds no hand-in at all. A damaged line is no error: it comes out with its reason.
    pub fn grade(&self, file: &[u8]) -> std::result::Result<ClassMarks, Error> {
        let mut marker = Marker::new(self, file)?;
        while marker.mark_next(self) {}
        Ok(marker.marks(self))
    }

    /// One student's marks, question by question.
    pub(crate) fn mark(&self, student: &str, answers: &[String]) -> Result<Vec<QuestionMark>> {
        let each = self.verdicts(student, answers)?.into_iter().zip(&self.questions).zip(answers);
        Ok(each.map(|((verdict, item), answer)| QuestionMark::new(verdict, item.points, answer)).collect())
    }

    fn verdicts(&self, student: &str, answers: &[String]) -> Result<Vec<Verdict>> {
        let (mut verdicts, mut answers) = (Vec::new(), answers.iter());
        let mut check = |exercise: &Exercise| verdicts.push(exercise.check(answers.next().map_or("", String::as_str)));
        for group in self.groups() {
            if group[0].exercise.is_personal() {
                on_one_board(group, student)?.iter().for_each(&mut check);
            } else {
                group.iter().map(|item| &item.exercise).for_each(&mut check);
            }
        }
        Ok(verdicts)
    }
}

/// Marks one student at a time, so that a page can show how far it has got.
pub(crate) struct Marker {
    collected: Collected,
    marked: Vec<MarkedRow>,
}

impl Marker {
    pub fn new(assignment: &Assignment, file: &[u8]) -> Result<Self> {
        Ok(Self { collected: Collected::from_file(assignment, file)?, marked: Vec::new() })
    }

    /// How many rows are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.marked.len(), self.collected.submissions.len())
    }

    /// False once there are no more.
    pub fn mark_next(&mut self, assignment: &Assignment) -> bool {
        let Some(Submission { line, hand_in, note }) = self.collected.submissions.get(self.marked.len()) else {
            return false;
        };
        let mut row = MarkedRow { line: *line, note: note.clone(), ..MarkedRow::default() };
        if let Some(hand_in) = hand_in {
            row.student.clone_from(&hand_in.student);
            match assignment.verdicts(&hand_in.student, &hand_in.answers) {
                Ok(verdicts) => {
                    let each = verdicts.into_iter().zip(&assignment.questions).zip(&hand_in.answers);
                    row.questions =
                        each.map(|((verdict, item), answer)| QuestionMark::new(verdict, item.points, answer)).collect();
                    row.total = Some(to_thousandths(row.questions.iter().map(|question| question.points).sum()));
                }
                Err(why) => row.note = why.to_string(),
            }
        }
        self.marked.push(row);
        true
    }

    pub fn marks(&self, assignment: &Assignment) -> ClassMarks {
        ClassMarks::new(assignment, self.marked.clone(), self.collected.notes.clone())
    }
}
