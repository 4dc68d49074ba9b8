//! What a name says about the reading that gave it.

use crate::error::quoted;
use crate::formats::fields::is_number;

/// Whether a name that is not in quotes has the punctuation of some notation, as `t(10)`, `h=3`, `2,40` and `}` do.
/// Then the text was probably cut up in the wrong places. `Frankfurt (Main)` and `Washington, DC` are names.
pub fn is_notation(name: &str) -> bool {
    if name.chars().all(char::is_alphanumeric) {
        return false;
    }
    let plain = match name.strip_suffix(')').and_then(|rest| rest.split_once(" (")) {
        Some((place, region)) if region.chars().all(|c| c.is_alphabetic() || " .-".contains(c)) => place,
        _ => name,
    };
    let has_list = plain.split(',').skip(1).any(|rest| !rest.starts_with(' ') || is_number(rest));
    let has_label = plain.contains(':');
    let has_sign = plain.starts_with(['-', '*', '.']) || plain.ends_with(" -") || plain.contains(" - ");
    let is_word = plain.contains(|c: char| c.is_alphanumeric() || c > '\u{2600}');
    // As in `Avon 10 20` and `Bree 242 Cole`.
    let has_values = plain.split(' ').count() > 2
        && plain.split(' ').rev().skip(1).take(plain.split(' ').count() - 2).any(is_number);
    has_values || plain.contains(|c| "()[]{}<>=|\\;\"\t".contains(c)) || has_list || has_label || has_sign || !is_word
}

/// A note for each way in which two of `names`, which are in alphabetical order, may be meant as one.
pub fn lookalikes(names: &[String]) -> impl Iterator<Item = String> {
    let folded = |name: &'_ String| name.chars().flat_map(char::to_lowercase).collect::<String>();
    let by_case = names.windows(2).find(|pair| pair[0].len() == pair[1].len() && folded(&pair[0]) == folded(&pair[1]));
    let having =
        |marks: std::ops::RangeInclusive<char>| names.iter().find(|name| name.contains(|c| marks.contains(&c)));
    let by_accent = having('\u{300}'..='\u{36f}').filter(|_| having('À'..='ɏ').is_some());
    let notes = [
        by_case.map(|pair| format!("{} and {} were read as two nodes", quoted(&pair[0]), quoted(&pair[1]))),
        by_accent.map(|name| {
            format!("accents are encoded in two ways, so a name such as {} may be two nodes", quoted(name))
        }),
    ];
    notes.into_iter().flatten()
}
