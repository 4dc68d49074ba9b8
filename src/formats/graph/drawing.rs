//! Graphs drawn with names and strokes:
//!
//! ```text
//! a - b - c
//! | \     |
//! d   e - f
//! ```

use super::listing::Listing;
use crate::board::{Board, Node};
use crate::error::{Error, Result, quoted};
use crate::formats::attempt::Attempt;
use crate::formats::file::sample;
use crate::formats::reader::{Fit, Reader};
use crate::formats::source::Source;

pub const READER: Reader = Reader { name: Some("drawing"), title: "drawing", fit, read };

const LARGEST: usize = 1 << 20;
const STROKES: &str = "-|\\/";
/// The way that each stroke runs, in reading order: rows down and columns across.
const WAYS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

#[derive(Clone, Copy, PartialEq)]
enum Ink {
    Blank,
    Name(Node),
    /// By its place in [`STROKES`].
    Stroke(u8),
    /// A stroke that is part of an edge already.
    Followed,
}

/// Blank lines are passed over, so rows are counted apart from lines.
struct Page(Vec<Vec<Ink>>);

/// Some line holds nothing but strokes that run downwards.
fn fit(source: &Source) -> Fit {
    Fit::Likely.when(sample(&source.list().lines).iter().any(|line| line.chars().all(|c| "|/\\ ".contains(c))))
}

fn read(source: &Source, attempt: &mut Attempt) -> Result<Board> {
    // A first row of long names may look like a title, but a stroke below it shows that it is not.
    let list = source.list();
    let hangs = list.lines.first().is_some_and(|line| line.trim_start().starts_with(['|', '/', '\\']));
    let lines: Vec<_> = list.titles.last().filter(|_| hangs).into_iter().chain(&list.lines).copied().collect();
    if lines.iter().map(|line| line.len()).sum::<usize>() > LARGEST {
        return Err(Error::too_large("a drawing of a graph has a limit of 1 MB: list its edges instead"));
    }
    let (mut listing, mut page, mut places) = (Listing::of(source, attempt)?, Page(Vec::new()), Vec::new());
    for &line in &lines {
        let (mut inks, mut rest) = (Vec::new(), line);
        while let Some(first) = rest.chars().next() {
            let name = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
            let (mark, after) = rest.split_at(name.len().max(first.len_utf8()));
            let (column, width) = (inks.len() + 1, mark.chars().count());
            let ink = if !name.is_empty() {
                places.push([(column as f64 + (width - 1) as f64 / 2.0) / 4.0, (page.0.len() + 1) as f64 / 2.0]);
                Ink::Name(listing.node(name)?)
            } else if let Some(stroke) = STROKES.find(mark) {
                listing.attempt.used(mark);
                Ink::Stroke(stroke as u8)
            } else if first.is_whitespace() {
                Ink::Blank
            } else {
                let cause = format!("unknown character {}: a graph is drawn with names and - | / \\", quoted(mark));
                return Err(source.file.point_at(mark, Error::new(cause)));
            };
            inks.extend(std::iter::repeat_n(ink, width));
            rest = after;
        }
        page.0.push(inks);
    }
    page.join(&lines, &mut listing)?;
    list.account(listing.attempt);
    // A name that stands twice makes this a list of edges, not a drawing. Otherwise nodes are numbered as they stand.
    if places.len() == listing.graph.node_count() {
        for (node, &place) in places.iter().enumerate() {
            listing.graph.place(node as Node, place);
        }
    }
    listing.finish()
}

impl Page {
    fn ink(&self, row: usize, col: usize) -> Ink {
        self.0.get(row).and_then(|inks| inks.get(col)).copied().unwrap_or(Ink::Blank)
    }

    /// Adds an edge for each run of strokes.
    fn join(&mut self, lines: &[&str], listing: &mut Listing) -> Result<()> {
        for (row, line) in lines.iter().enumerate() {
            for col in 0..self.0[row].len() {
                let Ink::Stroke(stroke) = self.ink(row, col) else { continue };
                let (stroke, (down, across)) = (usize::from(stroke), WAYS[usize::from(stroke)]);
                let (Some(from), Some(to)) =
                    (self.follow(row, col, -down, -across), self.follow(row, col, down, across))
                else {
                    let cause = format!("this {} does not join two nodes", &STROKES[stroke..=stroke]);
                    let place = line.char_indices().nth(col).map_or(0, |(place, _)| place);
                    return Err(listing.attempt.file.point_at(&line[place..], Error::new(cause)));
                };
                listing.link(from, to, "")?;
            }
        }
        Ok(())
    }

    /// The node at one end of the stroke at `row` and `col`.
    fn follow(&mut self, mut row: usize, mut col: usize, down: isize, across: isize) -> Option<Node> {
        const WIDEST_GAP: usize = 3;
        let (stroke, mut gap) = (self.ink(row, col), 0);
        loop {
            (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(across)?);
            match self.ink(row, col) {
                Ink::Name(node) => return Some(node),
                ink if ink == stroke => (self.0[row][col], gap) = (Ink::Followed, 0),
                Ink::Blank if down == 0 && gap < WIDEST_GAP => gap += 1,
                // A diagonal between nodes four columns apart passes beside them.
                Ink::Blank if down != 0 && across != 0 => {
                    let Ink::Name(node) = self.ink(row, col.checked_add_signed(across)?) else { return None };
                    return Some(node);
                }
                _ => return None,
            }
        }
    }
}
