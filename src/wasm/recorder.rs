//! A search that the player records a slice at a time. Freeing it cancels it.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::api::Board;
use super::convert::{JsOptions, options_from};
use super::scene::Scene;
use crate::error::Result;
use crate::search::{Problem, Progress, resume};
use crate::trace::Trace;

/// A search on its way to becoming a `Scene`.
#[wasm_bindgen]
pub struct Recorder {
    /// `None` once it has given its scene.
    work: Option<Pin<Box<dyn Future<Output = Trace>>>>,
    progress: Rc<Cell<Progress>>,
}

#[wasm_bindgen]
impl Recorder {
    /// Takes no step yet, but throws if the search cannot run. Later edits of the board do not reach it.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board, options: Option<JsOptions>) -> Result<Self> {
        let problem = Problem::new(board.present(), &options_from(options)?)?;
        let progress = Rc::new(Cell::default());
        let watch = Rc::clone(&progress);
        Ok(Self { work: Some(Box::pin(async move { Trace::in_parts(problem, Some(&watch)).await })), progress })
    }

    /// Works for about that long, and gives the scene if the search has ended.
    pub fn run(&mut self, milliseconds: f64) -> Option<Scene> {
        let end = Date::now() + milliseconds;
        loop {
            if let Some(trace) = resume(self.work.as_mut()?.as_mut()) {
                self.work = None;
                return Some(Scene::of(trace));
            }
            if Date::now() >= end {
                return None;
            }
        }
    }

    /// How many steps have been recorded.
    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> u32 {
        self.progress.get().steps
    }

    /// From 0 to 1, of the most that the search could have to do. It may meet a goal sooner.
    #[wasm_bindgen(getter)]
    pub fn share(&self) -> f64 {
        self.progress.get().share
    }
}
