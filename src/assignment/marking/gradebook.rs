//! Marks in the form that a learning platform's gradebook imports. A student with no hand-in has no row, since an empty
//! cell would erase a mark that is there.

use std::collections::HashSet;

use super::marks::{ClassMarks, MarkedRow};
use super::roster::Roster;
use crate::choice::{Choice, choices};
use crate::error::{Error, Result, quoted};
use crate::exercise::{Row, is_email, is_number};
use crate::spreadsheet::to_csv;
use crate::words::count;

choices! {
    enum Platform {
        #[default]
        Canvas = "canvas", "Canvas";
        Moodle = "moodle", "Moodle";
    }
}

/// Canvas's columns for a student, each with the headings that it has in Canvas's exports.
const CANVAS_COLUMNS: [&[&str]; 5] =
    [&["Student", "name"], &["ID"], &["SIS User ID", "sis_id"], &["SIS Login ID"], &["Section"]];
/// Moodle refuses a larger mark, unless its administrator allows one.
const MOODLES_MOST: f64 = 100.0;

/// A file for a gradebook to import.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Gradebook {
    /// The file.
    pub csv: String,
    /// Who was left out and why, and how the ids were matched.
    pub notes: Vec<String>,
}

/// A marked student, with their row of the roster if there is one.
type Enrolled<'a> = (&'a MarkedRow, Option<Row<'a>>);

impl ClassMarks {
    /// For `canvas` or `moodle`. The `roster` is that gradebook's own export. With none, ids are written as they were typed.
    ///
    /// # Errors
    /// If there is no such platform, or it is unclear which column of the roster has the ids.
    pub fn gradebook(&self, platform: &str, roster: Option<&[u8]>) -> std::result::Result<Gradebook, Error> {
        let (platform, roster) = (Platform::parse("the gradebook", platform)?, roster.map(Roster::read).transpose()?);
        let (marked, mut notes) = (self.rows.iter().filter(|row| row.total.is_some()).collect::<Vec<_>>(), Vec::new());
        let (students, ids) = if let Some(roster) = &roster {
            enrol(&marked, roster, &mut notes).map(|(students, column)| (students, Some((roster, column))))?
        } else {
            notes.push(format!(
                "with no roster, ids are as students typed them, and {} may not know them all",
                platform.title()
            ));
            (marked.into_iter().map(|row| (row, None)).collect(), None)
        };
        let rows = match platform {
            Platform::Canvas => self.for_canvas(&students, roster.as_ref(), &mut notes),
            Platform::Moodle => self.for_moodle(&students, ids, &mut notes),
        };
        Ok(Gradebook { csv: to_csv(rows), notes })
    }

    fn column_title(&self) -> &str {
        if self.title.is_empty() { "Assignment" } else { &self.title }
    }

    fn for_canvas(&self, students: &[Enrolled], roster: Option<&Roster>, notes: &mut Vec<String>) -> Vec<Vec<String>> {
        let columns = CANVAS_COLUMNS.map(|headings| roster.and_then(|roster| roster.column(headings)));
        // Another list's "ID" is not Canvas's own number, and would give the mark to someone else.
        let is_from_canvas = columns[1].is_some()
            && columns[4].is_some()
            && (columns[2].is_some() || columns[3].is_some() || columns[0] == Some(0));
        let is_this_assignment = |heading: &&str| {
            let parts = heading.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
            parts.is_some_and(|(title, number)| {
                title.to_lowercase() == self.column_title().to_lowercase() && is_number(number)
            })
        };
        let mut title =
            roster.and_then(|roster| roster.headings().find(is_this_assignment)).unwrap_or(self.column_title());
        if is_canvas_heading(title) {
            notes.push(format!(
                "Canvas keeps the heading {} for itself, so the column is called Assignment",
                quoted(title)
            ));
            title = "Assignment";
        }
        let line =
            |cells: [&str; 5], last: String| cells.map(String::from).into_iter().chain([last]).collect::<Vec<_>>();
        let student = |&(row, enrolled): &Enrolled| {
            let cells = match enrolled.filter(|_| is_from_canvas) {
                Some(enrolled) => columns.map(|column| column.map_or("", |column| enrolled.cell(column))),
                None => [&row.student, "", &row.student, &row.student, ""],
            };
            line(cells, row.total.unwrap_or_default().to_string())
        };
        let header = [
            line(CANVAS_COLUMNS.map(|headings| headings[0]), title.into()),
            line(["Points Possible", "", "", "", ""], self.points.to_string()),
        ];
        header.into_iter().chain(students.iter().map(student)).collect()
    }

