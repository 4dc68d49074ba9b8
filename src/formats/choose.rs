//! Which reader's board is taken.
//!
//! Every reader that fits a source is run on it. The reading that sets aside least wins, and then the one that fits
//! best. If another reading gives a different board and fits as well, the user is asked. If a reader that fits better
//! found a fault, or one that fits as well has a question, that is reported.

use super::attempt::{Attempt, Found};
use super::reader::{Fit, Reader};
use super::readers::READERS;
use super::source::Source;
use crate::board::{Board, Edge, Shape};
use crate::error::{Alternative, Error, ErrorKind, Result};
use crate::sorting;

/// A longer text is not read a second time only to make an offer.
pub(super) const LONGEST_REREAD: usize = 200_000;

/// Why a source was not read, and how much it looked like a board.
pub(super) struct Refusal {
    pub fit: Fit,
    pub error: Error,
}

impl Refusal {
    /// A reading that only waits for a hint is a reading too.
    pub fn is_a_question(&self) -> bool {
        self.error.kind() == ErrorKind::Ambiguous
    }
}

struct Candidate {
    reader: &'static Reader,
    fit: Fit,
    found: Found,
}

pub(super) fn choose(source: &Source) -> std::result::Result<Found, Refusal> {
    let (mut candidates, mut refusal) = (Vec::new(), None::<Refusal>);
    for (reader, fit) in fitting(source) {
        match run(reader, source) {
            Ok(found) if fit == Fit::Likely && found.is_mostly_set_aside() => {
                candidates.push(Candidate { reader, fit: Fit::Possible, found });
            }
            Ok(found) => candidates.push(Candidate { reader, fit, found }),
            Err(error) if refusal.as_ref().is_none_or(|best| fit > best.fit) => refusal = Some(Refusal { fit, error }),
            Err(_) => {}
        }
    }
    sorting::sort_by_key(&mut candidates, |one| {
        (one.fit == Fit::Remote, one.found.parts_set_aside, std::cmp::Reverse(one.fit))
    });
    let best_fit = candidates.first().map_or(Fit::No, |best| best.fit);
    match refusal
        .filter(|refusal| refusal.fit > Fit::Remote && (refusal.fit, refusal.is_a_question()) > (best_fit, false))
    {
        Some(Refusal { fit: Fit::Certain, error }) => {
            Err(Refusal { fit: Fit::Certain, error: source.fault_of_size().unwrap_or(error) })
        }
        Some(Refusal { fit, error }) => Err(Refusal { fit, error: error.suggesting(offers(&candidates)) }),
        None if best_fit <= Fit::Remote => {
            Err(Refusal { fit: Fit::No, error: source.unrecognised().suggesting(offers(&candidates)) })
        }
        None => settle(candidates, source),
    }
}

/// The readers to run: the one that a hint picks, or the one that is certain, or else all that fit.
fn fitting(source: &Source) -> Vec<(&'static Reader, Fit)> {
    if let Some(reader) = source.hints.format.and_then(Reader::named) {
        return vec![(reader, Fit::Certain)];
    }
    let least = if source.text.len() > LONGEST_REREAD { Fit::Possible } else { Fit::Remote };
    let mut fitting = Vec::new();
    for reader in READERS {
        match (reader.fit)(source) {
            Fit::Certain => return vec![(reader, Fit::Certain)],
            fit if fit >= least => fitting.push((reader, fit)),
            _ => {}
        }
    }
    fitting
}

/// A reader's board counts only if the reader has accounted for the whole source.
pub(super) fn run(reader: &Reader, source: &Source) -> Result<Found> {
    let mut attempt = Attempt::new(source.file, source.hints, reader.title);
    let board = (reader.read)(source, &mut attempt)?;
    attempt.finish(board, &source.parts())
}

/// Takes the first of `ranked` and offers the others, or asks if one of them is as good.
fn settle(ranked: Vec<Candidate>, source: &Source) -> std::result::Result<Found, Refusal> {
    let mut distinct: Vec<Candidate> = Vec::new();
    for candidate in ranked {
        if !distinct.iter().any(|other| is_same_board(&other.found.board, &candidate.found.board)) {
            distinct.push(candidate);
        }
    }
    let best = &distinct[0];
    let is_close = |other: &&Candidate| {
        other.fit > best.fit || other.fit == best.fit && other.found.parts_set_aside == best.found.parts_set_aside
    };
    let close: Vec<_> = distinct.iter().filter(is_close).collect();
    if close.len() > 1 {
        let titles: Vec<_> = close.iter().map(|one| one.reader.with_article()).collect();
        let error = source.fault(&format!("this could be {}", titles.join(" or ")));
        return Err(Refusal { fit: Fit::Likely, error: error.offering(offers(close)) });
    }
    let Candidate { reader, mut found, .. } = distinct.remove(0);
    distinct.retain(|other| other.found.parts_set_aside <= found.parts_set_aside + 1);
    found.notes.assume(&format!("this was read as {}", reader.with_article()), offers(&distinct));
    Ok(found)
}

fn offers<'c>(candidates: impl IntoIterator<Item = &'c Candidate>) -> Vec<Alternative> {
    let offer = |Candidate { reader, found, .. }: &Candidate| {
        let action = format!("read it as {}", reader.with_article());
        Some(found.pictured(Alternative::new(action, "format", reader.name?)))
    };
    candidates.into_iter().filter_map(offer).collect()
}

/// The same but for the order in which the edges are listed.
pub(super) fn is_same_board(one: &Board, other: &Board) -> bool {
    let (Shape::Graph(graph), Shape::Graph(other_graph)) = (one.shape(), other.shape()) else { return one == other };
    let arcs = [graph, other_graph].map(|graph| {
        let mut arcs: Vec<_> = graph.arcs().map(|Edge { from, to, cost }| (from, to, cost)).collect();
        arcs.sort_unstable();
        arcs
    });
    graph.names() == other_graph.names() && arcs[0] == arcs[1]
}
