//! The boards that seeds gave in the second release. People have stored those seeds, so nothing here may change.

use super::super::climb::{Climber, LEEWAY, Sketch};
use super::super::graph::Graph;
use super::super::judge::{Judge, Trust};
use super::super::maze::Maze;
use super::super::plan::Plan;
use super::super::pool::Pool;
use super::super::size::Size;
use super::super::vetting::Vetting;
use crate::board::Board;
use crate::error::Result;
use crate::question::BoardSort;
use crate::random::Random;

pub(super) const VETTING: Vetting = Vetting::OF_SECOND_RELEASE;
const PATIENCE: usize = 1000;
const BOARDS_PER_TRUST: usize = 16;

pub(super) fn board(plan: &Plan, seed: u64) -> Result<Board> {
    let random = &mut Random::new(seed);
    let trust = Trust::dealt_for(plan)?.and_then(|trusts| random.pick(trusts.into_iter()));
    let judge = Judge { trust, ..Judge::new(plan, VETTING) };
    match plan.sort {
        BoardSort::Maze => best::<Maze>(judge, random)?.sketch.board(plan),
        _ => best::<Graph>(judge, random)?.sketch.board(plan),
    }
}

pub(super) fn pool(plan: &Plan, seed: u64) -> Result<Pool> {
    let (judge, random) = (Judge::new(plan, VETTING), &mut Random::new(seed));
    match Trust::dealt_for(plan)? {
        None if plan.sort == BoardSort::Maze => round_the_best::<Maze>(judge, random),
        None => round_the_best::<Graph>(judge, random),
        Some(trusts) => {
            let board = |trust| best::<Graph>(Judge { trust: Some(trust), ..judge }, random)?.sketch.board(plan);
            let boards = trusts.into_iter().cycle().take(trusts.len() * BOARDS_PER_TRUST).map(board);
            Ok(Pool::of(boards.collect::<Result<_>>()?, None))
        }
    }
}

fn best<S: Sketch>(judge: Judge, random: &mut Random) -> Result<Climber<S>> {
    Climber::fresh(judge.plan, random).climb(judge, PATIENCE, random)
}

fn round_the_best<S: Sketch>(judge: Judge, random: &mut Random) -> Result<Pool> {
    let best = best::<S>(judge, random)?;
    let sizes = best.judged(judge)?.exercises?.iter().map(Size::of_answer).collect();
    best.wander(judge, sizes, LEEWAY, random)
}
