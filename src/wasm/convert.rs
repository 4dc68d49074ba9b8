//! Errors, options and records on their way across the boundary.

use js_sys::{Array, JSON, JsString, Object, Reflect, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::{Error, Result};
use crate::limits;
use crate::search::Options;

// Without this, `Node` in the generated types would mean the DOM's.
#[wasm_bindgen(typescript_custom_section)]
const NODE: &str = "export type Node = number;";

// The generated classes have this method, and TypeScript's libraries know it only from `esnext`.
#[wasm_bindgen(typescript_custom_section)]
const DISPOSE: &str = "declare global { interface SymbolConstructor { readonly dispose: unique symbol } }";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Options")]
    pub type JsOptions;

    #[wasm_bindgen(js_name = String)]
    fn as_text(value: &JsValue) -> String;

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Uint8Array;
}

#[wasm_bindgen(typescript_custom_section)]
const ERROR: &str = r"
/** What bad input throws. */
export interface MazeError extends Error {
    name: 'MazeError';
    kind: ErrorKind;
    line?: number;
    column?: number;
    alternatives: Alternative[];
    /** The characters of a grid, if some have no known meaning. The `legend` hint gives them one. */
    characters: Character[];
}
";

/// Thrown as a `MazeError`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_name("MazeError");
        for (key, place) in [("line", error.line()), ("column", error.column())] {
            // Setting a property of a new error cannot fail.
            let _ = Reflect::set(&thrown, &key.into(), &place.into());
        }
        let _ = Reflect::set(&thrown, &"kind".into(), &plain(&error.kind()).unwrap_or_default());
        let _ = Reflect::set(&thrown, &"alternatives".into(), &plain(&error.alternatives).unwrap_or_default());
        let _ = Reflect::set(&thrown, &"characters".into(), &plain(&error.characters).unwrap_or_default());
        thrown.into()
    }
}

pub(super) fn options_from(given: Option<JsOptions>) -> Result<Options> {
    options_over(Options::default(), given)
}

/// `options`, changed by those that are given.
pub(super) fn options_over(mut options: Options, given: Option<JsOptions>) -> Result<Options> {
    if let Some(given) = given {
        read_settings(&given, "{ algorithm: 'dfs' }", &mut |name, value| options.set(name, value))?;
    }
    Ok(options)
}

/// Reads key by key, so that an unknown option is refused by name.
pub(super) fn read_settings(
    given: &JsValue,
    example: &str,
    set: &mut dyn FnMut(&str, &str) -> Result<()>,
) -> Result<()> {
    if !given.is_object() {
        return Err(Error::new(format!("options must be an object, such as {example}")));
    }
    for pair in Object::entries(given.unchecked_ref::<Object>()).iter() {
        let pair: Array = pair.unchecked_into();
        let (name, value) = (as_text(&pair.get(0)), pair.get(1));
        match value.dyn_ref::<Array>() {
            Some(list) if list.length() == 0 => set(&name, "none")?,
            Some(list) => set(&name, &String::from(list.join("\n")))?,
            None if value.is_null() || value.is_undefined() => {}
            None => set(&name, &as_text(&value))?,
        }
    }
    Ok(())
}

/// A small record, such as "an edit". It goes by way of JSON, whose errors say more than serde-wasm-bindgen's.
pub(super) fn record_from<T: Tsify + DeserializeOwned>(given: &Ts<T>, what: &str) -> Result<T> {
    let text = JSON::stringify(&given.js_value()).ok().and_then(|text| text.as_string());
    let record: Value = text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
    T::deserialize(&record).map_err(|cause| {
        let place = field_at_fault::<T>(&record).map(|name| format!("`{name}`: ")).unwrap_or_default();
        Error::bad_option(format!("this is not {what}: {place}{cause}"))
    })
}

/// serde names a field that is missing, but not one whose value is wrong. So each is tried alone with the `type`.
fn field_at_fault<T: DeserializeOwned>(record: &Value) -> Option<&str> {
    let fields = record.as_object()?;
    let is_wrong = |name: &&str| {
        let mut alone = fields.clone();
        alone.retain(|other, _| other == name || other == "type");
        T::deserialize(&Value::Object(alone)).is_err_and(|cause| !cause.to_string().starts_with("missing field"))
    };
    std::iter::once("type").chain(fields.keys().map(String::as_str)).find(is_wrong)
}

pub(super) fn settings_object(settings: Vec<(&str, String)>) -> JsValue {
    let object = Object::new();
    for (name, value) in settings {
        let _ = Reflect::set(&object, &name.into(), &value.into());
    }
    object.into()
}

/// A plain object, with null for what is absent.
pub(super) fn plain(value: &impl Serialize) -> Result<JsValue> {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).map_err(|why| Error::new(why.to_string()))
}

/// As [`plain`], by way of JSON. That is quicker for many short strings, and any label can be a key, even `__proto__`.
pub(super) fn parsed(value: &impl Serialize) -> Result<JsValue> {
    let text = serde_json::to_string(value).map_err(|why| Error::new(why.to_string()))?;
    JSON::parse(&text).map_err(|_| Error::too_large("this is too large for JavaScript to hold"))
}

/// As [`plain`], under its TypeScript type.
pub(super) fn typed<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>> {
    plain(value).map(Ts::new_unchecked)
}

/// Any JavaScript number as a step. Those before 0 are 0, where a plain `usize` would wrap round.
pub(super) fn step_from(number: f64) -> usize {
    number as usize
}

/// The bytes of a string, or nothing if it is no string. The generated bindings would copy it a character at a time.
pub(super) fn utf8(source: &JsValue) -> Result<Option<Uint8Array>> {
    let Some(text) = source.dyn_ref::<JsString>() else { return Ok(None) };
    limits::check_file(text.length() as usize)?;
    let bytes = TextEncoder::new().encode(text);
    limits::check_file(bytes.length() as usize)?;
    Ok(Some(bytes))
}
