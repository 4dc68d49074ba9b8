//! The JavaScript interface. These files serve the player, and the features `full` and `lab` each add a folder.

#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]

mod appearance;
mod board;
mod canvas;
mod clock;
mod convert;
mod diagram;
mod frame;
#[cfg(feature = "full")]
mod full;
#[cfg(feature = "lab")]
mod lab;
mod lazy;
mod pairing;
mod recorder;
mod scene;
mod setup;
mod shapes;
mod shown;
mod suggested_fix;
mod table;

use wasm_bindgen::prelude::*;

/// A panic is a fault of ours. Without this it would show only as "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&format!("mazetrace: {panic}").into())));
}
