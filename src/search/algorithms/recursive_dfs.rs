//! Recursive depth-first search: each unseen neighbour is searched in full as soon as it is met.

use super::dfs;
use crate::search::loops::recursion::{self, passed_over};
use crate::search::{
    Algorithm, Event, Flow, GoalTest, ListKind, Mark, Marks, Observer, Problem, Pseudocode, Role, Run, Spec, StepFacts,
};

pub(super) async fn search(run: &mut Run<'_, impl Observer>) -> Flow {
    recursion::search(run, Marks::at_turns(run.problem)).await
}

fn pseudocode(problem: &Problem) -> Pseudocode {
    let by_path = problem.options.mark == Mark::Path;
    Pseudocode::new(&[
        (true, Role::None, "def dfs(v):"),
        (!by_path, Role::None, "  mark v"),
        (problem.tests_goal(GoalTest::Remove), Role::Goal, "  if v is a goal: stop"),
        (true, Role::None, "  for each neighbour w of v:"),
        (!by_path, Role::Test, "    if w is not marked:"),
        (by_path, Role::Test, "    if w is not on the path:"),
        (problem.tests_goal(GoalTest::Add), Role::Goal, "      if w is a goal: stop"),
        (true, Role::Add, "      dfs(w)"),
        (true, Role::Return, "  return"),
        (true, Role::Begin, "dfs(start)"),
        (problem.options.restart, Role::Restart, "repeat from the first unseen node"),
    ])
}

pub(super) fn sentence(step: &StepFacts) -> String {
    let (StepFacts { node, from, .. }, by_path) = (step, step.problem.options.mark == Mark::Path);
    match step.event {
        Event::Call(_) if step.finds_goal => format!("dfs({node}) is called, and {node} is a goal."),
        Event::Call(_) if step.is_first => format!("The search begins with the call dfs({node})."),
        Event::Call(_) if step.is_root() => {
            format!("Every call has returned, so dfs({node}) starts again from the first unseen node.")
        }
        Event::Call(_) if by_path => format!("{node} is a neighbour of {from} and not on the path: call dfs({node})."),
        Event::Call(_) => format!("{node} is a neighbour of {from} and not yet seen: call dfs({node})."),
        Event::SpotGoal(_) if step.is_root() => format!("{node} is already a goal: no call is needed."),
        Event::SpotGoal(_) => {
            format!("{node} is a neighbour of {from} and a goal: the search stops without calling it.")
        }
        Event::Return(_) => match &step.current {
            Some(caller) => format!("{node} has no neighbours left: its call returns to {caller}."),
            None => format!("{node} has no neighbours left: its call returns, and the stack is empty."),
        },
        _ if by_path => passed_over(step),
        _ => format!("{node} is a neighbour of {from} but already seen: no call is made."),
    }
}

pub(super) const SPEC: Spec = Spec {
    name: "recursive-dfs",
    title: "Recursive depth-first search",
    rival: Algorithm::Dfs,
    list: ListKind::CallStack,
    marks: &[Mark::Add, Mark::Path],
    pseudocode,
    sentence,
    ..dfs::SPEC
};
