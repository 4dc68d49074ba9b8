//! A student's answer as the board shows it, in place of a search. It holds nothing of what is right.

use std::collections::HashMap;

use super::canvas::NodeState;
use crate::board::Node;
use crate::trace::EdgeClass;

#[derive(Default)]
pub(super) struct Echo {
    /// Each with its place in the answer, or 0. A node may come again, and then its last state holds.
    pub marks: Vec<(Node, NodeState, u32)>,
    pub route: Vec<Node>,
    pub values: HashMap<Node, String>,
    /// A text as wide as a likely value, if the question asks for values.
    pub widest_value: Option<String>,
    /// Each node, and then its parent.
    pub parents: Vec<(Node, Node)>,
    pub classes: Vec<(Node, Node, EdgeClass)>,
}
