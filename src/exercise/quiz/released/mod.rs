//! What a stored seed stands for if it names no generator: the `first` release's maze where that gave one, and otherwise
//! the `second` release's board. Nothing new is made here, and nothing here may change.

mod first;
mod second;

use super::class::{Asking, Class, own_generated};
use super::judge::Judge;
use super::plan::Plan;
use super::size::Size;
use super::variants::Variants;
use crate::board::Board;
use crate::error::Result;
use crate::exercise::Exercise;
use crate::question::Question;
use crate::random::Random;
use crate::search::Options;

/// With the seed that its title gives.
pub(super) fn exercise(options: &Options, question: &Question, seed: u64) -> Result<(Exercise, u64)> {
    if let Some(exercise) = first::exercise(options, question, seed) {
        return Ok((exercise, seed));
    }
    let (plan, seed) = (Plan::filled_in(options, question), question.personal.unwrap_or(seed));
    Ok((Exercise::new(&second::board(&plan, seed)?, &plan.options, &plan.question)?, seed))
}

/// The first question chooses the student's board. If a later one cannot be asked on it, they get the lecturer's.
pub(super) fn deal(class: &Class, student: u64) -> Result<Vec<Exercise>> {
    let ask = |exercise: &&Exercise, board: &Board| Asking::by_turn(exercise).on(board);
    let first = own(class, student)?;
    match class.sharing[1..].iter().map(|later| ask(later, &first.problem().board)).collect::<Result<Vec<_>>>() {
        Ok(later) => Ok(std::iter::once(first).chain(later).collect()),
        Err(_) => class.sharing.iter().map(|exercise| ask(exercise, class.board())).collect(),
    }
}

fn own(class: &Class, student: u64) -> Result<Exercise> {
    let (askings, random) = (&class.askings[..1], &mut Random::new(student));
    let Asking { options, question } = &askings[0];
    if let Some(vary) = class.vary() {
        let variants = Variants { board: class.board(), askings, vary, vetting: second::VETTING };
        let pool = class.pool(|| variants.pool(Size::of_answer, class.seed))?;
        return Ok(variants.own(pool, random)?.swap_remove(0));
    }
    if let Some(own) = first::exercise(options, question, student) {
        return Ok(own);
    }
    let plan = Plan::new(options, question);
    match class.pool(|| second::pool(&plan, class.seed)) {
        Ok(pool) => Ok(own_generated(Judge::new(&plan, second::VETTING), pool, askings, random)?.swap_remove(0)),
        // The first release may have given other students a question.
        Err(_) if question.kind.is_none() && class.board().grid().is_some() => askings[0].on(class.board()),
        Err(why) => Err(why.within("no board can be generated for each student")),
    }
}
