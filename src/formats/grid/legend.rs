//! What each character means, in each family of mazes. To read another course's files, add a row.

use super::Mark;
use crate::error::{Error, Result, quoted};

/// Letters are given as capitals, and read in either case.
pub(super) struct Legend {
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
pub(super) const FAMILIES: [&Legend; 6] = [
    &USUAL,
    &Legend { signs: "#", walls: "#", floors: ".O_·*-", ..USUAL },
    &Legend { signs: "█▓■", walls: "█▓■", floors: ".·░□*", ..USUAL },
    &PACMAN,
    &Legend { name: "@ maze", signs: "@", walls: "@", floors: "-.", by_corners: true, ..USUAL },
    &Legend { signs: "*", walls: "*", ..USUAL },
];

impl Legend {
    pub fn meaning(&self, character: char) -> Option<Mark> {
        let capital = character.to_ascii_uppercase();
        let kinds = [
            (self.walls, Mark::Wall),
            (self.floors, Mark::Floor(1)),
            (self.starts, Mark::Start),
            (self.goals, Mark::Goal),
        ];
        match character {
            ' ' => Some(Mark::Floor(1)),
            '2'..='9' if self.costs => Some(Mark::Floor(character as u8 - b'0')),
            _ => kinds.into_iter().find(|(marks, _)| marks.contains(capital)).map(|(_, mark)| mark),
        }
    }

    pub fn require(&self, character: char) -> Result<Mark> {
        self.meaning(character).ok_or_else(|| {
            let kinds = [(self.walls, "wall"), (self.floors, "open"), (self.starts, "start"), (self.goals, "goal")];
            let example =
                |(marks, meaning): (&str, &str)| marks.chars().next().map(|mark| format!("{mark} ({meaning})"));
            let mut known: Vec<String> = kinds.into_iter().filter_map(example).collect();
            known.extend(self.costs.then(|| "a cost from 2 to 9".into()));
            Error::new(format!(
                "unknown character {}: a cell here is {}",
                quoted(&character.to_string()),
                known.join(", ")
            ))
        })
    }
}
