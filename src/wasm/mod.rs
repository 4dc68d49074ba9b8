//! The JavaScript interface. [`api`] is public; the rest serves the player and may change.

#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]

mod api;
mod appearance;
mod assignment;
mod canvas;
mod clock;
mod convert;
mod diagram;
mod echo;
mod editing;
mod exercise;
mod form;
mod frame;
mod knowledge;
#[cfg(feature = "lab")]
mod lab;
mod lazy;
mod pairing;
mod raster;
mod reading;
mod recorder;
mod saved_search;
mod scene;
mod search_tree;
mod setup;
mod shown;
mod signs;
mod suggested_fix;
mod table;
mod vocabulary;
mod walker;

use wasm_bindgen::prelude::*;

/// A panic is a fault of ours. Without this it would show only as "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&format!("mazetrace: {panic}").into())));
}
