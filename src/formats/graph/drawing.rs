//! Graphs drawn with names and strokes:
//!
//! ```text
//! a - b - c
//! | \     |
//! d   e - f
//! ```

use std::collections::{BTreeMap, HashSet};

use super::{Ends, finish};
use crate::board::{Board, Cost, GraphBuilder, Node};
use crate::error::{Error, Result, quoted};
use crate::formats::hints::Reader;
use crate::formats::text::{Line, is_prose};

const LARGEST: usize = 1 << 20;

/// A row and a column.
type Place = (usize, usize);

#[derive(Clone, Copy, PartialEq)]
enum Ink {
    Name(Node),
    Stroke(char),
}

/// The way that a stroke runs, in reading order: lines down and columns across.
fn direction(stroke: char) -> Option<(isize, isize)> {
    match stroke {
        '-' => Some((0, 1)),
        '|' => Some((1, 0)),
        '\\' => Some((1, 1)),
        '/' => Some((1, -1)),
        _ => None,
    }
}

/// A title is words with single spaces and no strokes.
pub fn fits(line: &Line) -> bool {
    !is_prose(line.text)
        || line.text.trim().contains("  ")
        || line.text.contains(|c| direction(c).is_some())
        || !line.text.trim().contains(' ')
}

/// Some line holds nothing but strokes that run downwards.
pub fn recognise(lines: &[Line]) -> bool {
    lines.iter().any(|line| !line.is_blank() && line.text.chars().all(|c| "|/\\ ".contains(c)))
}

pub fn read(lines: &[Line], reader: &mut Reader) -> Result<Board> {
    if lines.iter().map(|line| line.text.len()).sum::<usize>() > LARGEST {
        return Err(Error::new("a drawing of a graph has a limit of 1 MB: list its edges instead"));
    }
    let mut graph = GraphBuilder::new(false);
    let mut page = BTreeMap::new();
    let mut places = Vec::new();
    // Blank lines are passed over, so rows are counted apart from lines.
    for (row, line) in lines.iter().enumerate() {
        let characters: Vec<char> = line.text.chars().collect();
        let mut column = 1;
        for run in characters.chunk_by(|a, b| a.is_alphanumeric() && b.is_alphanumeric()) {
            let here = |error: Error| error.at(line.number, column);
            if run[0].is_alphanumeric() {
                let node = graph.node(&String::from_iter(run)).map_err(here)?;
                places.push((node, [column as f64 + (run.len() - 1) as f64 / 2.0, (row + 1) as f64]));
                page.extend((column..column + run.len()).map(|column| ((row, column), Ink::Name(node))));
            } else if direction(run[0]).is_some() {
                page.insert((row, column), Ink::Stroke(run[0]));
            } else if !run[0].is_whitespace() {
                let mark = quoted(&run[0].to_string());
                return Err(here(Error::new(format!(
                    "unknown character {mark}: a graph is drawn with names and - | / \\"
                ))));
            }
            column += run.len();
        }
    }
    join(&page, lines, &mut graph)?;
    // A name that stands twice makes this a list of edges, not a drawing.
    if places.iter().map(|(node, _)| node).collect::<HashSet<_>>().len() == places.len() {
        for (node, [column, line]) in places {
            graph.place(node, [column / 4.0, line / 2.0]);
        }
    }
    finish(graph, &Ends::default(), reader)
}

/// Adds an edge for each run of strokes.
fn join(page: &BTreeMap<Place, Ink>, lines: &[Line], graph: &mut GraphBuilder) -> Result<()> {
    let mut followed = HashSet::new();
    for (&place, &ink) in page {
        let Ink::Stroke(stroke) = ink else { continue };
        let Some((down, across)) = direction(stroke).filter(|_| !followed.contains(&place)) else { continue };
        let here = |error: Error| error.at(lines[place.0].number, place.1);
        let loose = || here(Error::new(format!("this {stroke} does not join two nodes")));
        let from = follow(page, place, (-down, -across), &mut followed).ok_or_else(loose)?;
        let to = follow(page, place, (down, across), &mut followed).ok_or_else(loose)?;
        graph.edge(from, to, Cost::ONE).map_err(here)?;
    }
    Ok(())
}

/// The node at one end of the stroke at `from`.
fn follow(
    page: &BTreeMap<Place, Ink>,
    from: Place,
    way: (isize, isize),
    followed: &mut HashSet<Place>,
) -> Option<Node> {
    const WIDEST_GAP: usize = 3;
    let (mut place, mut gap) = (from, 0);
    loop {
        place = (place.0.checked_add_signed(way.0)?, place.1.checked_add_signed(way.1)?);
        match page.get(&place) {
            Some(&Ink::Name(node)) => return Some(node),
            Some(ink) if *ink == page[&from] => {
                followed.insert(place);
                gap = 0;
            }
            None if way.0 == 0 && gap < WIDEST_GAP => gap += 1,
            // A diagonal between nodes four columns apart passes beside them.
            None if way.0 != 0 && way.1 != 0 => {
                let beside = (place.0, place.1.checked_add_signed(way.1)?);
                return if let Some(&Ink::Name(node)) = page.get(&beside) { Some(node) } else { None };
            }
            _ => return None,
        }
    }
}
