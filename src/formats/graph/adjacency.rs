//! Each node with its neighbours: `a: b(3), c(4)`, or with no colon, `a b c`.

use std::collections::HashSet;

use super::edges::counts::Counts;
use super::listing::Listing;
use super::neighbours::{Neighbour, Style};
use super::{adjacency_literal, mutual};
use crate::board::Board;
use crate::error::Result;
use crate::formats::attempt::Attempt;
use crate::formats::fields::{cut, few_whole_numbers, is_number, split};
use crate::formats::file::{most, sample};
use crate::formats::reader::{Fit, Reader};
use crate::formats::source::Source;
use crate::formats::source::joints::joints;
use crate::limits::GRAPH_NODES;

pub const READER: Reader = Reader { name: Some("adjacency-list"), title: "adjacency list", fit, read };

/// What stands for an empty list, or for the end of one.
pub const NOTHING: &[&str] = &["none", "None", "∅", "NULL", "null", "nil"];

/// What parts a node from its neighbours.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Colon,
    /// `a -> b -> c`, as a linked list is printed.
    Arrows,
    None,
}

struct Rows<'a> {
    mark: Mark,
    /// A line above the rows that counts them.
    count: Option<&'a str>,
    lists: Vec<(&'a str, Vec<Neighbour<'a>>)>,
    style: Style<'a>,
}

/// The name before the colon, and the list after it. `a - b: 3` is an edge with its cost.
fn at_colon(line: &str) -> Option<(&str, &str)> {
    cut(line, b":").filter(|(name, list)| !name.is_empty() && (joints(name).is_empty() || !is_number(list)))
}

fn mark_of(source: &Source) -> Mark {
    match source.list() {
        list if most(&sample(&list.lines), |line| at_colon(line).is_some()) => Mark::Colon,
        list if list.is_joined => Mark::Arrows,
        _ => Mark::None,
    }
}

impl<'a> Rows<'a> {
    /// Fails with the first line that is not a row.
    fn of(source: &Source<'a>) -> std::result::Result<Self, &'a str> {
        let (mark, lines) = (mark_of(source), &source.list().lines[..]);
        let count = count_of_rows(lines);
        let parts = |line: &'a str| match (mark, joints(line).first()) {
            (Mark::Colon, _) => at_colon(line).ok_or(line),
            (Mark::Arrows, Some(joint)) if joint.is_arrow() && joint.points_right => {
                Ok((line[..joint.start].trim(), &line[joint.end..]))
            }
            (Mark::Arrows, Some(_)) => Err(line),
            _ => Ok(at_first_gap(line)),
        };
        let lists = lines[usize::from(count.is_some())..]
            .iter()
            .copied()
            .map(parts)
            .collect::<std::result::Result<Vec<_>, _>>()?;
        let style = Style::of(lists.iter().copied(), mark == Mark::Arrows);
        let neighbours = |list: &'a str| {
            let chain = list.splitn(if mark == Mark::None { 1 } else { usize::MAX }, "->");
            chain.flat_map(|link| style.neighbours(link)).filter(|one| !NOTHING.contains(&one.name)).collect()
        };
        let lists = lists.into_iter().map(|(head, list)| (head, neighbours(list))).collect();
        Ok(Self { mark, count, lists, style })
    }

    fn all_neighbours(&self) -> impl Iterator<Item = &Neighbour<'a>> {
        self.lists.iter().flat_map(|(_, neighbours)| neighbours)
    }

    /// Whether every edge is listed from both ends, and none is a loop.
    fn is_mutual(&self) -> bool {
        let arcs = self.lists.iter().flat_map(|(head, all)| all.iter().map(move |one| (*head, one.name)));
        let known: HashSet<_> = arcs.clone().collect();
        arcs.clone().count() == known.len()
            && arcs.into_iter().all(|(from, to)| from != to && known.contains(&(to, from)))
    }

    /// With no colons, sentences, edges and any table of numbers would pass for an adjacency list, but for this.
    fn fit_without_colons(&self) -> Fit {
        let widest = self.lists.iter().map(|(_, all)| all.len()).max().unwrap_or(0);
        let is_even = self.lists.iter().all(|(_, all)| all.len() == widest);
        let (all, with_rows) =
            (self.all_neighbours().count(), self.all_neighbours().filter(|one| self.style.has_head(one.name)).count());
        let has_repeats =
            self.lists.iter().any(|(_, all)| all.iter().map(|one| one.name).collect::<HashSet<_>>().len() < all.len());
        let numbered = |name: &&str| name.starts_with(|c: char| c.is_ascii_digit());
        let names = self.lists.iter().map(|(head, _)| *head).chain(self.all_neighbours().map(|one| one.name));
        let (numbers, names) =
            names.fold((0, 0), |(numbers, all), name| (numbers + usize::from(numbered(&name)), all + 1));
        let could_be_edges = numbers == names && is_even;
        // `1 2 7 3 9` may be neighbours and their costs in turn.
        let could_alternate = numbers == names && self.lists.iter().all(|(_, all)| all.len() % 2 == 0);
        if widest < 2 || has_repeats || self.lists.len() < 2 {
            return Fit::No;
        }
        let is_chains_or_edges = self.mark == Mark::Arrows || could_be_edges && widest == 2;
        let lacks_costs = self.all_neighbours().any(|one| one.cost.is_empty())
            && self.all_neighbours().any(|one| !one.cost.is_empty());
        let is_doubtful = lacks_costs || could_alternate || could_be_edges || 0 < numbers && numbers < names;
        let hangs_together = with_rows == all || with_rows > 0 && !is_doubtful;
        if self.is_mutual() || hangs_together && !is_chains_or_edges { Fit::Likely } else { Fit::Remote }
    }
}

