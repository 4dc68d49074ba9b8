//! An edge on each line: with a dash or an arrow, or as a row of a table. The product's own text for a graph is one:
//!
//! ```text
//! a -> b 3
//! b -> "New York" 0.5
//! a h=2
//! start=a
//! goal="New York"
//! ```

pub mod columns;
pub mod counts;
mod joined;
mod rows;
mod shapes;

use super::listing::Listing;
use super::node_link;
use crate::board::Board;
use crate::error::Result;
use crate::formats::attempt::Attempt;
use crate::formats::fields::{SPACES, cut, is_number, is_quoted};
use crate::formats::reader::{Fit, Reader};
use crate::formats::source::Source;

pub const READER: Reader = Reader { name: Some("edges"), title: "edge list", fit, read };

/// For text that [`is_own_text`], which needs no tables.
#[cfg(any(test, all(target_arch = "wasm32", not(feature = "full"))))]
pub const OWN_READER: Reader = Reader { fit: |_| Fit::Certain, read: read_joined, ..READER };

fn fit(source: &Source) -> Fit {
    let list = source.list();
    if list.is_joined
        || source.value.is_some_and(node_link::is_edge_records)
        || list.lines.is_empty() && !list.settings.is_empty()
    {
        Fit::Likely
    } else {
        source.table().map_or(Fit::No, |table| rows::fit(table, source))
    }
}

fn read(source: &Source, attempt: &mut Attempt) -> Result<Board> {
    let list = source.list();
    if source.value.is_none() && (list.is_joined || list.lines.is_empty()) {
        if !source.is_own_text {
            list.check_is_a_graph(attempt)?;
        }
        return read_joined(source, attempt);
    }
    let mut listing = Listing::of(source, attempt)?;
    match source.value {
        Some(records) if node_link::is_edge_records(records) => return node_link::read_edges(records, listing),
        _ => rows::read(list, source.table()?, &mut listing)?,
    }
    list.account(listing.attempt);
    listing.finish()
}

fn read_joined(source: &Source, attempt: &mut Attempt) -> Result<Board> {
    let (list, mut listing) = (source.list(), Listing::of(source, attempt)?);
    joined::read(&list.lines, &mut listing)?;
    list.account(listing.attempt);
    listing.finish()
}

/// Whether every line is as the product writes it, but for indentation. Names in quotes could otherwise pass for any format.
pub fn is_own_text(text: &str) -> bool {
    !text.trim().is_empty()
        && text.lines().map(|line| line.trim_matches([' ', '\t'])).all(|line| line.is_empty() || is_own_line(line))
}

fn is_own_line(line: &str) -> bool {
    let is_in_quotes = |word: &str| word.len() > 2 && word.starts_with('"') && is_quoted(word);
    let is_name = |word: &str| is_in_quotes(word) || !word.is_empty() && word.chars().all(char::is_alphanumeric);
    let Some((first, rest)) = cut(line, SPACES) else {
        return is_in_quotes(line) || line.strip_prefix("start=").or(line.strip_prefix("goal=")).is_some_and(is_name);
    };
    let Some(rest) = rest.strip_prefix("- ").or(rest.strip_prefix("-> ")) else {
        return is_name(first) && rest.strip_prefix("h=").is_some_and(is_number);
    };
    let (second, cost) = cut(rest, SPACES).unwrap_or((rest, "1"));
    is_name(first) && is_name(second) && is_number(cost)
}
