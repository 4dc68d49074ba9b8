//! The hardener, for the Hard mazes page and its worker.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::wasm::board::Board;
use crate::wasm::clock::run_for;
use crate::wasm::convert::{JsOptions, options_from, typed};

/// Between looks at the clock. The slowest evaluations take a few milliseconds each.
const EVALUATIONS_AT_ONCE: u64 = 8;

/// A search for the hardest labyrinth, run a little at a time.
#[wasm_bindgen]
pub struct Hardener(crate::Hardener);

/// How far a hardener has got.
#[derive(Serialize, Tsify)]
pub struct HardenerProgress {
    hardness: usize,
    bound: usize,
    evaluations: u64,
    proved: bool,
}

#[wasm_bindgen]
impl Hardener {
    /// Begins from `board`, or throws the reason why it cannot.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board, options: Option<JsOptions>) -> Result<Self> {
        Ok(Self(crate::Hardener::new(board.present(), &options_from(options)?)?))
    }

    /// Throws if a labyrinth of this size, such as "30x30", could not be hardened.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(size: &str) -> Result<()> {
        crate::Hardener::recipe(size).map(drop)
    }

    /// Works for about that long, or until it reaches the bound or has made `evaluations` in all.
    pub fn run(&mut self, milliseconds: f64, evaluations: f64) -> Result<()> {
        let mut advance = || {
            self.0.run(EVALUATIONS_AT_ONCE);
            Ok(!self.0.is_proved() && (self.0.evaluations() as f64) < evaluations)
        };
        run_for(milliseconds, &mut advance).map(drop)
    }

    /// The best hardness so far, against the bound.
    pub fn progress(&self) -> Result<Ts<HardenerProgress>> {
        let Self(hardener) = self;
        typed(&HardenerProgress {
            hardness: hardener.hardness(),
            bound: hardener.bound(),
            evaluations: hardener.evaluations(),
            proved: hardener.is_proved(),
        })
    }

    /// The hardest labyrinth so far, with its start and goal.
    #[wasm_bindgen(getter)]
    pub fn text(&self) -> String {
        self.0.board().to_string()
    }
}

/// The hardness that no labyrinth of this size, start and goal can exceed, where one is known.
#[wasm_bindgen(js_name = hardnessBound)]
pub fn hardness_bound(board: &Board, options: Option<JsOptions>) -> Result<Option<usize>> {
    Ok(crate::hardness_bound(board.present(), &options_from(options)?).ok())
}
