//! An assignment as a SCORM package.

use wasm_bindgen::prelude::*;

use super::export::ExportedAssignment;
use crate::Feedback;
use crate::error::Result;
use crate::wasm::full::assignment::Assignment;

#[wasm_bindgen]
impl Assignment {
    /// A zip for a learning platform. `student_page` is what the site's `student-page.js` holds, as JSON.
    pub fn scorm(&self, student_page: &str, feedback: bool) -> Result<ExportedAssignment> {
        self.0.scorm(student_page, if feedback { Feedback::Shown } else { Feedback::Hidden }).map(ExportedAssignment)
    }
}
