//! The maps of the Moving AI benchmarks: a header that gives the size, and then a character for each cell.

use super::characters::read_rows;
use super::legend::MOVING_AI;
use super::spacing::Spacing;
use crate::board::Board;
use crate::error::Result;
use crate::formats::attempt::Attempt;
use crate::formats::fields::whole_number;
use crate::formats::reader::{Fit, Reader};
use crate::formats::source::Source;
use crate::limits;

pub const READER: Reader = Reader { name: Some("moving-ai"), title: MOVING_AI.name, fit, read };

fn place_of(lines: &[&str], words: &str) -> Option<usize> {
    lines.iter().position(|line| line.trim().eq_ignore_ascii_case(words))
}

fn fit(source: &Source) -> Fit {
    Fit::Certain.when(place_of(&source.lines[..source.lines.len().min(8)], "type octile").is_some())
}

fn read(source: &Source, attempt: &mut Attempt) -> Result<Board> {
    let header_end =
        place_of(&source.lines, "map").ok_or_else(|| source.fault("a Moving AI map needs a line that says map"))?;
    let (header, body) = source.lines.split_at(header_end + 1);
    let (mut rows, mut cols) = (None, None);
    for &line in header {
        match line.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["height", size] => rows = whole_number(size),
            ["width", size] => cols = whole_number(size),
            [] | ["map"] | ["type", "octile"] => {}
            _ => attempt.set_aside(line, "was taken for a title or a comment"),
        }
    }
    let (Some(rows), Some(cols)) = (rows, cols) else {
        return Err(attempt.fault(header[0], "a Moving AI map needs its height and width"));
    };
    limits::check_grid(rows, cols)?;
    let body = &body[body.iter().take_while(|line| line.is_empty()).count()..];
    let legend = MOVING_AI.with(&source.hints.legend);
    let sheet = read_rows(body, &legend, Spacing::of(body, &legend, false), attempt)?;
    if (sheet.rows, sheet.cols) != (rows, cols) {
        let cause = format!("the header says {rows} × {cols}, but the map is {} × {}", sheet.rows, sheet.cols);
        return Err(attempt.fault(header[0], &cause));
    }
    source.lines.iter().for_each(|line| attempt.used(line));
    attempt.note("moves are up, down, left and right, not diagonal as in the benchmarks");
    Ok(sheet.into_blocks(&mut attempt.notes.lines))
}
