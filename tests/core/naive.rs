//! The oracle: the lecture's pseudocode with real recursion, copying its whole state at every step.

use std::collections::BTreeMap;

use mazetrace::{NodeState, Outcome, Snapshot};
use proptest::prelude::*;
use proptest::sample::select;

use crate::boards::Sample;

#[derive(Clone, Debug)]
pub struct Rules {
    pub algorithm: &'static str,
    pub neighbours: &'static str,
    pub reverse: bool,
    pub mark: &'static str,
    pub goal_test: &'static str,
    pub restart: bool,
}

impl Rules {
    pub fn any() -> impl Strategy<Value = Self> {
        let algorithm = select(&["bfs", "dfs", "recursive-dfs"][..]);
        let neighbours = select(&["alphabetical", "listed", "udlr", "rdlu"][..]);
        let (mark, goal_test) = (select(&["add", "remove"][..]), select(&["remove", "add", "never"][..]));
        (algorithm, neighbours, any::<bool>(), mark, goal_test, any::<bool>()).prop_map(
            |(algorithm, neighbours, reverse, mark, goal_test, restart)| Self {
                algorithm,
                neighbours,
                reverse,
                mark,
                goal_test,
                restart,
            },
        )
    }

    /// Sides mean nothing on a graph.
    pub fn fitted_to(self, sample: &Sample) -> Self {
        let neighbours = if sample.grid.is_none() && self.neighbours.len() == 4 { "listed" } else { self.neighbours };
        Self { neighbours, ..self }
    }

    pub fn settings(&self) -> String {
        let Self { algorithm, neighbours, reverse, mark, goal_test, restart } = self;
        format!(
            "algorithm={algorithm} neighbours={neighbours} reverse={reverse} mark={mark} goal-test={goal_test} restart={restart}"
        )
    }

    /// Each neighbour with its cost, in order.
    pub fn links(&self, sample: &Sample, node: usize) -> Vec<(usize, u32)> {
        let mut links = sample.links[node].clone();
        match self.neighbours {
            "listed" => {}
            "alphabetical" => links.sort_unstable(),
            sides => links.sort_by_key(|link| sides.find(link.1)),
        }
        if self.reverse {
            links.reverse();
        }
        links.into_iter().map(|(node, _, cost)| (node, cost)).collect()
    }
}

/// The parts of a snapshot that have a right answer.
#[derive(Debug, PartialEq)]
pub struct StepCopy {
    pub list: Vec<String>,
    pub added: Option<String>,
    pub removed: Option<String>,
    pub current: Option<String>,
    pub edge: Option<(String, String)>,
    pub order: Vec<String>,
    pub states: BTreeMap<String, NodeState>,
    pub tree: Vec<(String, String)>,
}

impl From<Snapshot> for StepCopy {
    fn from(snapshot: Snapshot) -> Self {
        let Snapshot { list, added, removed, current, edge, order, states, tree, .. } = snapshot;
        Self { list, added, removed, current, edge, order, states: states.into_iter().collect(), tree }
    }
}

pub struct Naive<'a> {
    sample: &'a Sample,
    rules: &'a Rules,
    /// Each entry is the whole path to its node.
    list: Vec<Vec<usize>>,
    seen: Vec<bool>,
    done: Vec<bool>,
    parents: Vec<Option<usize>>,
    current: Option<usize>,
    pub order: Vec<usize>,
    pub finish_order: Vec<usize>,
    pub copies: Vec<StepCopy>,
    pub path: Option<Vec<usize>>,
}

/// A tree search is followed only this far.
pub const MOST_STEPS: usize = 300;

impl<'a> Naive<'a> {
    pub fn run(sample: &'a Sample, rules: &'a Rules) -> Self {
        let nodes = sample.names.len();
        let (list, order, finish_order, copies) = Default::default();
        let (seen, done, parents) = (vec![false; nodes], vec![false; nodes], vec![None; nodes]);
        let mut naive =
            Self { sample, rules, list, seen, done, parents, current: None, order, finish_order, copies, path: None };
        let mut root = Some(sample.start);
        while let Some(node) = root {
            let ended =
                if rules.algorithm == "recursive-dfs" { naive.dfs(&[node]) } else { naive.traverse(node) }.is_none();
            root = naive.seen.iter().position(|seen| !seen).filter(|_| rules.restart && !ended);
        }
        naive
    }

