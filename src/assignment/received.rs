//! Reading the lines that [`hand_in`](super::hand_in) writes.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::read::DeflateDecoder;

use super::hand_in::{Facts, SEPARATOR, TIME_BYTES};
use super::identity::Fingerprint;
use crate::limits;

/// Of the identity and of the checksum, in hexadecimal.
const DIGITS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HandIn {
    pub assignment: u32,
    pub student: String,
    pub answers: Vec<String>,
    /// An `MT1` line has none.
    pub facts: Option<Facts>,
}

impl HandIn {
    /// Answers that came in no line.
    pub fn bare(student: String, answers: Vec<String>) -> Self {
        Self { assignment: 0, student, answers, facts: None }
    }

    /// Each line in a text, or `None` for one that is damaged. Words round it, and any wrapping, do no harm.
    pub fn all_in(text: &str) -> Vec<Option<Self>> {
        if !text.contains("MT") {
            return Vec::new();
        }
        // An email that quotes a line puts `>` wherever it wraps it.
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '>' | '\u{ad}' | '\u{200b}');
        let unwrapped = text.replace(is_padding, "");
        let beginnings = unwrapped.match_indices("MT").map(|(at, _)| &unwrapped[at..]);
        beginnings.filter(|rest| begins_a_line(rest)).map(Self::at_start_of).collect()
    }

    fn at_start_of(text: &str) -> Option<Self> {
        let [version, identity, packed, rest] = text.splitn(4, '.').collect::<Vec<_>>().try_into().ok()?;
        let body = &text[..text.len() - rest.len() - 1];
        let checksum = u32::from_str_radix(rest.get(..DIGITS)?, 16).ok()?;
        let data = URL_SAFE_NO_PAD.decode(packed).ok().filter(|_| checksum == crc32fast::hash(body.as_bytes()))?;
        let (texts, facts): (Vec<String>, _) = match version {
            "MT1" => (serde_json::from_slice(&data).ok()?, None),
            _ => unpack(&data).map(|(texts, facts)| (texts, Some(facts)))?,
        };
        let (student, answers) = texts.split_first()?;
        let assignment = u32::from_str_radix(identity, 16).ok()?;
        Some(Self { assignment, student: student.clone(), answers: answers.into(), facts })
    }
}

/// A question that says "paste the line that begins MT2." has no identity after that.
fn begins_a_line(text: &str) -> bool {
    let identity = text.strip_prefix("MT1.").or(text.strip_prefix("MT2.")).and_then(|rest| rest.get(..DIGITS));
    identity.is_some_and(|identity| identity.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

fn unpack(data: &[u8]) -> Option<(Vec<String>, Facts)> {
    let (time, rest) = data.split_at_checked(TIME_BYTES)?;
    let (&count, rest) = rest.split_first()?;
    let (boards, deflated) = rest.split_at_checked(usize::from(count) * size_of::<Fingerprint>())?;
    let mut texts = String::new();
    DeflateDecoder::new(deflated).take(limits::ANSWERS as u64 + 1).read_to_string(&mut texts).ok()?;
    let made = time.iter().rev().fold(0, |made, &byte| made << 8 | u64::from(byte));
    let facts = Facts { made, boards: boards.as_chunks().0.into() };
    (texts.len() <= limits::ANSWERS).then(|| (texts.split(SEPARATOR).map(String::from).collect(), facts))
}
