//! Editing, solving and snapshots for other programs. All of this is public, and stays.

use std::cell::RefCell;
use std::rc::Rc;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{
    JsOptions, JsRecipe, options_over, plain, recipe_from, record_from, settings_object, step_from, typed,
};
use super::exercise::Dealt;
use super::lazy;
use super::reading::{JsHints, reading_from};
use crate::board::History;
use crate::error::{Alternative, Error, Result};
use crate::words::count;
use crate::{BoardKind, Document, Edit, Options, Presentation, Question, Reading};

/// The text of a longer trace would not fit in a JavaScript string.
const LONGEST_TEXT_STEPS: usize = 500_000;

/// A maze or a graph that can be edited, solved and traced.
#[wasm_bindgen]
pub struct Board {
    pub(super) history: History,
    pub(super) notes: Vec<String>,
    pub(super) summary: String,
    pub(super) alternatives: Vec<Alternative>,
    /// These came with a saved document, as did the title.
    pub(super) options: Options,
    pub(super) question: Option<Question>,
    title: Option<String>,
    pub(super) presentation: Option<Presentation>,
    /// The personal question that `check` or `answer` was last asked about.
    pub(super) dealt: RefCell<Option<Dealt>>,
}

#[wasm_bindgen]
impl Board {
    /// Reads a board in any supported format: from text, from the bytes of a text or PNG file, or from a picture's pixels.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array | Pixels")] source: JsValue,
        hints: Option<JsHints>,
    ) -> Result<Self> {
        reading_from(&source, hints).map(Self::from)
    }

    /// Makes a random maze. If the seed had to be drawn, `notes` gives it.
    pub fn generate(recipe: JsRecipe) -> Result<Self> {
        let recipe = recipe_from(&recipe)?;
        let maze = crate::generate(&recipe)?;
        let note = recipe.seed.is_none().then(|| format!("seed {} gives this maze again", maze.seed));
        Ok(Reading { notes: note.into_iter().collect(), ..Reading::new("random maze", maze.board) }.into())
    }

    /// Whether this is a block maze, a labyrinth or a graph.
    #[wasm_bindgen(getter)]
    pub fn kind(&self) -> Result<Ts<BoardKind>> {
        typed(&self.present().kind())
    }

    /// The board as it is now, as text.
    #[wasm_bindgen(getter)]
    pub fn text(&self) -> String {
        self.present().text()
    }

    /// What was understood in reading it, such as "Pacman layout, 18 × 36, start 1,34, one goal".
    #[wasm_bindgen(getter)]
    pub fn summary(&self) -> String {
        self.summary.clone()
    }

    /// Other ways to read the same source, each with the hint that brings it about.
    #[wasm_bindgen(getter, unchecked_return_type = "Alternative[]")]
    pub fn alternatives(&self) -> Result<JsValue> {
        plain(&self.alternatives)
    }

    /// What had to be assumed in reading it.
    #[wasm_bindgen(getter)]
    pub fn notes(&self) -> Vec<String> {
        self.notes.clone()
    }

    /// The settings of the saved document that this was read from. Options that are given override them.
    #[wasm_bindgen(getter, unchecked_return_type = "Options")]
    pub fn options(&self) -> JsValue {
        settings_object(self.options.settings())
    }

    /// What the saved document that this was read from asks, if it is an exercise.
    #[wasm_bindgen(getter, unchecked_return_type = "ExerciseOptions | null")]
    pub fn exercise(&self) -> JsValue {
        self.question.as_ref().map_or(JsValue::NULL, |question| settings_object(question.settings()))
    }

    /// The title of the saved document that this was read from.
    #[wasm_bindgen(getter)]
    pub fn title(&self) -> Option<String> {
        self.title.clone()
    }

    /// The saved document, as JSON: the board as it is now, with its settings and title unless others are given.
    pub fn document(&self, options: Option<JsOptions>, title: Option<String>) -> Result<String> {
        let document = Document::new(self.present(), &options_over(self.options.clone(), options)?)?;
        let document = document.presented(self.presentation.clone().unwrap_or_default());
        Ok(document.titled(&title.or_else(|| self.title()).unwrap_or_default()).to_json())
    }

    /// Makes one change, or throws and leaves the board as it was.
    pub fn edit(&mut self, edit: Ts<Edit>) -> Result<()> {
        self.history.edit(&record_from(&edit, "an edit")?)
    }

    /// Takes back the last change. False if there is none.
    pub fn undo(&mut self) -> bool {
        self.history.undo()
    }

    /// Makes the last undone change again. False if there is none.
    pub fn redo(&mut self) -> bool {
        self.history.redo()
    }

    /// Runs a search to its end.
    #[wasm_bindgen(unchecked_return_type = "Solution")]
    pub fn solve(&self, options: Option<JsOptions>) -> Result<JsValue> {
        lazy::solve(self.present(), &options_over(self.options.clone(), options)?)
    }

    /// Runs a search and records it. Later edits do not change the trace.
    pub fn trace(&self, options: Option<JsOptions>) -> Result<Trace> {
        let options = options_over(self.options.clone(), options)?;
        Ok(Trace(Rc::new(crate::Trace::record(self.present(), &options)?)))
    }
}

impl From<Reading> for Board {
    fn from(Reading { board, options, question, title, presentation, summary, notes, alternatives }: Reading) -> Self {
        let (history, dealt) = (History::new(board), RefCell::default());
        Self { history, notes, summary, alternatives, options, question, title, presentation, dealt }
    }
}

impl Board {
    pub(super) fn present(&self) -> &crate::Board {
        self.history.present()
    }
}

/// A search with all its steps recorded.
#[wasm_bindgen]
pub struct Trace(Rc<crate::Trace>);

#[wasm_bindgen]
impl Trace {
    /// The number of the last step. The first is 0.
    #[wasm_bindgen(getter = lastStep)]
    pub fn last_step(&self) -> usize {
        self.0.last_step()
    }

    /// What the search found.
    #[wasm_bindgen(getter, unchecked_return_type = "Solution")]
    pub fn solution(&self) -> Result<JsValue> {
        lazy::solution(&self.0)
    }

    /// The whole trace in the lecture's notation.
    #[wasm_bindgen(getter)]
    pub fn text(&self) -> Result<String> {
        text_of(&self.0)
    }

    /// The search as it stood just after `step`.
    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self, step: f64) -> Result<JsValue> {
        lazy::snapshot(&self.0, step_from(step))
    }
}

pub(super) fn text_of(trace: &crate::Trace) -> Result<String> {
    if trace.last_step() > LONGEST_TEXT_STEPS {
        let limit = count(LONGEST_TEXT_STEPS, "step");
        return Err(Error::new(format!("a trace of more than {limit} is too long to copy: use mazetrace trace")));
    }
    Ok(trace.to_string())
}
