//! What the fields of a maze's matrix stand for.

use super::legend::{Legend, USUAL};
use crate::formats::fields::{bare, number};
use crate::formats::file::most;
use crate::formats::marks::Mark;
use crate::formats::source::table::Row;

const LETTERS: Legend = Legend { walls: "X#█W*", floors: ".O_-", starts: "SA", goals: "GEFB", ..USUAL };

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Empty,
    /// A 0 or a 1, either of which may be the wall.
    Bit(bool),
    Marked(Mark),
}

/// `given` is what the user says that characters mean.
pub fn cell(field: &str, given: &[(char, Mark)]) -> Option<Cell> {
    let text = bare(field).trim();
    let mut characters = text.chars();
    let mark = match (characters.next(), characters.next()) {
        (None, _) => return Some(Cell::Empty),
        (Some(mark), None) => mark,
        _ if matches!(field, "None" | "null") => return Some(Cell::Empty),
        _ if text.bytes().all(|byte| byte.is_ascii_digit()) => return None,
        _ if text.eq_ignore_ascii_case("true") => '1',
        _ if text.eq_ignore_ascii_case("false") => '0',
        _ => char::from(b'0' + number(text).filter(|value| value.fract() == 0.0 && (0.0..10.0).contains(value))? as u8),
    };
    if matches!(mark, '0' | '1') && !given.iter().any(|&(c, _)| c == mark) {
        return Some(Cell::Bit(mark == '1'));
    }
    Legend { given, ..LETTERS }.meaning(mark).map(Cell::Marked)
}

/// How many of the filled fields are of each kind.
#[derive(Default)]
pub struct Tally {
    pub all: usize,
    pub zeros: usize,
    pub ones: usize,
    pub walls: usize,
    pub floors: usize,
    pub starts: usize,
    pub goals: usize,
    pub costs: usize,
    pub unknown: usize,
}

impl Tally {
    pub fn of(rows: &[Row], given: &[(char, Mark)]) -> Self {
        let mut tally = Self::default();
        for field in rows.iter().flat_map(|row| row.0) {
            *match cell(field, given) {
                Some(Cell::Empty) => continue,
                Some(Cell::Bit(false)) => &mut tally.zeros,
                Some(Cell::Bit(true)) => &mut tally.ones,
                Some(Cell::Marked(Mark::Wall)) => &mut tally.walls,
                Some(Cell::Marked(Mark::Floor(1))) => &mut tally.floors,
                Some(Cell::Marked(Mark::Floor(_))) => &mut tally.costs,
                Some(Cell::Marked(Mark::Start)) => &mut tally.starts,
                Some(Cell::Marked(Mark::Goal)) => &mut tally.goals,
                None => &mut tally.unknown,
            } += 1;
            tally.all += 1;
        }
        tally
    }
}

/// What one table's digits and empty cells stand for.
#[derive(Clone, Copy)]
pub struct Key<'a> {
    pub ones_are_open: bool,
    /// Then neither 0 nor 1 is a wall.
    pub has_letter_walls: bool,
    /// An empty cell is whatever the sheet does not mark.
    pub empty: Mark,
    pub given: &'a [(char, Mark)],
}

impl<'a> Key<'a> {
    pub fn meaning(self, field: &str) -> Option<Mark> {
        Some(match cell(field, self.given)? {
            Cell::Bit(one) if one == self.ones_are_open || self.has_letter_walls => Mark::Floor(1),
            Cell::Bit(_) => Mark::Wall,
            Cell::Empty => self.empty,
            Cell::Marked(mark) => mark,
        })
    }

    /// The same meanings, for single characters.
    pub(super) fn legend(self) -> Legend<'a> {
        let (walls, floors) = match (self.has_letter_walls, self.ones_are_open) {
            (true, _) => (LETTERS.walls, ".O_-01"),
            (false, true) => ("X#█W*0", ".O_-1"),
            (false, false) => ("X#█W*1", ".O_-0"),
        };
        Legend { walls, floors, given: self.given, ..LETTERS }
    }

    /// Whether the rows all span the same columns, and most have a wall at each end.
    pub fn is_boxed(self, rows: &[Row]) -> bool {
        let rows: Vec<_> = rows.iter().copied().filter(|row| !row.is_empty()).collect();
        let is_wall = |field: Option<&str>| field.and_then(|field| self.meaning(field)) == Some(Mark::Wall);
        rows.iter().all(|row| row.span() == rows[0].span())
            && most(&rows, |row| is_wall(row.filled().next()) && is_wall(row.filled().next_back()))
    }
}
