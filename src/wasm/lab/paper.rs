//! A search as files for paper and slides.

use wasm_bindgen::prelude::*;

use crate::error::{Error, Result, quoted};
use crate::formats::{Document, Target};

/// A file to download.
#[wasm_bindgen(getter_with_clone)]
pub struct PaperFile {
    /// Its contents.
    #[wasm_bindgen(readonly)]
    pub bytes: Vec<u8>,
    /// What it could not show as it is.
    #[wasm_bindgen(readonly)]
    pub dropped: Vec<String>,
}

/// A saved document's search as a `handout` or as `pictures` of every turn, or one step of it as `tikz`.
#[wasm_bindgen(js_name = paperFile)]
pub fn paper_file(document: &str, form: &str, step: usize) -> Result<PaperFile> {
    let reading = crate::read(document)?;
    let document = Document::new(&reading.board, &reading.options)?.titled(&reading.title.unwrap_or_default());
    let document = document.presented(reading.presentation.unwrap_or_default());
    let (bytes, dropped) = match form {
        "handout" => (document.handout()?.into_bytes(), Vec::new()),
        "pictures" => (document.pictures()?, Vec::new()),
        "tikz" => {
            let export = document.export_step(Target::Tikz, step)?;
            // The first says only that it is a picture.
            (export.text.into_bytes(), export.dropped.into_iter().skip(1).collect())
        }
        _ => {
            return Err(Error::bad_option(format!(
                "form cannot be {}: choose handout, pictures or tikz",
                quoted(form)
            )));
        }
    };
    Ok(PaperFile { bytes, dropped })
}
