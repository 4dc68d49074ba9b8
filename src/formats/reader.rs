//! What every format provides.

use super::attempt::Attempt;
use super::source::Source;
use crate::board::Board;
use crate::error::Result;

/// One format. It knows nothing of the other readers, nor of its place in the table.
pub(super) struct Reader {
    /// The value of the `format` hint that picks it. With none, it cannot be picked.
    pub name: Option<&'static str>,
    /// What a summary calls it.
    pub title: &'static str,
    /// How much a source looks like this format. It must be quick, even for a large file.
    pub fit: fn(&Source) -> Fit,
    /// Reads the whole source, or says why not. It tells the [`Attempt`] of each part that it uses or sets aside.
    pub read: fn(&Source, &mut Attempt) -> Result<Board>,
}

/// How much a source looks like a format, whether or not it has a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    No,
    /// It might be read so. That is offered, but never chosen without a hint.
    Remote,
    /// It would be an unusual example of the format.
    Possible,
    /// It is what the format usually looks like.
    Likely,
    /// It has marks that only this format has, so no other reader is tried.
    Certain,
}

impl Fit {
    /// This fit if `holds`, and otherwise none.
    pub fn when(self, holds: bool) -> Self {
        if holds { self } else { Self::No }
    }
}

impl Reader {
    /// Such as "an edge list".
    pub fn with_article(&self) -> String {
        match self.title {
            plural if plural.starts_with("pairs") => plural.into(),
            title if title.starts_with(['a', 'e']) => format!("an {title}"),
            title => format!("a {title}"),
        }
    }
}
