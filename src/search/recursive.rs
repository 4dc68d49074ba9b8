//! Recursive depth-first search. Its frames are explicit, since a long corridor would overflow a real stack.

use std::ops::ControlFlow::Continue;

use super::run::{Flow, Run};
use super::{Entry, Event, GoalTest, Observer};
use crate::board::Node;

/// One call of `dfs(v)`, and how far its loop over the neighbours has got.
struct Frame {
    entry: Entry,
    next_neighbour: u32,
}

pub(super) async fn search(run: &mut Run<'_, impl Observer>) -> Flow {
    while let Some(root) = run.next_root() {
        let mut stack = vec![call(run, root, None)?];

        while let Some(frame) = stack.last_mut() {
            let (entry, v) = (frame.entry, run.tree.node(frame.entry));
            let neighbour = run.problem.neighbours.nth(v, frame.next_neighbour as usize);
            frame.next_neighbour += 1;
            match neighbour {
                Some(w) if run.is_marked(w) => run.step(Event::AlreadySeen(w))?,
                Some(w) => stack.push(call(run, w, Some(entry))?),
                None => {
                    run.step(Event::Return(entry))?;
                    run.finish_order.push(v);
                    stack.pop();
                }
            }
            if run.is_pause_due() {
                run.pause().await;
            }
        }
    }
    Continue(())
}

fn call(run: &mut Run<impl Observer>, node: Node, caller: Option<Entry>) -> Flow<Frame> {
    if run.problem.stops_at(node, GoalTest::Add) {
        let goal = run.step_to(node, caller, Event::SpotGoal)?;
        run.test_goal(goal, GoalTest::Add)?;
    }
    let entry = run.step_to(node, caller, Event::Call)?;
    run.order.push(node);
    run.mark(node);
    run.test_goal(entry, GoalTest::Remove)?;
    Continue(Frame { entry, next_neighbour: 0 })
}
