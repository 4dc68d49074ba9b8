//! What the user is told about a reading, and the other ways to read the same file.

use super::reading::Reading;
use crate::error::Alternative;

#[derive(Default)]
pub(super) struct Notes {
    pub lines: Vec<String>,
    alternatives: Vec<Alternative>,
}

impl Notes {
    pub fn add(&mut self, note: &str) {
        self.lines.push(note.into());
    }

    /// Notes an assumption with the ways to change it, if there are any.
    pub fn assume(&mut self, assumption: &str, otherwise: Vec<Alternative>) {
        if otherwise.is_empty() {
            return;
        }
        let note =
            Alternative::advice(&otherwise).map_or_else(|| assumption.into(), |how| format!("{assumption} ({how})"));
        self.alternatives.extend(otherwise.into_iter().map(|other| Alternative { note: note.clone(), ..other }));
        self.lines.push(note);
    }

    pub fn assume_direction(&mut self, directed: bool, assumption: &str) {
        let (action, value) =
            if directed { ("read it as undirected", "false") } else { ("read it as directed", "true") };
        self.assume(assumption, vec![Alternative::new(action, "directed", value)]);
    }

    pub fn beside(self, reading: Reading) -> Reading {
        Reading { notes: self.lines, alternatives: self.alternatives, ..reading }
    }
}
