//! What makes one student's question as hard as another's.

use std::ops::RangeInclusive;

use super::super::Exercise;
use crate::question::Part;
use crate::search::GoalTest;

#[derive(Clone)]
pub(super) struct Size {
    /// How many things a student has to write.
    pub answer: usize,
    /// How many turns they have to follow, to find that out.
    pub turns: RangeInclusive<usize>,
}

impl Size {
    /// An answer as long as this one, however long the search.
    pub fn of_answer(exercise: &Exercise) -> Self {
        Self { answer: answer_length(exercise), turns: 0..=usize::MAX }
    }

    /// How far it is from having this size.
    pub fn distance(&self, exercise: &Exercise) -> usize {
        let turns = order_length(exercise);
        self.answer.abs_diff(answer_length(exercise))
            + turns.abs_diff(turns.clamp(*self.turns.start(), *self.turns.end()))
    }
}

pub(super) fn answer_length(exercise: &Exercise) -> usize {
    if exercise.trace.spec().is_random() {
        return order_length(exercise);
    }
    exercise.right.parts.iter().filter(|part| **part != Part::Nothing).count()
}

/// Of the right answer to `ask order`. For a random walk, that is the shortest.
pub(super) fn order_length(exercise: &Exercise) -> usize {
    if exercise.trace.spec().is_random() {
        return exercise.some_walk().map_or(0, |walk| walk.len());
    }
    let is_found = exercise.trace.solution().findings.path.is_some();
    exercise.trace.order().len() + usize::from(is_found && exercise.problem().tests_goal(GoalTest::Add))
}
