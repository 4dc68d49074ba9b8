//! The maps of the Moving AI benchmarks: a header that gives the size, and then a character for each cell.

use super::characters::read_rows;
use super::legend::MOVING_AI;
use super::spacing::Spacing;
use crate::error::{Error, Result};
use crate::formats::detect::Found;
use crate::formats::hints::Reader;
use crate::formats::scan::Scan;
use crate::formats::text::Line;
use crate::limits;

fn place_of(lines: &[Line], words: &str) -> Option<usize> {
    lines.iter().position(|line| line.text.trim().eq_ignore_ascii_case(words))
}

pub fn recognise(lines: &[Line]) -> bool {
    place_of(&lines[..lines.len().min(8)], "type octile").is_some()
}

pub fn read(lines: &[Line], reader: &mut Reader) -> Result<Found> {
    let header_end = place_of(lines, "map").ok_or_else(|| Error::new("a Moving AI map needs a line that says map"))?;
    let (header, body) = lines.split_at(header_end + 1);
    let claimed = |key: &str| {
        header.iter().find_map(|line| line.text.trim().to_ascii_lowercase().strip_prefix(key)?.trim().whole_number())
    };
    let (Some(rows), Some(cols)) = (claimed("height"), claimed("width")) else {
        return Err(header[0].fault("a Moving AI map needs its height and width"));
    };
    limits::check_grid(rows, cols)?;
    let sheet = read_rows(body, &MOVING_AI, Spacing::of(body, &MOVING_AI, false), reader)?;
    if (sheet.rows, sheet.cols) != (rows, cols) {
        let cause = format!("the header says {rows} × {cols}, but the map is {} × {}", sheet.rows, sheet.cols);
        return Err(header[0].fault(&cause));
    }
    let board = sheet.into_blocks(reader);
    reader.note("moves are up, down, left and right, not diagonal as in the benchmarks");
    Ok((MOVING_AI.name, board))
}
