//! Which characters of a block maze are its cells, and which only stand between them.

use std::borrow::Cow;

use super::legend::Legend;
use crate::formats::scan::Scan;
use crate::formats::text::{Line, common_indent};

#[derive(Clone, Copy)]
pub(super) struct Spacing {
    /// Whether the floor has no character of its own, so that spaces at the end of a row may have been stripped off.
    pub floor_is_blank: bool,
    indent: usize,
    /// After the indentation, one character in so many is a cell. With none, all but white space are.
    pitch: Option<usize>,
}

impl Spacing {
    pub fn of(lines: &[Line], legend: &Legend, floor_is_blank: bool) -> Self {
        let loose = Self { floor_is_blank, indent: common_indent(lines), pitch: None };
        let is_spaced = loose.all_pairs(lines, &|_, gap| gap.is_whitespace());
        let pitch = if floor_is_blank {
            // Full blocks are printed in twos, to look square.
            let is_twin = |one, other| one == other || other == ' ' && !legend.walls.contains(one);
            let is_doubled = legend.signs.starts_with_any("█") && loose.all_pairs(lines, &is_twin);
            Some(if is_spaced || is_doubled { 2 } else { 1 })
        } else if (is_spaced || lines.iter().any(has_space_among_cells)) && !loose.makes_even(lines) {
            // Spaces are floor as well, and the rows come out uneven without them.
            Some(if is_spaced { 2 } else { 1 })
        } else {
            None
        };
        Self { pitch, ..loose }
    }

    fn all_pairs(self, lines: &[Line], fits: &dyn Fn(char, char) -> bool) -> bool {
        for line in lines {
            let mut characters = line.text.get(self.indent..).unwrap_or_default().chars();
            while let Some(first) = characters.next() {
                if !fits(first, characters.next().unwrap_or(' ')) {
                    return false;
                }
            }
        }
        true
    }

    fn makes_even(self, lines: &[Line]) -> bool {
        let mut widths = lines.iter().map(|line| self.width(line)).filter(|&width| width > 0);
        let first = widths.next();
        widths.all(|width| Some(width) == first)
    }

    fn is_cell(self, place: usize, character: char) -> bool {
        self.pitch.map_or(!character.is_whitespace(), |pitch| place.is_multiple_of(pitch))
    }

    fn unindented<'a>(self, line: &Line<'a>) -> &'a str {
        line.text.trim_end().get(self.indent..).unwrap_or_default()
    }

    /// A row with nothing but its cells.
    pub fn cells<'a>(self, line: &Line<'a>) -> Cow<'a, str> {
        let text = self.unindented(line);
        if self.pitch.map_or_else(|| !text.has(" ") && !text.has("\t"), |pitch| pitch == 1) {
            return text.into();
        }
        let mut cells = String::new();
        for (place, character) in text.chars().enumerate() {
            if self.is_cell(place, character) {
                cells.push(character);
            }
        }
        cells.into()
    }

    pub fn width(self, line: &Line) -> usize {
        self.cells(line).chars().count()
    }

    /// Where a cell stands in its line, from 1.
    pub fn column(self, line: &Line, col: usize) -> usize {
        let mut cells = self.unindented(line).chars().enumerate().filter(|&(place, c)| self.is_cell(place, c));
        self.indent + cells.nth(col).map_or(0, |(place, _)| place) + 1
    }
}

/// Whether a row has a space, and also two cells with none between them.
fn has_space_among_cells(line: &Line) -> bool {
    let mut is_after_cell = false;
    let follows_cell = |c: char| std::mem::replace(&mut is_after_cell, !c.is_whitespace()) && is_after_cell;
    line.text.trim().has(" ") && line.text.chars().any(follows_cell)
}
