//! Changing a board a little at a time, and keeping each change that makes it no worse a question.

use super::judge::{BLEMISH, FLAW, Judge, Judged};
use super::maze::Maze;
use super::plan::Plan;
use super::pool::{Gathering, Pool, answers};
use super::size::Size;
use crate::board::Board;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::random::Random;

/// While the best board has a flaw, a climb goes on for this many changes with no better one.
const PATIENCE_WITH_FLAWS: usize = 10_000;
/// A board that has had a flaw or a blemish for this many changes is drawn afresh.
const RUT: usize = 400;
/// One change in so many may make the board a little worse, which is the way out of a dead end.
const DARING: usize = 12;
/// By so many misconceptions, and no more.
pub(super) const LEEWAY: usize = 2;

/// A board in a form that is easy to change.
pub(super) trait Sketch: Clone {
    fn draw(plan: &Plan, random: &mut Random) -> Self;
    fn change(&mut self, plan: &Plan, random: &mut Random);
    fn board(&self, plan: &Plan) -> Result<Board>;
}

#[derive(Clone)]
pub(super) struct Climber<S> {
    pub sketch: S,
    pub penalty: usize,
}

impl<S: Sketch> Climber<S> {
    /// On a new board, which any change will improve on.
    pub fn fresh(plan: &Plan, random: &mut Random) -> Self {
        Self { sketch: S::draw(plan, random), penalty: usize::MAX - 1 }
    }

    /// The same board, before another judge.
    pub fn before(self, judge: Judge) -> Result<Self> {
        Ok(Self { penalty: self.judged(judge)?.penalty, ..self })
    }

    pub fn judged(&self, judge: Judge) -> Result<Judged> {
        judge.judge(&self.sketch.board(judge.plan)?, usize::MAX)?.ok_or_else(|| none_found(judge.plan))
    }

    /// The best board on the way. Some misconceptions cannot change some answers, so the climb ends after `patience`
    /// changes with no better one.
    pub fn climb(mut self, judge: Judge, patience: usize, random: &mut Random) -> Result<Self> {
        let (mut best, mut refusal, mut idle) = (self.clone(), None, 0);
        while best.penalty > 0 && idle < if best.penalty < FLAW { patience } else { PATIENCE_WITH_FLAWS } {
            idle += 1;
            if idle % RUT == 0 && best.penalty >= BLEMISH {
                self = Self::fresh(judge.plan, random);
            }
            let judged = self.step(judge, best.penalty, LEEWAY, random)?;
            if let Some(Judged { exercises, .. }) = judged.filter(|judged| judged.penalty < best.penalty) {
                (best, refusal, idle) = (self.clone(), exercises.err(), 0);
            }
        }
        if best.penalty < FLAW { Ok(best) } else { Err(refusal.unwrap_or_else(|| none_found(judge.plan))) }
    }

    /// This board, and others of those `sizes` whose answers differ. None is worse than it by more than `leeway`.
    pub fn wander(mut self, judge: Judge, sizes: Vec<Size>, leeway: usize, random: &mut Random) -> Result<Pool> {
        let (judge, bar) = (Judge { sizes: &sizes, ..judge }, self.penalty);
        let mut gathering = Gathering::new(bar);
        gathering.add(&self.judged(judge)?.exercises?, bar)?;
        let mut idle = 0;
        while !gathering.is_full() && idle < gathering.patience() {
            idle += 1;
            if let Some(Judged { penalty, exercises: Ok(exercises) }) = self.step(judge, bar, leeway, random)? {
                let known = gathering.good_answers();
                gathering.add(&exercises, penalty)?;
                if gathering.good_answers() > known {
                    idle = 0;
                }
            }
        }
        Ok(gathering.into_pool(sizes))
    }

    /// Tries one change, and keeps it if the penalty gets no worse or is within the `bar`. `None` if it is not kept.
    fn step(&mut self, judge: Judge, bar: usize, leeway: usize, random: &mut Random) -> Result<Option<Judged>> {
        let mut sketch = self.sketch.clone();
        sketch.change(judge.plan, random);
        if random.below(3) == 0 {
            sketch.change(judge.plan, random);
        }
        let dares = self.penalty < bar.saturating_add(leeway) && random.below(DARING) == 0;
        let limit = self.penalty.saturating_add(dares.into()).max(if bar < FLAW { bar } else { 0 });
        let judged = judge.judge(&sketch.board(judge.plan)?, limit)?;
        if let Some(Judged { penalty, .. }) = judged {
            *self = Self { sketch, penalty };
        }
        Ok(judged)
    }
}

/// A maze's letters go by reading order, so only another maze has another answer. This wanders off from one of the pool.
pub(super) fn own_maze(judge: Judge, pool: &Pool, random: &mut Random) -> Result<Board> {
    /// So many changes to the answer make it unlikely that another student has it.
    const NEW_ANSWERS: usize = 3;
    const MOST_TRIES: usize = 60;
    let (vetted, judge) = (pool.pick(random), Judge { sizes: &pool.sizes, ..judge });
    let (mut maze, mut answer) = (Maze::of(&vetted.board, judge.plan), vetted.answers.clone());
    let mut new_answers = 0;
    for _ in 0..MOST_TRIES {
        let mut changed = maze.clone();
        changed.change(judge.plan, random);
        if let Some(Judged { exercises: Ok(exercises), .. }) = judge.judge(&changed.board(judge.plan)?, pool.bar)? {
            let new = answers(&exercises)?;
            new_answers += usize::from(new != answer);
            (maze, answer) = (changed, new);
        }
        if new_answers == NEW_ANSWERS {
            break;
        }
    }
    maze.board(judge.plan)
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
