//! Marking each row, once the columns are chosen.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::Chosen;
use super::evidence::{CONVINCING, LONGEST_ANSWER};
use super::grades::{Grade, Grades};
use super::id_column::MOST_ZEROS;
use crate::error::Result;
use crate::exercise::class_list::{ClassList, Row, is_blank, is_number};
use crate::exercise::{Exercise, Verdict};
use crate::limits;
use crate::words::count;

/// This many different verdicts are remembered, for other rows to share.
const MOST_SHARED: usize = 100_000;

#[derive(Default)]
pub(super) struct MarkedRows {
    rows: Vec<Grade>,
    /// How many rows hold an answer that could be marked.
    answered: usize,
    /// How many of those begin as their right answer does, or are a known mistake.
    fitting: usize,
    right: usize,
    /// By message and score.
    shared: HashMap<(String, u64), Arc<Verdict>>,
}

impl MarkedRows {
    pub fn new(exercise: &Exercise, list: &ClassList, chosen: Chosen) -> Self {
        let mut marked = Self { rows: Vec::with_capacity(list.rows().len()), ..Self::default() };
        for row in list.rows() {
            marked.mark(exercise, list, chosen, row);
        }
        marked
    }

    fn mark(&mut self, exercise: &Exercise, list: &ClassList, chosen: Chosen, row: Row) {
        let answer = list.answer(row, chosen.answers);
        let mut grade = Grade::unmarked(row.line, &chosen.students.of(row));
        match check(exercise, &mut grade, &answer) {
            Err(why) => grade.add_note(&why.to_string()),
            Ok(verdict) => {
                if grade.student.is_empty() {
                    grade.add_note("no student is named");
                } else if is_blank(&answer) {
                    grade.add_note("no answer");
                } else if exercise.is_personal() && exercise.fit(&verdict) == 0 {
                    grade.add_note("begins at the wrong node: check the id");
                }
                if !verdict.correct && !exercise.reads_as_an_answer(&answer) {
                    note_odd_shape(&mut grade, row, list.width());
                }
                if !is_blank(&answer) {
                    self.answered += 1;
                    self.fitting += usize::from(exercise.fit(&verdict) > 0);
                    self.right += usize::from(verdict.correct);
                }
                grade.verdict = Some(self.keep(verdict));
            }
        }
        self.rows.push(grade);
    }

    /// A mark needs none of a verdict's lists, and most verdicts recur. That keeps a very large class within memory.
    fn keep(&mut self, verdict: Verdict) -> Arc<Verdict> {
        let mut verdict = Verdict { list: None, hints: Vec::new(), answer: Vec::new(), ..verdict };
        verdict.message.shrink_to_fit();
        let key = (verdict.message.clone(), verdict.score.to_bits());
        if let Some(same) = self.shared.get(&key).filter(|same| ***same == verdict) {
            return Arc::clone(same);
        }
        let verdict = Arc::new(verdict);
        if self.shared.len() < MOST_SHARED {
            self.shared.insert(key, Arc::clone(&verdict));
        }
        verdict
    }

    /// Nearly every student begins at the right node. If these do not, they were answering something else.
    pub fn doubt(&self, is_personal: bool) -> Option<String> {
        let Self { answered, fitting, right, .. } = *self;
        let strays = answered - fitting;
        // Under wrong ids a few answers begin right by chance, and once in some hundreds one is right to the end.
        let is_unproved = if is_personal {
            right == 0 && strays * 4 >= answered || right == 1 && strays > fitting
        } else {
            right == 0 && strays > fitting
        };
        let is_in_doubt = answered > 1 && (fitting * 5 < answered || is_unproved);
        is_in_doubt.then(|| format!("{strays} of {} begin at the wrong node", count(answered, "answer")))
    }

    pub fn into_grades(mut self, list: &ClassList, chosen: Chosen, mut notes: Vec<String>) -> Grades {
        let latest = self.latest_attempts(list);
        let verdicts = || latest.iter().filter_map(|&row| self.rows[row].verdict.as_deref());
        let mut tally = BTreeMap::<&str, usize>::new();
        for id in verdicts().flat_map(|verdict| &verdict.diagnoses) {
            *tally.entry(id).or_default() += 1;
        }
        let mut tally: Vec<(String, usize)> = tally.into_iter().map(|(id, students)| (id.into(), students)).collect();
        tally.sort_by_key(|&(_, students)| std::cmp::Reverse(students));
        let right = verdicts().filter(|verdict| verdict.correct).count();
        notes.push(format!("{}, {}, {right} correct", count(self.rows.len(), "row"), count(latest.len(), "student")));
        Grades {
            rows: self.rows,
            headings: list.headings.iter().map(|heading| heading.text.clone()).collect(),
            student_column: chosen.students.column,
            answer_column: chosen.answers,
            tally,
            notes,
        }
    }

    /// The row of each student's last answer. Rows of the same student get notes that point to each other.
    fn latest_attempts(&mut self, list: &ClassList) -> Vec<usize> {
        let students = self.rows.iter().map(|grade| grade.student.to_lowercase().into_boxed_str());
        let mut by_student: Vec<(Box<str>, usize)> = students.zip(0..).collect();
        by_student.sort_unstable();
        let (chronology, mut latest) = (list.chronology(), Vec::new());
        for attempts in by_student.chunk_by(|(one, _), (other, _)| one == other && !one.is_empty()) {
            let rows: Vec<Row> = attempts.iter().map(|&(_, index)| list.row(index)).collect();
            let places = chronology.oldest_first(&rows);
            for pair in places.windows(2) {
                let (older, newer) = (pair[0], pair[1]);
                self.rows[attempts[older].1].add_note(&format!("answered again on line {}", rows[newer].line));
                self.rows[attempts[newer].1].add_note(&format!("repeats the student of line {}", rows[older].line));
            }
            latest.extend(places.last().map(|&newest| attempts[newest].1));
        }
        latest
    }
}

/// Against the student's own question. An id gets its leading zeros back if that turns a poor answer into the right one.
fn check(exercise: &Exercise, grade: &mut Grade, answer: &str) -> Result<Verdict> {
    if answer.len() > LONGEST_ANSWER {
        return Err(limits::too_many("answer", LONGEST_ANSWER, "character"));
    }
    if !exercise.is_personal() {
        return Ok(exercise.check(answer));
    }
    let verdict = exercise.for_student(&grade.student)?.check(answer);
    if verdict.score > 0.5
        || exercise.fit(&verdict) == CONVINCING
        || verdict.answer.len() <= CONVINCING
        || !is_number(&grade.student)
    {
        return Ok(verdict);
    }
    let digits = grade.student.trim_start_matches('0');
    for id in (0..=MOST_ZEROS).map(|zeros| "0".repeat(zeros) + digits).filter(|id| *id != *grade.student) {
        let Ok(other) = exercise.for_student(&id).map(|own| own.check(answer)) else { continue };
        if other.correct {
            grade.add_note(&format!("the answer is right for the id {id}, so that is how it was typed"));
            grade.student = id.into();
            return Ok(other);
        }
    }
    Ok(verdict)
}

/// Why an answer that makes no sense may not be what the student wrote.
fn note_odd_shape(grade: &mut Grade, row: Row, width: usize) {
    let breaks: usize = row.cells().map(|cell| cell.matches('\n').count()).sum();
    if breaks > 0 {
        grade.add_note(&format!("the row runs on to line {}: check its quotes", row.line + breaks));
    } else if row.len() > width {
        grade.add_note("the row has more cells than the header");
    }
}
