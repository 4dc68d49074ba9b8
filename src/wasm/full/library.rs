//! What only other programs ask of a `Board`. `www/src/library.ts` builds the public classes on this.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::board::Recipe;
use crate::error::Result;
use crate::search::Problem;
use crate::wasm::board::Board;
use crate::wasm::convert::{JsOptions, options_over, plain, read_settings, record_from, settings_object, step_from};
use crate::wasm::lazy;
use crate::wasm::scene::text_of;
use crate::{Edit, Options, Reading, Solution, Trace};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Recipe")]
    pub type JsRecipe;
}

pub fn recipe_from(given: &JsRecipe) -> Result<Recipe> {
    let mut recipe = Recipe::default();
    read_settings(given, "{ size: '10x10' }", &mut |name, value| recipe.set(name, value))?;
    Ok(recipe)
}

#[wasm_bindgen]
impl Board {
    /// Makes a random maze. If the seed had to be drawn, `notes` gives it.
    pub fn generate(recipe: JsRecipe) -> Result<Self> {
        let recipe = recipe_from(&recipe)?;
        let maze = crate::generate(&recipe)?;
        let note = recipe.seed.is_none().then(|| format!("seed {} gives this maze again", maze.seed));
        Ok(Reading { notes: note.into_iter().collect(), ..Reading::new("random maze", maze.board) }.into())
    }

    /// What was understood in reading it, such as "Pacman layout, 18 × 36, start 1,34, one goal".
    #[wasm_bindgen(getter)]
    pub fn summary(&self) -> String {
        self.reading.summary.clone()
    }

    /// Other ways to read the same source, each with the hint that brings it about.
    #[wasm_bindgen(getter, unchecked_return_type = "Alternative[]")]
    pub fn alternatives(&self) -> Result<JsValue> {
        plain(&self.reading.alternatives)
    }

    /// What the saved document that this was read from asks, if it is an exercise.
    #[wasm_bindgen(getter, unchecked_return_type = "ExerciseOptions | null")]
    pub fn exercise(&self) -> JsValue {
        self.reading.question.as_ref().map_or(JsValue::NULL, |question| settings_object(question.settings()))
    }

    /// Makes one change, or throws and leaves the board as it was.
    pub fn edit(&mut self, edit: Ts<Edit>) -> Result<()> {
        self.reading.board.edit(&record_from(&edit, "an edit")?)
    }
}

/// Puts one board in the place of another, and frees the first.
#[wasm_bindgen(js_name = moveBoard)]
pub fn move_board(from: Board, to: &mut Board) {
    *to = from;
}

/// A board as it once was. It shares all that has not been changed since.
#[wasm_bindgen]
pub struct Version(crate::Board);

#[wasm_bindgen]
impl Version {
    /// The board as it is now.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board) -> Self {
        Self(board.present().clone())
    }

    /// How many cells or nodes it has.
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// Whether the board is still just so.
    pub fn matches(&self, board: &Board) -> bool {
        self.0 == *board.present()
    }

    /// Makes the board so again.
    pub fn restore(&self, board: &mut Board) {
        board.reading.board = self.0.clone();
    }
}

/// A search that has run to its end.
#[wasm_bindgen]
pub struct Solved {
    /// With the start, the goals and any seed that was drawn.
    search: (crate::Board, Options),
    solution: Option<Solution>,
}

#[wasm_bindgen]
impl Solved {
    /// Runs it.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board, options: Option<JsOptions>) -> Result<Self> {
        let solution = crate::solve(board.present(), &options_over(board.reading.options.clone(), options)?)?;
        let Problem { board, options, .. } = &solution.problem;
        Ok(Self { search: (board.clone(), options.clone()), solution: Some(solution) })
    }

    /// Gives back the memory of the result. If more of it is wanted, it is worked out again.
    pub fn shrink(&mut self) {
        self.solution = None;
    }

    /// The solution, with just one of its long fields or with none.
    #[wasm_bindgen(js_name = solutionPart, unchecked_return_type = "Solution")]
    pub fn solution_part(&self, field: Option<String>) -> Result<JsValue> {
        match &self.solution {
            Some(solution) => lazy::solution(solution, field.as_deref()),
            None => lazy::solution(&crate::solve(&self.search.0, &self.search.1)?, field.as_deref()),
        }
    }
}

/// A search with all its steps recorded.
#[wasm_bindgen]
pub struct Recorded(Trace);

#[wasm_bindgen]
impl Recorded {
    /// Runs it.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board, options: Option<JsOptions>) -> Result<Self> {
        Trace::record(board.present(), &options_over(board.reading.options.clone(), options)?).map(Self)
    }

    /// The number of the last step. The first is 0.
    #[wasm_bindgen(getter = lastStep)]
    pub fn last_step(&self) -> usize {
        self.0.last_step()
    }

    /// The whole trace in the lecture's notation.
    #[wasm_bindgen(getter)]
    pub fn text(&self) -> Result<String> {
        text_of(&self.0)
    }

    /// The solution, with just one of its long fields or with none.
    #[wasm_bindgen(js_name = solutionPart, unchecked_return_type = "Solution")]
    pub fn solution_part(&self, field: Option<String>) -> Result<JsValue> {
        lazy::solution(self.0.solution(), field.as_deref())
    }

    /// The same for the snapshot of a step.
    #[wasm_bindgen(js_name = snapshotPart, unchecked_return_type = "Snapshot")]
    pub fn snapshot_part(&self, step: f64, field: Option<String>) -> Result<JsValue> {
        lazy::snapshot(&self.0, step_from(step), field.as_deref())
    }
}
