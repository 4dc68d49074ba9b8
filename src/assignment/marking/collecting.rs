//! Finding each student's last hand-in in a class's file. The line says whose it is, so no column is guessed.

use std::collections::HashMap;

use crate::assignment::{Assignment, HandIn};
use crate::error::{Error, Result, quoted};
use crate::exercise::{ClassList, Row, is_email};

pub(super) struct Collected {
    /// In the order of the file.
    pub submissions: Vec<Submission>,
    pub notes: Vec<String>,
}

pub(super) struct Submission {
    /// Of the file.
    pub line: usize,
    /// `None` if the row has none that can be marked. The note then says why.
    pub hand_in: Option<HandIn>,
    pub note: String,
}

impl Collected {
    pub fn from_file(assignment: &Assignment, file: &[u8]) -> Result<Self> {
        let list = ClassList::read_every_row(file, &|text| !HandIn::all_in(text).is_empty())?;
        let takes = assignment.takes();
        let (mut submissions, mut any_at_all) = (Vec::new(), false);
        let mut attempts: HashMap<String, Vec<(Row, HandIn)>> = HashMap::new();
        for row in list.rows() {
            let lines: Vec<Option<HandIn>> = row.cells().flat_map(HandIn::all_in).collect();
            let is_ours = |line: &&HandIn| takes(line);
            any_at_all |= !lines.is_empty();
            for line in lines.iter().flatten().filter(is_ours) {
                attempts.entry(line.student.to_lowercase()).or_default().push((row, line.clone()));
            }
            let whose = || quoted(&row.cells().filter(|cell| !cell.is_empty()).take(3).collect::<Vec<_>>().join(", "));
            let note = match lines.iter().flatten().next() {
                _ if lines.contains(&None) => {
                    format!("the hand-in in the row {} is cut off or damaged: ask for it again", whose())
                }
                _ if lines.iter().flatten().any(|line| is_ours(&line)) => continue,
                Some(line) => format!(
                    "the hand-in of {} is for another assignment, or for this one before its title or questions were changed",
                    quoted(&line.student)
                ),
                None => format!("the row {} has no hand-in, or one whose beginning is damaged", whose()),
            };
            submissions.push(Submission { line: row.line, hand_in: None, note });
        }
        if !any_at_all {
            return Err(Error::new(
                "the file holds no hand-in. That is the line beginning MT1. that each student's page gives them",
            ));
        }
        let chronology = list.chronology();
        for attempts in attempts.into_values() {
            let rows: Vec<Row> = attempts.iter().map(|&(row, _)| row).collect();
            submissions.extend(last_of(&attempts, &chronology.oldest_first(&rows)));
        }
        submissions.sort_by_key(|each| (each.line, each.hand_in.as_ref().map(|line| line.student.clone())));
        Ok(Self { submissions, notes: list.notes.clone() })
    }
}

fn last_of(attempts: &[(Row, HandIn)], oldest_first: &[usize]) -> Option<Submission> {
    let (&last, earlier) = oldest_first.split_last()?;
    let (row, hand_in) = &attempts[last];
    let addresses = |row: Row| {
        row.cells()
            .filter(|cell| is_email(cell) && HandIn::all_in(cell).is_empty())
            .map(str::to_lowercase)
            .collect::<Vec<_>>()
    };
    // One of them has typed another's id, and nothing says which.
    if let Some((other, _)) = attempts.iter().find(|(other, _)| addresses(*other) != addresses(*row)) {
        let note = format!(
            "the id {} is on line {} too, under another email address: delete the row that is not theirs",
            quoted(&hand_in.student),
            other.line
        );
        return Some(Submission { line: row.line, hand_in: None, note });
    }
    let lines: Vec<String> = earlier.iter().take(10).map(|&place| attempts[place].0.line.to_string()).collect();
    let note = if lines.is_empty() {
        String::new()
    } else {
        format!("this replaces the hand-in with the same id on line {}", lines.join(", "))
    };
    Some(Submission { line: row.line, hand_in: Some(hand_in.clone()), note })
}
