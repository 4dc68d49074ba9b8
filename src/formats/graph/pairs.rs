//! Edges as pairs of letters: `ab ae bc`.

use super::Listing;
use crate::board::Cost;
use crate::error::Result;
use crate::formats::detect::Found;
use crate::formats::hints::{Format, Reader};
use crate::formats::scan::Scan;
use crate::formats::text::{Line, count_lines};

/// The words after any caption, such as "edges:".
fn words<'a>(line: &Line<'a>) -> Vec<&'a str> {
    const GAPS: &str = " \t,;";
    let mut rest = match line.text.cut(":") {
        Some((caption, rest)) if caption.trim().len() > 4 => rest,
        _ => line.text,
    };
    let mut words = Vec::new();
    loop {
        rest = rest.without_leading(GAPS);
        let word = rest.before_any(GAPS);
        if word.is_empty() {
            return words;
        }
        words.push(word);
        rest = &rest[word.len()..];
    }
}

fn as_pair(word: &str) -> Option<(&str, &str)> {
    // Only scripts with capitals are spelled in letters; in others, two characters are a word.
    let is_letter = |c: char| c.is_lowercase() || c.is_uppercase();
    (word.chars().count() == 2 && word.is_all(is_letter)).then_some(word.split_at(word.chars().next()?.len_utf8()))
}

fn count_pairs(line: &Line) -> usize {
    words(line).iter().filter(|word| as_pair(word).is_some()).count()
}

pub fn fits(line: &Line) -> bool {
    count_pairs(line) * 2 > words(line).len()
}

/// Most lines are mostly pairs of letters. Two to every line would be an edge list, of names such as NY and LA.
pub fn recognise(lines: &[Line]) -> bool {
    let Some(first) = lines.iter().position(fits) else { return false };
    let body = &lines[first..];
    let is_edge_list = body.len() > 1 && count_lines(body, &|line| count_pairs(line) != 2) == 0;
    let is_other_notation =
        |line: &Line| line.text.has_any("->0123456789") || words(line).iter().any(|word| word.ends_with_any(":"));
    count_lines(body, &fits) * 2 + 2 > lines.len() && !is_edge_list && count_lines(body, &is_other_notation) == 0
}

pub fn read(lines: &[Line], reader: &mut Reader) -> Result<Found> {
    if lines.len() == 1 && words(&lines[0]).len() == 2 {
        reader.assume_format("each pair of letters was read as an edge", Format::Edges);
    }
    let mut listing = Listing::new(reader.hints.directed == Some(true));
    for line in lines {
        listing.line = line.number;
        for word in &words(line) {
            let Some((from, to)) = as_pair(word) else {
                return Err(listing.refuse(word, "is not an edge: write two letters, such as ab"));
            };
            let from = listing.node(from)?;
            listing.link(from, to, Cost::ONE)?;
        }
    }
    listing.finish("pairs of letters", reader)
}
