//! Questions from a seed, on which no known misconception gives the right answer.
//!
//! A seed stands for its question in marks and links, so which board a seed gives must never change. A misconception
//! that is added later must therefore be left out of the test that a board has to pass here.

use super::Exercise;
use super::misconceptions::Misconception;
use crate::board::{Board, Grid, Node, SOLID, Shape, Side, Walls};
use crate::error::{Error, Result};
use crate::formats::Document;
use crate::question::Question;
use crate::random::{Random, fresh_seed};
use crate::search::{Options, Problem, Ties, Uses};

const USUAL_NODES: usize = 12;
const USUAL_LIMIT: u32 = 3;
const ATTEMPTS: usize = 20_000;
/// A tree search of more steps than this is no exercise.
const MOST_STEPS: u32 = 120;

/// A new exercise, from the seed in `options` or else a fresh one. Its title gives the seed.
///
/// # Errors
/// If the question does not fit the algorithm, or no maze of that size tells all its misconceptions apart.
pub fn quiz(options: &Options, question: &Question) -> std::result::Result<Document, Error> {
    if options.start.is_some() || !options.goals.is_empty() {
        return Err(Error::unsuitable("a quiz chooses its own start and goal"));
    }
    let seed = options.seed.or(question.personal).map_or_else(fresh_seed, Ok)?;
    let limit = options.limit.or(options.algorithm.spec().uses(Uses::Limit).then_some(USUAL_LIMIT));
    let options = Options { seed: None, limit, ..options.clone() };
    let board = board_for(&options, question, seed)?;
    Exercise::new(&board, &options, question)?;
    let kind = if question.personal.is_some() { "assignment" } else { "question" };
    Ok(Document::new(&board, &options)?
        .titled(&format!("{}, {kind} {seed}", options.algorithm.title()))
        .asking(question))
}

/// `None` if the question is not personal. Case, and spaces round the id, do not count.
pub(super) fn personal_board(options: &Options, question: &Question, student: &str) -> Result<Option<Board>> {
    let Some(assignment) = question.personal else { return Ok(None) };
    let id = student.trim().to_lowercase();
    if id.is_empty() {
        return Err(Error::unsuitable("each student has a question of their own, so a student id is needed"));
    }
    // FNV-1a, which unlike the standard library's hashes is the same for ever.
    let bytes = assignment.to_le_bytes().into_iter().chain(id.bytes());
    let seed =
        bytes.fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
    board_for(&Options { start: None, goals: Vec::new(), ..options.clone() }, question, seed).map(Some)
}

fn board_for(options: &Options, question: &Question, seed: u64) -> Result<Board> {
    let (mut random, nodes) = (Random::new(seed), question.nodes.unwrap_or(USUAL_NODES));
    for _ in 0..ATTEMPTS {
        let board = draw(options, nodes, &mut random);
        let problem = Problem::new(&board, options)?;
        let step_limit = problem.may_never_end().then_some(MOST_STEPS);
        let is_good = |exercise: Exercise| {
            exercise.trace.spec().is_random()
                || exercise.trace.order().len() * 2 > nodes
                    && exercise.missed(Misconception::vets_first_seeds).next().is_none()
        };
        if Exercise::of(Problem { step_limit, ..problem }, options, &Question::default()).is_ok_and(is_good) {
            return Ok(board);
        }
    }
    let algorithm = options.algorithm.spec().phrase();
    let is_limited = options.algorithm.spec().uses(Uses::Limit);
    let advice = if is_limited { "choose a limit that reaches over half of them" } else { "allow more nodes" };
    Err(Error::unsuitable(format!(
        "no maze of {nodes} nodes was found that catches every misconception of {algorithm}: {advice}"
    )))
}

/// A block maze of `nodes` open cells, grown from one, with a wall all round.
fn draw(options: &Options, nodes: usize, random: &mut Random) -> Board {
    let rows = (nodes * 4 / 3).isqrt();
    let cols = (nodes * 4 / 3).div_ceil(rows);
    let mut grid = Grid::from_costs(Walls::Blocks, rows + 2, cols + 2, vec![SOLID; (rows + 2) * (cols + 2)]);
    let inside: Vec<Node> =
        (1..=rows).flat_map(|row| (1..=cols).map(move |col| (row * (cols + 2) + col) as Node)).collect();
    let (mut open, mut edge) = (Vec::new(), vec![inside[random.below(inside.len())]]);
    while let Some(cell) = random.take(&mut edge).filter(|_| open.len() < nodes) {
        grid.set_cost(cell, 1);
        open.push(cell);
        for next in Side::ALL.into_iter().filter_map(|side| grid.beyond(cell, side)) {
            if inside.contains(&next) && !open.contains(&next) && !edge.contains(&next) {
                edge.push(next);
            }
        }
    }

    let spec = options.algorithm.spec();
    let start = random.take(&mut open);
    let needs_goal = spec.is_best_first() || !spec.has_list() || options.mark.is_tree_search() || spec.is_tree_search();
    let goal = random.take(&mut open).filter(|_| needs_goal);
    // Under these tie rules a goal is taken as soon as it is added, unless it has a cost of its own.
    let is_hasty = matches!(options.ties, Ties::Deep | Ties::Lifo);
    if spec.priority.is_some() {
        for cell in open.into_iter().chain(goal.filter(|_| is_hasty)) {
            grid.set_cost(cell, [1, 1, 1, 2, 3][random.below(5)]);
        }
    }
    Board::new(Shape::Grid(grid), start, goal.into_iter().collect())
}
