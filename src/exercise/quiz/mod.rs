//! Questions from a seed, on which as few misconceptions as can be give the right answer.
//!
//! A `plan` says what board a question needs. A `maze` or a `graph` is drawn to it, and the `climb` changes that a
//! little at a time while the `judge` finds fault. A class has a `pool` of such boards. Each student's maze
//! climbs a little further from one, and each student's graph has its own `lettering`. Or they get `variants` of the lecturer's.
//!
//! A seed stands for its question in marks and links, so which board a seed gives must never change. That goes for
//! every number in this folder, and for the order in which random numbers are drawn.

mod climb;
mod first_release;
mod graph;
mod judge;
mod lettering;
mod maze;
mod plan;
mod pool;
#[cfg(target_arch = "wasm32")]
mod sorts;
mod variants;

pub(super) use pool::Pool;
#[cfg(target_arch = "wasm32")]
pub(crate) use sorts::sorts_for;

use super::Exercise;
use crate::error::{Error, Result};
use crate::formats::Document;
use crate::question::{BoardSort, Question};
use crate::random::{Random, fresh_seed};
use crate::search::{Options, Uses};
use plan::Plan;

const USUAL_LIMIT: u32 = 3;

/// A new exercise, from the seed in `options` or else a fresh one. Its title gives the seed.
///
/// The question's `kind` chooses a maze, a graph or a digraph that is made for what is asked. With no `kind`, a seed
/// keeps the maze that it gave in the first release, if it gave one. Whatever had to be chosen is in the document.
///
/// ```
/// use mazetrace::{Algorithm, Exercise, Options, Question};
///
/// let question = Question::default().with("kind", "graph")?.with("length", "7")?;
/// let saved = mazetrace::read(&mazetrace::quiz(&Options::new(Algorithm::Bfs).seed(1), &question)?.to_json())?;
/// let exercise = Exercise::new(&saved.board, &saved.options, &question)?;
/// assert_eq!(exercise.check(&exercise.key()?).answer.len(), 7);
/// # Ok::<(), mazetrace::Error>(())
/// ```
///
/// # Errors
/// If the question does not fit the algorithm or the kind of board, or no board of that size and length is found.
pub fn quiz(options: &Options, question: &Question) -> std::result::Result<Document, Error> {
    if options.start.is_some() || !options.goals.is_empty() {
        return Err(Error::unsuitable("a quiz chooses its own start and goal"));
    }
    if question.vary.is_some() {
        return Err(Error::unsuitable("vary needs a graph of your own to vary"));
    }
    let seed = options.seed.or(question.personal).map_or_else(fresh_seed, Ok)?;
    let limit = options.limit.or(options.algorithm.spec().uses(Uses::Limit).then_some(USUAL_LIMIT));
    let options = Options { seed: None, limit, ..options.clone() };
    let (exercise, seed) = if let Some(exercise) = first_release::exercise(&options, question, seed) {
        (exercise, seed)
    } else {
        // The board of an assignment is the first of its pool, so it shows that every student can have one.
        let (plan, seed) = (Plan::filled_in(&options, question), question.personal.unwrap_or(seed));
        (Exercise::new(&climb::best_board(&plan, seed)?, &plan.options, &plan.question)?, seed)
    };
    let kind = if question.personal.is_some() { "assignment" } else { "question" };
    Ok(exercise.document().titled(&format!("{}, {kind} {seed}", options.algorithm.title())))
}

/// One student's copy of an exercise. It fails for every student or for none, but for a blank id.
pub(super) fn for_student(exercise: &Exercise, student: &str) -> Result<Exercise> {
    let options = exercise.search_options();
    let question = Question { personal: None, vary: None, ..exercise.question.clone() };
    let as_it_is = || Exercise::new(&exercise.problem().board, &options, &question);
    let Some(assignment) = exercise.question.personal else { return as_it_is() };
    let seed = seed_of(assignment, student)?;
    let random = &mut Random::new(seed);
    if let Some(vary) = exercise.question.vary {
        let original = as_it_is()?;
        let pool = exercise.pool.get_or_init(|| variants::pool(&original, vary, assignment));
        return variants::own(&original, vary, pool.as_ref().map_err(Error::clone)?, random);
    }
    if let Some(own) = first_release::exercise(&options, &question, seed) {
        return Ok(own);
    }
    let plan = Plan::new(&options, &question);
    match exercise.pool.get_or_init(|| climb::pool(&plan, assignment)) {
        Ok(pool) if plan.sort == BoardSort::Maze => climb::own_maze(&plan, pool, random),
        Ok(pool) => lettering::own(pool.pick(random), random)?.exercise(&options, &question),
        // The first release may have given other students a question.
        Err(_) if question.kind.is_none() && exercise.problem().board.grid().is_some() => as_it_is(),
        Err(why) => Err(why.clone().within("no board can be generated for each student")),
    }
}

/// Case, and spaces round the id, do not count.
fn seed_of(assignment: u64, student: &str) -> Result<u64> {
    let id = student.trim().to_lowercase();
    if id.is_empty() {
        return Err(Error::unsuitable("each student has a question of their own, so a student id is needed"));
    }
    // FNV-1a, which unlike the standard library's hashes is the same for ever.
    let bytes = assignment.to_le_bytes().into_iter().chain(id.bytes());
    Ok(bytes.fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)))
}

/// The numbers below `count`, in any order.
fn shuffled(count: usize, random: &mut Random) -> Vec<usize> {
    let mut left: Vec<usize> = (0..count).collect();
    std::iter::from_fn(|| random.take(&mut left)).collect()
}
