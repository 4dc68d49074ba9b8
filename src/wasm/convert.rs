//! Errors, options and records on their way across the boundary.

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::Recipe;
use crate::error::{Error, Result};
use crate::search::Options;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r"
/** The names and values are those of the command line and the element. */
export interface Options {
    algorithm?: string;
    start?: string;
    goal?: string | string[];
    neighbours?: string;
    reverse?: boolean | string;
    mark?: string;
    'goal-test'?: string;
    ties?: string;
    restart?: boolean | string;
    seed?: number | string;
    labels?: string;
}

/** The names and values are those of `mazetrace generate`. */
export interface Recipe {
    size: string | number;
    generator?: string;
    kind?: string;
    loops?: number | string;
    seed?: number | string;
    start?: string;
    goal?: string;
}
";

// Without this, `Node` in the generated types would mean the DOM's.
#[wasm_bindgen(typescript_custom_section)]
const NODE: &str = "export type Node = number;";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Options")]
    pub type JsOptions;

    #[wasm_bindgen(typescript_type = "Recipe")]
    pub type JsRecipe;

    #[wasm_bindgen(js_name = String)]
    fn as_text(value: &JsValue) -> String;
}

/// Thrown as an `Error` named `MazeError`, with its `line` and `column` where it has them, and its `alternatives`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_name("MazeError");
        for (key, place) in [("line", error.line()), ("column", error.column())] {
            // Setting a property of a new error cannot fail.
            let _ = Reflect::set(&thrown, &key.into(), &place.into());
        }
        let _ = Reflect::set(&thrown, &"alternatives".into(), &plain(&error.alternatives).unwrap_or_default());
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

pub(super) fn recipe_from(given: &JsRecipe) -> Result<Recipe> {
    let mut recipe = Recipe::default();
    read_settings(given, "{ size: '10x10' }", &mut |name, value| recipe.set(name, value))?;
    Ok(recipe)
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

/// As [`plain`], under its TypeScript type.
pub(super) fn typed<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>> {
    plain(value).map(Ts::new_unchecked)
}

/// Any JavaScript number as a step. Those before 0 are 0, where a plain `usize` would wrap round.
pub(super) fn step_from(number: f64) -> usize {
    number as usize
}
