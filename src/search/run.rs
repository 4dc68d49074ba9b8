//! The bookkeeping that all the searches share, so that their loops need hold only their pseudocode.

use std::ops::ControlFlow::{self, Break, Continue};

use super::pace::{Pace, Pause, Watch};
use super::solution::Findings;
use super::{Branch, Entry, Event, GoalTest, ListKind, Marking, Marks, Observer, Outcome, Problem, Reached, Score};
use crate::board::{Cost, Node};

/// Why a search ended before it ran out of nodes.
pub(crate) enum Stop {
    /// With the path.
    Found(Vec<Node>),
    Explored,
    Stuck,
    DepthLimit,
    StepLimit,
}

/// In a search, `?` means "unless this ends the search".
pub(crate) type Flow<T = ()> = ControlFlow<Stop, T>;

/// A search under way.
pub(crate) struct Run<'a, O> {
    pub problem: &'a Problem,
    pub(super) findings: Findings,
    /// No node before this one is unseen, so restarts take linear time in all.
    first_unseen: Node,
    notes_turns: bool,
    /// If so, marked neighbours matter, and every step counts towards the limit.
    may_revisit: bool,
    pace: Pace<'a>,
    observer: &'a mut O,
}

impl<'a, O: Observer> Run<'a, O> {
    pub(super) fn new(problem: &'a Problem, observer: &'a mut O, watch: Watch<'a>) -> Self {
        let pace = Pace::new(problem, watch);
        let findings = Findings::with_room(problem.spec(), problem.board.size().min(pace.most_steps()));
        // Under recursion every entry has its turn at once.
        let notes_turns = problem.has_copies() && problem.spec().list != ListKind::CallStack;
        let may_revisit = problem.may_revisit();
        Self { problem, findings, first_unseen: 0, notes_turns, may_revisit, pace, observer }
    }

    /// Reports one step, if the limit allows another.
    #[inline(always)]
    pub fn step(&mut self, event: Event) -> Flow {
        if !self.pace.count_step() {
            return Break(Stop::StepLimit);
        }
        self.observer.observe(event);
        Continue(())
    }

    /// The start; then, if the search restarts, each first node that is still unseen.
    pub fn next_root(&mut self, marks: &Marks<impl Marking>) -> Option<Node> {
        if self.findings.tree.len() == 0 {
            return Some(self.problem.start);
        }
        if !self.problem.options.restart {
            return None;
        }
        let board = &self.problem.board;
        self.first_unseen =
            (self.first_unseen..board.size() as Node).find(|&node| board.is_open(node) && !marks.is_marked(node))?;
        Some(self.first_unseen)
    }

    /// `L ← [root]`
    pub fn begin(&mut self, root: Node) -> Flow<Reached> {
        self.join(root, None, None, Event::Begin)
    }

    /// `add w to L`, as a neighbour of `v`.
    #[inline(always)]
    pub fn add(&mut self, w: Node, v: Reached) -> Flow<Reached> {
        self.join(w, Some(v), None, Event::Add)
    }

    /// The neighbour `w` has been seen already.
    #[inline(always)]
    pub fn pass(&mut self, w: Node) -> Flow {
        self.step(Event::AlreadySeen(w))
    }

    /// `v` has been removed from L, and has its turn.
    #[inline(always)]
    pub fn take(&mut self, v: Reached) -> Flow {
        self.step(Event::Remove(v.entry))?;
        self.give_turn(v)
    }

    /// `v` has been removed from L, and is thrown away.
    #[inline(always)]
    pub fn skip(&mut self, v: Reached) -> Flow {
        self.step(Event::Skip(v.entry))
    }

    /// The neighbours of `v`. If no one would know of a look at one that is `marked`, it may be left out.
    #[inline(always)]
    pub fn neighbours(&self, v: Reached, marked: &[bool]) -> impl Iterator<Item = Node> + use<'a, O> {
        self.problem.neighbours.except(v.node, self.to_leave_out(marked))
    }

    /// As [`neighbours`](Self::neighbours), each with what it costs to move there.
    #[inline(always)]
    pub fn ways_on(&self, v: Reached, marked: &[bool]) -> impl Iterator<Item = (Node, Cost)> + use<'a, O> {
        self.problem.neighbours.with_costs_except(v.node, self.to_leave_out(marked))
    }

    #[inline(always)]
    fn to_leave_out<'m>(&self, marked: &'m [bool]) -> &'m [bool] {
        if O::SEES_ALL || self.may_revisit { &[] } else { marked }
    }

    /// The score that an entry joined with.
    #[inline(always)]
    pub fn score(&self, entry: Entry) -> Score {
        self.findings.scores[entry as usize]
    }

    /// Now and then, lets a page show the search's progress or cancel it.
    #[inline(always)]
    pub fn pause(&mut self) -> Pause {
        self.pace.pause(|| self.findings.order.len() as f64 / self.problem.board.size() as f64)
    }

    /// The way from the start to `v`.
    #[inline(always)]
    pub fn branch(&self, v: Reached) -> Branch<'_> {
        Branch { tree: &self.findings.tree, tip: v.entry }
    }

    /// A step that puts a new entry in the search tree. Either every entry of a search has a score, or none has.
    #[inline(always)]
    pub(super) fn join(
        &mut self,
        node: Node,
        parent: Option<Reached>,
        score: Option<Score>,
        event: impl Fn(Entry) -> Event,
    ) -> Flow<Reached> {
        self.step(event(self.findings.tree.len() as Entry))?;
        let entry = self.findings.tree.add(node, parent.map(|parent| parent.entry));
        if let Some(score) = score {
            self.findings.scores.push(score);
        }
        self.test_goal(Reached { node, entry }, GoalTest::Add)
    }

    /// Puts `v` in the order.
    #[inline(always)]
    pub(super) fn give_turn(&mut self, v: Reached) -> Flow {
        self.findings.order.push(v.node);
        if self.notes_turns {
            self.findings.turns.push(v.entry);
        }
        self.test_goal(v, GoalTest::Remove).map_continue(drop)
    }

    /// Ends the search if `reached` is a goal and goals are tested at this `moment`.
    #[inline(always)]
    fn test_goal(&self, reached: Reached, moment: GoalTest) -> Flow<Reached> {
        if self.problem.stops_at(reached.node, moment) {
            return Break(Stop::Found(self.findings.tree.path_to(reached.entry)));
        }
        Continue(reached)
    }

    pub(super) fn finish(self, flow: Flow) -> Findings {
        let (outcome, path) = match flow {
            Break(Stop::Found(path)) => (Outcome::Found, Some(path)),
            Break(Stop::Stuck) => (Outcome::Stuck, None),
            Break(Stop::DepthLimit) => (Outcome::DepthLimit, None),
            Break(Stop::StepLimit) => (Outcome::StepLimit, None),
            Continue(()) if self.problem.seeks_goal() => (Outcome::NoPath, None),
            Continue(()) | Break(Stop::Explored) => (Outcome::Explored, None),
        };
        Findings { outcome, path, ..self.findings }
    }
}
