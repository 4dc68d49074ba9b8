//! Marking a whole class.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::class_list::{self, Columns};
use super::sequence::{Asked, Item};
use super::{Exercise, Verdict};
use crate::error::Error;
use crate::words::count;

/// The marks of a class: a row for each row of its answers.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Grades {
    rows: Vec<Grade>,
    /// Of the columns that were read, so that a page can offer others.
    headings: Vec<String>,
    /// Each diagnosis with how many students it fits, the commonest first. A student's last answer counts.
    tally: Vec<(String, usize)>,
    /// How the file was read, and how the class did.
    notes: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
struct Grade {
    line: usize,
    student: String,
    /// Null if the row could not be marked.
    verdict: Option<Verdict>,
    /// What is odd about the row.
    note: String,
}

impl Exercise {
    /// Marks each row of a CSV file of students and answers. A personal question is built again for each student.
    ///
    /// # Errors
    /// If the file has no such columns, or is past a limit. A bad row is no error: it comes out with its reason.
    pub fn grade(&self, csv: &[u8], columns: &Columns) -> Result<Grades, Error> {
        let mut notes = Vec::new();
        let class_list::ClassList { headings, submissions } =
            class_list::read(csv, columns, &|text| self.likeness_to_an_answer(text), &mut notes)?;
        let (mut rows, mut latest) = (Vec::<Grade>::new(), HashMap::new());
        for class_list::Submission { line, student, answer } in submissions {
            let marked = if self.is_personal() {
                self.for_student(&student).map(|own| own.check(&answer))
            } else {
                Ok(self.check(&answer))
            };
            let mut note = match &marked {
                Err(why) => why.to_string(),
                Ok(_) if student.is_empty() => "no student is named".into(),
                Ok(_) if answer.is_empty() => "no answer".into(),
                Ok(_) => String::new(),
            };
            let key = if student.is_empty() { format!("\n{line}") } else { student.to_lowercase() };
            if let Some(earlier) = latest.insert(key, rows.len()) {
                let earlier: &mut Grade = &mut rows[earlier];
                note = join(&note, &format!("repeats the student of line {}", earlier.line));
                earlier.note = join(&earlier.note, &format!("answered again on line {line}"));
            }
            // A mark needs none of a verdict's lists, which would be most of a large class's memory.
            let brief = |verdict| Verdict { list: None, hints: Vec::new(), answer: Vec::new(), ..verdict };
            rows.push(Grade { line, student, verdict: marked.ok().map(brief), note });
        }

        let verdicts = || latest.values().filter_map(|&row| rows[row].verdict.as_ref());
        let mut tally = BTreeMap::<String, usize>::new();
        for id in verdicts().flat_map(|verdict| &verdict.diagnoses) {
            *tally.entry(id.clone()).or_default() += 1;
        }
        let mut tally: Vec<_> = tally.into_iter().collect();
        tally.sort_by_key(|(_, students)| std::cmp::Reverse(*students));
        let right = verdicts().filter(|verdict| verdict.correct).count();
        notes.push(format!("{}, {}, {right} correct", count(rows.len(), "row"), count(latest.len(), "student")));
        Ok(Grades { rows, headings, tally, notes })
    }

    /// The share of a text that is known labels, each once, against the length of the right answer.
    fn likeness_to_an_answer(&self, text: &str) -> f64 {
        let items =
            self.vocabulary.read(&text.chars().take(2000).collect::<String>(), self.asked == Asked::Edges).items;
        let is_fresh =
            |&(place, item): &(usize, &Item)| !matches!(item, Item::Unknown(_)) && !items[..place].contains(item);
        let usual = (self.right.items.len() * 3 / 4).clamp(2, 12);
        items.iter().enumerate().filter(is_fresh).count() as f64 / items.len().max(usual) as f64
    }
}

fn join(note: &str, more: &str) -> String {
    if note.is_empty() { more.into() } else { format!("{note}; {more}") }
}

impl Grades {
    /// With the columns `student,score,correct,first_mistake,diagnoses,line,note,message`.
    pub fn to_csv(&self) -> String {
        let mut csv = "student,score,correct,first_mistake,diagnoses,line,note,message\n".to_owned();
        for Grade { line, student, verdict, note } in &self.rows {
            let of = |part: fn(&Verdict) -> String| verdict.as_ref().map(part).unwrap_or_default();
            let fields = [
                cell(student),
                of(|verdict| verdict.score.to_string()),
                of(|verdict| verdict.correct.to_string()),
                of(|verdict| verdict.first_mistake.map(|place| place.to_string()).unwrap_or_default()),
                of(|verdict| verdict.diagnoses.join(" ")),
                line.to_string(),
                cell(note),
                of(|verdict| cell(&verdict.message)),
            ];
            csv += &(fields.join(",") + "\n");
        }
        csv
    }

    /// Each diagnosis with how many students it fits, the commonest first. A student's last answer counts.
    pub fn tally(&self) -> &[(String, usize)] {
        &self.tally
    }

    /// How the file was read, and how the class did.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// Text that a spreadsheet would run as a formula gets an apostrophe, which keeps it text. A semicolon or a tab may be
/// the spreadsheet's delimiter, so what follows one gets the same.
fn cell(text: &str) -> String {
    let guarded = |part: &str| {
        if part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            format!("'{part}")
        } else {
            part.into()
        }
    };
    let text: String = text.replace(char::is_control, " ").split_inclusive(';').map(guarded).collect();
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