    /// Moodle knows a student by email address, id number or username. Every account has the first.
    fn for_moodle(
        &self,
        students: &[Enrolled],
        ids: Option<(&Roster, usize)>,
        notes: &mut Vec<String>,
    ) -> Vec<Vec<String>> {
        let key = ids.map(|(roster, ids)| {
            // A tutor's address is in many rows.
            let has_addresses = |&column: &usize| {
                let mut seen = HashSet::new();
                let are_distinct = roster
                    .students()
                    .map(|row| row.cell(column))
                    .filter(|cell| !cell.is_empty())
                    .all(|cell| seen.insert(cell));
                are_distinct && students.iter().all(|(_, row)| row.is_some_and(|row| is_email(row.cell(column))))
            };
            let mut with_addresses = (0..roster.headings().count()).filter(has_addresses);
            let only = with_addresses.next().filter(|_| with_addresses.next().is_none());
            let column = roster.column(&["Email address"]).filter(has_addresses).or(only).unwrap_or(ids);
            (column, roster.headings().nth(column).unwrap_or_default())
        });
        let heading = key.map(|(_, heading)| heading).filter(|heading| !heading.is_empty()).unwrap_or("ID number");
        notes.push(format!(
            "in Moodle's import, map students by {}, and the next two columns to the grade and its feedback",
            quoted(heading)
        ));
        if self.points > MOODLES_MOST {
            notes.push(format!("Moodle refuses a mark over {MOODLES_MOST}, unless its site allows them"));
        }
        let student = |&(row, enrolled): &Enrolled| {
            let listed = enrolled.zip(key).map(|(enrolled, (column, _))| enrolled.cell(column));
            // Moodle would give the mark of a row with no id to the student above it.
            let id = listed.filter(|id| !id.is_empty()).unwrap_or(&row.student);
            vec![id.into(), row.total.unwrap_or_default().to_string(), self.feedback(row)]
        };
        std::iter::once([heading, self.column_title(), "Feedback"].map(String::from).into())
            .chain(students.iter().map(student))
            .collect()
    }
}

/// Those who are on the roster, and the column that has their ids.
fn enrol<'a>(
    marked: &[&'a MarkedRow],
    roster: &'a Roster,
    notes: &mut Vec<String>,
) -> Result<(Vec<Enrolled<'a>>, usize)> {
    let matching = roster.find(&marked.iter().map(|row| row.student.as_str()).collect::<Vec<_>>())?;
    notes.extend(matching.notes);
    let mut students = Vec::new();
    for (&row, found) in marked.iter().zip(matching.rows) {
        match found {
            Ok(enrolled) => students.push((row, Some(enrolled))),
            Err(why) => notes.push(format!("the mark of {} is left out: {why}", quoted(&row.student))),
        }
    }
    let (found, absent) = (count(students.len(), "id"), roster.students().count() - students.len());
    notes.push(format!(
        "{found} found, by the roster's {}; {absent} on the roster without a mark",
        roster.title(matching.column)
    ));
    Ok((students, matching.column))
}

/// Its import passes over a column with such a heading.
fn is_canvas_heading(title: &str) -> bool {
    let is_total = |kind| ["Score", "Points", "Grade"].iter().any(|unit| title.contains(&format!("{kind} {unit}")));
    ["Current", "Final", "Override"].into_iter().any(is_total)
        || CANVAS_COLUMNS.iter().any(|headings| headings[0] == title)
}
