//! One plain sentence for each step, and one for the ending.

use super::Moment;
use super::moment::Ends;
use super::sentence::{Sentence, name};
use crate::board::Cost;
use crate::limits;
use crate::search::{Algorithm, Entry, Event, ListKind, Mark, Outcome, Solution, reachable};
use crate::words::count;

/// A longer path is told by its two ends.
const LONGEST_PATH_TOLD: usize = 16;

impl Moment<'_> {
    pub fn sentence(&self) -> Sentence {
        Sentence::new(match self.trace.list_kind() {
            ListKind::Queue => self.tell_list("queue", "at the front of", "joins the back of"),
            ListKind::Stack => self.tell_list("stack", "on top of", "goes on top of"),
            ListKind::PriorityQueue => self.tell_best_first(),
            ListKind::CallStack => self.tell_recursion(),
            ListKind::Trail => self.tell_walk(),
        })
    }

    /// The names of the step's subject, and of the node that it was reached from.
    fn names(&self) -> (String, String) {
        (self.trace.name(self.subject()), self.look().map(|look| self.trace.name(look.from)).unwrap_or_default())
    }

    fn tell_list(&self, list: &str, leaves_from: &str, joins: &str) -> String {
        let (node, from) = self.names();
        let at_goal = self.path().is_some();
        match self.event {
            Event::Begin(_) if at_goal => format!("The {list} holds {node}, which is already a goal."),
            Event::Begin(_) if self.step == 0 => format!("At first the {list} holds only the start, {node}."),
            Event::Begin(_) => {
                format!("The {list} is empty, so the search starts again from {node}, the first unseen node.")
            }
            Event::Remove(_) if at_goal => {
                format!("{node} is {leaves_from} the {list}: it is removed, and it is a goal.")
            }
            Event::Remove(_) => {
                format!("{node} is {leaves_from} the {list}: it is removed, and becomes the current node.")
            }
            Event::Skip(_) => {
                format!("{node} is {leaves_from} the {list}, but has had its turn: this copy is thrown away.")
            }
            Event::Add(_) if at_goal => {
                format!("{node} is a neighbour of {from} and a goal: the search stops as it is added.")
            }
            Event::Add(_) => match self.trace.problem().options.mark {
                Mark::Add => format!("{node} is a neighbour of {from} and not yet seen: it {joins} the {list}."),
                Mark::Remove => {
                    format!("{node} is a neighbour of {from} and has not had its turn: it {joins} the {list}.")
                }
                Mark::Never => format!("{node} is a neighbour of {from}: seen or not, it {joins} the {list}."),
            },
            _ => format!("{node} is a neighbour of {from} but already seen: the {list} does not change."),
        }
    }

    fn tell_best_first(&self) -> String {
        let (node, from) = self.names();
        let score = self.added().or(self.removed()).map(|entry| self.tell_score(entry)).unwrap_or_default();
        let g = |entry| self.trace.score_when_added(entry).map(|score| score.g).unwrap_or_default();
        match self.event {
            Event::Begin(_) if self.step == 0 && self.path().is_none() => {
                format!("At first the queue holds only the start, {node}, with {score}.")
            }
            Event::Remove(_) => {
                let tie = self.before().tie().map(|(_, second, why)| {
                    format!(" It ties with {}, but {why}.", self.trace.name(self.trace.node(second)))
                });
                let goal = if self.path().is_some() { ", and it is a goal" } else { "" };
                format!("{node} has the least {score}: it is removed{goal}.{}", tie.unwrap_or_default())
            }
            Event::Add(_) if self.path().is_none() => {
                format!("{node} is a neighbour of {from}: it joins the queue with {score}.")
            }
            Event::Replace(old) => {
                let new = self.added().map(g).unwrap_or_default();
                format!(
                    "{node} is cheaper by way of {from}: its entry is replaced, and g falls from {} to {new}.",
                    g(old)
                )
            }
            Event::NoCheaper(_) => {
                format!("{node} has been reached already, and the way through {from} is no cheaper.")
            }
            Event::CutOff(_) => {
                format!("{node} is a neighbour of {from}, but has no route left to a goal: it is cut off.")
            }
            Event::AlreadySeen(_) => {
                format!("{node} is a neighbour of {from}, but has had its turn: the queue does not change.")
            }
            _ => self.tell_list("queue", "first in", "joins"),
        }
    }

    /// Such as "g = 3", or "f = 3 + 2 = 5".
    fn tell_score(&self, entry: Entry) -> String {
        match (self.trace.priority_name(), self.score(entry)) {
            ("g", Some(score)) => format!("g = {}", score.g),
            ("h", Some(score)) => format!("h = {}", score.h),
            (_, Some(score)) => format!("f = {} + {} = {}", score.g, score.h, score.g + score.h),
            (name, None) => name.into(),
        }
    }

    /// Why the first entry of a priority queue will beat the second, if they have the same priority.
    pub fn tell_tie(&self) -> Option<Sentence> {
        let (first, second, why) = self.tie()?;
        let [first, second] = [first, second].map(|entry| self.trace.name(self.trace.node(entry)));
        Some(Sentence::new(format!(
            "{first} ties with {second} on {}, and goes first: {why}.",
            self.trace.priority_name()
        )))
    }

    fn tell_recursion(&self) -> String {
        let (node, from) = self.names();
        let is_root = self.look().is_none();
        match self.event {
            Event::Call(_) if self.path().is_some() => format!("dfs({node}) is called, and {node} is a goal."),
            Event::Call(_) if self.step == 0 => format!("The search begins with the call dfs({node})."),
            Event::Call(_) if is_root => {
                format!("Every call has returned, so dfs({node}) starts again from the first unseen node.")
            }
            Event::Call(_) => format!("{node} is a neighbour of {from} and not yet seen: call dfs({node})."),
            Event::SpotGoal(_) if is_root => format!("{node} is already a goal: no call is needed."),
            Event::SpotGoal(_) => {
                format!("{node} is a neighbour of {from} and a goal: the search stops without calling it.")
            }
            Event::Return(_) => match self.current {
                Some(caller) => {
                    format!("{node} has no neighbours left: its call returns to {}.", self.trace.name(caller))
                }
                None => format!("{node} has no neighbours left: its call returns, and the stack is empty."),
            },
            _ => format!("{node} is a neighbour of {from} but already seen: no call is made."),
        }
    }

    fn tell_walk(&self) -> String {
        let (node, from) = self.names();
        match self.visits(self.subject()) {
            _ if self.step == 0 => format!("The walk starts at {node}."),
            _ if self.trace.problem().options.algorithm == Algorithm::RememberingWalk => {
                format!("From {from} the walk moves at random to {node}, an unmarked neighbour, and marks it.")
            }
            1 => format!("From {from} the walk moves at random to {node}, for the first time."),
            visits => format!("From {from} the walk moves at random to {node}: visit number {visits} there."),
        }
    }
}

