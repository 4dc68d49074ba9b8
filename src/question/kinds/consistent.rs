//! Whether h never falls by more than an edge costs.

use super::{Kind, admissible};
use crate::board::Cost;
use crate::question::{Asked, Explanation, Key, Part};
use crate::search::heuristics::{Fixed, audit};

pub(super) const KIND: Kind = Kind {
    name: "consistent",
    title: "Is h consistent?",
    prompt: |_| {
        "Is h consistent? It is if it is 0 at a goal, and no move lowers it by more than the move costs.".into()
    },
    key: |asked| Key::from_iter([Part::YesOrNo(inconsistency(asked).is_none())]),
    explain: |mistake| {
        let why = inconsistency(mistake.asked)
            .map_or("No move lowers h by more than it costs, so h is consistent.".into(), |why| {
                why + ", so h is not consistent."
            });
        Explanation { step: None, clue: "Compare each edge's cost with the h at its two ends.".into(), why }
    },
    ..admissible::KIND
};

fn inconsistency(asked: Asked) -> Option<String> {
    let problem = asked.problem();
    audit(problem).into_iter().find_map(|each| {
        let (from, h) = (asked.trace.label(each.node), asked.number(each.h));
        let Some(edge) = each.steep_edge else {
            return (problem.is_goal(each.node) && each.h > Cost::ZERO).then(|| format!("h({from}) = {h} at a goal"));
        };
        let (to, lower, cost) =
            (asked.trace.label(edge.to), asked.number(Fixed::of(problem).h(edge.to)), asked.number(edge.cost));
        Some(format!("From {from} to {to}, h falls from {h} to {lower}, but that move costs only {cost}"))
    })
}
