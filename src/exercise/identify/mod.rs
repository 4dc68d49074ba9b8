//! Which search gives an order: for a lecturer with an answer key, and for a student with a program's output.

mod candidates;

use std::collections::BTreeMap;

use serde::Serialize;

use super::Exercise;
use super::misconceptions::Misconception;
use crate::board::Board;
use crate::choice::Choice;
use crate::error::{Error, Result, quoted};
use crate::question::{Asked, Manner, Names, Notation, Part, Question, Style, agreement};
use crate::search::{Options, Problem, reachable};
use crate::trace::Trace;
use candidates::Candidate;

/// How many conventions may differ from the usual ones. Once there is a match, only two more than its are tried.
const MOST_CHANGES: usize = 5;
/// In nodes and steps, over all the searches that are tried.
const EFFORT: usize = 8_000_000;
/// Setting up a search takes about as long as this many steps.
const SETTING_UP: usize = 150;

/// The options of a search by name, as a document holds them. Those at their defaults are left out.
type Settings = BTreeMap<String, String>;

/// The searches that give an order. It serialises as the JSON of `mazetrace identify`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null, hashmap_as_object))]
#[non_exhaustive]
pub struct Identified {
    /// Each search that gives it, simplest first. One that only adds a change to another is left out.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string>[]"))]
    pub matches: Vec<Settings>,
    /// The same in words.
    pub descriptions: Vec<String>,
    /// With no match: a search that gives it by way of a known mistake, or else the one that follows it longest.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string> | null"))]
    pub nearest: Option<Settings>,
    /// The ids of the misconceptions and slips that would turn the nearest into it.
    pub diagnoses: Vec<String>,
    /// What was found, in words.
    pub message: String,
    /// What had to be assumed or left out.
    pub notes: Vec<String>,
}

/// Finds the algorithms and conventions that give an order. Of `options`, only the start, goals and labels are used.
///
/// ```
/// let board = mazetrace::read("ab ac bd ce")?.board;
/// let found = mazetrace::identify(&board, &Default::default(), "a c e b d")?;
/// assert_eq!(found.matches[0]["algorithm"], "dfs");
/// # Ok::<(), mazetrace::Error>(())
/// ```
///
/// # Errors
/// If the start or a goal is not on the board, or the text names no node.
pub fn identify(board: &Board, options: &Options, order: &str) -> std::result::Result<Identified, Error> {
    let (board, labels) = (options.place_ends(board)?, Options::default().labels(options.labels));
    let problem = Problem::new(&board, &labels)?;
    let names = Names::new(&problem);
    let notation = Notation { style: Style::Nodes, problem: &problem, names: &names };
    let as_written = identify_read(&board, notation, order, Manner::AsWritten);
    if board.grid().is_none()
        || !order.contains(',')
        || as_written.as_ref().is_ok_and(|found| !found.matches.is_empty())
    {
        return as_written;
    }
    let Some(transposed) =
        identify_read(&board, notation, order, Manner::Transposed).ok().filter(|found| !found.matches.is_empty())
    else {
        return as_written;
    };
    let mistake = Misconception::Transposed;
    Ok(Identified {
        nearest: transposed.matches.into_iter().next(),
        diagnoses: vec![mistake.name().into()],
        message: format!(
            "No search gives exactly this order. {} gives it by {}.",
            transposed.descriptions[0],
            mistake.title()
        ),
        notes: transposed.notes,
        ..Identified::default()
    })
}

fn identify_read(board: &Board, notation: Notation, text: &str, manner: Manner) -> Result<Identified> {
    let (order, mut ignored) = notation.nodes_among_words(text, manner);
    let first =
        order.iter().find_map(Part::node).ok_or_else(|| Error::unsuitable("the order names no node of the board"))?;
    let (mut notes, mut placed) = (Vec::new(), board.clone());
    ignored.retain(|word| !word.bytes().all(|byte| byte.is_ascii_digit()) || notation.names.begin_with_digits);
    ignored.sort_unstable();
    ignored.dedup();
    if !ignored.is_empty() {
        let words: Vec<String> = ignored.iter().take(8).map(|word| quoted(word)).collect();
        notes.push(format!("words that name no node were left out: {}", words.join(", ")));
    }
    let start = board.start.is_none().then(|| notation.problem.labels.of(first));
    notes.extend(
        start.iter().map(|start| format!("no start is given, so it is taken to be {start}, where the order begins")),
    );
    placed.start.get_or_insert(first);

    let hunt =
        Hunt::through(Candidate::plain(&placed, &Options::default().labels(notation.problem.options.labels)), &order);
    if hunt.effort_left == 0 {
        notes.push("there were too many mixes of conventions to try them all".into());
    }
    let settings = |candidate: &Candidate| -> Settings {
        let named = candidate
            .problem
            .chosen_options()
            .settings()
            .into_iter()
            .chain(start.clone().map(|start| ("start", start)));
        named.map(|(name, value)| (name.into(), value)).collect()
    };
    let matches = if hunt.exact.is_empty() { &hunt.but_for_the_goal } else { &hunt.exact };
    let descriptions: Vec<String> = matches.iter().map(Candidate::in_words).collect();
    if let Some(simplest) = descriptions.first() {
        let message = format!("{simplest} gives this order.");
        return Ok(Identified {
            matches: matches.iter().map(settings).collect(),
            descriptions,
            message,
            notes,
            ..Identified::default()
        });
    }
    let (nearest, exercise) = hunt.nearest(&order)?;
    let verdict = exercise.check(&notation.write(&order));
    let unfinished =
        if verdict.given.is_none() && board.goals.is_empty() { " If it stops at a goal, give that goal." } else { "" };
    let message = format!(
        "No search gives exactly this order. The nearest is {}. {}{unfinished}",
        nearest.in_words(),
        verdict.message
    );
    Ok(Identified {
        nearest: Some(settings(nearest)),
        diagnoses: verdict.diagnoses,
        message,
        notes,
        ..Identified::default()
    })
}

