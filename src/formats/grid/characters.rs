//! Block mazes with a character for each cell, under any [`Legend`].

use std::collections::BTreeMap;

use super::legend::{FAMILIES, Legend, MOVING_AI, PACMAN, USUAL};
use super::{Mark, Sheet};
use crate::board::Node;
use crate::error::{Error, Result};
use crate::formats::detect::Found;
use crate::formats::hints::{Format, Reader};
use crate::formats::text::{Line, common_indent};
use crate::limits;

/// How often each character occurs.
struct Census(BTreeMap<char, usize>);

impl Census {
    fn of(lines: &[Line]) -> Self {
        let (mut ascii, mut all) = ([0; 128], BTreeMap::new());
        for c in lines.iter().flat_map(|line| line.text.chars()) {
            *ascii.get_mut(c as usize).unwrap_or_else(|| all.entry(c).or_default()) += 1;
        }
        all.extend(('\0'..).zip(ascii).filter(|&(_, count)| count > 0));
        Self(all)
    }

    fn count(&self, wanted: impl Fn(char) -> bool) -> usize {
        self.0.iter().filter(|&(&c, _)| wanted(c)).map(|(_, count)| count).sum()
    }

    fn among(&self, marks: &str) -> usize {
        self.count(|c| marks.contains(c.to_ascii_uppercase()))
    }

    fn legend(&self) -> &'static Legend {
        FAMILIES.into_iter().rev().max_by_key(|legend| self.among(legend.signs)).unwrap_or(&USUAL)
    }
}

/// Nearly every character is in one legend, and walls and floors are common enough that they are not names.
pub fn recognise(lines: &[Line]) -> bool {
    let census = Census::of(lines);
    let legend = census.legend();
    let ink = census.count(|c| !c.is_whitespace());
    let unknown = |c: char| !c.is_whitespace() && legend.meaning(c).is_none();
    let of_lists = census.count(|c| unknown(c) && (c.is_ascii_digit() || ",;:-|".contains(c)));
    let scenery = census.among(legend.walls) + census.among(".");
    let has_markers = census.among("S") == 1 && census.among("G") > 0;
    // In a spreadsheet paste, an empty cell is two tabs in a row.
    let is_pasted = lines
        .iter()
        .any(|line| line.text.trim().contains("\t\t") || line.text.ends_with('\t') && line.text.starts_with('\t'));
    let is_plain = census.count(unknown) == 0
        && (scenery > 0 && census.among("AB") <= 2
            || has_markers && census.among("AB") == 0
            || ink == 1 && census.among("SG") == 1);
    let is_own_text = census.count(|c| !"X.SG23456789".contains(c)) == 0;
    ink > 0
        && !is_pasted
        && (is_own_text || is_plain || scenery * 3 >= ink && of_lists * 8 < ink && census.count(unknown) * 3 <= ink)
}

pub fn read(lines: &[Line], reader: &mut Reader) -> Result<Found> {
    let census = Census::of(lines);
    let legend = if reader.hints.format == Format::Pacman { &PACMAN } else { census.legend() };
    // Where the floor has a character of its own, white space is never a cell that was stripped off.
    let floor_is_blank =
        legend.name == PACMAN.name || census.among(legend.floors) == 0 && census.among(legend.walls) > 0;
    read_rows(lines, legend, floor_is_blank, reader)
}

pub fn is_moving_ai(lines: &[Line]) -> bool {
    lines.iter().take(8).any(|line| line.text.trim().eq_ignore_ascii_case("type octile"))
}

pub fn read_moving_ai(lines: &[Line], reader: &mut Reader) -> Result<Found> {
    let header_end = lines.iter().position(|line| line.text.trim().eq_ignore_ascii_case("map"));
    let (header, body) =
        lines.split_at(header_end.ok_or_else(|| Error::new("a Moving AI map needs a line that says map"))? + 1);
    let claimed = ["height", "width"].map(|key| {
        header.iter().find_map(|line| line.text.trim().to_lowercase().strip_prefix(key)?.trim().parse::<usize>().ok())
    });
    let [Some(rows), Some(cols)] = claimed else {
        return Err(Error::new("a Moving AI map needs its height and width").on_line(header[0].number));
    };
    limits::check_grid(rows, cols)?;
    let (name, board) = read_rows(body, &MOVING_AI, false, reader)?;
    if let Some(grid) = board.grid().filter(|grid| (grid.rows() as usize, grid.cols() as usize) != (rows, cols)) {
        let cause = format!("the header says {rows} × {cols}, but the map is {} × {}", grid.rows(), grid.cols());
        return Err(Error::new(cause).on_line(header[0].number));
    }
    reader.notes.push("moves are up, down, left and right, not diagonal as in the benchmarks".into());
    Ok((name, board))
}

/// Which characters of a line are cells.
#[derive(Clone, Copy)]
enum Spacing {
    /// After the indentation, one in every `pitch`.
    Fixed { indent: usize, pitch: usize },
    /// All but white space.
    Loose,
}

