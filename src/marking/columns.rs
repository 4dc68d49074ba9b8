//! Bare answers: which column has them, and which has the students. Where the file leaves any doubt, the lecturer is asked.

use std::borrow::Cow;

use serde::Serialize;

use super::Columns;
use super::attempts::Attempt;
use super::sheet::{Id, Role, Row, Sheet, is_number};
use crate::assignment::HandIn;
use crate::error::{Alternative, Error, HAS_FLAGS, Result, quoted};
use crate::exercise::{Exercise, Verdict};
use crate::limits;
use crate::words::count;

/// A column is judged from this many rows.
const SAMPLE: usize = 40;
/// No more are tried, or offered.
const MOST_COLUMNS: usize = 48;
/// A spreadsheet may have dropped this many from before an id.
const MOST_ZEROS: usize = 4;

/// For a page to show, and to offer the others. Columns are counted from 0.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(super) struct ChosenColumns {
    headings: Vec<String>,
    students: usize,
    answers: usize,
}

/// A way to get a student from a row.
#[derive(Clone, Copy)]
struct Students {
    column: usize,
    /// Where a spreadsheet has taken ids for numbers: they are written as bare digits again, at least this many.
    digits: Option<usize>,
}

struct Table<'a> {
    exercise: &'a Exercise,
    sheet: &'a Sheet,
    /// Commas that were not quoted spill the last of these columns over the end of its row.
    width: usize,
}

pub(super) fn bare_answers(
    exercise: &Exercise,
    sheet: &Sheet,
    named: &Columns,
    notes: &mut Vec<String>,
) -> Result<(Vec<Attempt>, ChosenColumns)> {
    let mut table = Table { exercise, sheet, width: sheet.headings.len() };
    if sheet.rows.is_empty() || table.width < 2 {
        return Err(Error::new(
            "the answers need a row for each student, with a column of students and one of answers",
        ));
    }
    if exercise.has_long_answers()
        && sheet.headings.concat().is_empty()
        && !sheet.columns().any(|at| table.is_legible(at))
    {
        table.width = 2;
    }
    let find = |name: &Option<String>| name.as_deref().map(|name| sheet.column_named(name)).transpose();
    let (named_students, named_answers) = (find(&named.student)?, find(&named.answer)?);
    let answers = named_answers.map_or_else(|| table.answers_column(named_students), Ok)?;
    let students = table.students_column(named_students, answers)?;

    notes.push(format!("students are in {}, and answers in {}", sheet.title(students.column), sheet.title(answers)));
    notes.extend(students.digits.map(|digits| match digits {
        0 => "the ids had been formatted as numbers, and were read as bare digits".into(),
        _ => format!("the ids had lost leading zeros, and were padded to {digits} digits"),
    }));
    if let Some(doubt) = table.doubt(students, answers) {
        // Whoever names the column that is in doubt has answered the question.
        let (named, which) =
            if exercise.is_personal() { (named_students, "student") } else { (named_answers, "answer") };
        if named.is_none() {
            return Err(table.ask(&format!("{doubt}. To mark them anyway, choose the {which}s' column"), which, &[]));
        }
        notes.push(doubt);
    }
    let attempts = sheet.rows.iter().map(|row| table.attempt(row, students, answers)).collect();
    Ok((attempts, ChosenColumns { headings: sheet.headings.clone(), students: students.column, answers }))
}

