//! A board as JavaScript holds it. `full/` gives it more members, and `www/src/library.ts` its history and searches.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{JsOptions, options_over, settings_object, typed};
use crate::error::Result;
use crate::formats::decode;
use crate::{BoardKind, Document, Reading};

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = "import type { ExerciseOptions, Hints, Options, Recipe } from './vocabulary.js';";

/// A maze or a graph.
#[wasm_bindgen]
pub struct Board {
    /// Edits change its board. The rest stays as it was read.
    pub(super) reading: Reading,
    /// The personal question that `check` or `answer` was last asked about.
    #[cfg(feature = "full")]
    pub(super) dealt: std::cell::RefCell<Option<super::full::Dealt>>,
}

#[cfg(not(feature = "full"))]
#[wasm_bindgen]
impl Board {
    /// Reads a document or the product's own text, which needs no hints.
    #[wasm_bindgen(constructor)]
    pub fn new(source: JsValue, hints: Option<js_sys::Object>) -> Result<Self> {
        let needs_more =
            |what: &str| crate::Error::new(format!("{what}: use mazetrace.js in place of mazetrace-player.js"));
        if let Some(hint) = hints.and_then(|hints| js_sys::Object::keys(&hints).get(0).as_string()) {
            return Err(needs_more(&format!("this script does not take the attribute '{hint}'")));
        }
        let bytes = super::convert::utf8(&source)?.map(|bytes| bytes.to_vec());
        let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
        let reading = text.as_deref().and_then(crate::formats::own::read);
        reading
            .ok_or_else(|| needs_more("this script reads only saved documents and mazetrace's own text"))?
            .map(Self::from)
    }
}

#[wasm_bindgen]
impl Board {
    /// Whether this is a block maze, a labyrinth or a graph.
    #[wasm_bindgen(getter)]
    pub fn kind(&self) -> Result<Ts<BoardKind>> {
        typed(&self.present().kind())
    }

    /// The board as it is now, as text.
    #[wasm_bindgen(getter)]
    pub fn text(&self) -> String {
        self.present().text()
    }

    /// What had to be assumed in reading it.
    #[wasm_bindgen(getter)]
    pub fn notes(&self) -> Vec<String> {
        self.reading.notes.clone()
    }

    /// The settings of the saved document that this was read from. Options that are given override them.
    #[wasm_bindgen(getter, unchecked_return_type = "Options")]
    pub fn options(&self) -> JsValue {
        settings_object(self.reading.options.settings())
    }

    /// The title of the saved document that this was read from.
    #[wasm_bindgen(getter)]
    pub fn title(&self) -> Option<String> {
        self.reading.title.clone()
    }

    /// The saved document, as JSON: the board as it is now, with its settings and title unless others are given.
    pub fn document(&self, options: Option<JsOptions>, title: Option<String>) -> Result<String> {
        let document = Document::new(self.present(), &options_over(self.reading.options.clone(), options)?)?;
        let document = document.presented(self.reading.presentation.clone().unwrap_or_default());
        Ok(document.titled(&title.or_else(|| self.title()).unwrap_or_default()).to_json())
    }
}

impl From<Reading> for Board {
    fn from(reading: Reading) -> Self {
        Self {
            reading,
            #[cfg(feature = "full")]
            dealt: std::cell::RefCell::default(),
        }
    }
}

impl Board {
    pub(super) fn present(&self) -> &crate::Board {
        &self.reading.board
    }
}

/// The text of a file. There is none if it is not text, or if reading it needs a note, which a `Board` will give.
#[wasm_bindgen(js_name = plainTextOf)]
pub fn plain_text_of(bytes: &[u8]) -> Option<String> {
    let mut notes = Vec::new();
    decode(bytes, &mut notes).ok().filter(|_| notes.is_empty()).map(String::from)
}
