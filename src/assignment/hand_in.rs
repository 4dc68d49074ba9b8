//! The one line that a student hands in: `MT1.IDENTITY.ANSWERS.CHECKSUM`.
//!
//! It is all letters, digits, dots, `-` and `_`, which no form or spreadsheet changes. The checksum catches accidents.
//! It does not stop cheating: anyone can make a line.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::Assignment;
use crate::error::{Error, Result};
use crate::limits;
use crate::words::count;

const OPENING: &str = "MT1.";
/// Of the identity and of the checksum, in hexadecimal.
const DIGITS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HandIn {
    pub assignment: u32,
    pub student: String,
    pub answers: Vec<String>,
}

impl HandIn {
    fn line(&self) -> String {
        let texts: Vec<&String> = std::iter::once(&self.student).chain(&self.answers).collect();
        // Writing to memory cannot fail.
        let packed = URL_SAFE_NO_PAD.encode(serde_json::to_string(&texts).unwrap_or_default());
        let body = format!("{OPENING}{:08x}.{packed}", self.assignment);
        format!("{body}.{:08x}", crc32fast::hash(body.as_bytes()))
    }

    /// Each line in a text, or `None` for one that is damaged. Words round it, and any wrapping, do no harm.
    pub fn all_in(text: &str) -> Vec<Option<Self>> {
        if !text.contains("MT") {
            return Vec::new();
        }
        let unwrapped: String =
            text.chars().filter(|&c| !c.is_whitespace() && !matches!(c, '\u{ad}' | '\u{200b}')).collect();
        let (mut lines, mut rest) = (Vec::new(), unwrapped.as_str());
        while let Some(at) = rest.find(OPENING) {
            let (line, length) = Self::at_start_of(&rest[at..]).unzip();
            lines.push(line);
            rest = &rest[at + length.unwrap_or(OPENING.len())..];
        }
        lines
    }

    /// With its length.
    fn at_start_of(text: &str) -> Option<(Self, usize)> {
        let mut fields = text.strip_prefix(OPENING)?.splitn(3, '.');
        let (identity, packed, checksum) = (fields.next()?, fields.next()?, fields.next()?.get(..DIGITS)?);
        let body = &text[..OPENING.len() + identity.len() + 1 + packed.len()];
        u32::from_str_radix(checksum, 16).ok().filter(|&checksum| checksum == crc32fast::hash(body.as_bytes()))?;
        let texts: Vec<String> = serde_json::from_slice(&URL_SAFE_NO_PAD.decode(packed).ok()?).ok()?;
        let (student, answers) = texts.split_first()?;
        let assignment = u32::from_str_radix(identity, 16).ok()?;
        Some((Self { assignment, student: student.clone(), answers: answers.into() }, body.len() + 1 + DIGITS))
    }
}

impl Assignment {
    /// The line that a student hands in. There is an answer for each question, which may be empty.
    ///
    /// # Errors
    /// If the id is blank, there are not as many answers as questions, or the line would be too long.
    pub fn hand_in(&self, student: &str, answers: &[impl AsRef<str>]) -> std::result::Result<String, Error> {
        let student = checked_id(student)?;
        if answers.len() != self.questions.len() {
            let (given, wanted) = (count(answers.len(), "answer"), count(self.questions.len(), "question"));
            return Err(Error::new(format!("there are {given} for {wanted}")));
        }
        let answers = answers.iter().map(|answer| answer.as_ref().trim().into()).collect();
        let line = HandIn { assignment: self.identity(), student, answers }.line();
        if line.len() > limits::HAND_IN {
            Err(limits::too_many("hand-in", limits::HAND_IN, "character"))
        } else {
            Ok(line)
        }
    }

    /// That student's hand-in with full marks.
    ///
    /// # Errors
    /// If the id is blank, or a question has no answer to give.
    pub fn key(&self, student: &str) -> std::result::Result<String, Error> {
        let own = self.for_student(&checked_id(student)?)?;
        self.hand_in(student, &own.iter().map(crate::Exercise::key).collect::<Result<Vec<_>>>()?)
    }
}

fn checked_id(student: &str) -> Result<String> {
    match student.trim() {
        "" => Err(Error::unsuitable("a hand-in holds the student's id, so one is needed")),
        id if id.chars().count() > limits::TITLE => Err(limits::too_many("id", limits::TITLE, "character")),
        id => Ok(id.into()),
    }
}
