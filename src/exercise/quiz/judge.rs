//! How far a board is from making a good question.

use super::super::misconceptions::Misconception;
use super::super::{Exercise, check_fit};
use super::plan::Plan;
use crate::board::Board;
use crate::error::Result;
use crate::question::{Ask, Part};
use crate::search::heuristics::audit;
use crate::search::{GoalTest, Measure, Options, Problem, Setting, search, to_goal};
use crate::trace::EdgeClass;

/// A misconception that gets full marks costs 1. A blemish makes a question dull, and a flaw makes it unfit to set.
pub(super) const BLEMISH: usize = 8;
pub(super) const FLAW: usize = 1000;
const NO_ANSWER: usize = 1000 * FLAW;

/// Where one of these is given, a student who overlooks it should not get full marks.
const CONVENTIONS: [&str; 10] =
    ["neighbours", "reverse", "mark", "duplicates", "reopen", "goal-test", "restart", "moves", "heuristic", "hand"];

/// How good a graph's h is, where that is the question.
#[derive(Clone, Copy)]
pub(super) enum Trust {
    Consistent,
    OnlyAdmissible,
    Overestimates,
}

#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    pub plan: &'a Plan,
    /// What the [`answer_length`] must be.
    pub answer_length: Option<usize>,
    pub trust: Option<Trust>,
}

pub(super) struct Judged {
    pub penalty: usize,
    pub exercise: Result<Exercise>,
}

impl Judge<'_> {
    /// `None` as soon as the penalty is known to be over `limit`. An error is one that no other board would mend.
    pub fn judge(self, board: &Board, limit: usize) -> Result<Option<Judged>> {
        let problem = self.problem(board, &self.plan.options)?;
        check_fit(&problem, &self.plan.question)?;
        let mut penalty = self.of_board(&problem);
        if penalty > limit {
            return Ok(None);
        }
        let exercise = Exercise::of(problem, &self.plan.options, &self.plan.question);
        penalty += exercise.as_ref().map_or(NO_ANSWER, |exercise| self.of_search(exercise));
        match &exercise {
            // Until its flaws are mended, what a board catches does not matter.
            Ok(exercise) if penalty <= limit && penalty < FLAW => {
                let overlooked = CONVENTIONS.into_iter().filter(|name| self.may_be_overlooked(name, exercise));
                let room = (limit - penalty).saturating_add(1);
                penalty += missed(exercise).chain(overlooked.map(drop)).take(room).count();
            }
            _ => {}
        }
        Ok((penalty <= limit).then_some(Judged { penalty, exercise }))
    }

    fn problem(self, board: &Board, options: &Options) -> Result<Problem> {
        let problem = Problem::new(board, &options.clone().seed(0))?;
        let most_turns = self.plan.question.length.unwrap_or(0).max(2 * self.plan.nodes);
        let most_steps = if problem.spec().is_random() { 0 } else { 12 * most_turns as u32 };
        Ok(Problem { step_limit: problem.may_never_end().then_some(most_steps), ..problem })
    }

    /// Every node must have a part to play, and the goal should not be near.
    fn of_board(self, problem: &Problem) -> usize {
        let (plan, board, moves) = (self.plan, &problem.board, moves_from_start(problem));
        let mut is_used: Vec<bool> = moves.iter().map(Option::is_some).collect();
        let reached = is_used.iter().filter(|&&is_used| is_used).count();
        if plan.may_fall_apart() {
            for edge in board.nodes().flat_map(|node| problem.neighbours.edges_from(node)) {
                (is_used[edge.from as usize], is_used[edge.to as usize]) = (true, true);
            }
        }
        let unused = board.nodes().filter(|&node| !is_used[node as usize]).count();
        let to_goal = board.goals.first().and_then(|&goal| moves[goal as usize]).unwrap_or(usize::MAX);
        let is_a_stroll = !plan.spec().has_list() && to_goal < 2;
        let far = (plan.nodes / 2).min(plan.options.limit.map_or(3, |limit| limit.min(3) as usize));
        let blemishes = far.saturating_sub(to_goal) + (plan.nodes / 3).saturating_sub(reached);
        FLAW * (unused + usize::from(is_a_stroll) + self.of_estimates(problem)) + BLEMISH * blemishes
    }

    /// An h that is at fault is so in just one place, which has to be looked for.
    fn of_estimates(self, problem: &Problem) -> usize {
        let Some(trust) = self.trust else { return 0 };
        let nodes = audit(problem);
        let too_high = nodes.iter().filter(|node| !node.is_admissible()).count();
        let too_steep = nodes.iter().filter(|node| node.steep_edge.is_some()).count();
        let dead_ends = nodes.iter().filter(|node| node.true_cost.is_none()).count();
        dead_ends
            + match trust {
                Trust::Consistent => too_steep,
                Trust::OnlyAdmissible => too_high + too_steep.abs_diff(1),
                Trust::Overestimates => too_high.abs_diff(1),
            }
    }

    fn of_search(self, exercise: &Exercise) -> usize {
        let (plan, problem, turns) = (self.plan, exercise.problem(), order_length(exercise));
        let off = |wanted: Option<usize>, length| wanted.map_or(0, |wanted| wanted.abs_diff(length));
        let flaws = off(plan.question.length, turns) + off(self.answer_length, answer_length(exercise));
        if plan.spec().is_random() || !plan.question.kind_asked().follows_search {
            return FLAW * flaws;
        }
        let most = if plan.may_revisit() { 2 * plan.nodes } else { plan.nodes - usize::from(problem.seeks_goal()) };
        let ill_sized = turns.abs_diff(plan.question.length.unwrap_or(turns.clamp(plan.nodes / 2 + 1, most)));
        FLAW * flaws + BLEMISH * (ill_sized + dullness(exercise) + usize::from(disappoints(exercise)))
    }

    fn may_be_overlooked(self, convention: &str, exercise: &Exercise) -> bool {
        let mut options = self.plan.options.clone();
        Setting::ALL
            .iter()
            .filter(|setting| setting.name() == convention)
            .for_each(|setting| setting.reset(&mut options));
        let without = || Exercise::of(self.problem(&exercise.problem().board, &options)?, &options, &exercise.question);
        options != self.plan.options
            && !self.plan.spec().is_random()
            && without().is_ok_and(|other| exercise.accepts(&other.right.parts))
    }
}

