//! What the canvas draws: arrays over the visible part of the board, in buffers that each frame uses again.

#![allow(clippy::float_cmp, reason = "wasm-bindgen's code for an enum compares floats")]

use js_sys::{Int32Array, Uint8Array, Uint32Array};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::convert::{step_from, typed};
use super::scene::Scene;
use crate::board::{self, Board, Node, Walls};
use crate::error::{Error, Result};
use crate::search::ListKind;
use crate::trace::{self, Moment};

/// Only the entries nearest to leaving get a badge with their place.
const NUMBERED_PLACES: usize = 99;
/// How many moves of a walk are drawn behind it.
const TRAIL_LENGTH: usize = 24;

/// How a node is drawn.
#[wasm_bindgen]
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "the legend explains them")]
pub enum NodeState {
    Unseen,
    Waiting,
    Current,
    Done,
    Path,
    Solid,
    CutOff,
}

/// The bits of `Terrain.exits`.
#[wasm_bindgen]
#[allow(missing_docs, reason = "they are what they say")]
pub enum Side {
    Up = 1,
    Left = 2,
    Right = 4,
    Down = 8,
}

/// A rectangle of cells. Arrays run over it in reading order.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Area {
    top: u32,
    left: u32,
    rows: u32,
    cols: u32,
}

/// An area that is known to lie on the board. A graph is one row of nodes.
#[derive(Clone, Copy)]
pub(super) struct Window {
    area: Area,
    board_cols: u32,
}

impl Window {
    pub fn new(board: &Board, area: Option<Ts<Area>>) -> Result<Self> {
        let (rows, cols) = board.grid().map_or((1, board.size() as u32), |grid| (grid.rows(), grid.cols()));
        let whole = Area { top: 0, left: 0, rows, cols };
        let area = area.map_or(Ok(whole), |area| area.to_rust().map_err(|why| Error::new(why.to_string())))?;
        if area.top.saturating_add(area.rows) > rows || area.left.saturating_add(area.cols) > cols {
            return Err(Error::new("the area is not on the board"));
        }
        Ok(Self { area, board_cols: cols })
    }

    pub fn nodes(self) -> impl Iterator<Item = Node> {
        let Area { top, left, rows, cols } = self.area;
        (top..top + rows).flat_map(move |row| row * self.board_cols + left..row * self.board_cols + left + cols)
    }

    fn index_of(self, node: Node) -> Option<usize> {
        let Area { top, left, rows, cols } = self.area;
        let (row, col) = ((node / self.board_cols).checked_sub(top)?, (node % self.board_cols).checked_sub(left)?);
        (row < rows && col < cols).then(|| (row * cols + col) as usize)
    }
}

#[derive(Default)]
pub(super) struct Buffers {
    states: Vec<u8>,
    parents: Vec<i32>,
    badges: Vec<u32>,
    pixels: Vec<u8>,
}

impl Buffers {
    fn fill_states(&mut self, moment: &Moment, window: Window) {
        let board = &moment.trace.problem().board;
        let state = moment.states();
        self.states.clear();
        window.nodes().for_each(|node| {
            self.states.push(match state(node) {
                trace::NodeState::Unseen if board.is_open(node) => NodeState::Unseen,
                trace::NodeState::Unseen => NodeState::Solid,
                trace::NodeState::Waiting => NodeState::Waiting,
                trace::NodeState::Current => NodeState::Current,
                trace::NodeState::CutOff => NodeState::CutOff,
                trace::NodeState::Done => NodeState::Done,
            } as u8);
        });
        if moment.trace.list_kind() != ListKind::Trail {
            for index in moment.path().unwrap_or_default().iter().filter_map(|&node| window.index_of(node)) {
                self.states[index] = NodeState::Path as u8;
            }
        }
    }

    /// Wipes out the search, which would give the answer away.
    fn show_answer(&mut self, answer: &[(Node, u32)], window: Window) {
        for state in self.states.iter_mut().filter(|state| **state != NodeState::Solid as u8) {
            *state = NodeState::Unseen as u8;
        }
        self.badges.fill(0);
        self.parents.fill(-1);
        for (place, &(node, number)) in answer.iter().enumerate() {
            let Some(index) = window.index_of(node) else { continue };
            self.states[index] = if place + 1 == answer.len() { NodeState::Current } else { NodeState::Done } as u8;
            self.badges[index] = self.badges[index].max(number);
        }
    }

    fn fill_badges(&mut self, moment: &Moment, window: Window) {
        let is_walk = moment.trace.list_kind() == ListKind::Trail;
        self.badges.clear();
        self.badges.extend(window.nodes().map(|node| if is_walk { moment.visits(node) as u32 } else { 0 }));
        // Backwards, so that a node that waits twice shows its nearer place.
        for (place, &entry) in moment.next_to_leave(NUMBERED_PLACES).iter().enumerate().rev() {
            if let Some(index) = window.index_of(moment.trace.node(entry)) {
                self.badges[index] = place as u32 + 1;
            }
        }
    }
}

