//! What a file cannot say for itself, and its user can.

use super::marks::GivenLegend;

/// How to read a file that could mean more than one thing. The default leaves everything to the reader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// The name of a reader.
    pub(super) format: Option<&'static str>,
    pub(super) directed: Option<bool>,
    /// Whether a matrix's 1s are floor.
    pub(super) ones_are_open: Option<bool>,
    pub(super) legend: GivenLegend,
    /// The cost that stands for no edge.
    pub(super) no_edge: Option<String>,
    /// Whether the first row of a list is a header, rather than an edge.
    pub(super) header: Option<bool>,
}
