//! Reading an answer that is one number, or a yes or a no. A word that could change its meaning makes it unreadable.

use super::captions::SIGNS;
use super::cursor::Cursor;
use crate::question::{Fault, Part};

/// They may stand round a number.
const HARMLESS: &str = "a answer are cost costs edges expanded is it km moves node nodes of path states steps the there total units vertices";

/// As in `8`, `10 nodes`, `cost = 5 + 3 = 8` and `8 (S-A-G)`. Where there are square roots, `9,414` is no nine thousand.
pub(super) fn number(text: Cursor, has_roots: bool) -> Part {
    let stated = text.rest.trim().trim_end_matches('.');
    let without_aside =
        stated.strip_suffix(')').and_then(|rest| rest.split_once(" (")).map_or(stated, |(before, _)| before);
    let mut values = without_aside.split(SIGNS).filter_map(|side| plain_value(text.at(side), has_roots));
    let value = values.next().filter(|first| values.all(|other| other == *first));
    value.unwrap_or_else(|| Part::stray(text.rest.trim(), Fault::IsNot("one number")))
}

fn plain_value(text: Cursor, has_roots: bool) -> Option<Part> {
    let mut nothing = text.at(text.rest.trim());
    if nothing.nothing().is_some() && nothing.rest.is_empty() || says_no_path(text.rest) {
        return Some(Part::Nothing);
    }
    let is_harmless = |word: &&str| HARMLESS.split(' ').any(|harmless| harmless.eq_ignore_ascii_case(word));
    let [word] = text.rest.split_whitespace().filter(|word| !is_harmless(word)).collect::<Vec<_>>()[..] else {
        return None;
    };
    let bare = word.trim_matches(['(', ')', '[', ']', '≈']).trim_end_matches("km");
    let is_thousands = |group: &str| group.split('.').next().is_some_and(|group| group.len() == 3);
    let plain = bare.replace(',', if !has_roots && bare.split(',').skip(1).all(is_thousands) { "" } else { "." });
    let mut number = text.at(&plain);
    number.number().filter(|_| number.rest.is_empty()).map(Part::Number)
}

pub(super) fn says_no_path(text: &str) -> bool {
    let said = text.trim().trim_end_matches('.').to_lowercase();
    let rest = said.strip_prefix("there is ").unwrap_or(&said).strip_prefix("no path");
    rest.is_some_and(|rest| ["", " exists", " found", " is found"].contains(&rest))
}

/// `property` is what is asked about, as in "h is not admissible". A reason may follow a comma or a "because".
pub(super) fn yes_or_no(text: Cursor, property: &str) -> Part {
    let lowered = text.rest.trim().to_lowercase();
    let lowered = lowered.strip_prefix(property).and_then(|rest| rest.strip_prefix([':', '?'])).unwrap_or(&lowered);
    let clause = |text: &str| {
        let words = text.split_whitespace().take_while(|word| !["because", "since", "as"].contains(word));
        let words: Vec<&str> = words.skip_while(|word| ["h", "it", "the", "heuristic", "is"].contains(word)).collect();
        match words[..] {
            ["yes" | "y" | "true"] => Some(true),
            ["no" | "n" | "false"] => Some(false),
            [word] if word == property => Some(true),
            [word] if word.strip_prefix("in") == Some(property) => Some(false),
            ["not", word] if word == property => Some(false),
            _ => None,
        }
    };
    let mut clauses = lowered.split([',', '.', ';', ':', '!', '(', '-', '–', '—', '\n']).map(clause);
    let answer = clauses.next().flatten().filter(|&first| clauses.flatten().all(|later| later == first));
    answer.map_or_else(|| Part::stray(text.rest.trim(), Fault::IsNot("yes or no")), Part::YesOrNo)
}
