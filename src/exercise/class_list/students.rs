//! The columns that could name the students, judged by their headings and by what they hold.

use std::borrow::Cow;
use std::collections::HashSet;

use super::times::is_time;
use super::{ClassList, Heading, Row, is_blank};

/// A column's kind is judged from this many of its cells.
const SAMPLE: usize = 20;
/// Only the likeliest columns are looked at in full.
const MOST_CANDIDATES: usize = 48;

/// How to get a student from a row.
#[derive(Clone, Copy)]
pub(crate) struct StudentColumn {
    pub column: usize,
    /// The rest of the name, where two students share a surname.
    pub second: Option<usize>,
    /// Where a spreadsheet has taken ids for numbers: they are written as bare digits again, at least this many.
    pub digits: Option<usize>,
}

impl StudentColumn {
    pub fn plain(column: usize) -> Self {
        Self { column, second: None, digits: None }
    }

    pub fn of(self, row: Row<'_>) -> Cow<'_, str> {
        let cell = row.cell(self.column);
        match (self.second, self.digits) {
            (Some(second), _) => format!("{cell} {}", row.cell(second)).trim().to_owned().into(),
            (_, Some(digits)) => bare_digits(cell).map_or(cell.into(), |bare| format!("{bare:0>digits$}").into()),
            _ => cell.into(),
        }
    }
}

struct Candidate {
    students: StudentColumn,
    /// It holds ids or addresses, which no two students share.
    is_id: bool,
    /// Neither its heading nor its cells say that it names anyone.
    is_unknown: bool,
}

impl ClassList {
    /// The columns that could name the students, the likeliest first. The first tells them apart, if any does.
    pub fn student_columns(&self, holds_answers: &dyn Fn(usize) -> bool) -> Vec<StudentColumn> {
        let candidates = self.candidates(holds_answers);
        // A row with no answer may be no student's, such as a row of averages.
        let has_answer =
            |row: &Row| row.cells().enumerate().any(|(column, cell)| !is_blank(cell) && holds_answers(column));
        let answered = || self.rows().filter(has_answer);
        let counts: Vec<(usize, usize)> =
            candidates.iter().map(|each| named_and_distinct(answered(), each.students)).collect();
        let known = || candidates.iter().zip(&counts).filter(|(candidate, _)| !candidate.is_unknown);
        let most_named = known().map(|(_, &(named, _))| named).max().unwrap_or(0);
        let most_distinct = known().map(|(_, &(_, distinct))| distinct).max().unwrap_or(0);
        let is_complete = |named: usize| named * 10 >= most_named * 9;
        let complete_ids = known().filter(|&(candidate, &(named, _))| candidate.is_id && is_complete(named));
        let most_ids = complete_ids.map(|(_, &(_, distinct))| distinct).max().unwrap_or(0);

        let tells_apart = |(candidate, &(named, distinct)): (&Candidate, &(usize, usize))| {
            // Such as `anonymous`, in every row.
            let is_placeholder = distinct == 1 && most_distinct > 1;
            is_complete(named) && !is_placeholder && (candidate.is_id || distinct >= most_ids)
        };
        let best = candidates.iter().zip(&counts).position(tells_apart);
        let mut columns: Vec<StudentColumn> = candidates.iter().map(|candidate| candidate.students).collect();
        if let Some(best) = best {
            columns[..=best].rotate_right(1);
        }
        columns
    }

    fn candidates(&self, holds_answers: &dyn Fn(usize) -> bool) -> Vec<Candidate> {
        let samples = self.filled_rows(SAMPLE);
        let mostly = |column: usize, is: fn(&str) -> bool| {
            samples
                .get(column)
                .is_some_and(|rows| rows.iter().filter(|row| is(row.cell(column))).count() * 2 > rows.len())
        };
        // Microsoft Forms begins with `ID` and `Start time`, and that ID only counts the responses.
        let counts_responses = |column: usize| {
            let is_first_id = column == 0 && self.headings[0].text.eq_ignore_ascii_case("id");
            is_first_id && mostly(0, is_number) && mostly(1, is_time) && mostly(2, is_time)
        };
        let rank = |column: usize| {
            let by_heading = self.headings[column].student_rank.filter(|_| !counts_responses(column));
            let by_cells = || mostly(column, is_email).then_some(Heading::new("email").student_rank).flatten();
            by_heading.or_else(by_cells)
        };
        let is_usable =
            |&column: &usize| !holds_answers(column) && !samples[column].is_empty() && !mostly(column, is_time);
        let mut columns: Vec<usize> = (0..self.width()).filter(is_usable).collect();
        columns.sort_by_cached_key(|&column| (rank(column).unwrap_or(usize::MAX), counts_responses(column)));

        let candidate = |column: usize| {
            let (heading, is_unknown) = (&self.headings[column], rank(column).is_none());
            let is_rest_of_name = |&next: &usize| {
                let is_headed_alike = |other: &Heading| {
                    if is_unknown {
                        !heading.text.is_empty() && mostly(column, is_name)
                    } else {
                        heading.says_name && other.says_name
                    }
                };
                self.headings.get(next).is_some_and(is_headed_alike) && is_usable(&next) && mostly(next, is_name)
            };
            let alone = StudentColumn::plain(column);
            let whole_name =
                Some(column + 1).filter(is_rest_of_name).map(|next| StudentColumn { second: Some(next), ..alone });
            let distinct = |students| named_and_distinct(self.rows(), students).1;
            let is_needed = |&whole: &StudentColumn| distinct(whole) > distinct(alone);
            let is_id = !is_unknown && (!heading.says_name || mostly(column, is_email));
            Candidate { students: whole_name.filter(is_needed).unwrap_or(alone), is_id, is_unknown }
        };
        columns.into_iter().take(MOST_CANDIDATES).map(candidate).collect()
    }
}

/// How many rows name a student, and how many students they name.
fn named_and_distinct<'a>(rows: impl Iterator<Item = Row<'a>>, students: StudentColumn) -> (usize, usize) {
    let (mut named, mut distinct) = (0, HashSet::new());
    for student in rows.map(|row| students.of(row)).filter(|student| !is_blank(student)) {
        named += 1;
        distinct.insert(student.to_lowercase());
    }
    (named, distinct.len())
}

pub(crate) fn is_number(cell: &str) -> bool {
    !cell.is_empty() && cell.bytes().all(|byte| byte.is_ascii_digit())
}

/// `1001`, from `1,001` or `1001.0`.
pub(crate) fn bare_digits(cell: &str) -> Option<String> {
    const LONGEST: usize = 32;
    let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zero| cell.strip_suffix(zero)).unwrap_or(cell);
    let digits = whole.replace([',', '.', '\'', ' ', '\u{a0}', '\u{202f}'], "");
    (is_number(&digits) && digits.len() <= LONGEST).then_some(digits)
}

pub(crate) fn is_email(cell: &str) -> bool {
    !cell.contains(' ') && cell.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}

fn is_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(|c: char| c.is_ascii_digit() || c == '@')
}
