//! Marking a class, for the Marking page and its worker.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::wasm::convert::typed;
use crate::wasm::exercise::Exercise;
use crate::{Columns, Grades};

#[wasm_bindgen]
impl Exercise {
    /// Marks a CSV file of a class's answers. The columns are found unless they are given.
    pub fn grade(&self, csv: &[u8], student: Option<String>, answer: Option<String>) -> Result<Marked> {
        self.0.grade(csv, &Columns { student, answer }).map(Marked)
    }
}

/// The marks of a class.
#[wasm_bindgen]
pub struct Marked(Grades);

#[wasm_bindgen]
impl Marked {
    /// To show.
    pub fn grades(&self) -> Result<Ts<Grades>> {
        typed(&self.0)
    }

    /// To save: the same as `mazetrace grade` prints.
    pub fn csv(&self) -> String {
        self.0.to_csv()
    }
}

/// The id of a diagnosis in words.
#[wasm_bindgen(js_name = diagnosisInWords)]
pub fn diagnosis_in_words(id: &str) -> String {
    crate::exercise::diagnosis_in_words(id).unwrap_or(id).into()
}
