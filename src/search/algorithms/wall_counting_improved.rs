//! Improved wall-counting A*: routes may not cross expanded cells either, and every h in L is kept up to date.

use super::wall_counting;
pub(super) use super::wall_counting::search;
use crate::search::loops::best_first;
use crate::search::{Algorithm, Estimates, Spec, StepFacts};

fn sentence(step: &StepFacts) -> String {
    let sentence = best_first::sentence(step);
    if step.cut_off.is_empty() {
        return sentence;
    }
    format!("{sentence} That leaves no route to a goal from {}: cut off, and dropped from the queue.", step.cut_off)
}

pub(super) const SPEC: Spec = Spec {
    name: "wall-counting-improved",
    title: "Improved wall-counting A*",
    rival: Algorithm::WallCounting,
    estimates: Estimates::FromWalls { improved: true },
    pseudocode: |problem| best_first::pseudocode(problem, Some("  block v, update every h in L")),
    sentence,
    rule: |_| {
        Some(format!(
            "{} That route may not cross a removed cell, and every h in L is kept up to date. A cell with no such \
             route is not added to L, or leaves it at once, and has no turn.",
            wall_counting::WALLS_SEEN
        ))
    },
    ..wall_counting::SPEC
};
