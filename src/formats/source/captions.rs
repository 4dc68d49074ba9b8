//! Which lines above and below a list are no part of it. A line of the same shape as the list's own never is.

use std::collections::HashSet;

use super::joints::joints;
use crate::formats::fields::{FROM, TO, bare, cut, few_whole_numbers, is_among, is_number, split, words};
use crate::formats::file::{most, sample};

const MOST_ABOVE: usize = 4;
const MOST_BELOW: usize = 2;
/// Words of titles, which are seldom the names of nodes.
const TITLE_WORDS: &[&str] = &[
    "graph", "digraph", "edges", "list", "example", "exercise", "lecture", "problem", "question", "homework", "figure",
    "map",
];

#[derive(PartialEq)]
enum Shape {
    /// `a - b`
    Joined,
    /// `a: b, c`
    Headed,
    /// How many fields there are, and whether any is a number.
    Fields(usize, bool),
}

fn shape(line: &str) -> Shape {
    if !joints(line).is_empty() {
        return Shape::Joined;
    }
    if cut(line, b":").is_some_and(|(_, rest)| !rest.is_empty()) {
        return Shape::Headed;
    }
    let marks: &[u8] = if cut(line.trim(), b"\t,;|").is_some() { b"\t,;|" } else { b" " };
    Shape::Fields(split(line, marks).count(), split(line, marks).any(is_number))
}

pub fn has_long_word(line: &str) -> bool {
    words(line).any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 2)
}

fn ends_in_number(line: &str) -> bool {
    words(line).last().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()))
}

/// How many different names `line` has, and how many of them stand in `others`.
fn recurring(line: &str, others: &[&str]) -> (usize, usize) {
    let mut unseen: HashSet<_> = words(line).filter(|word| !is_number(word)).collect();
    let names = unseen.len();
    for word in sample(others).iter().chain(others.iter().take(500)).flat_map(|other| words(other)) {
        unseen.remove(word);
    }
    (names, names - unseen.len())
}

/// Whether `line` is words that are foreign to `others`. Those that are `typical` are surely data.
fn is_caption(line: &str, others: &[&str], typical: &[&str]) -> bool {
    if !has_long_word(line) || line.trim_start().starts_with('"') {
        return false;
    }
    let (typical, own_shape) = (sample(typical), shape(line));
    let (names, known) = recurring(line, others);
    let has_long_names = typical.iter().any(|other| has_long_word(other));
    if typical.iter().any(|other| shape(other) == own_shape) {
        return known * 4 < names && !has_long_names && words(line).any(|word| is_among(word, TITLE_WORDS));
    }
    let is_as_wide =
        |other| matches!((shape(other), &own_shape), (Shape::Fields(count, _), Shape::Fields(own, _)) if count == *own);
    let is_faulty_row = has_long_names
        && names > 1
        && (ends_in_number(line) && most(&typical, ends_in_number) || known > 0 && most(&typical, is_as_wide));
    known * 2 < names && !is_faulty_row || own_shape == Shape::Fields(1, false) && known == 0
}

/// How many of the first lines are titles, or counts above a list in which no line is bare numbers.
pub fn count_above(lines: &[&str]) -> usize {
    let is_title = |&place: &usize| {
        let (line, below) = (lines[place], &lines[place + 1..]);
        let typical = &below[below.len() / 2..];
        let is_count =
            few_whole_numbers(line).is_some_and(|numbers| numbers.len() == 1 || numbers.get(1) == Some(&below.len()));
        let is_rule = line.len() > 3 && line.trim().chars().all(|c| "=-_*".contains(c));
        is_count && sample(typical).iter().all(|other| !matches!(shape(other), Shape::Fields(..)))
            || is_rule
            || is_caption(line, below, typical)
    };
    let titles = (0..lines.len().saturating_sub(1).min(MOST_ABOVE)).take_while(is_title).count();
    // Whatever follows the names of the columns is data.
    let is_header =
        |line: &&str| [FROM, TO].iter().all(|names| split(line, b"\t,;|").any(|field| is_among(bare(field), names)));
    lines[..titles].iter().position(is_header).map_or(titles, |header| header + 1)
}

/// How many of the last lines are remarks such as `END OF INPUT`. One word alone is more likely a node.
pub fn count_below(lines: &[&str]) -> usize {
    let is_remark = |&place: &usize| {
        let (line, above) = (lines[place], &lines[..place]);
        let is_sentence = matches!(shape(line), Shape::Fields(_, false))
            && words(line).count() > 1
            && !line.contains([':', ',', ';', '\t']);
        (is_sentence || is_among(line.trim(), &["end", "eof"]))
            && recurring(line, above).1 == 0
            && is_caption(line, above, &above[..above.len().min(500)])
    };
    (2..lines.len()).rev().take(MOST_BELOW).take_while(is_remark).count()
}

/// Whether `line` is words that stand nowhere in the `others`. Single letters are nodes, unless the others are numbers.
pub fn is_foreign(line: &str, others: &[&str]) -> bool {
    let own: HashSet<&str> = words(line).collect();
    let others_words = || others.iter().flat_map(|other| words(other));
    let is_word = |word: &&str| has_long_word(word) || !word.is_ascii() && word.chars().count() > 1;
    let is_wordy = if joints(line).is_empty() { own.iter().any(is_word) } else { own.iter().all(is_word) };
    own.len() > 1
        && !others.is_empty()
        && !own.iter().any(|word| is_number(word))
        && !line.contains('"')
        && !others_words().any(|word| own.contains(word))
        && (is_wordy || others_words().all(is_number))
}

pub fn is_sentence(line: &str) -> bool {
    const LITTLE_WORDS: [&str; 14] =
        ["the", "is", "are", "please", "for", "with", "this", "that", "you", "your", "we", "here", "have", "not"];
    let small = || line.split(' ').filter(|word| word.len() > 1 && word.starts_with(char::is_lowercase));
    let has_signs = line.trim_end().ends_with(['.', '!', '?']) || small().any(|word| LITTLE_WORDS.contains(&word));
    small().count() > 2 && has_signs && joints(line).is_empty() && !line.contains(['"', '(', '[', '{'])
}
