//! What the legend must explain.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::typed;
use super::scene::Scene;
use crate::error::Result;
use crate::figure::{Sign, Value};
use crate::trace::EdgeClass;

/// What is written and coloured on a board besides the states, at every step.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Appearance {
    /// What the finished cells are coloured by.
    wave: Option<&'static str>,
    /// What the number by each node is.
    value: Option<&'static str>,
    edge_classes: Vec<&'static str>,
    sign: Option<Sign>,
}

#[wasm_bindgen]
impl Scene {
    /// How this search is drawn.
    pub fn appearance(&self) -> Result<Ts<Appearance>> {
        let subject = &self.subject;
        typed(&Appearance {
            wave: subject.has_wave().then(|| self.trace.wave_name()),
            value: subject.value().map(Value::meaning),
            edge_classes: subject.edge_classes().into_iter().map(EdgeClass::name).collect(),
            sign: subject.sign(),
        })
    }
}
