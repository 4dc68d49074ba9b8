//! Alphabetical order as a person would have it: case and accents are ignored, and B2 comes before B10.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::HashMap;

use crate::unicode::decomposed;

/// Names that read the same are ordered by their code points.
pub(super) fn compare(one: &str, other: &str) -> Ordering {
    let order = if one.is_ascii() && other.is_ascii() {
        compare_readings(one.as_bytes(), other.as_bytes())
    } else {
        compare_readings(folded(one).as_bytes(), folded(other).as_bytes())
    };
    order.then(one.cmp(other))
}

/// In lower case and without accents.
pub(crate) fn folded(name: &str) -> String {
    thread_local! {
        /// A sort asks about each letter many times, and in the wasm each answer comes from JavaScript.
        static KNOWN: RefCell<HashMap<char, String>> = RefCell::default();
    }
    let mut folded = String::with_capacity(name.len());
    for letter in name.to_lowercase().chars() {
        if letter.is_ascii() {
            folded.push(letter);
        } else {
            KNOWN.with_borrow_mut(|known| folded += known.entry(letter).or_insert_with(|| unaccented(letter)));
        }
    }
    folded
}

/// The marks of other scripts, such as the vowels of Hindi, are no accents.
fn unaccented(letter: char) -> String {
    let is_accent = |part| ('\u{300}'..='\u{36f}').contains(&part);
    spelled_out(letter).map_or_else(|| decomposed(&letter.to_string()).replace(is_accent, ""), String::from)
}

/// Letters that Unicode does not take apart as a dictionary does.
fn spelled_out(letter: char) -> Option<&'static str> {
    Some(match letter {
        'æ' => "ae",
        'đ' | 'ð' => "d",
        'ħ' => "h",
        'ı' => "i",
        'ł' => "l",
        'ø' => "o",
        'œ' => "oe",
        'ß' => "ss",
        // A letter of its own, and not и with an accent.
        'й' => "й",
        _ => return None,
    })
}

/// The bytes of UTF-8 are in the order of its code points.
fn compare_readings(mut one: &[u8], mut other: &[u8]) -> Ordering {
    while let ([first, ..], [second, ..]) = (one, other) {
        let order = if first.is_ascii_digit() && second.is_ascii_digit() {
            let (first, second) = (take_number(&mut one), take_number(&mut other));
            first.len().cmp(&second.len()).then(first.cmp(second))
        } else {
            (one, other) = (&one[1..], &other[1..]);
            first.to_ascii_lowercase().cmp(&second.to_ascii_lowercase())
        };
        if order.is_ne() {
            return order;
        }
    }
    one.len().cmp(&other.len())
}

/// The digits that `text` begins with. Leading zeros are left out, so that a longer number is a larger one.
fn take_number<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    while let [b'0', rest @ ..] = text {
        *text = rest;
    }
    let (digits, rest) = text.split_at(text.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or(text.len()));
    *text = rest;
    digits
}

#[cfg(test)]
mod tests {
    #[test]
    fn ignores_case_and_takes_digits_by_value() {
        let sorted = ["2", "10", "A", "a", "ab", "B02", "B2", "b2", "B10", "B99999999999999999999999", "c", "É"];
        assert_sorted(&sorted);
    }

    #[test]
    fn ignores_accents() {
        assert_sorted(&["Åby", "Äpfelbach", "Arad", "Evry", "E\u{301}vry", "Évry", "Faro", "Łódź", "Lugoj", "Zwickau"]);
        assert_sorted(&["Ølby", "Oradea", "Straße", "Strasti", "ёж", "если", "иск", "йод"]);
    }

    fn assert_sorted(sorted: &[&str]) {
        let mut names: Vec<&str> = sorted.iter().rev().copied().collect();
        names.sort_by(|one, other| super::compare(one, other));
        assert_eq!(names, sorted);
    }
}
