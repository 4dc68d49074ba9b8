//! What each character means, in each family of mazes. To read another course's files, add a row.

use crate::error::{Character, Error, Result, quoted};
use crate::formats::marks::{GivenLegend, MEANINGS, Mark};
use crate::formats::source::picture::Census;
use crate::sorting;

/// Letters are given as capitals, and read in either case.
#[derive(Clone, Copy)]
pub(super) struct Legend<'a> {
    pub name: &'static str,
    /// One of these in the file shows that it is of this family.
    pub signs: &'static str,
    pub walls: &'static str,
    /// Besides the space.
    pub floors: &'static str,
    pub starts: &'static str,
    pub goals: &'static str,
    /// Whether 2 to 9 are costs.
    pub costs: bool,
    /// Whether, with no markers, the maze runs from the top left to the bottom right.
    pub by_corners: bool,
    /// What the user says, which comes before all the rest.
    pub given: &'a [(char, Mark)],
}

/// The product's own marks, and the other letters that people use for the same things.
pub(super) const USUAL: Legend = Legend {
    name: "block maze",
    signs: "X",
    walls: "X",
    floors: ".O_·",
    starts: "SA+",
    goals: "GEFB!",
    costs: true,
    by_corners: false,
    given: &[],
};

pub(super) const PACMAN: Legend = Legend {
    name: "Pacman layout",
    signs: "%",
    walls: "%",
    floors: "GO1234",
    starts: "P",
    goals: ".",
    costs: false,
    ..USUAL
};

pub(super) const MOVING_AI: Legend = Legend {
    name: "Moving AI map",
    signs: "",
    walls: "@OTW",
    floors: ".GS",
    starts: "",
    goals: "",
    costs: false,
    ..USUAL
};

/// Inside the cells of a labyrinth.
pub(super) const IN_CELLS: Legend = Legend { walls: "X#█", floors: ".·*", starts: "SAP", goals: "GEFB", ..USUAL };

/// The first whose sign is the commonest in the file is used.
pub(super) const FAMILIES: [&Legend; 8] = [
    &USUAL,
    &Legend { signs: "#", walls: "#", floors: ".O_·*-", ..USUAL },
    &Legend { signs: "█▓■", walls: "█▓■", floors: ".·░□*", ..USUAL },
    &PACMAN,
    &Legend { name: "@ maze", signs: "@", walls: "@", floors: "-.", by_corners: true, ..USUAL },
    &Legend { signs: "*", walls: "*", ..USUAL },
    &Legend { signs: "+", walls: "+", starts: "SA", ..USUAL },
    &Legend { signs: "1", walls: "1", floors: "0", ..USUAL },
];

impl Legend<'_> {
    pub fn with(self, given: &GivenLegend) -> Legend<'_> {
        Legend { given: &given.0, ..self }
    }

    /// `error`, with each character of `census` and its meaning if any has none, so that the user can say.
    pub fn listing_characters(&self, census: &Census, error: Error) -> Error {
        let describe = |&(character, count): &(char, usize)| {
            let name = |mark| MEANINGS.iter().find(|(_, known)| *known == mark).map_or("cost", |(name, _)| name);
            Character { character, count, meaning: self.meaning(character).map(name) }
        };
        let mut all: Vec<_> = census.0.iter().filter(|(c, _)| !c.is_whitespace()).map(describe).collect();
        sorting::sort_by_key(&mut all, |one| std::cmp::Reverse(one.count));
        all.truncate(100);
        if all.iter().any(|one| one.meaning.is_none()) { error.listing(all) } else { error }
    }

    fn kinds(&self) -> [(&'static str, Mark, &'static str); 4] {
        [
            (self.walls, Mark::Wall, "wall"),
            (self.floors, Mark::Floor(1), "open"),
            (self.starts, Mark::Start, "start"),
            (self.goals, Mark::Goal, "goal"),
        ]
    }

    pub fn meaning(&self, character: char) -> Option<Mark> {
        if let Some(&(_, mark)) = self.given.iter().find(|(given, _)| *given == character) {
            return Some(mark);
        }
        match character {
            ' ' => Some(Mark::Floor(1)),
            '2'..='9' if self.costs => Some(Mark::Floor(character as u8 - b'0')),
            _ => self.kinds().iter().find(|kind| kind.0.contains(character.to_ascii_uppercase())).map(|kind| kind.1),
        }
    }

    pub fn require(&self, character: char) -> Result<Mark> {
        self.meaning(character).ok_or_else(|| {
            let mut known = Vec::new();
            for (marks, _, meaning) in &self.kinds() {
                if let Some(example) = marks.chars().next() {
                    known.push(format!("{example} ({meaning})"));
                }
            }
            let costs = if self.costs { ", a cost from 2 to 9" } else { "" };
            let (character, known) = (quoted(&character.to_string()), known.join(", "));
            Error::new(format!("unknown character {character}: a cell here is {known}{costs}"))
        })
    }
}
