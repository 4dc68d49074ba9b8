//! With a question each, the ids' column is the one under which the answers begin as they should.

use std::iter::once;

use super::answer_column::AnswerColumn;
use super::evidence::{CONVINCING, Questions};
use crate::exercise::class_list::{ClassList, Row, StudentColumn, bare_digits, is_blank};

/// Two columns are compared on this many rows in which they differ.
const SAMPLE: usize = 12;
/// A file may hold several questions. This many of them are enough to tell whose they are.
const MOST_ANSWER_COLUMNS: usize = 24;
/// A spreadsheet may have dropped this many zeros from the front of every id.
pub(super) const MOST_ZEROS: usize = 4;

/// `candidates` come likeliest first, and a later one has to do clearly better.
pub(super) fn choose<'a>(
    questions: &mut Questions,
    list: &'a ClassList,
    candidates: &[StudentColumn],
    answer_columns: &[AnswerColumn],
) -> Option<StudentColumn> {
    let legible = answer_columns.iter().filter(|answers| answers.is_legible).take(MOST_ANSWER_COLUMNS);
    let answer_columns: Vec<usize> = legible.map(|answers| answers.column).collect();
    let answers = |row: Row<'a>| {
        answer_columns.iter().map(move |&column| list.answer(row, column)).filter(|cell| !is_blank(cell))
    };
    let exercise = questions.exercise;
    let mut best_fit = |ids: StudentColumn, row| {
        answers(row)
            .filter_map(|answer| questions.check(&ids.of(row), &answer))
            .map(|verdict| exercise.fit(&verdict))
            .max()
    };

    let ways = candidates.iter().flat_map(|&ids| ways_to_read(list, ids.column));
    ways.reduce(|holder, challenger| {
        let tells =
            |&row: &Row<'a>| !holder.of(row).eq_ignore_ascii_case(&challenger.of(row)) && answers(row).next().is_some();
        let (mut held, mut challenged) = (0, 0);
        for row in list.rows().filter(tells).take(SAMPLE) {
            held += best_fit(holder, row).unwrap_or(0);
            challenged += best_fit(challenger, row).unwrap_or(0);
            if held >= challenged + 3 * CONVINCING {
                break;
            }
        }
        // A column that has itself only won a comparison may have won it by chance.
        let is_favoured = holder.column == candidates[0].column || holder.column == challenger.column;
        let lead_needed = if is_favoured { CONVINCING - 1 } else { 1 };
        if challenged >= held + lead_needed { challenger } else { holder }
    })
}

/// As it is and, if it holds numbers, with each width that they may have had.
fn ways_to_read(list: &ClassList, column: usize) -> impl Iterator<Item = StudentColumn> {
    let longest = list.rows().filter_map(|row| bare_digits(row.cell(column))).map(|digits| digits.len()).max();
    let widths = longest.into_iter().flat_map(|longest| once(0).chain(longest..=longest + MOST_ZEROS));
    once(None).chain(widths.map(Some)).map(move |digits| StudentColumn { digits, ..StudentColumn::plain(column) })
}
