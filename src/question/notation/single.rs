//! Reading an answer that is one number, or a yes or a no. A word that could change its meaning makes it unreadable.

use super::captions::SIGNS;
use super::cursor::Cursor;
use super::words::Words;
use crate::question::{Fault, Part};

/// As in `8`, `10 nodes`, `cost = 5 + 3 = 8` and `8 (S-A-G)`. Where there are square roots, `9,414` is no nine thousand.
pub(super) fn number(text: Cursor, has_roots: bool) -> Part {
    let unreadable = |fault| Part::stray(text.rest.trim(), fault);
    if Words::HEDGE.is_in(text.rest) {
        return unreadable(Fault::Hedge);
    }
    let stated = [" because", " since"]
        .iter()
        .find_map(|word| text.rest.split_once(word))
        .map_or(text.rest, |(before, _)| before);
    let stated = stated.trim().trim_end_matches(['.', '!', ',']);
    let aside = stated.strip_suffix(')').and_then(|rest| rest.split_once(" ("));
    let sides = aside.map_or(stated, |(before, _)| before).split(SIGNS);
    let mut values = sides.clone().filter_map(|side| plain_value(text.at(side), has_roots));
    let Some(value) = values.next().filter(|first| values.all(|other| other == *first)) else {
        return unreadable(Fault::IsNot("one number"));
    };
    // A caption, some working or an aside is passed over, unless it offers a number of its own.
    let has_other_number = |part: &str| {
        let numbers = || part.split([' ', '?', ',']).filter_map(|word| plain_value(text.at(word), has_roots));
        let is_working =
            part.contains(['+', '*', '×', '→', '>']) || text.names.begin_with_digits && numbers().count() > 1;
        !is_working && numbers().any(|number| matches!(number, Part::Number(_)) && number != value)
    };
    let mut others = sides.filter(|side| plain_value(text.at(side), has_roots).is_none());
    if others.any(|side| Words::DOUBT.is_in(side) || has_other_number(side))
        || aside.is_some_and(|(_, aside)| has_other_number(aside))
    {
        return unreadable(Fault::Hedge);
    }
    value
}

fn plain_value(text: Cursor, has_roots: bool) -> Option<Part> {
    let is_nothing = |words: &str| text.at(words).sees(|ahead| ahead.nothing().filter(|()| ahead.rest.is_empty()));
    if is_nothing(text.rest.trim()) || says_no_path(text.rest) {
        return Some(Part::Nothing);
    }
    let is_harmless = |word: &&str| {
        let is_node = word.starts_with(char::is_alphabetic) && text.names.find(word).is_some();
        Words::HARMLESS.has(word)
            || is_node
            || ["A*", "BFS", "DFS"].iter().any(|search| search.eq_ignore_ascii_case(word))
    };
    let words = text.rest.split_whitespace().map(|word| word.trim_end_matches([',', '.']));
    let [word] = words.filter(|word| !is_harmless(word)).collect::<Vec<_>>()[..] else { return None };
    let bare = word.trim_matches(['(', ')', '[', ']', '≈']).trim_end_matches("km");
    let is_thousands = |group: &str| group.split('.').next().is_some_and(|group| group.len() == 3);
    let plain = bare.replace(',', if !has_roots && bare.split(',').skip(1).all(is_thousands) { "" } else { "." });
    let mut number = text.at(&plain);
    number.number().filter(|_| number.rest.is_empty()).map(Part::Number).or(is_nothing(word).then_some(Part::Nothing))
}

pub(super) fn says_no_path(text: &str) -> bool {
    let said = text.trim().trim_end_matches('.').to_lowercase();
    let rest = said.strip_prefix("there is ").unwrap_or(&said).strip_prefix("no path");
    rest.is_some_and(|rest| ["", " exists", " found", " is found"].contains(&rest))
}

/// `property` is what is asked about, as in "h is not admissible". Every clause that says yes or no must say the same.
pub(super) fn yes_or_no(text: Cursor, property: &str) -> Part {
    let lowered =
        text.rest.trim().to_lowercase().replace("n't", " not").replace("n’t", " not").replace("it's", "it is");
    let lowered = lowered.strip_prefix(property).and_then(|rest| rest.strip_prefix([':', '?'])).unwrap_or(&lowered);
    let clause = |(place, text): (usize, &str)| {
        let words = text.split_whitespace().take_while(|word| !["because", "since", "as"].contains(word));
        let is_filler = |word: &&str| Words::HARMLESS.has(word) || Words::HEDGE.has(word) || *word == "but";
        match words.filter(|word| !is_filler(word)).collect::<Vec<_>>()[..] {
            ["yes" | "true"] => Some(true),
            ["no" | "false" | "not"] => Some(false),
            [letter @ ("y" | "n")] if place == 0 && !lowered.contains('/') => Some(letter == "y"),
            [word] | ["yes", word] if word == property => Some(true),
            [word] if word.strip_prefix("in") == Some(property) => Some(false),
            ["not", word] | ["no", "not", word] if word == property => Some(false),
            _ => None,
        }
    };
    let clauses = lowered.split([',', '.', ';', ':', '!', '?', '(', ')', '/', '-', '–', '—', '\n']);
    let mut verdicts = clauses.enumerate().filter_map(clause);
    match verdicts.next() {
        Some(first) if verdicts.all(|later| later == first) => Part::YesOrNo(first),
        Some(_) => Part::stray(text.rest.trim(), Fault::Hedge),
        None => Part::stray(text.rest.trim(), Fault::IsNot("yes or no")),
    }
}