/// One for each misconception that gets full marks. Any that is added later is left out, or seeds would change.
pub(super) fn missed(exercise: &Exercise) -> impl Iterator<Item = ()> {
    exercise.missed(|each| each as usize <= Misconception::Transposed as usize).map(drop)
}

/// How many things a student has to write.
pub(super) fn answer_length(exercise: &Exercise) -> usize {
    if exercise.trace.spec().is_random() {
        return order_length(exercise);
    }
    exercise.right.parts.iter().filter(|part| **part != Part::Nothing).count()
}

/// Of the right answer to `ask order`. For a random walk, that is the shortest.
fn order_length(exercise: &Exercise) -> usize {
    if exercise.trace.spec().is_random() {
        return exercise.some_walk().map_or(0, |walk| walk.len());
    }
    let is_found = exercise.trace.solution().findings.path.is_some();
    exercise.trace.order().len() + usize::from(is_found && exercise.problem().tests_goal(GoalTest::Add))
}

/// What the answer lacks.
fn dullness(exercise: &Exercise) -> usize {
    let is_absent = |class: &&EdgeClass| !exercise.right.parts.contains(&Part::Class(**class));
    match exercise.question.ask {
        Ask::EdgeClasses if exercise.problem().board.is_directed() => EdgeClass::ALL.iter().filter(is_absent).count(),
        Ask::EdgeClasses => usize::from(is_absent(&&EdgeClass::Back)),
        Ask::Cost | Ask::Expanded => 0,
        // Shorter answers would be shared by too many of a class.
        _ => 4_usize.saturating_sub(answer_length(exercise)),
    }
}

/// Whether the search misses its goal, or is led by an inconsistent h to a path that is not the cheapest.
fn disappoints(exercise: &Exercise) -> bool {
    let (problem, cost) = (exercise.problem(), exercise.trace.solution().path_cost());
    let could_be_misled = problem.board.grid().is_none()
        && problem.spec().has_heuristic()
        && problem.spec().promise == Some(Measure::Cost)
        && problem.tests_goal(GoalTest::Remove);
    problem.seeks_goal() && cost.is_none()
        || could_be_misled && cost != to_goal(problem, Measure::Cost)[problem.start as usize]
}

/// By node.
fn moves_from_start(problem: &Problem) -> Vec<Option<usize>> {
    let mut moves = vec![None; problem.board.size()];
    for way in search(problem.traversal()).ways() {
        moves[way.node as usize] = Some(way.distance.value() as usize);
    }
    moves
}
