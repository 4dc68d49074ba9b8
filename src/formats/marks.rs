//! What a character of a maze can mean, and what the user says that it does.

use crate::error::quoted;

/// What stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Wall,
    /// With its cost.
    Floor(u8),
    Start,
    Goal,
}

/// The `legend` hint, such as `wall=1,floor=0C,start=P,goal=E`. Its letters are read only in the case that it gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GivenLegend(pub Vec<(char, Mark)>);

pub const MEANINGS: [(&str, Mark); 4] =
    [("wall", Mark::Wall), ("floor", Mark::Floor(1)), ("start", Mark::Start), ("goal", Mark::Goal)];

impl GivenLegend {
    /// Fails with advice.
    pub fn parse(text: &str) -> std::result::Result<Self, String> {
        let mut given = Vec::new();
        for part in text.split(',').filter(|part| !part.trim().is_empty()) {
            let meaning = |name: &str| MEANINGS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
            let (mark, characters) = part
                .split_once('=')
                .and_then(|(name, characters)| Some((meaning(name)?.1, characters)))
                .ok_or("write it as wall=1,floor=0C,start=P,goal=E")?;
            let characters = match characters {
                "space" => " ",
                "comma" => ",",
                other => other,
            };
            for character in characters.chars() {
                if given.iter().any(|&(known, other)| known == character && other != mark) {
                    return Err(format!("it gives {} two meanings", quoted(&character.to_string())));
                }
                given.push((character, mark));
            }
        }
        Ok(Self(given))
    }
}