/// What never changes about the cells of an area.
#[derive(Serialize, Tsify)]
pub struct Terrain {
    /// 0 for a solid cell.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cost: Uint8Array,
    /// The open sides, as bits of `Side`.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    exits: Uint8Array,
}

/// What a step has made of the nodes of an area.
#[derive(Serialize, Tsify)]
pub struct Marks {
    /// A `NodeState`.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    state: Uint8Array,
    /// The parent in the search tree, or -1.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    parent: Int32Array,
    /// The place in the list, where 1 leaves next; for a walk, the visits; or 0.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    badge: Uint32Array,
}

#[wasm_bindgen]
impl Scene {
    /// The cells of a grid.
    pub fn terrain(&self, area: Option<Ts<Area>>) -> Result<Ts<Terrain>> {
        let board = &self.trace.problem().board;
        let grid = board.grid().ok_or_else(|| Error::new("a graph has no cells"))?;
        let cells = Window::new(board, area)?.nodes();
        let (cost, exits): (Vec<u8>, Vec<u8>) = cells.map(|cell| (grid.cost(cell), grid.exits(cell))).unzip();
        typed(&Terrain { cost: cost[..].into(), exits: exits[..].into() })
    }

    /// A solid cell's is empty.
    pub fn labels(&self, area: Option<Ts<Area>>) -> Result<Vec<String>> {
        Ok(Window::new(&self.trace.problem().board, area)?.nodes().map(|node| self.label(node)).collect())
    }

    /// With no area, for the whole board.
    pub fn marks(&mut self, step: f64, area: Option<Ts<Area>>) -> Result<Ts<Marks>> {
        let (moment, buffers) = (self.trace.at(step_from(step)), &mut self.buffers);
        let window = Window::new(&self.trace.problem().board, area)?;
        buffers.fill_states(&moment, window);
        buffers.fill_badges(&moment, window);
        buffers.parents.clear();
        buffers.parents.extend(window.nodes().map(|node| moment.parent(node).map_or(-1, |parent| parent as i32)));
        if let Some(answer) = &self.answer {
            buffers.show_answer(answer, window);
        }
        typed(&Marks {
            state: buffers.states[..].into(),
            parent: buffers.parents[..].into(),
            badge: buffers.badges[..].into(),
        })
    }

    /// The nodes to join with a line: a walk's last moves, oldest first, or the path once it is found.
    pub fn route(&self, step: f64) -> Vec<Node> {
        let moment = self.trace.at(step_from(step));
        if self.trace.list_kind() == ListKind::Trail {
            let walked = moment.order();
            return walked[walked.len().saturating_sub(TRAIL_LENGTH + 1)..].into();
        }
        moment.path().unwrap_or_default().into()
    }

    /// In a best-first search that is under way, the nodes from the start to the current one: the way that g measures.
    pub fn branch(&self, step: f64) -> Vec<Node> {
        let moment = self.trace.at(step_from(step));
        moment.branch().filter(|_| moment.outcome().is_none()).unwrap_or_default()
    }

    /// A picture of cells too small to draw one by one. `palette` has a 0xRRGGBB for each `NodeState`.
    ///
    /// A block maze gets a pixel for each cell. A labyrinth gets four: the cell, its right and lower sides, and a post.
    pub fn raster(&mut self, step: f64, area: Ts<Area>, palette: &[u32]) -> std::result::Result<ImageData, JsValue> {
        let board = &self.trace.problem().board;
        let window = Window::new(board, Some(area))?;
        self.buffers.fill_states(&self.trace.at(step_from(step)), window);
        let Buffers { states, pixels, .. } = &mut self.buffers;
        let colour = |state: u8| (palette.get(usize::from(state)).unwrap_or(&0) << 8 | 0xff).to_be_bytes();
        let wall = colour(NodeState::Solid as u8);
        let cols = window.area.cols;
        pixels.clear();
        let Some(grid) = board.grid().filter(|grid| grid.walls() == Walls::Thin) else {
            pixels.extend(states.iter().flat_map(|&state| colour(state)));
            return ImageData::new_with_u8_clamped_array(Clamped(pixels), cols);
        };
        let mut cells = window.nodes();
        for row in states.chunks(cols.max(1) as usize) {
            let row = row.iter().zip(cells.by_ref().take(row.len()).collect::<Vec<_>>());
            let side = |state, cell, side| if grid.has_exit(cell, side) { colour(state) } else { wall };
            pixels.extend(
                row.clone().flat_map(|(&state, cell)| [colour(state), side(state, cell, board::Side::Right)]).flatten(),
            );
            pixels.extend(row.flat_map(|(&state, cell)| [side(state, cell, board::Side::Down), wall]).flatten());
        }
        ImageData::new_with_u8_clamped_array(Clamped(pixels), cols * 2)
    }
}
