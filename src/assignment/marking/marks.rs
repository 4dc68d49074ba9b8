//! The marks of a class, and their CSV file.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::assignment::{Assignment, to_thousandths};
use crate::error::quoted;
use crate::exercise::{Verdict, diagnosis_in_words};
use crate::spreadsheet::to_csv;
use crate::words::count;

/// The notes tell of this many students who handed in twice. The CSV file has them all.
const MOST_REPEATS: usize = 20;

/// The marks for an assignment: a row for each student, and for each line that could not be marked.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ClassMarks {
    pub(super) title: String,
    /// The most that can be earned.
    pub(super) points: f64,
    questions: Vec<QuestionSummary>,
    pub(super) rows: Vec<MarkedRow>,
    /// The commonest first.
    mistakes: Vec<CommonMistake>,
    /// How the file was read, and lastly how the class did.
    notes: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct QuestionSummary {
    title: String,
    points: f64,
    /// In points.
    mean: f64,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub(super) struct MarkedRow {
    /// Of the file.
    pub line: usize,
    pub student: String,
    /// Null if the line could not be marked. The note then says why.
    pub total: Option<f64>,
    pub questions: Vec<QuestionMark>,
    pub note: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct QuestionMark {
    pub points: f64,
    correct: bool,
    answer: String,
    message: String,
    #[serde(skip)]
    diagnoses: Vec<String>,
}

/// One diagnosis, on one question.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct CommonMistake {
    /// From 0.
    question: usize,
    id: String,
    words: String,
    students: usize,
    /// The row of a student who shows it, with as few other diagnoses as any.
    example: usize,
}

impl QuestionMark {
    pub fn new(Verdict { correct, score, message, diagnoses, .. }: Verdict, worth: f64, answer: &str) -> Self {
        Self { points: to_thousandths(score * worth), correct, answer: answer.into(), message, diagnoses }
    }
}

impl ClassMarks {
    pub(super) fn new(assignment: &Assignment, rows: Vec<MarkedRow>, mut notes: Vec<String>) -> Self {
        let (students, points) = (rows.iter().filter(|row| row.total.is_some()).count(), assignment.points());
        let mean = |sum: f64| (100.0 * sum / students.max(1) as f64).round() / 100.0 + 0.0;
        let summary = |(place, item): (usize, &crate::assignment::Item)| QuestionSummary {
            title: item.exercise.title(),
            points: item.points,
            mean: mean(rows.iter().filter_map(|row| row.questions.get(place)).map(|question| question.points).sum()),
        };
        let repeats = rows.iter().filter(|row| row.total.is_some() && !row.note.is_empty());
        notes.extend(
            repeats.take(MOST_REPEATS).map(|row| format!("line {}, {}: {}", row.line, quoted(&row.student), row.note)),
        );
        let unmarked = if students < rows.len() {
            format!("; {} not marked", count(rows.len() - students, "row"))
        } else {
            String::new()
        };
        let average = mean(rows.iter().filter_map(|row| row.total).sum());
        notes
            .push(format!("{} marked, with a mean of {average} out of {points}{unmarked}", count(students, "student")));
        let questions = assignment.questions.iter().enumerate().map(summary).collect();
        Self { title: assignment.title.clone(), points, questions, mistakes: common_mistakes(&rows), rows, notes }
    }

    /// With the columns `student,total`, the points for each question as `q1` and so on, and `line,note,feedback`.
    pub fn to_csv(&self) -> String {
        let numbered = (1..=self.questions.len()).map(|number| format!("q{number}"));
        let headings = ["student", "total"]
            .map(String::from)
            .into_iter()
            .chain(numbered)
            .chain(["line", "note", "feedback"].map(String::from));
        let cells = |row: &MarkedRow| {
            let each = (0..self.questions.len()).map(|place| row.questions.get(place).map(|question| question.points));
            let points = std::iter::once(row.total)
                .chain(each)
                .map(|points| points.map(|points| points.to_string()).unwrap_or_default());
            std::iter::once(row.student.clone())
                .chain(points)
                .chain([row.line.to_string(), row.note.clone(), self.feedback(row)])
                .collect()
        };
        to_csv(std::iter::once(headings.collect()).chain(self.rows.iter().map(cells)).collect())
    }

    /// For the student to read.
    pub(super) fn feedback(&self, row: &MarkedRow) -> String {
        let each = (1..).zip(row.questions.iter().zip(&self.questions));
        let told = each.map(|(number, (mark, question)): (usize, _)| {
            format!("Question {number} ({} of {}): {}", mark.points, question.points, mark.message)
        });
        told.collect::<Vec<_>>().join(" ")
    }

    /// Each line that was not marked and why, how the file was read, and lastly how the class did.
    pub fn notes(&self) -> Vec<String> {
        let unmarked = self.rows.iter().filter(|row| row.total.is_none());
        unmarked
            .map(|row| format!("line {} was not marked: {}", row.line, row.note))
            .chain(self.notes.clone())
            .collect()
    }

    /// Each diagnosis with its question, from 1, and how many students it fits. The commonest is first.
    pub fn tally(&self) -> impl Iterator<Item = (&str, usize, usize)> {
        self.mistakes.iter().map(|mistake| (mistake.id.as_str(), mistake.question + 1, mistake.students))
    }
}

fn common_mistakes(rows: &[MarkedRow]) -> Vec<CommonMistake> {
    let mut shown_by: BTreeMap<(usize, &str), Vec<(usize, usize)>> = BTreeMap::new();
    for (row, marked) in rows.iter().enumerate() {
        for (question, QuestionMark { diagnoses, .. }) in marked.questions.iter().enumerate() {
            for id in diagnoses {
                shown_by.entry((question, id)).or_default().push((diagnoses.len(), row));
            }
        }
    }
    let mistake = |((question, id), rows): ((usize, &str), Vec<(usize, usize)>)| CommonMistake {
        question,
        id: id.into(),
        words: diagnosis_in_words(id).unwrap_or(id).into(),
        students: rows.len(),
        example: rows.iter().min().map_or(0, |&(_, row)| row),
    };
    let mut mistakes: Vec<CommonMistake> = shown_by.into_iter().map(mistake).collect();
    mistakes.sort_by_key(|mistake| std::cmp::Reverse(mistake.students));
    mistakes
}
