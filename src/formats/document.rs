//! The saved document: one versioned JSON file that holds a board with its settings, and loses nothing.
//!
//! Whatever an earlier release saved must open in every later one. `tests/saved/` keeps samples of each version.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Reading;
use super::saved_board::SavedBoard;
use crate::board::Board;
use crate::error::{Error, Result};
use crate::question::Question;
use crate::search::Options;

const VERSION: u64 = 1;

/// A board with its algorithm, conventions and seed, ready to save. [`read`](crate::read) opens it again.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub(super) board: Board,
    pub(super) options: Options,
    pub(super) title: Option<String>,
    pub(super) question: Option<Question>,
}

type Settings = BTreeMap<String, Value>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    /// The version.
    mazetrace: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(default)]
    options: Settings,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    exercise: Option<Settings>,
    board: SavedBoard,
}

impl Document {
    /// A start or goal among the options becomes the board's own.
    ///
    /// # Errors
    /// If that start or goal is not on the board.
    pub fn new(board: &Board, options: &Options) -> std::result::Result<Self, Error> {
        Ok(Self::placed(options.place_ends(board)?, options))
    }

    /// For a board that already has the start and goals of `options`.
    pub(crate) fn placed(board: Board, options: &Options) -> Self {
        Self {
            board,
            options: Options { start: None, goals: Vec::new(), ..options.clone() },
            title: None,
            question: None,
        }
    }

    /// The same document as an exercise.
    #[must_use]
    pub fn asking(self, question: &Question) -> Self {
        Self { question: Some(question.clone()), ..self }
    }

    /// The same document with a title, or with none if it is empty.
    #[must_use]
    pub fn titled(self, title: &str) -> Self {
        Self { title: (!title.is_empty()).then(|| title.into()), ..self }
    }

    /// The document as JSON, with a line for each row of a grid.
    pub fn to_json(&self) -> String {
        let settings =
            |all: Vec<(&str, String)>| all.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
        let saved = Saved {
            mazetrace: VERSION,
            title: self.title.clone(),
            options: settings(self.options.settings()),
            exercise: self.question.as_ref().map(|question| settings(question.settings())),
            board: SavedBoard::of(&self.board),
        };
        // Nothing in `Saved` can fail to be written.
        serde_json::to_string_pretty(&saved).unwrap_or_default() + "\n"
    }
}

/// Rather than the adjacency list of a graph with a node of that name.
pub(super) fn recognise(text: &str) -> bool {
    let after_key = |(at, key): (usize, &str)| text[at + key.len()..].trim_start().strip_prefix(':');
    let mut values = text.match_indices("\"mazetrace\"").filter_map(after_key);
    text.trim_start().starts_with('{') && values.any(|value| !value.trim_start().starts_with(['[', '{']))
}

pub(super) fn read(text: &str) -> Result<Reading> {
    // A newer version may hold anything, so its number is read on its own first.
    #[derive(Deserialize)]
    struct Version {
        mazetrace: u64,
    }
    let version = serde_json::from_str::<Version>(text).map_err(|why| damaged(&why))?.mazetrace;
    if version != VERSION {
        let advice = if version > VERSION { "open it with a newer mazetrace" } else { "there is no such version" };
        return Err(Error::new(format!(
            "this document is version {version}, and this mazetrace reads version {VERSION}: {advice}"
        )));
    }
    let saved: Saved = serde_json::from_str(text).map_err(|why| damaged(&why))?;
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let options =
        saved.options.iter().try_fold(Options::default(), |options, (name, value)| options.with(name, &text(value)))?;
    let question = saved
        .exercise
        .map(|settings| {
            settings.iter().try_fold(Question::default(), |question, (name, value)| question.with(name, &text(value)))
        })
        .transpose()?;
    let Document { board, options, .. } = Document::new(&saved.board.to_board()?, &options)?;
    Ok(Reading { options, question, title: saved.title, ..Reading::new("saved document", board) })
}

fn damaged(why: &serde_json::Error) -> Error {
    let text = why.to_string();
    let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
    let fault = if why.is_eof() { "is cut off" } else { "is damaged" };
    Error::new(format!("the document {fault}: {cause}")).at(why.line(), why.column())
}
