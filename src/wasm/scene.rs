//! A recorded search, as the player sees it. The player crosses the boundary a few times for each frame.

use std::rc::Rc;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::board::Board;
use super::convert::{JsOptions, options_from, plain, step_from, typed};
use super::frame::Frame;
use super::lazy;
use super::setup::Setup;
use crate::Document;
use crate::error::{Error, Result};
use crate::figure::{Medium, Progress, Subject};
use crate::trace::{Line, Moment, Trace};
use crate::words::count;

/// One recorded search, for the player. Nodes are numbers: `row * cols + col` on a grid.
#[wasm_bindgen]
pub struct Scene {
    pub(super) trace: Rc<Trace>,
    pub(super) subject: Rc<Subject>,
}

impl Scene {
    pub(super) fn of(trace: Trace) -> Self {
        let trace = Rc::new(trace);
        Self { subject: Subject::of_search(&trace, Medium::SCREEN).into(), trace }
    }
}

#[wasm_bindgen]
impl Scene {
    /// Runs and records the search.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board, options: Option<JsOptions>) -> Result<Self> {
        Trace::record(board.present(), &options_from(options)?).map(Self::of)
    }

    /// All that stays the same from step to step.
    pub fn setup(&self) -> Result<Ts<Setup>> {
        typed(&Setup::of(&self.trace))
    }

    /// The saved document of exactly this search: its start and goals, its conventions, and the seed that it drew.
    pub fn document(&self, title: &str) -> Result<String> {
        let problem = self.trace.problem();
        Ok(Document::new(&problem.board, &problem.chosen_options())?.titled(title).to_json())
    }

    /// What the text panels show at a step, with at most `room` chips in each list.
    pub fn frame(&self, step: f64, room: usize) -> Result<Ts<Frame>> {
        typed(&Frame::of(&self.trace.at(step_from(step)), room))
    }

    /// Part of the written trace, which has one line for each step.
    #[wasm_bindgen(unchecked_return_type = "Line[]")]
    pub fn lines(&self, from: f64, count: usize) -> Result<JsValue> {
        let steps = (step_from(from)..=self.trace.last_step()).take(count);
        plain(&steps.map(|step| Moment { is_for_page: true, ..self.trace.at(step) }.line()).collect::<Vec<Line>>())
    }

    /// The whole written trace.
    pub fn text(&self) -> Result<String> {
        text_of(&self.trace)
    }

    /// Everything about a step, with just one of its long fields or with none.
    #[wasm_bindgen(js_name = snapshotPart, unchecked_return_type = "Snapshot")]
    pub fn snapshot_part(&self, step: f64, field: Option<String>) -> Result<JsValue> {
        lazy::snapshot(&self.trace, step_from(step), field.as_deref())
    }

    /// The step at which the next node has been dealt with.
    #[wasm_bindgen(js_name = nextNode)]
    pub fn next_node(&self, step: f64) -> usize {
        self.trace.next_node(step_from(step))
    }

    /// The step at which the node before had been dealt with.
    #[wasm_bindgen(js_name = previousNode)]
    pub fn previous_node(&self, step: f64) -> usize {
        self.trace.previous_node(step_from(step))
    }

    /// A walk's last moves, oldest first, or the path once it is found.
    pub fn route(&self, step: f64) -> Vec<u32> {
        Progress::at(&self.subject, step_from(step)).route().into()
    }

    /// Empty if there is no such node.
    pub fn label(&self, node: u32) -> String {
        let board = &self.trace.problem().board;
        if (node as usize) < board.size() && board.is_open(node) { self.trace.label(node) } else { String::new() }
    }
}

pub(super) fn text_of(trace: &Trace) -> Result<String> {
    /// The text of a longer trace would not fit in a JavaScript string.
    const LONGEST_TEXT_STEPS: usize = 500_000;
    if trace.last_step() > LONGEST_TEXT_STEPS {
        let limit = count(LONGEST_TEXT_STEPS, "step");
        return Err(Error::new(format!("a trace of more than {limit} is too long to copy: use mazetrace trace")));
    }
    Ok(trace.to_string())
}
