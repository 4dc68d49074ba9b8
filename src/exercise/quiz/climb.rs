//! Changing a board a little at a time, and keeping each change that makes it no worse a question.

use super::super::Exercise;
use super::graph::Graph;
use super::judge::{BLEMISH, FLAW, Judge, Judged, Trust, answer_length};
use super::maze::Maze;
use super::plan::Plan;
use super::pool::{Gathering, LEEWAY, Pool};
use crate::board::Board;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::question::{Ask, BoardSort};
use crate::random::Random;

/// Some misconceptions cannot change some answers. So the climb ends after this many changes with no better board.
const PATIENCE: usize = 1000;
/// While the best board has a flaw, it goes on for this many.
const PATIENCE_WITH_FLAWS: usize = 10_000;
/// A board that has had a flaw or a blemish for this many changes is drawn afresh.
const RUT: usize = 400;
/// One change in so many may make the board a little worse, which is the way out of a dead end.
const DARING: usize = 12;
/// How many boards a pool has for each sort of h.
const BOARDS_PER_TRUST: usize = 16;

/// A board in a form that is easy to change.
pub(super) trait Sketch: Clone {
    fn draw(plan: &Plan, random: &mut Random) -> Self;
    fn change(&mut self, plan: &Plan, random: &mut Random);
    fn board(&self, plan: &Plan) -> Result<Board>;
}

pub(super) fn best_board(plan: &Plan, seed: u64) -> Result<Board> {
    let random = &mut Random::new(seed);
    let trust = trusts(plan)?.and_then(|trusts| random.pick(trusts.into_iter()));
    let judge = Judge { plan, answer_length: None, trust };
    match plan.sort {
        BoardSort::Maze => climb::<Maze>(judge, random)?.sketch.board(plan),
        _ => climb::<Graph>(judge, random)?.sketch.board(plan),
    }
}

/// The best board, and others as good whose answers differ but are as long.
pub(super) fn pool(plan: &Plan, seed: u64) -> Result<Pool> {
    let (judge, random) = (Judge { plan, answer_length: None, trust: None }, &mut Random::new(seed));
    let Some(trusts) = trusts(plan)? else {
        return if plan.sort == BoardSort::Maze {
            wander::<Maze>(judge, random)
        } else {
            wander::<Graph>(judge, random)
        };
    };
    let mut board = |trust| climb::<Graph>(Judge { trust: Some(trust), ..judge }, random)?.sketch.board(plan);
    let boards = trusts.into_iter().cycle().take(trusts.len() * BOARDS_PER_TRUST).map(&mut board);
    Ok(Pool::of(boards.collect::<Result<_>>()?))
}

/// A maze's letters go by reading order, so only another maze has another answer. This wanders off from one of the pool.
pub(super) fn own_maze(plan: &Plan, pool: &Pool, random: &mut Random) -> Result<Exercise> {
    /// So many changes to the answer make it unlikely that another student has it.
    const NEW_ANSWERS: usize = 3;
    const MOST_TRIES: usize = 60;
    let (vetted, judge) = (pool.pick(random), Judge { plan, answer_length: pool.length, trust: None });
    let (mut maze, mut own) = (Maze::of(&vetted.board, plan), vetted.exercise(&plan.options, &plan.question)?);
    let mut new_answers = 0;
    for _ in 0..MOST_TRIES {
        let mut changed = maze.clone();
        changed.change(plan, random);
        if let Some(Judged { exercise: Ok(exercise), .. }) = judge.judge(&changed.board(plan)?, pool.bar)? {
            new_answers += usize::from(exercise.key()? != own.key()?);
            (maze, own) = (changed, exercise);
        }
        if new_answers == NEW_ANSWERS {
            break;
        }
    }
    // The judge's own has a limit on its steps.
    Exercise::new(&own.problem().board, &plan.options, &plan.question)
}

