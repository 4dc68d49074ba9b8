//! The dashes and arrows that join the ends of an edge.

use crate::formats::fields::{is_number, split, unquoted};

#[derive(Clone, Copy)]
pub struct Joint {
    pub start: usize,
    pub end: usize,
    pub points_left: bool,
    pub points_right: bool,
    /// A single dash that touches a word could be a hyphen or a minus sign.
    pub is_bare: bool,
}

impl Joint {
    pub fn is_arrow(self) -> bool {
        self.points_left != self.points_right
    }
}

/// The joints of `text`. Bare dashes count only where there is no other joint, and each word has one or is a cost.
pub fn joints(text: &str) -> Vec<Joint> {
    let (bytes, mut all) = (text.as_bytes(), Vec::<Joint>::new());
    for (at, _) in unquoted(text).filter(|&(_, byte)| byte == b'-' || byte == b'=') {
        if all.last().is_some_and(|last| at < last.end) {
            continue;
        }
        let shaft = bytes[at..].iter().take_while(|&&byte| byte == bytes[at]).count();
        let (points_left, points_right) = (bytes[..at].ends_with(b"<"), bytes.get(at + shaft) == Some(&b'>'));
        let (start, end) = (at - usize::from(points_left), at + shaft + usize::from(points_right));
        let is_space = |byte: Option<&u8>| byte.is_none_or(u8::is_ascii_whitespace);
        let is_bare = end - start == 1 && !(is_space(bytes[..start].last()) && is_space(bytes.get(end)));
        if bytes[at] == b'-' || points_right {
            all.push(Joint { start, end, points_left, points_right, is_bare });
        } else if shaft > 2 {
            break;
        }
    }
    if all.iter().any(|joint| !joint.is_bare) {
        all.retain(|joint| !joint.is_bare);
    } else if !all.is_empty() && !is_hyphenated_edges(text) {
        all.clear();
    } else {
        // What is left of a minus sign has a space before it.
        all.retain(|joint| !(bytes[..joint.start].ends_with(b" ") && is_number(&text[joint.start..])));
    }
    all
}

/// `a-b 3` and `a-b, b-c`, but not `Cluj-Napoca,Arad,3` or `a b -3`.
fn is_hyphenated_edges(text: &str) -> bool {
    let has_dash = |word: &str| word.trim_start_matches('-').contains('-');
    let is_cost = |word: &str| word.starts_with(['(', '[']) || is_number(word);
    let words: Vec<_> = split(text, b" \t,;").collect();
    match words[..] {
        [_, second, ..] if second.starts_with('-') && !is_number(second) => true,
        [first, ..] if first.ends_with('-') => true,
        // Two hyphenated names are a row of a table.
        [first, second, cost] if has_dash(first) && has_dash(second) && is_number(cost) => false,
        [first, ..] => has_dash(first) && words.iter().all(|word| has_dash(word) || is_cost(word)),
        [] => false,
    }
}
