//! Block mazes with a character for each cell, under any [`Legend`].

use super::legend::{FAMILIES, Legend, PACMAN, USUAL};
use super::spacing::Spacing;
use super::{Mark, Sheet};
use crate::board::{Node, SOLID};
use crate::error::Result;
use crate::formats::detect::Found;
use crate::formats::hints::{Format, Reader};
use crate::formats::scan::Scan;
use crate::formats::text::{Line, count_lines, select};
use crate::limits;

/// How often each character occurs.
pub struct Census(Vec<(char, usize)>);

impl Census {
    pub fn of(lines: &[Line]) -> Self {
        let (mut census, mut bytes) = (Self(Vec::new()), [0; 256]);
        for line in lines {
            count_bytes(line.text, &mut bytes);
            if !line.text.is_ascii() {
                line.text.chars().filter(|c| !c.is_ascii()).for_each(|c| census.add_rare(c));
            }
        }
        for (byte, &count) in bytes[..128].iter().enumerate() {
            if count > 0 {
                census.0.push((char::from(byte as u8), count));
            }
        }
        census
    }

    fn add_rare(&mut self, character: char) {
        /// No maze has more characters from outside ASCII, so the rest are counted as one.
        const MOST_KINDS: usize = 16;
        let character = if self.0.len() < MOST_KINDS { character } else { char::REPLACEMENT_CHARACTER };
        match self.0.iter_mut().find(|(known, _)| *known == character) {
            Some((_, count)) => *count += 1,
            None => self.0.push((character, 1)),
        }
    }

    fn count(&self, wanted: &dyn Fn(char) -> bool) -> usize {
        self.0.iter().fold(0, |sum, &(c, count)| if wanted(c) { sum + count } else { sum })
    }

    fn among(&self, marks: &str) -> usize {
        self.count(&|c| marks.contains(c.to_ascii_uppercase()))
    }

    fn legend(&self) -> &'static Legend {
        let commoner = |best: &'static Legend, &other: &&'static Legend| {
            if self.among(other.signs) > self.among(best.signs) { other } else { best }
        };
        FAMILIES.iter().fold(&USUAL, commoner)
    }
}

#[inline(never)] // A browser optimises a function only once it has been called a few times.
fn count_bytes(text: &str, counts: &mut [usize; 256]) {
    for &byte in text.as_bytes() {
        counts[usize::from(byte)] += 1;
    }
}

/// Nearly every character is in one legend, and walls and floors are common enough that they are not names.
pub fn recognise(lines: &[Line], census: &Census) -> bool {
    let legend = census.legend();
    let is_unknown = |c: char| !c.is_whitespace() && legend.meaning(c).is_none();
    let (ink, unknown) = (census.count(&|c| !c.is_whitespace()), census.count(&is_unknown));
    let of_lists = census.count(&|c| is_unknown(c) && "0123456789,;:-|".contains(c));
    let scenery = census.among(legend.walls) + census.among(".");
    let (starts, goals, names) = (census.among("S"), census.among("G"), census.among("AB"));

    let is_own_text = census.count(&|c| !"X.SG23456789".contains(c)) == 0;
    let has_markers = starts == 1 && goals > 0 && names == 0 || ink == 1 && starts + goals == 1;
    let is_clean = unknown == 0 && (scenery > 0 && names <= 2 || has_markers);
    let has_a_few_slips = scenery * 3 >= ink && of_lists * 8 < ink && unknown * 3 <= ink;
    let is_pasted = || census.among("\t") > 0 && count_lines(lines, &has_empty_cell) > 0;
    ink > 0 && (is_own_text || is_clean || has_a_few_slips) && !is_pasted()
}

/// In a spreadsheet paste, an empty cell is two tabs in a row.
fn has_empty_cell(line: &Line) -> bool {
    line.text.trim().has("\t\t") || line.text.starts_with_any("\t") && line.text.ends_with_any("\t")
}

