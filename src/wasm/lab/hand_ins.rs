//! Marking an assignment's hand-ins, for Teach and its worker.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::assignment::Marker;
use crate::error::Result;
use crate::wasm::clock;
use crate::wasm::convert::typed;
use crate::{Assignment, ClassMarks, Gradebook, Question};

/// A class's file, as it is being marked.
#[wasm_bindgen]
pub struct HandIns {
    assignment: Assignment,
    marker: Marker,
}

#[wasm_bindgen]
impl HandIns {
    /// Finds the hand-ins in a CSV, `.xlsx` or text file.
    #[wasm_bindgen(constructor)]
    pub fn new(assignment: &str, file: &[u8]) -> Result<Self> {
        let assignment = Assignment::read(assignment.as_bytes())?;
        Ok(Self { marker: Marker::new(&assignment, file)?, assignment })
    }

    /// Marks for about that long, and tells whether all are done.
    pub fn run(&mut self, milliseconds: f64) -> Result<bool> {
        clock::run_for(milliseconds, &mut || Ok(self.marker.mark_next(&self.assignment)))
    }

    /// How many rows are done, and how many there are.
    pub fn progress(&self) -> Vec<usize> {
        <[usize; 2]>::from(self.marker.progress()).into()
    }

    /// To show.
    pub fn marks(&self) -> Result<Ts<ClassMarks>> {
        typed(&self.marker.marks(&self.assignment))
    }

    /// The document of one student's question, from 0, as an exercise that shows its verdict.
    #[wasm_bindgen(js_name = questionOf)]
    pub fn question_of(&self, student: &str, question: usize) -> Result<Option<String>> {
        let own = self.assignment.for_student(student)?;
        Ok(own
            .get(question)
            .map(|own| own.document().asking(&Question { assessed: false, ..own.question().clone() }).to_json()))
    }

    /// To save: the same as `mazetrace grade` prints.
    pub fn csv(&self) -> String {
        self.marker.marks(&self.assignment).to_csv()
    }

    /// What `canvas` or `moodle` imports.
    pub fn gradebook(&self, platform: &str, roster: Option<Vec<u8>>) -> Result<Ts<Gradebook>> {
        typed(&self.marker.marks(&self.assignment).gradebook(platform, roster.as_deref())?)
    }
}
