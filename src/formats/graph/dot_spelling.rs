//! The DOT parser knows a plain core of the language. This spells the rest in that core, keeping every line in place:
//! names in any script, HTML labels, keywords in capitals, `#` comments, and groups such as `a -> {b c}`.

use crate::error::{Error, Result};
use crate::formats::table::too_many_fields;
use crate::limits;

/// Parts the names of a group, which is passed through the parser as one name. No name can hold it.
pub const GROUP: char = '\u{1}';

/// The parser calls itself for each brace.
const DEEPEST: usize = 32;
const KEYWORDS: [&str; 6] = ["graph", "digraph", "subgraph", "strict", "node", "edge"];

/// How long the piece at the start of `rest` is, and whether it is a name.
fn next_piece(rest: &str) -> (usize, bool) {
    let until = |end: &str, keep: usize| rest[1..].find(end).map_or(rest.len(), |at| at + 1 + keep);
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "_.".contains(c) || !c.is_ascii();
    let (mut escaped, mut depth) = (false, 1);
    let closed = |at: Option<usize>| at.map_or((rest.len(), false), |at| (at + 2, true));
    match rest.as_bytes() {
        [b'"', ..] => closed(rest[1..].find(|c| {
            let ends = c == '"' && !escaped;
            escaped = c == '\\' && !escaped;
            ends
        })),
        [b'<', ..] => closed(rest[1..].find(|c| {
            depth += i32::from(c == '<') - i32::from(c == '>');
            depth == 0
        })),
        [b'#', ..] | [b'/', b'/', ..] => (until("\n", 0), false),
        [b'/', b'*', ..] => (until("*/", 2), false),
        [b'-', b'-' | b'>', ..] => (2, false),
        [b'-', b'0'..=b'9' | b'.', ..] => (rest[1..].find(|c| !is_in_name(c)).map_or(rest.len(), |at| at + 1), true),
        _ => match rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()) {
            0 => (1, false),
            length => (length, true),
        },
    }
}

pub fn respelled(text: &str, first_line: usize) -> Result<String> {
    let (mut out, mut rest, mut depth, mut names) = (String::with_capacity(text.len()), text, 0usize, 0);
    // The last piece that was not white space or a comment.
    let (mut previous, mut names_subgraph) = ("", false);
    while !rest.is_empty() {
        let here = |error: Error| error.on_line(first_line + text[..text.len() - rest.len()].matches('\n').count());
        let (mut length, is_name) = next_piece(rest);
        let piece = &rest[..length];
        let is_silent = piece.trim().is_empty() || piece.starts_with(['#', '/']) && (piece.len() > 1 || piece == "#");
        let group = (piece == "{" && depth > 0).then(|| group(rest, previous)).flatten();
        // The parser cannot end a node's statement at a keyword or a brace, but it can at a semicolon.
        let is_keyword = is_name && KEYWORDS.contains(&piece.to_lowercase().as_str());
        if depth > 0 && (is_keyword || piece == "{") && out.trim_end().ends_with('"') && !names_subgraph {
            out.push(';');
        }
        names += usize::from(is_name);
        match piece {
            _ if names > limits::FIELDS => return Err(here(too_many_fields())),
            _ if is_silent => out.extend(piece.chars().filter(|&c| c == '\n').chain([' '])),
            _ if is_keyword => out += &piece.to_lowercase(),
            _ if is_name => out.extend(["\"", &inside(piece), "\""]),
            "{" if depth == DEEPEST => {
                return Err(here(Error::new(format!("braces are nested past the limit of {DEEPEST}"))));
            }
            "[" if previous == "]" => out.replace_range(out.rfind(']').map_or(0..0, |at| at..at + 1), " "),
            _ => {
                if let Some((members, whole)) = group {
                    length = whole;
                    out.extend(["\"", &members, "\""].into_iter().chain(rest[..whole].matches('\n')));
                } else {
                    depth = (depth + usize::from(piece == "{")).saturating_sub(usize::from(piece == "}"));
                    out += piece;
                }
            }
        }
        if !is_silent {
            names_subgraph = previous.eq_ignore_ascii_case("subgraph");
            previous = piece;
        }
        rest = &rest[length..];
    }
    Ok(out)
}

/// A name as it would stand between double quotes.
fn inside(name: &str) -> String {
    match name.as_bytes()[0] {
        b'"' => name[1..name.len() - 1].into(),
        b'<' => name[1..name.len() - 1].replace('\\', "\\\\").replace('"', "\\\""),
        _ => name.into(),
    }
}

/// The names between the braces at the start of `rest`, and its length, if they are one end of an edge.
fn group(rest: &str, previous: &str) -> Option<(String, usize)> {
    let (mut at, mut names) = (1, Vec::new());
    while !rest[at..].starts_with('}') {
        let (length, is_name) = next_piece(Some(&rest[at..]).filter(|rest| !rest.is_empty())?);
        match &rest[at..at + length] {
            name if is_name => names.push(inside(name)),
            gap if gap.trim_matches([',', ';']).trim().is_empty() => {}
            _ => return None,
        }
        at += length;
    }
    let is_joint = |text: &str| text.starts_with("->") || text.starts_with("--");
    (!names.is_empty() && (is_joint(previous) || is_joint(rest[at + 1..].trim_start())))
        .then(|| (names.join(&GROUP.to_string()), at + 1))
}