impl Table<'_> {
    fn cell<'r>(&self, row: &'r Row, column: usize) -> Cow<'r, str> {
        if column + 1 == self.width && row.cells().len() > self.width {
            row.cells().skip(column).collect::<Vec<_>>().join(",").into()
        } else {
            row.cell(column).into()
        }
    }

    fn filled(&self, column: usize) -> impl Iterator<Item = &Row> {
        self.sheet.rows.iter().filter(move |row| !row.cell(column).is_empty())
    }

    fn is_legible(&self, column: usize) -> bool {
        self.filled(column).take(SAMPLE).any(|row| self.exercise.reads_as_an_answer(&self.cell(row, column)))
    }

    /// How the answers score is no evidence: a key, or the answers to an easier question, would win.
    fn answers_column(&self, students: Option<usize>) -> Result<usize> {
        let could_be = |&column: &usize| {
            Some(column) != students && matches!(self.sheet.roles[column], Role::Answer | Role::Unknown)
        };
        let possible: Vec<usize> = (0..self.width).filter(could_be).take(MOST_COLUMNS).collect();
        let among = |test: &dyn Fn(usize) -> bool| possible.iter().copied().filter(|&column| test(column)).collect();
        let legible: Vec<usize> = among(&|column| self.exercise.has_long_answers() && self.is_legible(column));
        let headed = among(&|column| self.sheet.roles[column] == Role::Answer);
        let second_of_two = among(&|column| self.width == 2 && column == 1);
        match [legible, headed, second_of_two, possible].into_iter().find(|columns| !columns.is_empty()).as_deref() {
            Some(&[column]) => Ok(column),
            Some(columns) => Err(self.ask("the file does not say which column has the answers", "answer", columns)),
            None => Err(self.ask("each column is headed as a key, or as something else than answers", "answer", &[])),
        }
    }

    fn students_column(&self, named: Option<usize>, answers: usize) -> Result<Students> {
        let plain = |column| Students { column, digits: None };
        let could_be = |&column: &usize| {
            let role = self.sheet.roles[column];
            column != answers
                && !matches!(role, Role::Aside | Role::Attempt | Role::Key)
                && self.tells_apart(column, answers)
        };
        let mut columns: Vec<usize> =
            named.map_or_else(|| (0..self.width).filter(could_be).collect(), |named| vec![named]);
        columns.sort_by_key(|&column| self.rank(column));
        columns.truncate(MOST_COLUMNS);
        let ask = || self.ask("the file does not say which column has the students' ids", "student", &columns);
        match (self.exercise.is_personal(), self.exercise.has_long_answers(), columns.as_slice()) {
            (true, true, [_, ..]) => self.by_own_boards(&columns, answers).ok_or_else(ask),
            // An address or a name may be all that the file has, and yet not what students typed.
            (true, false, &[only]) if named.is_some() || self.sheet.roles[only] != Role::Id(Id::Address) => {
                Ok(plain(only))
            }
            (false, _, &[first, ..]) if columns.len() == 1 || self.rank(first) < UNRANKED => Ok(plain(first)),
            _ => Err(ask()),
        }
    }

    /// Whether most who answered have something there, and not all the same thing, such as `anonymous`.
    fn tells_apart(&self, column: usize, answers: usize) -> bool {
        let cells: Vec<&str> = self.filled(answers).map(|row| row.cell(column)).collect();
        let is_placeholder = self.width > 2 && cells.len() > 1 && cells.iter().all(|cell| *cell == cells[0]);
        let is_headed_as_id = matches!(self.sheet.roles[column], Role::Id(_) | Role::Name);
        cells.iter().filter(|cell| !cell.is_empty()).count() * 2 >= cells.len() && (!is_placeholder || is_headed_as_id)
    }

    /// With one question for all, no mark rests on this. What no two students share comes first.
    fn rank(&self, column: usize) -> usize {
        let counts_rows =
            || (1..).zip(&self.sheet.rows).all(|(count, row): (u32, _)| row.cell(column).parse() == Ok(count));
        let has_gaps = self.filled(column).count() * 10 < self.sheet.rows.len() * 9;
        match self.sheet.roles[column] {
            Role::Id(_) | Role::OtherId if has_gaps => 5,
            Role::Id(Id::Number) if self.sheet.headings[column].to_lowercase().contains("student") => 0,
            Role::Id(Id::Login) => 1,
            Role::Id(Id::Address) => 2,
            // So does the ID of Microsoft Forms.
            Role::OtherId if counts_rows() => 6,
            Role::Id(Id::Number) | Role::OtherId => 3,
            Role::Id(_) => 4,
            Role::Name => 5,
            _ => UNRANKED,
        }
    }

    /// Long answers fit only the boards of the ids that were typed. Columns are compared on the rows where they differ.
    fn by_own_boards(&self, columns: &[usize], answers: usize) -> Option<Students> {
        const TELLING_ROWS: usize = 12;
        let mut rivals: Vec<Students> = columns.iter().flat_map(|&column| self.ways_to_read(column)).collect();
        loop {
            let differ =
                |row: &&Row| rivals.iter().any(|rival| !rival.of(row).eq_ignore_ascii_case(&rivals[0].of(row)));
            let rows: Vec<&Row> = self.filled(answers).filter(differ).take(TELLING_ROWS).collect();
            let fits = |rival: &Students| {
                let verdicts = rows.iter().filter_map(|row| self.check(&rival.of(row), &self.cell(row, answers)));
                verdicts.filter(|verdict| self.exercise.is_fitted_by(verdict)).count()
            };
            let counts: Vec<usize> = rivals.iter().map(fits).collect();
            let most = counts.iter().copied().max().unwrap_or(0);
            if counts.iter().all(|&fits| fits * 2 > most || most == 0) {
                let is_settled = rows.is_empty() || rivals.iter().all(|rival| rival.column == rivals[0].column);
                return is_settled.then_some(rivals[0]);
            }
            rivals =
                rivals.into_iter().zip(counts).filter(|&(_, fits)| fits * 2 > most).map(|(rival, _)| rival).collect();
        }
    }

    /// As it is and, if it holds numbers, with each width that they may have had.
    fn ways_to_read(&self, column: usize) -> impl Iterator<Item = Students> + use<> {
        let longest =
            self.filled(column).filter_map(|row| bare_digits(row.cell(column))).map(|digits| digits.len()).max();
        let widths = longest.into_iter().flat_map(|longest| [0].into_iter().chain(longest..=longest + MOST_ZEROS));
        [None].into_iter().chain(widths.map(Some)).map(move |digits| Students { column, digits })
    }

    fn check(&self, student: &str, answer: &str) -> Option<Verdict> {
        match self.exercise.is_personal() {
            _ if answer.len() > limits::ANSWERS => None,
            true => Some(self.exercise.for_student(student).ok()?.check(answer)),
            false => Some(self.exercise.check(answer)),
        }
    }

    /// Why these may be answers to some other question.
    fn doubt(&self, students: Students, answers: usize) -> Option<String> {
        let sample = self.filled(answers).take(SAMPLE);
        let verdicts: Vec<Verdict> =
            sample.filter_map(|row| self.check(&students.of(row), &self.cell(row, answers))).collect();
        let count_of =
            |test: fn(&Exercise, &Verdict) -> bool| verdicts.iter().filter(|each| test(self.exercise, each)).count();
        let (missing, fitting) = (count_of(Exercise::is_missed_by), count_of(Exercise::is_fitted_by));
        // On another student's board an answer may fit by chance, but is hardly ever right to the end.
        let is_unproved = missing > fitting || self.exercise.is_personal() && !verdicts.iter().any(|each| each.correct);
        (verdicts.len() > 1 && is_unproved && missing * 4 >= verdicts.len()).then(|| {
            let (ids, all) = (self.sheet.title(students.column), count(verdicts.len(), "answer"));
            let suspect = if self.exercise.is_personal() {
                format!(", and that students typed the ids in {ids}")
            } else {
                String::new()
            };
            format!("{missing} of {all} begin at the wrong node. Check that this is the exercise that was set{suspect}")
        })
    }

    /// Offers those columns, or else all, each with its first rows.
    fn ask(&self, cause: &str, which: &str, columns: &[usize]) -> Error {
        const FIRST_ROWS: usize = 3;
        let hint = if which == "student" { "student-column" } else { "answer-column" };
        let offer = |column: usize| {
            let first: Vec<String> =
                self.filled(column).take(FIRST_ROWS).map(|row| quoted(&self.cell(row, column))).collect();
            let rows = if HAS_FLAGS { format!(" ({})", first.join(", ")) } else { String::new() };
            let action = format!("take {}{rows}", self.sheet.title(column));
            Alternative { summary: Some(first.join("\n")), ..Alternative::new(action, hint, (column + 1).to_string()) }
        };
        let offered = (0..self.width).filter(|column| columns.is_empty() || columns.contains(column));
        Error::new(cause).offering(offered.take(MOST_COLUMNS).map(offer).collect())
    }

    fn attempt(&self, row: &Row, students: Students, answers: usize) -> Attempt {
        let (mut student, answer) = (students.of(row).into_owned(), self.cell(row, answers));
        if !self.exercise.is_personal() && self.sheet.roles[students.column] == Role::Name {
            student = self.sheet.name_in(row);
        }
        let breaks: usize = row.cells().map(|cell| cell.matches('\n').count()).sum();
        let note = if answer.len() > limits::ANSWERS {
            let note = limits::too_many("answer", limits::ANSWERS, "character").to_string();
            return Attempt::new(self.sheet, row, None, note);
        } else if student.is_empty() {
            "no student is named".into()
        } else if answer.is_empty() {
            "no answer".into()
        } else if breaks > 0 && !self.exercise.reads_as_an_answer(&answer) {
            format!("the row runs on to line {}: check its quotes", row.line + breaks)
        } else {
            self.mend_id(&mut student, &answer)
        };
        Attempt::new(self.sheet, row, Some(HandIn::bare(student, vec![answer.into()])), note)
    }

    /// An id gets its leading zeros back if that turns an answer that does not fit into the right one.
    fn mend_id(&self, student: &mut String, answer: &str) -> String {
        let may_tell = self.exercise.is_personal() && self.exercise.has_long_answers();
        let verdict = may_tell.then(|| self.check(student, answer)).flatten();
        let Some(verdict) = verdict.filter(|verdict| !self.exercise.is_fitted_by(verdict)) else {
            return String::new();
        };
        let mut padded = (0..=MOST_ZEROS).map(|zeros| "0".repeat(zeros) + student.trim_start_matches('0'));
        if let Some(id) = padded.find(|id| is_number(id) && self.check(id, answer).is_some_and(|other| other.correct)) {
            *student = id;
            return format!("the answer is right for the id {student}, so that is how it was typed");
        }
        if self.exercise.is_missed_by(&verdict) {
            "begins at the wrong node: check the id".into()
        } else {
            String::new()
        }
    }
}

const UNRANKED: usize = 7;

impl Students {
    fn of(self, row: &Row) -> Cow<'_, str> {
        let cell = row.cell(self.column);
        self.digits.and_then(|width| Some(format!("{:0>width$}", bare_digits(cell)?).into())).unwrap_or(cell.into())
    }
}

/// `1001`, from `1,001` or `1001.0`.
fn bare_digits(cell: &str) -> Option<String> {
    const LONGEST: usize = 32;
    let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zero| cell.strip_suffix(zero)).unwrap_or(cell);
    let digits = whole.replace([',', '.', '\'', ' ', '\u{a0}', '\u{202f}'], "");
    (is_number(&digits) && digits.len() <= LONGEST).then_some(digits)
}
