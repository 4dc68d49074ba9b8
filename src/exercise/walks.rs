//! A walk has no one right order, so it is checked for being legal.

use std::collections::HashSet;

use super::{Exercise, Verdict};
use crate::board::{Cost, Node};
use crate::error::{Error, Result};
use crate::limits;
use crate::question::Part;
use crate::search::{Measure, Options, Outcome, Problem, reachable, search, to_goal};

struct Visits {
    /// By node.
    made: Vec<bool>,
    /// How many more nodes the walk must reach, if it has no goal.
    left: usize,
}

impl Exercise {
    /// A walk that breaks a rule or stops short earns at most half, by how far it had come.
    pub(super) fn check_walk(&self, answer: &[Part]) -> Verdict {
        let (problem, notation) = (self.problem(), self.notation());
        let remembers = problem.spec().never_revisits;
        let unvisited = if problem.seeks_goal() { usize::MAX } else { reachable(problem).len() };
        let (mut visits, mut here) = (Visits { made: vec![false; problem.board.size()], left: unvisited }, None);
        let choices = |here: Node, visits: &Visits| -> Vec<Node> {
            let is_over = problem.seeks_goal() && problem.is_goal(here) || visits.left == 0;
            problem.neighbours.of(here).filter(|next| !(is_over || remembers && visits.made[*next as usize])).collect()
        };

        let mut first_fault = None;
        for (place, part) in answer.iter().enumerate() {
            let (label, from) = (notation.label(part), here.map(|here| self.trace.label(here)).unwrap_or_default());
            let Some(node) = part.node() else {
                first_fault = part.strays().next().map(|stray| (place, notation.tell_stray(stray)));
                break;
            };
            let fault = match here {
                None => {
                    (node != problem.start).then(|| format!("The walk begins at {}.", self.trace.label(problem.start)))
                }
                Some(here) if choices(here, &visits).contains(&node) => None,
                Some(here) if choices(here, &visits).is_empty() => {
                    Some(format!("The walk ends at {from}, but you went on to {label}."))
                }
                Some(here) if problem.neighbours.of(here).any(|next| next == node) => {
                    Some(format!("{label} is marked, so the walk cannot go back to it."))
                }
                Some(_) => Some(format!("{label} is not a neighbour of {from}.")),
            };
            if let Some(fault) = fault {
                first_fault = Some((place, fault));
                break;
            }
            visits.left = visits.left.saturating_sub(usize::from(!visits.made[node as usize]));
            visits.made[node as usize] = true;
            here = Some(node);
        }

        // The final goal may be left off.
        let may_end =
            |next: &[Node]| next.is_empty() || problem.seeks_goal() && next.iter().any(|&node| problem.is_goal(node));
        let is_whole = here.is_some_and(|here| may_end(&choices(here, &visits)));
        let length = answer.len();
        let (place, why) = match first_fault {
            Some(fault) => fault,
            None if is_whole => {
                return Verdict {
                    lacks_last: here.is_some_and(|here| !choices(here, &visits).is_empty()),
                    ..Verdict::right()
                };
            }
            None => (length, "The walk is not over: it still has a move to make.".into()),
        };
        let score = (500.0 * self.progress(&answer[..place])).floor() / 1000.0;
        let label = |place: usize| answer.get(place).map(|part| notation.label(part));
        let opening = place
            .checked_sub(1)
            .and_then(label)
            .map_or("It goes wrong at the very beginning.".into(), |last| format!("Legal up to {last}."));
        Verdict {
            score,
            first_mistake: Some(place + 1),
            given: label(place),
            diagnoses: (place == length && length > 0).then(|| "incomplete".into()).into_iter().collect(),
            message: format!("{opening} {why}"),
            hints: vec![opening, why],
            ..Verdict::default()
        }
    }

    /// From 0 to 1: how much nearer to a goal a legal walk has come, or else how many of the nodes it has reached.
    fn progress(&self, walk: &[Part]) -> f64 {
        let (problem, nodes) = (self.problem(), || walk.iter().filter_map(Part::node));
        let left = if problem.seeks_goal() { to_goal(problem, Measure::Moves) } else { Vec::new() };
        let left_from = |node: Node| left.get(node as usize).copied().flatten().map(Cost::value);
        match left_from(problem.start).filter(|&whole| whole > 0.0) {
            Some(whole) => 1.0 - nodes().filter_map(left_from).fold(whole, f64::min) / whole,
            None => nodes().collect::<HashSet<_>>().len().saturating_sub(1) as f64 / reachable(problem).len() as f64,
        }
    }

    /// One right answer: straight to the goal, if there is a way.
    pub(super) fn some_walk(&self) -> Result<Vec<Part>> {
        let problem = self.problem();
        let straight = Problem {
            options: Options::default().goal_test(problem.options.goal_test),
            step_limit: None,
            ..problem.clone()
        };
        let wander = || {
            let options = problem.options.clone().seed(0);
            let findings =
                search(Problem { options, step_limit: Some(limits::EXERCISE_STEPS), ..problem.clone() }).findings;
            (findings.outcome != Outcome::StepLimit).then_some(findings.order)
        };
        let walk = search(straight).findings.path.or_else(wander);
        let walk = walk
            .ok_or_else(|| Error::unsuitable("no walk on this board was seen to end, so there is no answer to give"))?;
        Ok(walk.into_iter().map(Part::Node).collect())
    }
}
