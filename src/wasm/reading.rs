//! The sources that a `Board` is made from.

use js_sys::{Reflect, Uint8Array, Uint8ClampedArray};
use wasm_bindgen::prelude::*;

use super::api::Board;
use super::convert::read_settings;
use crate::error::{Error, Result};
use crate::formats::{Hints, Reading, decode, read_bytes, read_pixels};
use crate::limits;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r"
/** A picture, as an `ImageData` holds it. */
export interface Pixels {
    width: number;
    data: Uint8ClampedArray;
}
";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Hints")]
    pub type JsHints;

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Uint8Array;
}

#[wasm_bindgen]
impl Board {
    /// What `text` cannot hold of the board, such as "the cost of a cell under the start or a goal".
    #[wasm_bindgen(getter = droppedByText)]
    pub fn dropped_by_text(&self) -> Result<Vec<String>> {
        self.present().dropped_by_text()
    }
}

/// The text of a file. There is none if it is not text, or if reading it needs a note, which a `Board` will give.
#[wasm_bindgen(js_name = plainTextOf)]
pub fn plain_text_of(bytes: &[u8]) -> Option<String> {
    let mut notes = Vec::new();
    decode(bytes, &mut notes).ok().filter(|_| notes.is_empty()).map(String::from)
}

/// Sizes are checked before anything is copied into wasm's memory, which never shrinks.
pub(super) fn reading_from(source: &JsValue, given: Option<JsHints>) -> Result<Reading> {
    let mut hints = Hints::default();
    if let Some(given) = given {
        read_settings(&given, "{ directed: true }", &mut |name, value| hints.set(name, value))?;
    }
    let mut encoded = None;
    if let Some(text) = source.dyn_ref::<js_sys::JsString>() {
        limits::check_file(text.length() as usize)?;
        // The generated bindings would copy it a character at a time.
        encoded = Some(TextEncoder::new().encode(text));
    }
    if let Some(bytes) = encoded.as_ref().or(source.dyn_ref()) {
        limits::check_file(bytes.length() as usize)?;
        return read_bytes(&bytes.to_vec(), &hints);
    }
    let field = |name: &str| Reflect::get(source, &name.into()).unwrap_or_default();
    let (Some(width @ 1.0..), Ok(data)) = (field("width").as_f64(), field("data").dyn_into::<Uint8ClampedArray>())
    else {
        return Err(Error::new("a board is made from text, bytes or an ImageData"));
    };
    limits::check_picture(width as usize, data.length() as usize / 4 / width as usize)?;
    read_pixels(width as usize, &data.to_vec())
}
