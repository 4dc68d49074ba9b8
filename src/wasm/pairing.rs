//! Two scenes side by side.

use std::rc::Rc;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{step_from, typed};
use super::frame::{Phrase, phrases};
use super::scene::Scene;
use crate::error::Result;
use crate::trace;

/// Where two orders first part.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Difference {
    /// Null if they are the same.
    step: Option<usize>,
    sentence: Vec<Phrase>,
}

/// Two searches of one board on one timeline, node beside node.
#[wasm_bindgen]
pub struct Pairing(trace::Pairing);

#[wasm_bindgen]
impl Pairing {
    /// The pairing keeps both recordings for as long as it lives.
    #[wasm_bindgen(constructor)]
    pub fn new(a: &Scene, b: &Scene) -> Self {
        Self(trace::Pairing::new([Rc::clone(&a.trace), Rc::clone(&b.trace)]))
    }

    /// The shared step at which both have ended.
    #[wasm_bindgen(getter = lastStep)]
    pub fn last_step(&self) -> usize {
        self.0.last_step()
    }

    /// Each search's own step at a shared step.
    pub fn steps(&self, step: f64) -> Vec<usize> {
        self.0.steps(step_from(step)).into()
    }

    /// The shared step at which both have dealt with one more node.
    #[wasm_bindgen(js_name = nextNode)]
    pub fn next_node(&self, step: f64) -> usize {
        self.0.next_node(step_from(step))
    }

    /// The shared step at which both had dealt with one node fewer.
    #[wasm_bindgen(js_name = previousNode)]
    pub fn previous_node(&self, step: f64) -> usize {
        self.0.previous_node(step_from(step))
    }

    /// Where the two orders first part.
    pub fn difference(&self) -> Result<Ts<Difference>> {
        let (step, sentence) = self.0.difference();
        typed(&Difference { step, sentence: phrases(&sentence) })
    }
}
