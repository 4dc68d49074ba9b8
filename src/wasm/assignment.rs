//! Assignments, for the student's page and for Teach.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::typed;
use super::exercise::Exercise;
use crate::error::Result;

/// What a page shows of an assignment, before it knows the student.
#[derive(Serialize, Tsify)]
pub struct Outline {
    title: String,
    /// Two assignments with the same identity take each other's hand-ins.
    identity: String,
    points: f64,
    questions: Vec<OutlinedQuestion>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OutlinedQuestion {
    /// Such as "Dijkstra's algorithm: the path".
    title: String,
    points: f64,
    personal: bool,
    /// Whether it is on the same board as the question before.
    shares_board: bool,
    /// The exercise's own document.
    document: String,
}

/// A homework or an exam.
#[wasm_bindgen]
pub struct Assignment(pub(super) crate::Assignment);

#[wasm_bindgen]
impl Assignment {
    /// From its file: `{"mazetrace-assignment": 1, "title": …, "questions": [{"points": …, "document": {…}}]}`.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self> {
        crate::Assignment::read(text.as_bytes()).map(Self)
    }

    /// Whether a text is meant to be one.
    pub fn recognise(text: &str) -> bool {
        crate::Assignment::recognise(text.as_bytes())
    }

    /// Its file.
    pub fn document(&self) -> String {
        self.0.to_json()
    }

    /// Its title and its questions.
    pub fn outline(&self) -> Result<Ts<Outline>> {
        let outlined = self.0.questions().iter().map(|item| OutlinedQuestion {
            title: item.exercise.title(),
            points: item.points,
            personal: item.exercise.is_personal(),
            shares_board: item.shares_board,
            document: item.exercise.document().to_json(),
        });
        let identity = format!("{:08x}", self.0.identity());
        typed(&Outline {
            title: self.0.title().into(),
            identity,
            points: self.0.points(),
            questions: outlined.collect(),
        })
    }

    /// One student's own questions.
    #[wasm_bindgen(js_name = forStudent)]
    pub fn for_student(&self, student: &str) -> Result<Vec<Exercise>> {
        Ok(self.0.for_student(student)?.into_iter().map(Exercise).collect())
    }

    /// The line to hand in. An answer may be empty.
    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(&self, student: &str, answers: Vec<String>) -> Result<String> {
        self.0.hand_in(student, &answers)
    }
}
