//! The sources that a `Board` is made from.

use js_sys::{Reflect, Uint8ClampedArray};
use wasm_bindgen::prelude::*;

use crate::error::{Error, Result};
use crate::formats::{Hints, Reading, read_bytes, read_pixels};
use crate::limits;
use crate::wasm::board::Board;
use crate::wasm::convert::{read_settings, utf8};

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
}

#[wasm_bindgen]
impl Board {
    /// Reads a board in any supported format: from text, from the bytes of a text or PNG file, or from a picture's pixels.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array | Pixels")] source: JsValue,
        hints: Option<JsHints>,
    ) -> Result<Self> {
        reading_from(&source, hints).map(Self::from)
    }

    /// What `text` cannot hold of the board, such as "the cost of a cell under the start or a goal".
    #[wasm_bindgen(getter = droppedByText)]
    pub fn dropped_by_text(&self) -> Result<Vec<String>> {
        self.present().dropped_by_text()
    }
}

/// Sizes are checked before anything is copied into wasm's memory, which never shrinks.
fn reading_from(source: &JsValue, given: Option<JsHints>) -> Result<Reading> {
    let mut hints = Hints::default();
    if let Some(given) = given {
        read_settings(&given, "{ directed: true }", &mut |name, value| hints.set(name, value))?;
    }
    if let Some(bytes) = utf8(source)?.as_ref().or(source.dyn_ref()) {
        limits::check_file(bytes.length() as usize)?;
        return read_bytes(&bytes.to_vec(), &hints);
    }
    let field = |name: &str| Reflect::get(source, &name.into()).unwrap_or_default();
    let (Some(width @ 1.0..), Ok(data)) = (field("width").as_f64(), field("data").dyn_into::<Uint8ClampedArray>())
    else {
        return Err(Error::new("a board is made from text, bytes or an ImageData"));
    };
    limits::check_picture(width as usize, data.length() as usize / 4 / width as usize)?;
    read_pixels(width as usize, &data.to_vec(), &hints)
}
