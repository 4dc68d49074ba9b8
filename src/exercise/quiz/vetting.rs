//! What a generator holds against a board. It is all fixed here, apart from the checker, so that the checker can learn
//! more misconceptions, and take more answers as right, without changing anyone's board.

use super::super::Exercise;
use super::super::misconceptions::Misconception as M;
use crate::question::{Key, Part};

/// The misconceptions that a generator's boards are to catch. A generator's list never changes.
#[derive(Clone, Copy)]
pub(super) struct Vetting(pub &'static [M]);

impl Vetting {
    #[rustfmt::skip]
    pub const OF_SECOND_RELEASE: Self = Self(&[
        M::RanBfs, M::RanDfs, M::RanRecursiveDfs, M::RanDfsReversed, M::RanDijkstra, M::RanGreedy, M::RanAstar,
        M::ReversedNeighbours, M::MarkedOnRemove, M::MarkedOnAdd, M::StartNotMarked, M::SortedLevels, M::SmallestFirst,
        M::OrderAdded, M::FinishOrder, M::WroteReturns, M::StoppedAtDeadEnd, M::GavePath, M::StoppedOnAdd,
        M::OtherTieRule, M::OtherNeighbourOrder, M::ExpandedDuplicates, M::Reopened, M::NoUpdate, M::LastEdgeCost,
        M::HAccumulated, M::ParentH, M::StaleNeighbours,
    ]);

    /// Those of the list that give the right answer.
    pub fn missed(self, exercise: &Exercise) -> impl Iterator<Item = M> {
        exercise.missed_among(move |each| self.0.contains(&each), has_a_right_form)
    }
}

pub(super) fn misses(exercise: &Exercise, misconception: M) -> bool {
    exercise.missed_among(move |each| each == misconception, has_a_right_form).next().is_some()
}

/// Whether it is the right answer, part for part.
pub(super) fn is_right(exercise: &Exercise, answer: &[Part]) -> bool {
    let asked = exercise.asked();
    let nearest = asked.kind().nearest.filter(|_| asked.question.is_free()).map(|nearest| nearest(asked, answer).key);
    forms(nearest.as_ref().unwrap_or(&exercise.right)).any(|right| right == answer)
}

fn has_a_right_form(exercise: &Exercise, answer: &Key) -> bool {
    forms(answer).any(|form| is_right(exercise, form))
}

/// In full, and without a last part that may be left off.
fn forms(key: &Key) -> impl Iterator<Item = &[Part]> {
    let short = (key.ends_freely && key.parts.len() > 1).then(|| &key.parts[..key.parts.len() - 1]);
    std::iter::once(&key.parts[..]).chain(short)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Algorithm, Options, Question};

    fn exercise(board: &str, algorithm: Algorithm, question: &Question) -> Exercise {
        Exercise::new(&crate::read(board).unwrap().board, &Options::new(algorithm), question).unwrap()
    }

    #[test]
    fn a_misconception_that_is_not_listed_does_not_count() {
        let corridor = exercise("ab bc cd", Algorithm::Bfs, &Question::default());
        assert!(corridor.review().missed.len() > 2);
        assert_eq!(Vetting(&[M::RanDfs]).missed(&corridor).collect::<Vec<_>>(), [M::RanDfs]);
    }

    #[test]
    fn what_the_checker_lets_off_does_not_count() {
        let question = Question::default().with("ask", "list").unwrap().with("turns", "1").unwrap();
        let list = exercise("a b 1\na c 2", Algorithm::Dijkstra, &question);
        let without_priorities = [Part::Node(1), Part::Node(2)];
        assert!(list.accepts(&without_priorities) && !is_right(&list, &without_priorities));
        assert!(is_right(&list, &list.right.parts));
    }
}
