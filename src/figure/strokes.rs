//! How a search marks an edge, in a maze and in a graph alike. `token` is the height of a token.

use super::Colour;
use crate::trace::EdgeClass;

pub(super) const DASHED: &[f64] = &[1.6, 1.0];

#[derive(Clone, Copy)]
pub(crate) struct Stroke {
    pub(super) colour: Colour,
    pub(super) opacity: f64,
    pub width: f64,
    /// The lengths of dashes and gaps, in widths of the line. A line with none has round ends.
    pub dashes: &'static [f64],
}

impl Stroke {
    pub(super) const fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, opacity: 1.0, dashes: &[] }
    }

    pub(super) fn dashed(self, dashes: &'static [f64]) -> Self {
        Self { dashes, ..self }
    }

    pub(super) fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    pub(super) fn tree(token: f64) -> Self {
        Self::new(Colour::Tree, (token * 0.075).max(1.0))
    }

    pub(super) fn path(token: f64) -> Self {
        Self::new(Colour::PathEdge, (token * 0.36).min(3.0 + token * 0.14).max(2.0))
    }

    /// The way from the start to the current node.
    pub(super) fn branch(token: f64) -> Self {
        Self::new(Colour::CurrentEdge, (token * 0.26).min(2.0 + token * 0.09).max(2.0))
    }

    /// The route that wall-counting believes in.
    pub(super) fn belief(token: f64) -> Self {
        Self::new(Colour::Goal, (token * 0.2).min(2.0 + token * 0.04).max(2.0)).dashed(DASHED)
    }

    /// A walk's move: `freshness` runs from near 0 for the oldest shown to 1 for the latest.
    pub(super) fn trail(token: f64, freshness: f64) -> Self {
        let width = (token * (0.08 + 0.09 * freshness)).max(1.5);
        Self::new(Colour::Accent, width).faded(0.12 + 0.88 * freshness * freshness)
    }

    /// The edge being looked at: bold if the search takes it, dashed if it passes it over.
    pub(super) fn look(token: f64, is_taken: bool) -> Self {
        let (share, dashes) = if is_taken { (0.16, &[][..]) } else { (0.07, DASHED) };
        Self::new(Colour::Accent, (token * share).max(2.0)).dashed(dashes)
    }

    /// Each class has a pattern as well as a colour.
    pub(super) fn class(token: f64, class: EdgeClass) -> Self {
        let width = (token * 0.06).max(2.0);
        match class {
            EdgeClass::Tree => Self::new(Colour::Tree, width * 1.4),
            EdgeClass::Back => Self::new(Colour::Goal, width).dashed(&[3.0, 1.5]),
            EdgeClass::Forward => Self::new(Colour::Start, width).dashed(&[1.0, 1.0]),
            EdgeClass::Cross => Self::new(Colour::CurrentEdge, width).dashed(&[4.0, 1.2, 1.0, 1.2]),
        }
    }
}
