//! What a file cannot say for itself: the user's hints going in, and the reader's assumptions coming out.

use super::Reading;
use super::scan::Scan;
use super::table::{Row, select_rows};
use super::text::{Line, select};
use crate::board::Board;
use crate::choice::{Choice, choices};
use crate::error::{Alternative, Error, quoted};
use crate::search::parse_flag;

/// At most this many lines above a board are taken for its title.
pub(super) const LONGEST_TITLE: usize = 4;

choices! {
    enum Format {
        #[default]
        Auto = "auto", "file";
        Grid = "grid", "block maze";
        Pacman = "pacman", "Pacman layout";
        MovingAi = "moving-ai", "Moving AI map";
        Labyrinth = "labyrinth", "labyrinth";
        Matrix = "matrix", "maze matrix";
        Edges = "edges", "edge list";
        Pairs = "pairs", "pairs of letters";
        Drawing = "drawing", "drawing";
        AdjacencyList = "adjacency-list", "adjacency list";
        AdjacencyMatrix = "adjacency-matrix", "adjacency matrix";
        Dot = "dot", "Graphviz DOT";
    }
}

/// How to read a file that could mean more than one thing. The default leaves everything to the reader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub(super) format: Format,
    pub(super) directed: Option<bool>,
    /// Whether a matrix's 1s are floor.
    pub(super) ones_are_open: Option<bool>,
}

impl Hints {
    /// Sets `format`, `directed` (`true` or `false`) or `open` (`0` or `1`).
    ///
    /// # Errors
    /// If there is no such hint, or it cannot have that value.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        match (name, value.trim()) {
            ("format", text) => self.format = Choice::parse(name, text)?,
            ("directed", text) => self.directed = Some(parse_flag(name, text)?),
            ("open", digit @ ("0" | "1")) => self.ones_are_open = Some(digit == "1"),
            ("open", text) => return Err(Error::new(format!("open cannot be {}: choose 0 or 1", quoted(text)))),
            _ => {
                return Err(Error::new(format!(
                    "there is no hint {}: the hints are format, directed, open",
                    quoted(name)
                )));
            }
        }
        Ok(())
    }
}

impl Alternative {
    pub(super) fn format(format: Format) -> Self {
        let article = if format.title().starts_with_any("ae") { "an" } else { "a" };
        Self::new(format!("read it as {article} {}", format.title()), "format", format.name())
    }
}

/// What all the readers of one file share.
pub(super) struct Reader {
    pub hints: Hints,
    pub notes: Vec<String>,
    alternatives: Vec<Alternative>,
}

impl Reader {
    pub fn new(hints: Hints) -> Self {
        Self { hints, notes: Vec::new(), alternatives: Vec::new() }
    }

    /// Whether the user has left the format open.
    pub fn is_guessing(&self) -> bool {
        self.hints.format == Format::Auto
    }

    /// Whether `format` is the one to read: because the user says so, or else because the file looks like it.
    pub fn takes(&self, format: Format, looks_like_it: bool) -> bool {
        self.hints.format == format || self.is_guessing() && looks_like_it
    }

    pub fn allows(&self, format: Format) -> bool {
        self.takes(format, true)
    }

    pub fn note(&mut self, note: &str) {
        self.notes.push(note.into());
    }

    pub fn assume(&mut self, assumption: &str, otherwise: Alternative) {
        let note = otherwise.advice().map_or_else(|| assumption.into(), |advice| format!("{assumption} ({advice})"));
        self.note(&note);
        self.alternatives.push(Alternative { note, ..otherwise });
    }

    /// As [`assume`](Self::assume), unless the user has named the format.
    pub fn assume_format(&mut self, assumption: &str, otherwise: Format) {
        if self.is_guessing() {
            self.assume(assumption, Alternative::format(otherwise));
        }
    }

    /// Whether a graph is directed: as the user says, or else as is `usual` for the reason given.
    pub fn directed(&mut self, usual: bool, assumption: &str) -> bool {
        self.hints.directed.unwrap_or_else(|| {
            let (action, value) =
                if usual { ("read it as undirected", "false") } else { ("read it as directed", "true") };
            self.assume(assumption, Alternative::new(action.into(), "directed", value));
            usual
        })
    }

    /// One note for all the lines that pass `test`, such as "line 3 was padded, as were 2 more".
    pub fn note_lines(&mut self, lines: &[Line], test: &dyn Fn(&Line) -> bool, what: &str) {
        if let [first, others @ ..] = &select(lines, test)[..] {
            self.note_several(first.number, others.len(), what);
        }
    }

    /// As [`note_lines`](Self::note_lines), for the rows of a table.
    pub fn note_rows(&mut self, rows: &[Row], test: &dyn Fn(&Row) -> bool, what: &str) {
        if let [first, others @ ..] = &select_rows(rows, test)[..] {
            self.note_several(first.line, others.len(), what);
        }
    }

    fn note_several(&mut self, line: usize, others: usize, what: &str) {
        let more = if others > 0 { format!(", as were {others} more") } else { String::new() };
        self.note(&format!("line {line} {what}{more}"));
    }

    /// `lines` from the first that `fits` its format.
    pub fn without_title<'l, 'a>(&mut self, lines: &'l [Line<'a>], fits: fn(&Line) -> bool) -> &'l [Line<'a>] {
        let (title, body) = lines.split_at(lines.iter().take(LONGEST_TITLE + 1).position(fits).unwrap_or(0));
        self.note_lines(title, &|_| true, "was taken for a title");
        body
    }

    pub fn finish(self, format: &str, board: Board) -> Reading {
        Reading { notes: self.notes, alternatives: self.alternatives, ..Reading::new(format, board) }
    }
}
