//! What an answer shows about the question that it was written for.

use std::collections::HashMap;

use crate::exercise::{Exercise, Verdict};
use crate::question::{Fault, Manner, Part, Stray, Style};

/// An answer that is right this far into it is seldom so by chance.
pub(super) const CONVINCING: usize = 4;
/// In bytes. Marking takes some sixty times an answer's length in memory.
pub(super) const LONGEST_ANSWER: usize = 1_000_000;

impl Exercise {
    /// Whether a text is mostly labels of the board, and not far short of the right answer.
    pub(super) fn reads_as_an_answer(&self, text: &str) -> bool {
        const MOST_CHARACTERS: usize = 400;
        let head: String = text.chars().take(MOST_CHARACTERS).collect();
        let (notation, right) = (self.notation(), &self.right.parts);
        let parts = notation.read(&head, Manner::AsWritten);
        // Another student's generated graph has other letters and other edges.
        let has_other_letters =
            self.is_personal() && self.question.vary.is_none() && self.problem().board.grid().is_none();
        let is_excused = |Stray { text, fault }: &Stray| {
            self.is_personal() && *fault == Fault::NoSuchEdge
                || has_other_letters
                    && *fault == Fault::NoSuchNode
                    && matches!(text.as_bytes(), [letter] if letter.is_ascii_alphabetic())
        };
        let is_legible = |part: &Part| *part != Part::Missing && part.strays().all(is_excused);
        if notation.style.has_blanks() {
            let legible = parts.iter().filter(|part| is_legible(part)).count();
            return legible > 0
                && legible >= 3 * parts.iter().flat_map(Part::strays).filter(|stray| !is_excused(stray)).count();
        }
        // Where letters are nodes, it is their repeats that tell most words from answers.
        let may_repeat =
            right.len() < 2 || (1..right.len().min(50)).any(|place| right[..place].contains(&right[place]));
        let counts =
            |&(place, part): &(usize, &Part)| is_legible(part) && (may_repeat || !parts[..place].contains(part));
        let usual = (right.len() * 3 / 4).clamp(2, 12);
        parts.iter().enumerate().filter(counts).count() * 4 >= parts.len().max(usual) * 3
    }

    /// How well an answer fits its question, from 0 to `CONVINCING`: how far it is right, unless a known mistake explains it.
    pub(super) fn fit(&self, verdict: &Verdict) -> usize {
        let is_explained = !verdict.diagnoses.is_empty() && verdict.answer.len() >= CONVINCING;
        match (self.question.kind_asked().style, verdict.first_mistake) {
            _ if verdict.correct || is_explained => CONVINCING,
            // A wrong number is no sign of another question, if it is a number at all.
            (Style::Number | Style::YesOrNo, _) => usize::from(self.reads_as_an_answer(&verdict.answer.concat())),
            (style, _) if style.has_blanks() => (verdict.score * CONVINCING as f64) as usize,
            (_, place) => place.map_or(0, |place| (place - 1).min(CONVINCING)),
        }
    }
}

/// The questions of the students whose answers are sampled. Each is built once.
pub(super) struct Questions<'a> {
    pub exercise: &'a Exercise,
    built: HashMap<String, Option<Exercise>>,
}

impl<'a> Questions<'a> {
    pub fn new(exercise: &'a Exercise) -> Self {
        Self { exercise, built: HashMap::new() }
    }

    /// `None` if it cannot be marked.
    pub fn check(&mut self, student: &str, answer: &str) -> Option<Verdict> {
        let own = if self.exercise.is_personal() {
            self.built.entry(student.into()).or_insert_with(|| self.exercise.for_student(student).ok()).as_ref()?
        } else {
            self.exercise
        };
        (answer.len() <= LONGEST_ANSWER).then(|| own.check(answer))
    }
}
