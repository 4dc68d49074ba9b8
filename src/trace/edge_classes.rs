//! Tree, back, forward and cross edges, as recursive depth-first search meets them.

use super::{Moment, NEVER, Step, Trace};
use crate::board::Node;
use crate::search::{Event, ListKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EdgeClass {
    /// The search went along it.
    Tree,
    /// To a node whose call is still running, so it closes a cycle.
    Back,
    /// To a descendant that is finished.
    Forward,
    /// To any other node that is finished.
    Cross,
}

impl EdgeClass {
    pub const ALL: [Self; 4] = [Self::Tree, Self::Back, Self::Forward, Self::Cross];

    pub fn name(self) -> &'static str {
        ["tree", "back", "forward", "cross"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClassedEdge {
    pub step: Step,
    pub from: Node,
    pub to: Node,
    pub class: EdgeClass,
}

impl<'a> Moment<'a> {
    /// The edges examined so far, in that order. An undirected edge is classed once, when it is first examined.
    ///
    /// Empty unless the search is recursive and calls each node once.
    pub fn edge_classes(&self) -> &'a [ClassedEdge] {
        let trace = self.trace;
        if trace.list_kind() != ListKind::CallStack || trace.problem().has_copies() {
            return &[];
        }
        let all = trace.index.classed_edges.get_or_init(|| class_edges(trace));
        &all[..all.partition_point(|edge| edge.step <= self.step)]
    }
}

fn class_edges(trace: &Trace) -> Vec<ClassedEdge> {
    let board = &trace.problem().board;
    let is_directed = board.is_directed();
    let (mut began, mut is_running) = (vec![NEVER; board.size()], vec![false; board.size()]);
    let (mut stack, mut edges) = (Vec::<Node>::new(), Vec::new());
    for (step, event) in (0..).zip(trace.log()) {
        let caller = stack.last().copied();
        let mut classify = |to, class| edges.extend(caller.map(|from| ClassedEdge { step, from, to, class }));
        match event {
            Event::Call(entry) | Event::SpotGoal(entry) => {
                let node = trace.node(entry);
                classify(node, EdgeClass::Tree);
                (began[node as usize], is_running[node as usize]) = (step, true);
                stack.push(node);
            }
            Event::Return(entry) => {
                is_running[trace.node(entry) as usize] = false;
                stack.pop();
            }
            Event::AlreadySeen(to) => {
                let is_parent = stack.iter().nth_back(1) == Some(&to);
                let is_later = caller.is_some_and(|from| began[to as usize] > began[from as usize]);
                match (is_running[to as usize], is_directed) {
                    // Such an edge has been classed from its other end.
                    (true, false) if is_parent => {}
                    (false, false) => {}
                    (true, _) => classify(to, EdgeClass::Back),
                    (false, true) => classify(to, if is_later { EdgeClass::Forward } else { EdgeClass::Cross }),
                }
            }
            _ => {}
        }
    }
    edges
}

#[cfg(test)]
mod tests {
    use super::EdgeClass::{self, Back, Cross, Forward, Tree};
    use crate::{Algorithm, Options, Trace};

    fn trace(text: &str) -> Trace {
        let options = Options::new(Algorithm::RecursiveDfs).restart(true);
        Trace::record(&crate::read(text).unwrap().board, &options).unwrap()
    }

    fn classed(trace: &Trace, class: EdgeClass) -> Vec<String> {
        let edges = trace.at(usize::MAX).edge_classes().iter().filter(|edge| edge.class == class);
        edges.map(|edge| trace.label(edge.from) + &trace.label(edge.to)).collect()
    }

    #[test]
    fn a_digraph_has_all_four_classes_and_its_times() {
        let trace = trace("digraph { u->v; u->x; v->y; y->x; x->v; w->y; w->z; z->z }");
        assert_eq!(classed(&trace, Tree), ["uv", "vy", "yx", "wz"]);
        assert_eq!(classed(&trace, Back), ["xv", "zz"]);
        assert_eq!(classed(&trace, Forward), ["ux"]);
        assert_eq!(classed(&trace, Cross), ["wy"]);
        let times: Vec<_> = (0..6).filter_map(|node| trace.at(usize::MAX).times(node)).collect();
        assert_eq!(times, [(1, 8), (2, 7), (9, 12), (4, 5), (3, 6), (10, 11)].map(|(began, end)| (began, Some(end))));
        assert_eq!([0, 1, 2].map(|node| trace.at(1).times(node)), [Some((1, None)), Some((2, None)), None]);
    }

    #[test]
    fn an_undirected_edge_is_classed_once() {
        let trace = trace("ab ac bc cd");
        assert_eq!(classed(&trace, Tree), ["ab", "bc", "cd"]);
        assert_eq!(classed(&trace, Back), ["ca"]);
        assert_eq!(trace.at(usize::MAX).edge_classes().len(), 4);
    }
}
