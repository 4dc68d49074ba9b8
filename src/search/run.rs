//! The bookkeeping that all the searches share, so that their loops need hold only their pseudocode.

use std::ops::ControlFlow::{self, Break, Continue};

use super::pace::{self, Progress, Watch};
use super::solution::Findings;
use super::{Entry, Event, GoalTest, Mark, Observer, Outcome, Problem, Score, Tree};
use crate::board::Node;
use crate::limits;

/// Why a search ended before it ran out of nodes.
pub(super) enum Stop {
    /// With the path.
    Found(Vec<Node>),
    Stuck,
    StepLimit,
}

/// In a search, `?` means "unless this ends the search".
pub(super) type Flow<T = ()> = ControlFlow<Stop, T>;

pub(super) struct Run<'a, O> {
    pub problem: &'a Problem,
    pub tree: Tree,
    /// By entry, in a best-first search.
    pub scores: Vec<Score>,
    /// The nodes removed, called or walked to.
    pub order: Vec<Node>,
    /// The nodes whose calls have returned.
    pub finish_order: Vec<Node>,
    seen: Box<[bool]>,
    /// No node before this one is unseen, so restarts take linear time in all.
    first_unseen: Node,
    steps: u32,
    /// One more than the number of the last step that is allowed.
    most_steps: u32,
    next_pause: u32,
    watch: Watch<'a>,
    observer: &'a mut O,
}

impl<'a, O: Observer> Run<'a, O> {
    pub fn new(problem: &'a Problem, observer: &'a mut O, watch: Watch<'a>) -> Self {
        let size = problem.board.size();
        let may_never_end = problem.options.algorithm.is_walk() || problem.options.mark == Mark::Never;
        let step_limit = problem.step_limit.or(may_never_end.then_some(limits::STEPS));
        let most_steps = step_limit.map_or(u32::MAX, |limit| limit.min(limits::STEPS) + 1);
        let room = size.min(most_steps as usize);
        Self {
            problem,
            tree: Tree::with_capacity(if problem.options.algorithm.is_walk() { 0 } else { room }),
            scores: Vec::with_capacity(if problem.options.algorithm.is_best_first() { room } else { 0 }),
            order: Vec::with_capacity(room),
            finish_order: Vec::new(),
            seen: vec![false; size].into(),
            first_unseen: 0,
            steps: 0,
            most_steps,
            next_pause: stride(problem),
            watch,
            observer,
        }
    }

    /// Reports one step, if the limit allows another.
    #[inline(always)]
    pub fn step(&mut self, event: Event) -> Flow {
        if self.steps == self.most_steps {
            return Break(Stop::StepLimit);
        }
        self.steps += 1;
        self.observer.observe(event);
        Continue(())
    }

    /// A step that puts a new entry in the search tree.
    #[inline(always)]
    pub fn step_to(&mut self, node: Node, parent: Option<Entry>, event: impl Fn(Entry) -> Event) -> Flow<Entry> {
        self.step(event(self.tree.len() as Entry))?;
        Continue(self.tree.add(node, parent))
    }

    /// The neighbours of `node` to look at. If no one would see a look at a marked one, it may be left out.
    #[inline(always)]
    pub fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> + use<'a, O> {
        let may_leave_out = !O::SEES_ALL && self.problem.options.mark != Mark::Never;
        self.problem.neighbours.unmarked_of(node, if may_leave_out { &self.seen } else { &[] })
    }

    #[inline]
    pub fn is_pause_due(&self) -> bool {
        self.steps >= self.next_pause
    }

    pub async fn pause(&mut self) {
        self.next_pause = self.steps + stride(self.problem);
        let share = match self.most_steps {
            u32::MAX => self.order.len() as f64 / self.seen.len() as f64,
            most => f64::from(self.steps) / f64::from(most),
        };
        self.watch.inspect(|watch| watch.set(Progress { steps: self.steps, share }));
        pace::pause().await;
    }

    #[inline(always)]
    pub fn mark(&mut self, node: Node) {
        self.seen[node as usize] = true;
    }

    #[inline(always)]
    pub fn is_marked(&self, node: Node) -> bool {
        self.seen[node as usize]
    }

    /// Ends the search if `entry` is a goal and goals are tested at this `moment`.
    #[inline(always)]
    pub fn test_goal(&self, entry: Entry, moment: GoalTest) -> Flow {
        if self.problem.stops_at(self.tree.node(entry), moment) {
            return Break(Stop::Found(self.tree.path_to(entry)));
        }
        Continue(())
    }

    /// The start; then, if the search restarts, each first node that is still unseen.
    pub fn next_root(&mut self) -> Option<Node> {
        if self.tree.len() == 0 {
            return Some(self.problem.start);
        }
        if !self.problem.options.restart {
            return None;
        }
        let board = &self.problem.board;
        self.first_unseen =
            (self.first_unseen..board.size() as Node).find(|&node| board.is_open(node) && !self.is_marked(node))?;
        Some(self.first_unseen)
    }

    pub fn finish(self, flow: Flow) -> Findings {
        let (outcome, path) = match flow {
            Break(Stop::Found(path)) => (Outcome::Found, Some(path)),
            Break(Stop::Stuck) => (Outcome::Stuck, None),
            Break(Stop::StepLimit) => (Outcome::StepLimit, None),
            Continue(()) if self.problem.seeks_goal() => (Outcome::NoPath, None),
            Continue(()) => (Outcome::Explored, None),
        };
        Findings {
            outcome,
            path,
            order: self.order,
            finish_order: self.finish_order,
            tree: self.tree,
            scores: self.scores,
        }
    }
}

/// The steps between pauses. Even an unwatched search pauses, since a browser moves a function to its faster code only
/// on entering it.
fn stride(problem: &Problem) -> u32 {
    // One step of wall-counting can search the whole board.
    if problem.options.algorithm.counts_walls() { 16 } else { 8192 }
}