impl Spacing {
    fn of(lines: &[Line], legend: &Legend, floor_is_blank: bool) -> Self {
        let indent = common_indent(lines);
        let all_pairs = |fits: &dyn Fn(char, char) -> bool| {
            lines.iter().all(|line| {
                let mut characters = line.text.chars().skip(indent);
                std::iter::from_fn(|| Some((characters.next()?, characters.next().unwrap_or(' '))))
                    .all(|(a, b)| fits(a, b))
            })
        };
        let is_spaced = || all_pairs(&|_, gap| gap.is_whitespace());
        // Full blocks are printed in twos, to look square.
        let is_doubled =
            || legend.signs.starts_with('█') && all_pairs(&|a, b| a == b || b == ' ' && !legend.walls.contains(a));
        let widths = || {
            lines
                .iter()
                .map(|line| line.text.split_whitespace().flat_map(str::chars).count())
                .filter(|&width| width > 0)
        };
        let has_blank_floor_too = || {
            let is_run = |word: &str| word.chars().nth(1).is_some();
            lines.iter().any(|line| line.text.trim().contains(' ') && line.text.split_whitespace().any(is_run))
                && widths().min() != widths().max()
        };
        match () {
            () if is_spaced() && (floor_is_blank || widths().min() != widths().max())
                || floor_is_blank && is_doubled() =>
            {
                Self::Fixed { indent, pitch: 2 }
            }
            () if floor_is_blank || has_blank_floor_too() => Self::Fixed { indent, pitch: 1 },
            () => Self::Loose,
        }
    }

    /// Each cell of a row, with its column in the text.
    fn cells<'a>(self, line: &Line<'a>) -> impl Iterator<Item = (usize, char)> + 'a {
        (1..).zip(line.text.trim_end().chars()).filter(move |&(column, c)| match self {
            Self::Fixed { indent, pitch } => column > indent && (pitch == 1 || (column - indent) % 2 == 1),
            Self::Loose => !c.is_whitespace(),
        })
    }
}

fn read_rows(lines: &[Line], legend: &'static Legend, floor_is_blank: bool, reader: &mut Reader) -> Result<Found> {
    let spacing = Spacing::of(lines, legend, floor_is_blank);
    let rows = without_gaps(lines, spacing, legend, floor_is_blank, reader);
    let widths: Vec<usize> = rows.iter().map(|line| spacing.cells(line).count()).collect();
    let mut sheet = Sheet::new(rows.len(), widths.iter().copied().max().unwrap_or(0), floor_is_blank)?;
    let ascii: Vec<Option<Mark>> = ('\0'..'\u{80}').map(|c| legend.meaning(c)).collect();
    for (row, line) in rows.iter().enumerate() {
        for (col, (column, character)) in spacing.cells(line).enumerate() {
            let mark = ascii.get(character as usize).copied().flatten().map_or_else(|| legend.require(character), Ok);
            mark.and_then(|mark| sheet.put(row, col, mark, line.number))
                .map_err(|error| error.at(line.number, column))?;
        }
    }
    let short: Vec<_> =
        rows.iter().zip(widths).filter(|(_, width)| *width < sheet.cols).map(|(line, _)| line.number).collect();
    reader.note_lines(
        &short,
        if floor_is_blank {
            "was padded with floor to the longest row"
        } else {
            "was padded with walls to the longest row"
        },
    );
    let last = sheet.costs.len() - 1;
    if legend.by_corners && !sheet.has_markers() && last > 0 && sheet.costs[0] > 0 && sheet.costs[last] > 0 {
        (sheet.start, sheet.goals) = (Some((0, 0)), vec![last as Node]);
        reader.notes.push("the top left was taken as the start, and the bottom right as the goal".into());
    }
    Ok((legend.name, sheet.into_blocks(reader)))
}

/// A blank line is a gap in the file, unless it could be a whole row of floor.
fn without_gaps<'a>(
    lines: &[Line<'a>],
    spacing: Spacing,
    legend: &Legend,
    floor_is_blank: bool,
    reader: &mut Reader,
) -> Vec<Line<'a>> {
    let inked: Vec<Line> = lines.iter().copied().filter(|line| !line.is_blank()).collect();
    let (Some(first), Some(last)) = (inked.first(), inked.last()) else { return inked };
    let starts_open =
        |line: &&Line| spacing.cells(line).next().is_some_and(|(_, c)| legend.meaning(c) != Some(Mark::Wall));
    let between: Vec<Line> =
        lines.iter().copied().filter(|line| (first.number..=last.number).contains(&line.number)).collect();
    let is_double_spaced = inked.len() > 2
        && between.len() == 2 * inked.len() - 1
        && between.iter().skip(1).step_by(2).all(Line::is_blank);
    // An entrance and an exit aside, a maze with a left wall has no row that is all floor.
    if !floor_is_blank || is_double_spaced || inked.iter().filter(starts_open).count() * 2 < inked.len() {
        return inked;
    }
    let blank: Vec<usize> = between.iter().filter(|line| line.is_blank()).map(|line| line.number).collect();
    reader.note_lines(&blank, "is blank, and was read as a row of floor");
    between
}
