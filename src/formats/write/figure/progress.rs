//! How far a search has got, as a picture shows it.

use std::collections::BTreeMap;

use super::drawing::{Colour, Line};
use super::stage::Stage;
use crate::board::Node;
use crate::trace::NodeState;

/// What a search has made of an edge. A later one is drawn in place of an earlier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Tree,
    /// This step looked along it, and did not go on.
    Passed,
    /// This step went along it, or it is on the path that was found.
    Taken,
}

impl Use {
    pub fn line(self) -> Line {
        match self {
            Self::Tree => Line::new(Colour::MUTED, 3.0),
            Self::Passed => Line { is_dashed: true, ..Line::new(Colour::ACCENT, 3.0) },
            Self::Taken => Line::new(Colour::ACCENT, 5.5),
        }
    }
}

pub(super) struct Progress {
    /// By node.
    pub states: Vec<NodeState>,
    /// By their ends. The lesser is first, unless the board is directed.
    pub edges: BTreeMap<[Node; 2], Use>,
}

impl Progress {
    pub fn at(stage: Stage) -> Self {
        let moment = stage.moment;
        let (board, states) = (&moment.trace.problem().board, moment.states());
        let moves = |nodes: &[Node]| nodes.windows(2).map(|ends| [ends[0], ends[1]]).collect::<Vec<_>>();
        let is_walk = !moment.trace.spec().has_list();
        let tree = if is_walk {
            moves(moment.order())
        } else {
            board.nodes().filter_map(|node| Some([moment.parent(node)?, node])).collect()
        };
        // In a whole turn, a look back along the tree would hide the tree.
        let looks = || stage.moments().filter_map(|step| step.look());
        let [passed, taken] = [(false, Use::Passed), (true, Use::Taken)].map(|(taken, how)| {
            looks().filter(move |look| look.taken == taken).map(move |look| ([look.from, look.to], how))
        });
        let (under, over): (Vec<_>, Vec<_>) = passed.partition(|_| stage.moments().len() > 1);
        let path = moment.path().filter(|_| !is_walk).map(moves);
        let taken = path.map_or_else(
            || taken.collect(),
            |path| path.into_iter().map(|ends| (ends, Use::Taken)).collect::<Vec<_>>(),
        );
        let all = under.into_iter().chain(tree.into_iter().map(|ends| (ends, Use::Tree))).chain(over);
        let mut edges = BTreeMap::new();
        for ([from, to], how) in all.chain(taken) {
            edges.insert(if board.is_directed() { [from, to] } else { [from.min(to), from.max(to)] }, how);
        }
        Self { states: (0..board.size() as Node).map(|node| states.of(node)).collect(), edges }
    }
}