/// For a question about h, the sorts of h that are dealt out. Half give yes, and half no.
fn trusts(plan: &Plan) -> Result<Option<[Trust; 4]>> {
    use Trust::{Consistent, OnlyAdmissible, Overestimates};
    match plan.question.ask {
        ask @ (Ask::Admissible | Ask::Consistent) if plan.sort == BoardSort::Maze => Err(Error::unsuitable(format!(
            "ask {} needs kind graph or digraph: on a maze, h follows one rule",
            ask.name()
        ))),
        // With no h to judge, the judge says why.
        _ if !plan.spec().has_heuristic() => Ok(None),
        Ask::Admissible => Ok(Some([Consistent, OnlyAdmissible, Overestimates, Overestimates])),
        Ask::Consistent => Ok(Some([Consistent, Consistent, OnlyAdmissible, Overestimates])),
        _ => Ok(None),
    }
}

struct Climber<S> {
    sketch: S,
    penalty: usize,
}

impl<S: Sketch> Climber<S> {
    /// Tries one change, and keeps it if the penalty gets no worse or is within the `bar`. `None` if it is not kept.
    fn step(&mut self, judge: Judge, bar: usize, random: &mut Random) -> Result<Option<Judged>> {
        let mut sketch = self.sketch.clone();
        sketch.change(judge.plan, random);
        if random.below(3) == 0 {
            sketch.change(judge.plan, random);
        }
        let dares = self.penalty < bar.saturating_add(LEEWAY) && random.below(DARING) == 0;
        let limit = self.penalty.saturating_add(dares.into()).max(if bar < FLAW { bar } else { 0 });
        let judged = judge.judge(&sketch.board(judge.plan)?, limit)?;
        if let Some(Judged { penalty, .. }) = judged {
            *self = Self { sketch, penalty };
        }
        Ok(judged)
    }
}

fn climb<S: Sketch>(judge: Judge, random: &mut Random) -> Result<Climber<S>> {
    let fresh = |random: &mut Random| Climber { sketch: S::draw(judge.plan, random), penalty: usize::MAX - 1 };
    let mut climber = fresh(random);
    let (mut best, mut refusal) = (Climber { sketch: climber.sketch.clone(), ..climber }, None);
    let mut idle = 0;
    while best.penalty > 0 && idle < if best.penalty < FLAW { PATIENCE } else { PATIENCE_WITH_FLAWS } {
        idle += 1;
        if idle % RUT == 0 && best.penalty >= BLEMISH {
            climber = fresh(random);
        }
        let judged = climber.step(judge, best.penalty, random)?;
        if let Some(Judged { penalty, exercise }) = judged.filter(|judged| judged.penalty < best.penalty) {
            (best, refusal, idle) = (Climber { sketch: climber.sketch.clone(), penalty }, exercise.err(), 0);
        }
    }
    if best.penalty < FLAW { Ok(best) } else { Err(refusal.unwrap_or_else(|| none_found(judge.plan))) }
}

fn wander<S: Sketch>(judge: Judge, random: &mut Random) -> Result<Pool> {
    let mut climber = climb::<S>(judge, random)?;
    let bar = climber.penalty;
    let first = judge.judge(&climber.sketch.board(judge.plan)?, bar)?.ok_or_else(|| none_found(judge.plan))?.exercise?;
    let judge = Judge { answer_length: Some(answer_length(&first)), ..judge };
    let mut gathering = Gathering::new(bar);
    gathering.add(&first, bar)?;
    let mut idle = 0;
    while !gathering.is_full() && idle < gathering.patience() {
        idle += 1;
        if let Some(Judged { penalty, exercise: Ok(exercise) }) = climber.step(judge, bar, random)? {
            let known = gathering.good_answers();
            gathering.add(&exercise, penalty)?;
            if gathering.good_answers() > known {
                idle = 0;
            }
        }
    }
    Ok(gathering.into_pool(judge.answer_length))
}

fn none_found(plan: &Plan) -> Error {
    let (sort, nodes, algorithm) = (plan.sort.name(), plan.nodes, plan.spec().phrase());
    Error::unsuitable(match plan.question.length {
        Some(length) => format!(
            "no {sort} of {nodes} nodes was found on which the order of {algorithm} has length {length}: change length \
             or nodes"
        ),
        None => format!("no {sort} of {nodes} nodes was found that suits this question: allow more nodes"),
    })
}
