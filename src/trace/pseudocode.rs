//! The algorithm as it is written on the board. It changes with the conventions.

use super::Moment;
use crate::search::{Algorithm, Event, GoalTest, ListKind, Mark, Problem};

/// Which steps light a line up.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    None,
    Begin,
    Restart,
    Take,
    Skip,
    Test,
    Add,
    Replace,
    CutOff,
    Return,
    Goal,
}

pub(crate) struct Pseudocode(Vec<(Role, &'static str)>);

/// A line, and whether the conventions call for it.
type Row = (bool, Role, &'static str);

impl Pseudocode {
    pub fn of(problem: &Problem) -> Self {
        let rows = match problem.options.algorithm.list() {
            ListKind::Queue | ListKind::Stack => list(problem),
            ListKind::PriorityQueue => best_first(problem),
            ListKind::CallStack => recursion(problem),
            ListKind::Trail => walk(problem),
        };
        Self(rows.into_iter().filter(|(wanted, ..)| *wanted).map(|(_, role, text)| (role, text)).collect())
    }

    pub fn lines(&self) -> Vec<&'static str> {
        self.0.iter().map(|(_, text)| *text).collect()
    }

    /// The index of the line that a step carries out.
    pub fn live_line(&self, moment: &Moment) -> usize {
        let role = match moment.event {
            _ if moment.step == 0 => Role::Begin,
            Event::Move(_) => Role::Take,
            Event::Begin(_) => Role::Restart,
            _ if moment.path().is_some() => Role::Goal,
            Event::Call(_) if moment.look().is_none() => Role::Restart,
            Event::Remove(_) => Role::Take,
            Event::Skip(_) => Role::Skip,
            Event::Add(_) | Event::Call(_) | Event::SpotGoal(_) => Role::Add,
            Event::AlreadySeen(_) => Role::Test,
            Event::Replace(_) | Event::NoCheaper(_) => Role::Replace,
            Event::CutOff(_) => Role::CutOff,
            Event::Return(_) => Role::Return,
        };
        self.0.iter().position(|(line, _)| *line == role).unwrap_or(0)
    }
}

fn tests_goal(problem: &Problem, moment: GoalTest) -> bool {
    problem.seeks_goal() && problem.options.goal_test == moment
}

fn list(problem: &Problem) -> Vec<Row> {
    let is_queue = problem.options.algorithm == Algorithm::Bfs;
    let [on_add, on_remove, never] = [Mark::Add, Mark::Remove, Mark::Never].map(|mark| problem.options.mark == mark);
    let stops_on_add = tests_goal(problem, GoalTest::Add);
    vec![
        (on_add, Role::Begin, "L ← [start], mark start"),
        (!on_add, Role::Begin, "L ← [start]"),
        (true, Role::None, "while L is not empty:"),
        (is_queue, Role::Take, "  v ← remove the front of L"),
        (!is_queue, Role::Take, "  v ← remove the top of L"),
        (on_remove, Role::Skip, "  if v is marked: skip it"),
        (on_remove, Role::None, "  mark v"),
        (tests_goal(problem, GoalTest::Remove), Role::Goal, "  if v is a goal: stop"),
        (true, Role::None, "  for each neighbour w of v:"),
        (!never, Role::Test, "    if w is not marked:"),
        (on_add, Role::Add, "      add w to L, mark w"),
        (on_remove, Role::Add, "      add w to L"),
        (never, Role::Add, "    add w to L"),
        (stops_on_add && !never, Role::Goal, "      if w is a goal: stop"),
        (stops_on_add && never, Role::Goal, "    if w is a goal: stop"),
        (problem.options.restart, Role::Restart, "repeat from the first unseen node"),
    ]
}

fn best_first(problem: &Problem) -> Vec<Row> {
    let algorithm = problem.options.algorithm;
    let (closes, improved) = (problem.options.mark != Mark::Never, algorithm == Algorithm::WallCountingImproved);
    let least = match algorithm {
        Algorithm::Dijkstra => "  v ← remove the least g from L",
        Algorithm::Greedy => "  v ← remove the least h from L",
        _ => "  v ← remove the least g + h from L",
    };
    vec![
        (true, Role::Begin, "L ← [start]"),
        (true, Role::None, "while L is not empty:"),
        (true, Role::Take, least),
        (tests_goal(problem, GoalTest::Remove), Role::Goal, "  if v is a goal: stop"),
        (algorithm.counts_walls() && !improved, Role::None, "  note the walls around v"),
        (improved, Role::None, "  block v, update every h in L"),
        (true, Role::None, "  for each neighbour w of v:"),
        (closes, Role::Test, "    if w has had its turn: skip it"),
        (closes, Role::Replace, "    if w is in L: keep the lower g"),
        (algorithm.counts_walls(), Role::CutOff, "    else if w has no route: drop it"),
        (closes, Role::Add, "    else: add w to L"),
        (!closes, Role::Add, "    add w to L"),
        (tests_goal(problem, GoalTest::Add), Role::Goal, "    if w is a goal: stop"),
        (problem.options.restart, Role::Restart, "repeat from the first unseen node"),
    ]
}

fn recursion(problem: &Problem) -> Vec<Row> {
    vec![
        (true, Role::None, "def dfs(v):"),
        (true, Role::None, "  mark v"),
        (tests_goal(problem, GoalTest::Remove), Role::Goal, "  if v is a goal: stop"),
        (true, Role::None, "  for each neighbour w of v:"),
        (true, Role::Test, "    if w is not marked:"),
        (tests_goal(problem, GoalTest::Add), Role::Goal, "      if w is a goal: stop"),
        (true, Role::Add, "      dfs(w)"),
        (true, Role::Return, "  return"),
        (true, Role::Begin, "dfs(start)"),
        (problem.options.restart, Role::Restart, "repeat from the first unseen node"),
    ]
}

fn walk(problem: &Problem) -> Vec<Row> {
    let remembers = problem.options.algorithm == Algorithm::RememberingWalk;
    vec![
        (!remembers, Role::Begin, "v ← start"),
        (remembers, Role::Begin, "v ← start, mark v"),
        (problem.seeks_goal(), Role::None, "while v is not a goal:"),
        (!problem.seeks_goal(), Role::None, "until all is explored:"),
        (!remembers, Role::Take, "  v ← a random neighbour of v"),
        (remembers, Role::Take, "  v ← a random unmarked neighbour of v"),
        (remembers, Role::None, "  mark v"),
    ]
}
