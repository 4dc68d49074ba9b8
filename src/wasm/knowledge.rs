//! What a wall-counting search knows, for the canvas.

use js_sys::{Int32Array, Uint8Array, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::canvas::{Area, Window};
use super::convert::{step_from, typed};
use super::scene::Scene;
use crate::error::Result;

/// What a wall-counting search knows about the cells of an area.
#[derive(Serialize, Tsify)]
pub struct Knowledge {
    /// The sides that have been seen, as bits of `Side`. A solid cell has been seen if any of its sides has.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    seen: Uint8Array,
    /// The h that each cell would get now, or -1 if it has no route.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    h: Int32Array,
    /// The greatest h on the whole board.
    greatest: u32,
    /// The route that the search now believes in, from the first entry of its queue. It may cross unseen walls.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    route: Uint32Array,
}

#[wasm_bindgen]
impl Scene {
    /// Undefined unless the search counts walls.
    pub fn knowledge(&self, step: f64, area: Option<Ts<Area>>) -> Result<Option<Ts<Knowledge>>> {
        let (moment, board) = (self.trace.at(step_from(step)), &self.trace.problem().board);
        let Some(known) = moment.knowledge().filter(|_| self.answer.is_none()) else { return Ok(None) };
        let cells = Window::new(board, area)?.nodes();
        let (mut seen, mut h) = (vec![0u8; cells.len()], vec![0; cells.len()]);
        for (index, &cell) in cells.iter().enumerate() {
            (seen[index], h[index]) = (known.sides_seen(cell), known.moves(cell).map_or(-1, |moves| moves as i32));
        }
        let first = moment.next_to_leave(1).pop().filter(|_| moment.outcome().is_none());
        let route = first.map(|entry| known.route(self.trace.node(entry))).unwrap_or_default();
        let greatest = known.greatest;
        typed(&Knowledge { seen: seen[..].into(), h: h[..].into(), greatest, route: route[..].into() }).map(Some)
    }
}
