//! The random walk, and the walk that remembers where it has been.

use std::ops::ControlFlow::{Break, Continue};

use super::run::{Flow, Run, Stop};
use super::{Algorithm, Event, GoalTest, Observer, Problem};
use crate::board::Node;
use crate::random::Random;

pub(super) async fn search(run: &mut Run<'_, impl Observer>) -> Flow {
    let problem = run.problem;
    let remembers = problem.options.algorithm == Algorithm::RememberingWalk;
    let mut random = Random::new(problem.options.seed.unwrap_or_default());
    // With no goal to end it, a walk ends once it has been everywhere that it can reach.
    let mut unvisited = if problem.seeks_goal() { usize::MAX } else { reachable(problem).len() };

    let mut v = problem.start;
    loop {
        run.step(Event::Move(v))?;
        run.order.push(v);
        unvisited -= usize::from(!run.is_marked(v));
        run.mark(v);
        if problem.stops_at(v, GoalTest::Remove) {
            return Break(Stop::Found(run.order.clone()));
        }
        if unvisited == 0 {
            return Continue(());
        }
        let neighbours = problem.neighbours.of(v);
        let next =
            if remembers { random.pick(neighbours.filter(|&w| !run.is_marked(w))) } else { random.pick(neighbours) };
        let Some(w) = next else { return Break(Stop::Stuck) };
        v = w;
        if run.is_pause_due() {
            run.pause().await;
        }
    }
}

pub(crate) fn reachable(problem: &Problem) -> Vec<Node> {
    super::search(problem.traversal()).findings.order
}