/// The first line, if it is how many others there are, and cannot be a node that has no neighbours.
fn count_of_rows<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let (&first, rest) = lines.split_first()?;
    let is_count = rest.len() > 1 && few_whole_numbers(first)? == [rest.len()];
    let has_row = || rest.iter().any(|line| at_first_gap(line).0 == first.trim());
    let is_named = || rest.iter().any(|line| split(line, b" \t,;").any(|word| word == first.trim()));
    (is_count && (has_row() || !is_named())).then_some(first)
}

fn at_first_gap(line: &str) -> (&str, &str) {
    let line = line.trim().trim_start_matches([',', ';']);
    let has_commas = cut(line, b",;").is_some() && !is_spaced_pairs(line);
    let marks: &[u8] = if line.contains('\t') {
        b"\t"
    } else if has_commas {
        b",;"
    } else {
        b" "
    };
    cut(line, marks).unwrap_or((line, ""))
}

/// `1 2,40 3,15`
fn is_spaced_pairs(line: &str) -> bool {
    let mut words = line.split_whitespace();
    words.next().is_some_and(|head| !head.contains([',', ';']))
        && words.all(|word| word.split_once(',').is_some_and(|(_, cost)| is_number(cost)))
}

fn fit(source: &Source) -> Fit {
    if let Some(value) = source.value {
        return adjacency_literal::fit(value, source);
    }
    let (lines, mark) = (&source.list().lines, mark_of(source));
    if mark == Mark::Colon {
        return Fit::Likely;
    }
    let has_chain = || lines.len() > 2 && lines.iter().any(|line| joints(line).len() > 1);
    if lines.len() > GRAPH_NODES + 1 || source.list().is_markdown || mark == Mark::Arrows && !has_chain() {
        return Fit::No;
    }
    let Ok(rows) = Rows::of(source) else { return Fit::No };
    let heads: HashSet<_> = rows.lists.iter().map(|(head, _)| head).collect();
    let is_counted = source.table().is_ok_and(|table| Counts::of(&table.filled_rows(), source.hints).is_some());
    let fit = rows.fit_without_colons().when(heads.len() == rows.lists.len());
    if is_counted && rows.count.is_none() && !rows.is_mutual() { fit.min(Fit::Remote) } else { fit }
}

fn read(source: &Source, attempt: &mut Attempt) -> Result<Board> {
    if let Some(value) = source.value {
        return adjacency_literal::read(value, Listing::of(source, attempt)?);
    }
    source.list().check_is_a_graph(attempt)?;
    let rows = Rows::of(source).map_err(|line| attempt.refuse(line, "is not a node and its neighbours (a: b, c)"))?;
    source.list().account(attempt);
    if let Some(count) = rows.count {
        attempt.used(count);
        attempt.note_lines([count], "was read as the number of nodes");
    }
    if rows.mark != Mark::Colon {
        attempt.note("each row was read as a node and its neighbours");
    }
    let mut listing = Listing::of(source, attempt)?;
    for (head, neighbours) in &rows.lists {
        if matches!(neighbours[..], [only] if is_number(only.name) && only.cost.is_empty() && !rows.style.has_numbered_nodes())
        {
            return Err(listing
                .attempt
                .fault(head, "this row has one name and a number: for a heuristic value, write a h=2"));
        }
        let from = listing.node(head)?;
        for neighbour in neighbours {
            let to = listing.node(neighbour.name)?;
            listing.attempt.used(neighbour.key);
            listing.link(from, to, neighbour.cost)?;
        }
    }
    for word in source.list().lines.iter().flat_map(|line| split(line, b" \t:,>")).filter(|word| NOTHING.contains(word))
    {
        listing.attempt.used(word);
    }
    mutual::finish(listing)
}
