//! What the canvas draws: arrays over the visible part of the board.

#![allow(clippy::float_cmp, reason = "wasm-bindgen's code for an enum compares floats")]

use js_sys::{Int32Array, Uint8Array, Uint32Array};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{record_from, step_from, typed};
use super::echo::Echo;
use super::scene::Scene;
use crate::board::{Board, Node};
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

impl NodeState {
    #[inline]
    pub(super) fn of(state: trace::NodeState) -> Self {
        match state {
            trace::NodeState::Unseen => Self::Unseen,
            trace::NodeState::Waiting => Self::Waiting,
            trace::NodeState::Current => Self::Current,
            trace::NodeState::Done => Self::Done,
            trace::NodeState::CutOff => Self::CutOff,
        }
    }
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
#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize, Tsify)]
pub struct Area {
    pub(super) top: u32,
    pub(super) left: u32,
    pub(super) rows: u32,
    pub(super) cols: u32,
}

/// An area that is known to lie on the board. A graph is one row of nodes.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub area: Area,
    board_cols: u32,
}

impl Window {
    pub fn new(board: &Board, area: Option<Ts<Area>>) -> Result<Self> {
        let (rows, cols) = board.grid().map_or((1, board.size() as u32), |grid| (grid.rows(), grid.cols()));
        let whole = Area { top: 0, left: 0, rows, cols };
        let area = area.map_or(Ok(whole), |area| record_from(&area, "an area"))?;
        if area.top.saturating_add(area.rows) > rows || area.left.saturating_add(area.cols) > cols {
            return Err(Error::new("the area is not on the board"));
        }
        Ok(Self { area, board_cols: cols })
    }

    pub fn nodes(self) -> Vec<Node> {
        let Area { top, left, rows, cols } = self.area;
        (top..top + rows).flat_map(|row| (left..left + cols).map(move |col| row * self.board_cols + col)).collect()
    }

    fn index_of(self, node: Node) -> Option<usize> {
        let Area { top, left, rows, cols } = self.area;
        let (row, col) = ((node / self.board_cols).checked_sub(top)?, (node % self.board_cols).checked_sub(left)?);
        (row < rows && col < cols).then(|| (row * cols + col) as usize)
    }
}

/// What a step has made of each node of a window.
struct Cells {
    states: Vec<u8>,
    parents: Vec<i32>,
    badges: Vec<u32>,
}

impl Cells {
    fn unseen(board: &Board, nodes: &[Node]) -> Self {
        let state = |&node: &Node| if board.is_open(node) { NodeState::Unseen } else { NodeState::Solid } as u8;
        Self { states: nodes.iter().map(state).collect(), parents: vec![-1; nodes.len()], badges: vec![0; nodes.len()] }
    }

    fn show_search(&mut self, moment: &Moment, window: Window, nodes: &[Node]) {
        let (states, is_walk) = (moment.states(), moment.trace.list_kind() == ListKind::Trail);
        for (index, &node) in nodes.iter().enumerate() {
            let state = states.of(node);
            if state != trace::NodeState::Unseen {
                self.states[index] = NodeState::of(state) as u8;
                self.parents[index] = moment.parent(node).map_or(-1, |parent| parent as i32);
                self.badges[index] = if is_walk { moment.visits(node) as u32 } else { 0 };
            }
        }
        for &node in moment.path().filter(|_| !is_walk).unwrap_or_default() {
            if let Some(index) = window.index_of(node) {
                self.states[index] = NodeState::Path as u8;
            }
        }
        // Backwards, so that a node that waits twice shows its nearer place.
        for (place, &entry) in moment.next_to_leave(NUMBERED_PLACES).iter().enumerate().rev() {
            if let Some(index) = window.index_of(moment.trace.node(entry)) {
                self.badges[index] = place as u32 + 1;
            }
        }
    }

    fn show_answer(&mut self, answer: &Echo, window: Window) {
        for &(node, state, number) in &answer.marks {
            let Some(index) = window.index_of(node) else { continue };
            self.states[index] = state as u8;
            self.badges[index] = self.badges[index].max(number);
        }
        for &(node, parent) in &answer.parents {
            if let Some(index) = window.index_of(node) {
                self.parents[index] = parent as i32;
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
    /// Its colour in the wave, if there is one.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    shade: Uint8Array,
}

#[wasm_bindgen]
impl Scene {
    /// The cells of a grid.
    pub fn terrain(&self, area: Option<Ts<Area>>) -> Result<Ts<Terrain>> {
        let board = &self.trace.problem().board;
        let grid = board.grid().ok_or_else(|| Error::new("a graph has no cells"))?;
        let cells = Window::new(board, area)?.nodes();
        let cost: Vec<u8> = cells.iter().map(|&cell| grid.cost(cell)).collect();
        let exits: Vec<u8> = cells.iter().map(|&cell| grid.exits(cell)).collect();
        typed(&Terrain { cost: cost[..].into(), exits: exits[..].into() })
    }

    /// A solid cell's is empty.
    pub fn labels(&self, area: Option<Ts<Area>>) -> Result<Vec<String>> {
        Ok(Window::new(&self.trace.problem().board, area)?.nodes().iter().map(|&node| self.label(node)).collect())
    }

    /// With no area, for the whole board.
    pub fn marks(&self, step: f64, area: Option<Ts<Area>>) -> Result<Ts<Marks>> {
        let board = &self.trace.problem().board;
        let window = Window::new(board, area)?;
        let nodes = window.nodes();
        let mut cells = Cells::unseen(board, &nodes);
        let moment = self.trace.at(step_from(step));
        match &self.answer {
            Some(answer) => cells.show_answer(answer, window),
            None => cells.show_search(&moment, window, &nodes),
        }
        let all_shades = self.shades(&moment);
        let shades: Vec<u8> = nodes.iter().filter_map(|&node| all_shades.get(node as usize).copied()).collect();
        typed(&Marks {
            state: cells.states[..].into(),
            parent: cells.parents[..].into(),
            badge: cells.badges[..].into(),
            shade: shades[..].into(),
        })
    }

    /// The nodes to join with a line: a walk's last moves, oldest first, or the path once it is found.
    pub fn route(&self, step: f64) -> Vec<Node> {
        if let Some(answer) = &self.answer {
            return answer.route.clone();
        }
        let moment = self.trace.at(step_from(step));
        if self.trace.list_kind() == ListKind::Trail {
            let walked = moment.order();
            return walked[walked.len().saturating_sub(TRAIL_LENGTH + 1)..].into();
        }
        moment.path().unwrap_or_default().into()
    }

    /// In a best-first search that is under way, the nodes from the start to the current one: the way that g measures.
    pub fn branch(&self, step: f64) -> Vec<Node> {
        self.trace.at(step_from(step)).branch()
    }
}
