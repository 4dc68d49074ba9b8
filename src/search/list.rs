//! Breadth-first and depth-first search: one loop, with L a queue or a stack.

use std::collections::VecDeque;
use std::ops::ControlFlow::Continue;

use super::run::{Flow, Run};
use super::{Algorithm, Event, GoalTest, Mark, Observer, Quirk};

pub(super) async fn search(run: &mut Run<'_, impl Observer>) -> Flow {
    let problem = run.problem;
    let mark = problem.options.mark;
    let is_queue = problem.options.algorithm == Algorithm::Bfs;
    let forgets = |entry| entry == 0 && problem.quirk == Some(Quirk::StartNotMarked);
    let mut list = VecDeque::new();

    while let Some(root) = run.next_root() {
        let first = run.step_to(root, None, Event::Begin)?;
        list.push_back(first);
        if mark == Mark::Add && !forgets(first) {
            run.mark(root);
        }
        run.test_goal(first, GoalTest::Add)?;

        while let Some(entry) = if is_queue { list.pop_front() } else { list.pop_back() } {
            let v = run.tree.node(entry);
            if mark == Mark::Remove && run.is_marked(v) {
                run.step(Event::Skip(entry))?;
                continue;
            }
            run.step(Event::Remove(entry))?;
            run.order.push(v);
            // A tree search ignores marks, but a restart must know where it has been.
            if !forgets(entry) {
                run.mark(v);
            }
            run.test_goal(entry, GoalTest::Remove)?;

            for w in run.neighbours(v) {
                if mark != Mark::Never && run.is_marked(w) {
                    run.step(Event::AlreadySeen(w))?;
                    continue;
                }
                let added = run.step_to(w, Some(entry), Event::Add)?;
                list.push_back(added);
                if mark == Mark::Add {
                    run.mark(w);
                }
                run.test_goal(added, GoalTest::Add)?;
            }
            if run.is_pause_due() {
                run.pause().await;
            }
        }
    }
    Continue(())
}
