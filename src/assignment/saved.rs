//! The assignment as a file. Like a document, whatever a release saved must open in every later one.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Assignment;
use crate::error::{Error, Result};
use crate::exercise::Exercise;
use crate::formats::{self, ASSIGNMENT_MARK};
use crate::limits;
use crate::question::Question;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an assignment")]
struct Saved {
    #[serde(rename = "mazetrace-assignment")]
    version: u64,
    #[serde(default)]
    title: String,
    questions: Vec<SavedQuestion>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a question")]
struct SavedQuestion {
    points: f64,
    document: Value,
}

impl Assignment {
    /// Whether a file is an assignment, or a link to one.
    pub fn recognise(file: &[u8]) -> bool {
        formats::unwrapped(file).is_ok_and(|text| formats::is_assignment(&text))
    }

    /// Opens what [`to_json`](Self::to_json) wrote, or a link to it.
    ///
    /// # Errors
    /// If it is damaged or past a limit, or one of its questions cannot be asked.
    pub fn read(file: &[u8]) -> std::result::Result<Self, Error> {
        let text = formats::unwrapped(file)?;
        if !formats::is_assignment(&text) {
            return Err(Error::new("this is not an assignment"));
        }
        let whole: Value = serde_json::from_str(&text).map_err(|why| formats::damage(&why, &text))?;
        if let Some(version) = whole[ASSIGNMENT_MARK].as_u64().filter(|&version| version != VERSION) {
            return Err(Error::new(format!(
                "this assignment is version {version}, and this mazetrace reads version {VERSION}: open it with a newer one"
            )));
        }
        let saved: Saved = serde_json::from_str(&text).map_err(|why| formats::damage(&why, &text))?;
        if saved.questions.len() > limits::QUESTIONS {
            return Err(limits::too_many("assignment", limits::QUESTIONS, "question"));
        }
        let mut assignment = Self::new(&saved.title)?;
        for (number, SavedQuestion { points, document }) in (1..).zip(saved.questions) {
            let added = exercise_of(&document).and_then(|exercise| assignment.add(exercise, points));
            added.map_err(|why| why.within(&format!("question {number}")))?;
        }
        if assignment.questions.is_empty() {
            return Err(Error::new("the assignment has no questions"));
        }
        Ok(assignment)
    }

    /// One document that holds it all, seeds included.
    pub fn to_json(&self) -> String {
        let question =
            |item: &super::Item| SavedQuestion { points: item.points, document: item.exercise.document().to_value() };
        let saved = Saved {
            version: VERSION,
            title: self.title.clone(),
            questions: self.questions.iter().map(question).collect(),
        };
        // Writing to memory cannot fail.
        serde_json::to_string_pretty(&saved).unwrap_or_default() + "\n"
    }

    /// What a hand-in knows its assignment by. Points, wording and where nodes are drawn can be changed without changing it.
    pub(crate) fn identity(&self) -> u32 {
        let facts = self.questions.iter().map(|item| {
            let question = Question { wording: None, assessed: false, ..item.exercise.question().clone() };
            let mut document = item.exercise.document().asking(&question).to_value();
            let nodes = document["board"].get_mut("nodes").and_then(Value::as_array_mut);
            for node in nodes.into_iter().flatten().filter_map(Value::as_object_mut) {
                node.remove("at");
            }
            document
        });
        let all: Value = std::iter::once(self.title.as_str().into()).chain(facts).collect::<Vec<Value>>().into();
        crc32fast::hash(all.to_string().as_bytes())
    }
}

fn exercise_of(document: &Value) -> Result<Exercise> {
    let reading = formats::read_document(&document.to_string())?;
    Exercise::new(&reading.board, &reading.options, &reading.question.unwrap_or_default())
}
