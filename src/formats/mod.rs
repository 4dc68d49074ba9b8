//! Boards as text: one file for each notation, and the choice between them.

mod blocks;
mod document;
mod edges;
mod labyrinth;
#[cfg(not(target_arch = "wasm32"))]
mod link;
mod marks;
mod pairs;
mod picture;
mod saved_board;

use std::fmt;
use std::io::Read;

use crate::board::{Board, Shape, Walls};
use crate::error::Error;
use crate::limits;
use crate::search::Options;

pub use document::Document;

/// A board that has been read, and what its reader had to assume.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// What the text describes.
    pub board: Board,
    /// The settings that a saved document carries. For any other text, the defaults.
    pub options: Options,
    /// A saved document's title.
    pub title: Option<String>,
    /// Things to tell the user, such as a row that was padded.
    pub notes: Vec<String>,
}

/// A line that is not blank, with its number in the file.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// Reads a board in any supported notation, a saved document, or a share link.
///
/// # Errors
/// If the text is no board, or is past a limit.
pub fn read(text: &str) -> Result<Reading, Error> {
    limits::check_file(text.len())?;
    let text = text.trim_start_matches('\u{feff}');
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(data) = link::recognise(text) {
        return document::read(&link::unpack(data)?);
    }
    if document::recognise(text) {
        return document::read(text);
    }
    let lines: Vec<Line> = (1..)
        .zip(text.lines())
        .map(|(number, text)| Line { number, text: text.trim_end() })
        .filter(|line| !line.text.is_empty())
        .collect();
    if lines.is_empty() {
        return Err(Error::new("the file is empty: give a maze such as S.X.G, or edges such as ab bc"));
    }
    let mut notes = Vec::new();
    let board = if labyrinth::recognise(&lines) {
        labyrinth::read(&lines, &mut notes)?
    } else if edges::recognise(&lines) {
        edges::read(&lines)?
    } else if picture::recognise(&lines) {
        picture::read(&lines)?
    } else if pairs::recognise(&lines) {
        pairs::read(&lines)?
    } else {
        blocks::read(&lines, &mut notes)?
    };
    Ok(Reading { board, options: Options::default(), title: None, notes })
}

/// As [`read`], from a file or a stream. No more is taken from it than the limit on a file's size.
///
/// # Errors
/// As for [`read`], or if the source fails.
pub fn read_from(source: impl Read) -> Result<Reading, Error> {
    let mut bytes = Vec::new();
    source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|why| Error::new(why.to_string()))?;
    limits::check_file(bytes.len())?;
    read(str::from_utf8(&bytes).map_err(|why| {
        let line = bytes[..why.valid_up_to()].split(|&byte| byte == b'\n').count();
        Error::new("this is not UTF-8 text").on_line(line)
    })?)
}

/// The board as text that [`read`] takes.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self.shape() {
            Shape::Grid(grid) if grid.walls() == Walls::Thin => labyrinth::write(self, grid),
            Shape::Grid(grid) => blocks::write(self, grid),
            Shape::Graph(graph) => edges::write(self, graph),
        })
    }
}

/// How many characters of indentation all the lines share.
fn common_indent(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.text.chars().take_while(|c| c.is_whitespace()).count()).min().unwrap_or(0)
}

/// One note for all the rows that were too short.
fn note_padding(short_lines: &[usize], notes: &mut Vec<String>) {
    match short_lines {
        [] => {}
        [line] => notes.push(format!("line {line} is shorter than the longest row, and was padded with walls")),
        [line, rest @ ..] => notes.push(format!(
            "line {line} and {} more are shorter than the longest row, and were padded with walls",
            rest.len()
        )),
    }
}
