//! Which characters of a block maze are its cells, and which only stand between them.

use std::borrow::Cow;

use super::common_indent;
use super::legend::Legend;
use crate::formats::marks::Mark;

#[derive(Clone, Copy)]
pub(super) struct Spacing {
    /// Whether the floor has no character of its own, so that spaces at the end of a row may have been stripped off.
    pub floor_is_blank: bool,
    indent: usize,
    /// After the indentation, one character in so many is a cell. With none, all but white space are.
    pitch: Option<usize>,
}

impl Spacing {
    pub fn of(lines: &[&str], legend: &Legend, floor_is_blank: bool) -> Self {
        let loose = Self { floor_is_blank, indent: common_indent(lines), pitch: None };
        let is_spaced =
            legend.given.iter().all(|&(c, _)| c != ' ') && loose.all_pairs(lines, |_, gap| gap.is_whitespace());
        let pitch = if floor_is_blank {
            // Full blocks are printed in twos, to look square.
            let is_twin = |one, other| one == other || other == ' ' && legend.meaning(one) != Some(Mark::Wall);
            let is_doubled = legend.signs.starts_with('█') && loose.all_pairs(lines, is_twin);
            Some(if is_spaced || is_doubled { 2 } else { 1 })
        } else if (is_spaced || lines.iter().copied().any(has_space_among_cells)) && !loose.makes_even(lines) {
            // Spaces are floor as well, and the rows come out uneven without them.
            Some(if is_spaced { 2 } else { 1 })
        } else {
            None
        };
        Self { pitch, ..loose }
    }

    fn all_pairs(self, lines: &[&str], fits: impl Fn(char, char) -> bool) -> bool {
        for line in lines {
            let mut characters = line.get(self.indent..).unwrap_or_default().chars();
            while let Some(first) = characters.next() {
                if !fits(first, characters.next().unwrap_or(' ')) {
                    return false;
                }
            }
        }
        true
    }

    fn makes_even(self, lines: &[&str]) -> bool {
        let mut widths = lines.iter().map(|line| self.width(line)).filter(|&width| width > 0);
        let first = widths.next();
        widths.all(|width| Some(width) == first)
    }

    fn is_cell(self, place: usize, character: char) -> bool {
        self.pitch.map_or(!character.is_whitespace(), |pitch| place.is_multiple_of(pitch))
    }

    fn unindented(self, line: &str) -> &str {
        line.trim_end().get(self.indent..).unwrap_or_default()
    }

    /// A row with nothing but its cells.
    pub fn cells(self, line: &str) -> Cow<'_, str> {
        let text = self.unindented(line);
        if self.pitch.map_or_else(|| !text.contains(' ') && !text.contains('\t'), |pitch| pitch == 1) {
            return text.into();
        }
        text.chars().enumerate().filter(|&(place, c)| self.is_cell(place, c)).map(|(_, c)| c).collect()
    }

    pub fn width(self, line: &str) -> usize {
        self.cells(line).chars().count()
    }

    /// The line from its cell in column `col` on.
    pub fn at_cell(self, line: &str, col: usize) -> &str {
        let text = self.unindented(line);
        let mut cells = text.char_indices().enumerate().filter(|&(place, (_, c))| self.is_cell(place, c));
        cells.nth(col).map_or(line, |(_, (byte, _))| &text[byte..])
    }
}

/// Whether a row has a space, and also two cells with none between them.
fn has_space_among_cells(line: &str) -> bool {
    let mut is_after_cell = false;
    let follows_cell = |c: char| std::mem::replace(&mut is_after_cell, !c.is_whitespace()) && is_after_cell;
    line.trim().contains(' ') && line.chars().any(follows_cell)
}