/// What trying the candidates has shown.
struct Hunt {
    exact: Vec<Candidate>,
    /// They would mark the order right, though one of them has the final goal and the other not.
    but_for_the_goal: Vec<Candidate>,
    /// Those with one change at most, and any that followed the order for longer than all before it, with how long.
    misses: Vec<(usize, Candidate)>,
    effort_left: usize,
}

impl Hunt {
    fn through(mut candidates: Vec<Candidate>, order: &[Part]) -> Self {
        let mut hunt =
            Self { exact: Vec::new(), but_for_the_goal: Vec::new(), misses: Vec::new(), effort_left: EFFORT };
        let mut is_reached = vec![false; candidates[0].problem.board.size()];
        for node in reachable(&candidates[0].problem) {
            is_reached[node as usize] = true;
        }
        let may_restart = order.iter().filter_map(Part::node).any(|node| !is_reached[node as usize]);

        candidates.retain(|candidate| hunt.goes_on_after(candidate, order));
        for changes in 1..=MOST_CHANGES {
            if hunt.exact.first().is_some_and(|simplest| changes > simplest.changes.len() + 2) {
                break;
            }
            let mut next = Vec::new();
            for candidate in candidates.iter().flat_map(|candidate| candidate.changed(may_restart)) {
                if hunt.effort_left == 0 {
                    return hunt;
                }
                next.extend(hunt.goes_on_after(&candidate, order).then_some(candidate));
            }
            candidates = next;
        }
        hunt
    }

    /// Tries a candidate, and tells whether more changes to it are worth trying.
    fn goes_on_after(&mut self, candidate: &Candidate, order: &[Part]) -> bool {
        let problem = &candidate.problem;
        let edges = if problem.board.grid().is_some() {
            0
        } else {
            problem.board.nodes().map(|node| problem.neighbours.of(node).len()).sum()
        };
        self.effort_left = self.effort_left.saturating_sub(SETTING_UP + problem.board.size() + edges);
        let is_covered = self.exact.iter().any(|simpler| candidate.extends(simpler));
        if is_covered || candidate.is_idle() {
            return !is_covered;
        }
        let step_limit = Some(problem.steps_for_turns(order.len() + 2).min(EFFORT) as u32);
        let trace = Trace::of(Problem { step_limit, ..problem.clone() });
        self.effort_left = self.effort_left.saturating_sub(trace.last_step());
        let key = Asked { trace: &trace, question: &Question::default(), turn: None }.key();
        let agreed = agreement(&key.parts, order);
        if !key.accepts(order) {
            if candidate.changes.len() <= 1 || self.misses.iter().all(|&(longest, _)| agreed > longest) {
                self.misses.push((agreed, candidate.clone()));
            }
        } else if order.len() == trace.order().len() {
            self.exact.push(candidate.clone());
            return false;
        } else if !self.but_for_the_goal.iter().any(|simpler| candidate.extends(simpler)) {
            self.but_for_the_goal.push(candidate.clone());
        }
        true
    }

    fn nearest(&self, order: &[Part]) -> Result<(&Candidate, Exercise)> {
        /// Each search that is diagnosed runs about this many others.
        const DIAGNOSING: usize = 40;
        fn exercise(candidate: &Candidate) -> Option<(&Candidate, Exercise)> {
            let Problem { board, options, .. } = &candidate.problem;
            Exercise::new(board, options, &Question::default()).ok().map(|exercise| (candidate, exercise))
        }
        let size = self.misses.first().map_or(0, |(_, miss)| miss.problem.board.size()) * 6 + SETTING_UP;
        let simple = self.misses.iter().map(|(_, miss)| miss).take((EFFORT / DIAGNOSING / size).max(3));
        let explained =
            simple.filter_map(exercise).find(|(_, exercise)| exercise.diagnose(order, &exercise.right).is_whole());
        let longest = || {
            let mut misses: Vec<_> = self.misses.iter().collect();
            misses.sort_by_key(|(agreed, _)| std::cmp::Reverse(*agreed));
            misses.into_iter().find_map(|(_, miss)| exercise(miss))
        };
        explained.or_else(longest).ok_or_else(|| Error::unsuitable("no search can run on this board"))
    }
}
