//! Where the header is, below any title, and where the students begin.

use super::table::{Row, Table};
use super::times::is_time;
use super::{Heading, IsAnswer, students};

/// The header is looked for this far down.
const TOP_ROWS: usize = 12;

/// Rows are counted as in the table.
pub(super) struct Layout {
    pub header: Option<usize>,
    pub first_student: usize,
    pub width: usize,
}

pub(super) fn find(table: &Table, is_answer: IsAnswer) -> Layout {
    let top: Vec<Row> = table.rows().take(TOP_ROWS).collect();
    let has_answer = |row: &Row| row.cells().any(is_answer);
    let has_spilled_answer = |row: &Row| row.len() > 2 && is_answer(&row.joined_from(1));
    // Where every letter is a node, a heading can read as an answer.
    let first_answer = top.iter().position(|row| (has_answer(row) || has_spilled_answer(row)) && kinds_named(*row) < 2);

    let could_be_header = |&index: &usize| {
        let row = top[index];
        let holds_data = row.cells().any(|cell| students::is_email(cell) || is_time(cell));
        let is_vouched_for = kinds_named(row) > 0 || first_answer.is_some() && !students::is_number(row.cell(0));
        filled(row) > 1 && !holds_data && is_vouched_for
    };
    let above = 0..first_answer.unwrap_or(top.len());
    let header = above.filter(could_be_header).rev().max_by_key(|&row| (kinds_named(top[row]), filled(top[row])));
    if let Some(header) = header {
        // A column may have no heading, and still be the only one with answers.
        let answers_end = |row: &Row| row.cells().position(is_answer).map(|column| column + 1);
        let width = top[header].len().max(top[header + 1..].iter().find_map(answers_end).unwrap_or(0));
        return Layout { header: Some(header), first_student: header + 1, width };
    }

    // One word alone is more likely a student who gave no answer than a title.
    let is_title = |row: Row| filled(row) == 1 && row.cells().any(|cell| cell.contains(' '));
    let first_student = top.iter().position(|&row| !is_title(row)).unwrap_or(0);
    let widest = top.iter().map(|row| row.len()).max().unwrap_or(0);
    let width = if top.iter().any(has_answer) { widest } else { widest.min(2) };
    Layout { header: None, first_student, width }
}

pub(super) fn above_every_answer(table: &Table, is_answer: IsAnswer) -> Layout {
    /// In bytes. A longer word is what is left of an answer.
    const LONGEST_WORD: usize = 30;
    let is_data = |cell: &str| {
        students::is_email(cell)
            || is_time(cell)
            || cell.split(' ').any(|word| word.is_ascii() && word.len() > LONGEST_WORD)
    };
    let top: Vec<Row> = table.rows().take(TOP_ROWS).take_while(|row| !row.cells().any(is_answer)).collect();
    let wordy = || (0..top.len()).filter(|&row| !top[row].cells().any(is_data));
    let named = wordy()
        .filter(|&row| kinds_named(top[row]) > 0 && filled(top[row]) > 1)
        .rev()
        .max_by_key(|&row| filled(top[row]));
    let header = named.or(wordy().next().filter(|&row| row == 0 && !students::is_number(top[0].cell(0))));
    let width = table.rows().take(TOP_ROWS).map(Row::len).max().unwrap_or(0);
    Layout { header, first_student: header.map_or(0, |header| header + 1), width }
}

fn filled(row: Row) -> usize {
    row.cells().filter(|cell| !cell.is_empty()).count()
}

/// 2 if a row names both the students and the answers, 1 if it names one of them, and otherwise 0.
fn kinds_named(row: Row) -> usize {
    let (mut students, mut answers, mut cells) = (false, false, 0);
    for heading in row.cells().map(Heading::new) {
        students |= heading.student_rank.is_some();
        answers |= heading.says_answer;
        cells += usize::from(heading.student_rank.is_some() || heading.says_answer);
    }
    cells.min(usize::from(students) + usize::from(answers))
}
