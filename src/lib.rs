//! Step-by-step traces of searches through mazes and graphs, for teaching.
//!
//! [`read`] a board, choose [`Options`], then [`solve`] it, or record a [`Trace`] and look at any step:
//!
//! ```
//! use mazetrace::{Algorithm, Options, Trace};
//!
//! let board = mazetrace::read("ab ac bd cd")?.board;
//! let options = Options::new(Algorithm::Dfs).start("a");
//! assert_eq!(mazetrace::solve(&board, &options)?.order(), ["a", "c", "d", "b"]);
//!
//! let trace = Trace::record(&board, &options)?;
//! assert_eq!(trace.snapshot(3).list, ["b", "c"]);
//! # Ok::<(), mazetrace::Error>(())
//! ```

// Some queries serve only the player. The full wasm build, which has them all in use, reports dead code.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "lab")), allow(dead_code, unused_imports))]

mod assignment;
mod board;
mod choice;
mod drawing;
mod error;
mod exercise;
mod experiments;
#[cfg(any(feature = "cli", feature = "lab"))]
mod export;
mod figure;
mod formats;
mod groups;
mod hardness;
mod limits;
mod marking;
mod markup;
mod question;
mod random;
mod search;
mod sorting;
mod spreadsheet;
mod trace;
mod unicode;
mod wanted;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod words;

pub use assignment::Assignment;
pub use board::{Board, BoardKind, Edit, Generated, LabelStyle, Recipe, generate};
pub use error::{Error, ErrorKind};
pub use exercise::{Exercise, Identified, Review, Verdict, identify, quiz};
#[cfg(any(feature = "cli", feature = "lab"))]
pub use export::{Exported, Feedback};
pub use formats::{Document, Export, Hints, Presentation, Reading, Target, read, read_from};
pub use hardness::{Hardener, hardness_bound};
pub use marking::{Class, ClassMarks, Columns, Gradebook, Grades};
pub use question::Question;
pub use search::{
    Algorithm, Direction, Duplicates, GoalTest, Hand, Mark, Metric, Moves, NeighbourOrder, Options, Outcome, Setting,
    Solution, Takes, Ties, solve,
};
pub use trace::{Change, EventKind, NodeState, Score, Snapshot, Table, TableFormat, TableRow, Trace, TraceEvent};