pub fn read(lines: &[Line], census: &Census, reader: &mut Reader) -> Result<Found> {
    let legend = if reader.hints.format == Format::Pacman { &PACMAN } else { census.legend() };
    let floor_is_blank =
        legend.name == PACMAN.name || census.among(legend.floors) == 0 && census.among(legend.walls) > 0;
    let mut sheet = read_rows(lines, legend, Spacing::of(lines, legend, floor_is_blank), reader)?;
    let last = sheet.costs.len() - 1;
    if legend.by_corners && !sheet.has_markers() && last > 0 && sheet.costs[0] > 0 && sheet.costs[last] > 0 {
        (sheet.start, sheet.goals) = (Some((0, 0)), vec![last as Node]);
        reader.note("the top left was taken as the start, and the bottom right as the goal");
    }
    Ok((legend.name, sheet.into_blocks(reader)))
}

pub(super) fn read_rows(lines: &[Line], legend: &Legend, spacing: Spacing, reader: &mut Reader) -> Result<Sheet> {
    let rows = without_gaps(lines, legend, spacing, reader);
    let mut cols = 0;
    for line in &rows {
        cols = cols.max(spacing.width(line));
        limits::check_grid(rows.len(), cols.max(1))?;
    }
    let mut sheet = Sheet::new(rows.len(), cols, spacing.floor_is_blank)?;
    let costs = plain_costs(legend);
    for (row, line) in rows.iter().enumerate() {
        let cells = spacing.cells(line);
        let (mut rest, mut col) = (&*cells, 0);
        loop {
            let plain = copy_costs(rest, &costs, &mut sheet.costs[row * cols + col..]);
            let Some(character) = rest[plain..].chars().next() else { break };
            col += plain;
            let put = legend.require(character).and_then(|mark| sheet.put(row, col, mark, line.number));
            put.map_err(|why| why.at(line.number, spacing.column(line, col)))?;
            (rest, col) = (&rest[plain + character.len_utf8()..], col + 1);
        }
    }
    let padding = if spacing.floor_is_blank {
        "was padded with floor to the longest row"
    } else {
        "was padded with walls to the longest row"
    };
    reader.note_lines(&rows, &|line| spacing.width(line) < cols, padding);
    Ok(sheet)
}

/// Stands for any byte that is more than a wall or a floor.
const OTHER: u8 = 0xff;

/// What each byte costs as a cell.
fn plain_costs(legend: &Legend) -> [u8; 256] {
    let mut costs = [OTHER; 256];
    for (byte, cost) in costs[..128].iter_mut().enumerate() {
        *cost = match legend.meaning(char::from(byte as u8)) {
            Some(Mark::Wall) => SOLID,
            Some(Mark::Floor(cost)) => cost,
            _ => OTHER,
        };
    }
    costs
}

/// Reads the walls and floors that `text` begins with, and tells how many they were.
#[inline(never)]
fn copy_costs(text: &str, costs: &[u8; 256], cells: &mut [u8]) -> usize {
    let (bytes, mut done) = (text.as_bytes(), 0);
    while done < bytes.len() && costs[usize::from(bytes[done])] != OTHER {
        cells[done] = costs[usize::from(bytes[done])];
        done += 1;
    }
    done
}

/// A blank line is a gap in the file, unless it could be a whole row of floor.
fn without_gaps<'a>(lines: &[Line<'a>], legend: &Legend, spacing: Spacing, reader: &mut Reader) -> Vec<Line<'a>> {
    let inked = select(lines, &|line| !line.is_blank());
    let (Some(first), Some(last), true) = (inked.first(), inked.last(), spacing.floor_is_blank) else { return inked };
    let between = select(lines, &|line| first.number <= line.number && line.number <= last.number);
    let is_double_spaced = inked.len() > 2
        && between.len() == 2 * inked.len() - 1
        && between.as_chunks().0.iter().all(|[_, second]| second.is_blank());
    // An entrance and an exit aside, a maze with a left wall has no row that is all floor.
    let starts_open =
        |line: &Line| spacing.cells(line).chars().next().is_some_and(|c| legend.meaning(c) != Some(Mark::Wall));
    if is_double_spaced || count_lines(&inked, &starts_open) * 2 < inked.len() {
        return inked;
    }
    reader.note_lines(&between, &|line| line.is_blank(), "is blank, and was read as a row of floor");
    between
}
