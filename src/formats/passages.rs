//! Where in a text its board stands: in a code fence, in a program, or in the whole of it.

use super::attempt::Found;
use super::choose::{LONGEST_REREAD, Refusal, choose};
use super::file::{File, head};
use super::hints::Hints;
use super::reader::Fit;
use super::source::Source;
use super::{encoding, graph, program};
use crate::error::{Alternative, Error, Result};

/// More fences than this are not looked into.
const MOST_FENCES: usize = 20;

pub(super) fn read(text: &str, hints: &Hints) -> Result<Found> {
    read_once(text, hints).map_err(|error| {
        if text.len() > LONGEST_REREAD { error } else { error.keeping_alternatives(|one| tried(one, text, hints)) }
    })
}

/// `alternative` with the board that it gives, or nothing if following it would not work.
fn tried(alternative: Alternative, text: &str, hints: &Hints) -> Option<Alternative> {
    let mut hints = hints.clone();
    hints.set(alternative.hint, &alternative.value).ok()?;
    match read_once(text, &hints) {
        Ok(found) => Some(found.pictured(alternative)),
        Err(next) => (next.kind() == crate::ErrorKind::Ambiguous).then_some(alternative),
    }
}

fn read_once(text: &str, hints: &Hints) -> Result<Found> {
    if graph::edges::is_own_text(text) {
        // Its quoted names may hold anything, so it is neither tidied nor searched for code.
        let hints = Hints { format: hints.format.or(graph::edges::READER.name), ..hints.clone() };
        return choose(&Source::of_own_text(text, &hints)).map_err(|refusal| refusal.error);
    }
    let text = &*encoding::tidied(text);
    let (file, fenced) = (File(text), fenced(text));
    if fenced.is_empty() {
        return read_passage(file, text, hints).map_err(|refusal| refusal.error);
    }
    let (mut boards, mut refusals) = (Vec::new(), Vec::new());
    for &passage in &fenced {
        match read_passage(file, passage, hints) {
            Ok(found) => boards.push((passage, found)),
            Err(refusal) => refusals.push(refusal),
        }
    }
    if let [_, (second, _), ..] = &boards[..] {
        return Err(file.fault(second, "a second code block holds a board too: give one block at a time"));
    }
    let Some((passage, mut found)) = boards.pop() else {
        let likeliest = refusals.into_iter().rev().max_by_key(|refusal| refusal.fit);
        return Err(likeliest.map_or_else(empty, |refusal| refusal.error));
    };
    let (first, lines) = (file.line_of(passage).unwrap_or(1), passage.trim_end().lines().count());
    if text.lines().filter(|line| !line.trim().is_empty()).count() > lines + 2 {
        found.notes.add(&format!("only the code block was read: lines {first} to {}", first + lines - 1));
    }
    Ok(found)
}

fn read_passage(file: File, text: &str, hints: &Hints) -> std::result::Result<Found, Refusal> {
    if text.trim().is_empty() {
        return Err(Refusal { fit: Fit::No, error: empty() });
    }
    let is_markup = graph::is_markup(text);
    if !is_markup && let Some(outcome) = program::read(file, text, hints) {
        return outcome;
    }
    choose(&Source::of_text(file, text, hints))
}

fn empty() -> Error {
    Error::new("the file is empty: give a maze such as S.X.G, or edges such as ab bc")
}

/// What is inside each code fence.
pub(super) fn fenced(text: &str) -> Vec<&str> {
    let (mut passages, mut rest) = (Vec::new(), text);
    while passages.len() < MOST_FENCES
        && let Some((fence, start)) = ["```", "~~~"].into_iter().find_map(|fence| opening(head(rest), fence))
    {
        let (inside, after) = rest[start..].split_once(fence).unwrap_or((&rest[start..], ""));
        passages.push(inside);
        rest = after.trim_start_matches(['`', '~']);
    }
    passages
}

/// The fence, if a line begins with it, and where the next line begins.
fn opening<'f>(text: &str, fence: &'f str) -> Option<(&'f str, usize)> {
    let (above, after) = text.split_once(fence)?;
    let (language, _) = after.split_once('\n')?;
    let is_fence =
        language.trim_start_matches(['`', '~']).trim().chars().all(|c| !"`~".contains(c)) && language.len() < 40;
    let above_end = above.trim_end_matches([' ', '\t']);
    (is_fence && (above_end.is_empty() || above_end.ends_with('\n')))
        .then_some((fence, above.len() + fence.len() + language.len() + 1))
}
