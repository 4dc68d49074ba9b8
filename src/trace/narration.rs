//! One plain sentence for each step, and one for the ending.

use super::Moment;
use super::moment::Ends;
use super::sentence::{Sentence, name};
use crate::board::Cost;
use crate::limits;
use crate::search::{Algorithm, Event, ListKind, Mark, Outcome, Solution, reachable};
use crate::words::count;

/// A longer path is told by its two ends.
const LONGEST_PATH_TOLD: usize = 16;

impl Moment<'_> {
    pub fn sentence(&self) -> Sentence {
        Sentence::new(match self.trace.list_kind() {
            ListKind::Queue => self.tell_list("queue", "at the front of", "joins the back of"),
            ListKind::Stack => self.tell_list("stack", "on top of", "goes on top of"),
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
                let mut nodes = order.clone();
                nodes.sort_unstable();
                nodes.dedup();
                match problem.board.nodes().count() - nodes.len() {
                    0 => format!("All explored: {}, and none left unseen.", count(nodes.len(), "node")),
                    beyond => format!(
                        "All explored: {}. Another {beyond} cannot be reached from {start}.",
                        count(nodes.len(), "node")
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