    pub fn outcome(&self) -> Outcome {
        match self.path {
            Some(_) => Outcome::Found,
            None if self.sample.goals.is_empty() || self.rules.goal_test == "never" => Outcome::Explored,
            None => Outcome::NoPath,
        }
    }

    /// Here and below, `None` ends the search.
    fn traverse(&mut self, root: usize) -> Option<()> {
        let mark = self.rules.mark;
        self.current = None;
        self.append(&[root])?;
        while !self.list.is_empty() {
            let path = self.list.remove(if self.rules.algorithm == "bfs" { 0 } else { self.list.len() - 1 });
            let v = path[path.len() - 1];
            if mark == "remove" && self.seen[v] {
                self.current = None;
                self.copy(None, Some(v), None)?;
                continue;
            }
            (self.seen[v], self.done[v], self.current) = (true, true, Some(v));
            self.parents[v] = path.iter().nth_back(1).copied();
            self.order.push(v);
            self.copy(None, Some(v), None)?;
            self.test_goal(&path, "remove")?;
            for (w, _) in self.rules.links(self.sample, v) {
                if mark != "never" && self.seen[w] {
                    self.copy(None, None, Some((v, w)))?;
                } else {
                    self.append(&[&path[..], &[w]].concat())?;
                }
            }
        }
        Some(())
    }

    fn append(&mut self, path: &[usize]) -> Option<()> {
        let (w, v) = (path[path.len() - 1], path.iter().nth_back(1).copied());
        self.list.push(path.into());
        self.seen[w] |= self.rules.mark == "add";
        if !self.done[w] {
            self.parents[w] = v;
        }
        self.copy(Some(w), None, v.map(|v| (v, w)))?;
        self.test_goal(path, "add")
    }

    fn dfs(&mut self, path: &[usize]) -> Option<()> {
        let (v, caller) = (path[path.len() - 1], path.iter().nth_back(1).copied());
        let edge = caller.map(|caller| (caller, v));
        (self.seen[v], self.parents[v]) = (true, caller);
        if self.test_goal(path, "add").is_none() {
            self.copy(None, None, edge);
            return None;
        }
        self.list.push(path.into());
        self.order.push(v);
        self.current = Some(v);
        self.copy(Some(v), None, edge)?;
        self.test_goal(path, "remove")?;
        for (w, _) in self.rules.links(self.sample, v) {
            if self.seen[w] {
                self.copy(None, None, Some((v, w)))?;
            } else {
                self.dfs(&[path, &[w]].concat())?;
            }
        }
        self.list.pop();
        self.finish_order.push(v);
        (self.done[v], self.current) = (true, caller);
        self.copy(None, Some(v), None)
    }

    fn test_goal(&mut self, path: &[usize], moment: &str) -> Option<()> {
        if self.rules.goal_test == moment && self.sample.goals.contains(path.last()?) {
            self.path = Some(path.into());
            return None;
        }
        Some(())
    }

    fn copy(&mut self, added: Option<usize>, removed: Option<usize>, edge: Option<(usize, usize)>) -> Option<()> {
        let name = |node: usize| self.sample.names[node].clone();
        let waiting: Vec<usize> = self.list.iter().map(|path| path[path.len() - 1]).collect();
        let state = |node| match () {
            () if self.current == Some(node) => NodeState::Current,
            () if self.rules.mark == "never" && waiting.contains(&node) => NodeState::Waiting,
            () if self.done[node] => NodeState::Done,
            () if self.seen[node] || waiting.contains(&node) => NodeState::Waiting,
            () => NodeState::Unseen,
        };
        let nodes = 0..self.seen.len();
        self.copies.push(StepCopy {
            list: self.sample.named(waiting.iter().copied()),
            added: added.map(name),
            removed: removed.map(name),
            current: self.current.map(name),
            edge: edge.map(|(from, to)| (name(from), name(to))),
            order: self.sample.named(self.order.iter().copied()),
            states: nodes.clone().map(|node| (name(node), state(node))).collect(),
            tree: nodes.filter_map(|node| Some((name(self.parents[node]?), name(node)))).collect(),
        });
        (self.rules.mark != "never" || self.copies.len() < MOST_STEPS).then_some(())
    }
}
