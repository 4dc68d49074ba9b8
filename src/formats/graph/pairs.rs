//! Edges as pairs of letters: `ab ae bc`, or with costs `ab 3, ae 1`.

use super::listing::Listing;
use crate::board::Board;
use crate::error::Result;
use crate::formats::attempt::Attempt;
use crate::formats::fields::is_number;
use crate::formats::file::{most, sample};
use crate::formats::reader::{Fit, Reader};
use crate::formats::source::Source;

pub const READER: Reader = Reader { name: Some("pairs"), title: "pairs of letters", fit, read };

/// Any caption, such as "edges:", and the words after it.
fn parts(line: &str) -> (&str, Vec<&str>) {
    let (caption, rest) = line.split_once(':').filter(|(caption, _)| caption.trim().len() > 4).unwrap_or(("", line));
    (caption, rest.split([' ', '\t', ',', ';', '=', '(', ')']).filter(|word| !word.is_empty()).collect())
}

fn as_pair(word: &str) -> Option<(&str, &str)> {
    // Only scripts with capitals are spelled in letters; in others, two characters are a word.
    let is_letter = |c: char| c.is_lowercase() || c.is_uppercase();
    (word.chars().count() == 2 && word.chars().all(is_letter)).then_some(word.split_at(word.chars().next()?.len_utf8()))
}

fn has_costs(line: &str) -> bool {
    let words = parts(line).1;
    matches!(words.as_chunks(), (edges @ [_, ..], []) if edges.iter().all(|[ends, cost]| as_pair(ends).is_some() && is_number(cost)))
}

fn is_mostly_pairs(line: &str) -> bool {
    most(&parts(line).1, |word| as_pair(word).is_some())
}

/// With a caption before them, the first pairs look like a title.
fn lines<'a>(source: &Source<'a>) -> Vec<&'a str> {
    let first = source.list().titles.last().filter(|title| title.contains(':') && is_mostly_pairs(title));
    first.into_iter().chain(&source.list().lines).copied().collect()
}

fn fit(source: &Source) -> Fit {
    let lines = sample(&source.list().lines);
    if !lines.is_empty() && lines.iter().all(|line| has_costs(line)) {
        return Fit::Likely;
    }
    let is_other_notation = |line: &&str| {
        line.contains(|c: char| "->".contains(c) || c.is_ascii_digit())
            || parts(line).1.iter().any(|word| word.ends_with(':'))
    };
    let has_pairs = lines.iter().filter(|line| is_mostly_pairs(line)).count() * 2 >= lines.len().max(1);
    if !has_pairs || lines.iter().any(is_other_notation) {
        return Fit::No;
    }
    // Two to every line would be an edge list, of names such as NY and LA.
    let is_edge_list =
        lines.len() > 1 && lines.iter().all(|line| parts(line).1.into_iter().filter_map(as_pair).count() == 2);
    let has_rows = lines.len() > 1 && lines.iter().all(|line| line.contains(':'));
    if is_edge_list || has_rows { Fit::Remote } else { Fit::Likely }
}

fn read(source: &Source, attempt: &mut Attempt) -> Result<Board> {
    let mut listing = Listing::of(source, attempt)?;
    listing.graph.directed = listing.given_direction() == Some(true);
    for line in lines(source) {
        let (caption, words) = parts(line);
        if !caption.is_empty() {
            listing.attempt.set_aside(caption, "was taken for a caption");
        }
        for edge in words.chunks(1 + usize::from(has_costs(line))) {
            let word = edge[0];
            let (from, to) = as_pair(word)
                .ok_or_else(|| listing.attempt.refuse(word, "is not an edge: write two letters, such as ab"))?;
            let (from, to) = (listing.node(from)?, listing.node(to)?);
            listing.link(from, to, edge.get(1).unwrap_or(&""))?;
        }
    }
    source.list().account(listing.attempt);
    listing.finish()
}
