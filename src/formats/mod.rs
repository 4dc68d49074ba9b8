//! Boards as files: recognising a format, reading it, and saying what was understood.

mod attempt;
mod choose;
mod document;
mod encoding;
mod ends;
mod graph;
mod grid;
mod hints;
#[cfg(not(target_arch = "wasm32"))]
mod link;
mod notes;
mod passages;
mod picture;
mod png;
mod program;
mod readers;
mod saved_board;
mod source;
mod unreadable;
mod write;

use std::io::Read;

use crate::board::{Board, LabelStyle, Labels};
use crate::error::{Alternative, Error, Result};
use crate::limits;
use crate::question::Question;
use crate::search::Options;
use crate::words::count;

pub(crate) use document::{ASSIGNMENT_MARK, damage, is_assignment, read as read_document};
pub use document::{Document, Presentation};
pub(crate) use encoding::decode;
pub use hints::Hints;
pub(crate) use write::{Drawing, Figure, Ruler, Stage, Tex, escaped};
pub use write::{Export, Target};

/// A board that has been read, and what its reader had to assume.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// What the text describes.
    pub board: Board,
    /// The settings that a saved document carries. For any other text, the defaults.
    pub options: Options,
    /// What a saved exercise asks.
    pub question: Option<Question>,
    /// A saved document's title.
    pub title: Option<String>,
    /// How a page shows a saved document. `None` for any other text.
    pub presentation: Option<Presentation>,
    /// What was understood, such as "Pacman layout, 18 × 36, start 1,34, one goal".
    pub summary: String,
    /// Things to tell the user, such as a row that was padded.
    pub notes: Vec<String>,
    /// Other ways to read the same file.
    pub(crate) alternatives: Vec<Alternative>,
}

impl Reading {
    /// A board with nothing assumed. `format` is what to call the file that it came from.
    pub(crate) fn new(format: &str, board: Board) -> Self {
        let labels = Labels::new(&board, LabelStyle::Coordinates);
        let start = board.start.map_or("no start".into(), |start| format!("start {}", labels.of(start)));
        let goals = match board.goals.len() {
            0 => "no goal".into(),
            1 => "one goal".into(),
            goals => count(goals, "goal"),
        };
        let size = board.grid().map_or_else(|| board.describe(), |grid| format!("{} × {}", grid.rows(), grid.cols()));
        let summary = format!("{format}, {size}, {start}, {goals}");
        Self {
            board,
            options: Options::default(),
            question: None,
            title: None,
            presentation: None,
            summary,
            notes: Vec::new(),
            alternatives: Vec::new(),
        }
    }
}

/// Reads a board in any supported notation, a saved document, or a share link.
///
/// # Errors
/// If the text is no board, or is past a limit.
pub fn read(text: &str) -> std::result::Result<Reading, Error> {
    read_bytes(text.as_bytes(), &Hints::default())
}

/// As [`read`], from a file or a stream in any usual encoding, or a PNG picture. No more is taken from it than the
/// limit on a file's size.
///
/// # Errors
/// As for [`read`], or if the source fails.
pub fn read_from(source: impl Read, hints: &Hints) -> std::result::Result<Reading, Error> {
    let mut bytes = Vec::new();
    source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|why| Error::new(why.to_string()))?;
    read_bytes(&bytes, hints)
}

pub(crate) fn read_bytes(bytes: &[u8], hints: &Hints) -> Result<Reading> {
    limits::check_file(bytes.len())?;
    if png::recognise(bytes) {
        return png::read(bytes);
    }
    let mut notes = Vec::new();
    let text = decode(bytes, &mut notes)?;
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(data) = link::recognise(&text) {
        return document::read(&link::unpack(data)?);
    }
    if let Some(saved) =
        std::iter::once(&*text).chain(passages::fenced(&text)).find(|text| document::recognise(text).is_some())
    {
        return document::read(saved);
    }
    let mut found = passages::read(&text, hints)?;
    found.notes.lines.splice(..0, notes);
    Ok(found.into_reading())
}

/// The text of a file, or what it links to.
pub(crate) fn unwrapped(bytes: &[u8]) -> Result<String> {
    limits::check_file(bytes.len())?;
    let text = decode(bytes, &mut Vec::new())?;
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(data) = link::recognise(&text) {
        return link::unpack(data);
    }
    Ok(text.into())
}

/// A black-and-white picture, from the red, green, blue and alpha of each pixel.
pub(crate) fn read_pixels(width: usize, rgba: &[u8]) -> Result<Reading> {
    let mut notes = Vec::new();
    let board = grid::pixels::read(width, rgba, &mut notes)?;
    Ok(Reading { notes, ..Reading::new("picture", board) })
}