impl Solution {
    /// How the search ended, in a sentence or two.
    pub fn ending(&self) -> String {
        self.tell_ending().to_string()
    }

    pub(crate) fn tell_ending(&self) -> Sentence {
        let (problem, order) = (&self.problem, &self.findings.order);
        let name = |node| name(&problem.labels.of(node));
        let start = name(problem.start);
        let is_walk = problem.options.algorithm.is_walk();
        let moves = count(order.len().saturating_sub(1), "move");
        Sentence::new(match self.outcome() {
            Outcome::Found => self.tell_path(),
            Outcome::NoPath => format!("No path: no goal can be reached from {start}."),
            Outcome::Explored if is_walk => {
                format!("All explored: in {moves} the walk has been everywhere it can reach.")
            }
            Outcome::Explored => {
                let nodes = self.nodes_in_order();
                match problem.board.node_count() - nodes {
                    0 => format!("All explored: {}, and none left unseen.", count(nodes, "node")),
                    beyond => format!(
                        "All explored: {}. Another {beyond} cannot be reached from {start}.",
                        count(nodes, "node")
                    ),
                }
            }
            Outcome::Stuck => {
                let last = order[order.len() - 1];
                let why = if problem.neighbours.of(last).len() == 0 {
                    "there is no way out"
                } else {
                    "every neighbour is marked"
                };
                format!("Stuck at {} after {moves}: {why}.", name(last))
            }
            Outcome::StepLimit => {
                let why = if problem.seeks_goal() && !reachable(problem).into_iter().any(|node| problem.is_goal(node)) {
                    format!(" It never would: no goal can be reached from {start}.")
                } else if is_walk {
                    String::new()
                } else {
                    " With no marks, it can go over the same nodes for ever.".into()
                };
                format!("Step limit: it has not ended after {}.{why}", count(limits::STEPS as usize, "step"))
            }
        })
    }

    fn tell_path(&self) -> String {
        let path = self.findings.path.as_deref().unwrap_or_default();
        let name = |&node: &_| name(&self.problem.labels.of(node));
        let (goal, moves) = (name(&path[path.len() - 1]), path.len() - 1);
        let route = Ends::new(path.iter().copied(), path.len(), LONGEST_PATH_TOLD).join(" ", name);
        let cost = self.path_cost().filter(|&cost| cost != Cost::whole(moves as u32));
        let length = count(moves, "move") + &cost.map(|cost| format!(", cost {cost}")).unwrap_or_default();
        match self.problem.options.algorithm.is_walk() {
            _ if path[0] != self.problem.start => {
                format!("Found {goal}, but only after a restart, by the path {route} ({length}).")
            }
            true => format!("Found {goal} by the walk {route} ({length})."),
            false => format!("Found {goal} by the path {route} ({length})."),
        }
    }
}
