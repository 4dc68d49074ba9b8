//! Sentences that know which of their words are the names of nodes, so that a page can set those in bold.

use std::fmt;

use super::Trace;
use crate::board::Node;

/// Stands on each side of a name. No name can hold a control character.
const FENCE: char = '\u{1}';

pub(crate) struct Sentence(String);

impl Sentence {
    /// `text` names its nodes through [`Trace::name`].
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    /// Each run of text, and whether it is a name.
    pub fn phrases(&self) -> impl Iterator<Item = (&str, bool)> {
        self.0.split(FENCE).zip([false, true].into_iter().cycle()).filter(|(text, _)| !text.is_empty())
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrases().try_for_each(|(text, _)| f.write_str(text))
    }
}

/// A label, for use in a [`Sentence`].
pub(crate) fn name(label: &str) -> String {
    format!("{FENCE}{label}{FENCE}")
}

impl Trace {
    pub(crate) fn name(&self, node: Node) -> String {
        name(&self.label(node))
    }
}
