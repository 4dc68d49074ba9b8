//! Walking a board yourself.

#![allow(clippy::float_cmp, reason = "wasm-bindgen's code for an enum compares floats")]

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{self, Cost, Node};
use crate::drawing;
use crate::error::Result;
use crate::trace::Trace;
use crate::wasm::board::Board;
use crate::wasm::convert::{JsOptions, options_from, typed};
use crate::wasm::scene::Scene;

/// The ways that a walker can go.
#[wasm_bindgen]
#[allow(missing_docs, reason = "they are what they say")]
pub enum Side {
    Up = 1,
    Left = 2,
    Right = 4,
    Down = 8,
}

/// What an algorithm's moves would cost on foot.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Rival {
    title: &'static str,
    /// Null if it reaches no goal.
    cost: Option<f64>,
}

/// What a walker is up against.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Rivals {
    /// If not, a cost is a number of moves.
    has_costs: bool,
    cheapest: Option<f64>,
    algorithms: Vec<Rival>,
}

/// A walk that the user steers.
#[wasm_bindgen]
pub struct Walker(drawing::Walker);

#[wasm_bindgen]
impl Walker {
    /// Throws if the board has no goal.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board, options: Option<JsOptions>) -> Result<Self> {
        Ok(Self(drawing::Walker::new(board.present(), &options_from(options)?)?))
    }

    /// One move through a `Side`. False if it is blocked.
    pub fn go(&mut self, side: u8) -> bool {
        board::Side::ALL.into_iter().find(|&known| known as u8 == side).is_some_and(|side| self.0.go(side))
    }

    /// To a neighbour, or along a row or column as far as the walls allow. False if no move was made.
    #[wasm_bindgen(js_name = headFor)]
    pub fn head_for(&mut self, node: Node) -> bool {
        self.0.head_for(node)
    }

    /// Where the walker stands.
    #[wasm_bindgen(getter)]
    pub fn here(&self) -> Node {
        self.0.here()
    }

    /// How many moves have been made.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> usize {
        self.0.moves()
    }

    /// What they have cost.
    #[wasm_bindgen(getter)]
    pub fn cost(&self) -> f64 {
        self.0.cost().value()
    }

    /// Whether a goal has been reached.
    #[wasm_bindgen(getter)]
    pub fn arrived(&self) -> bool {
        self.0.has_arrived()
    }

    /// The walk so far, for the canvas to draw at its last step. Its sentences are those of a random walk.
    pub fn scene(&self) -> Scene {
        Scene::of(Trace::of_walk(self.0.so_far()))
    }

    /// Runs every algorithm, so ask once.
    pub fn rivals(&self) -> Result<Ts<Rivals>> {
        let algorithms = self
            .0
            .rivals()
            .into_iter()
            .map(|(algorithm, cost)| Rival { title: algorithm.title(), cost: cost.map(Cost::value) });
        typed(&Rivals {
            has_costs: self.0.has_costs(),
            cheapest: self.0.cheapest().map(Cost::value),
            algorithms: algorithms.collect(),
        })
    }
}
