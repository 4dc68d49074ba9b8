//! What the player needs to know once for each search: the board's size, the pseudocode, and its menus.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::plain;
use crate::board::{BoardKind, Grid, LabelStyle, Node};
use crate::choice;
use crate::choice::Choice as _;
use crate::error::Result;
use crate::search::{Algorithm, ListKind, NeighbourOrder, Options, Problem, Ties};
use crate::trace::{Pseudocode, Trace};

/// The adjacency graph of a grid with more open cells than this could not be read.
const LARGEST_GRID_DIAGRAM: usize = 1000;

/// One item of a menu.
#[derive(Serialize, Tsify)]
pub struct Choice {
    value: String,
    title: String,
}

impl Choice {
    fn all<C: choice::Choice>(choices: &[C]) -> Vec<Self> {
        choices.iter().map(|choice| Self { value: choice.name().into(), title: choice.title().into() }).collect()
    }
}

/// One convention that the user may change.
#[derive(Serialize, Tsify)]
pub struct Convention {
    /// The attribute.
    name: &'static str,
    title: &'static str,
    value: String,
    /// Empty for a flag, whose value is "true" or "false".
    choices: Vec<Choice>,
}

impl Convention {
    fn flag(name: &'static str, title: &'static str, value: bool) -> Self {
        Self { name, title, value: value.to_string(), choices: Vec::new() }
    }

    /// None if there is nothing to choose between.
    fn menu<C: choice::Choice>(name: &'static str, title: &'static str, value: C, choices: &[C]) -> Option<Self> {
        (choices.len() > 1).then(|| Self { name, title, value: value.name().into(), choices: Choice::all(choices) })
    }

    fn neighbours(problem: &Problem) -> Self {
        let usual: &[&str] = match problem.board.grid() {
            Some(_) => &["alphabetical", "udlr", "udrl", "urdl", "rdlu", "lrud"],
            None => &["alphabetical", "listed"],
        };
        let chosen = problem.options.neighbours;
        let mut orders: Vec<_> = usual.iter().filter_map(|name| NeighbourOrder::parse(name).ok()).collect();
        if !orders.contains(&chosen) {
            orders.push(chosen);
        }
        let choices = orders.iter().map(|order| Choice { value: order.name(), title: order.title() }).collect();
        Self { name: "neighbours", title: "Neighbours", value: chosen.name(), choices }
    }

    fn all(problem: &Problem) -> Vec<Self> {
        let Options { algorithm, reverse, mark, goal_test, ties, restart, labels, .. } = problem.options;
        let has_list = !algorithm.is_walk();
        let all = [
            has_list.then(|| Self::neighbours(problem)),
            has_list.then(|| Self::flag("reverse", "Take neighbours in reverse", reverse)),
            Self::menu("mark", "Mark a node", mark, algorithm.marks()),
            Self::menu("goal-test", "Stop", goal_test, algorithm.goal_tests())
                .filter(|_| !problem.board.goals.is_empty()),
            Self::menu("ties", "Ties", ties, Ties::ALL).filter(|_| algorithm.is_best_first()),
            has_list.then(|| Self::flag("restart", "Restart from unseen nodes", restart)),
            Self::menu("labels", "Labels", labels, LabelStyle::ALL).filter(|_| problem.board.grid().is_some()),
        ];
        all.into_iter().flatten().collect()
    }
}

/// All that stays the same from step to step.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    kind: BoardKind,
    /// 0 on a graph, as is `cols`.
    rows: u32,
    cols: u32,
    /// Open cells, or a graph's nodes.
    nodes: usize,
    /// Whether the board can be drawn as a graph.
    diagram: bool,
    description: String,
    start: Node,
    goals: Vec<Node>,
    last_step: usize,
    algorithm: &'static str,
    title: &'static str,
    list: ListKind,
    /// What a priority queue is ranked by.
    #[tsify(type = "'g' | 'h' | 'f' | null")]
    priority: Option<&'static str>,
    /// How many characters to leave for a g, h or f.
    score_width: usize,
    /// Whether the search has `knowledge` to show.
    counts_walls: bool,
    code: Vec<&'static str>,
    /// The conventions in a line.
    summary: String,
    conventions: Vec<Convention>,
    seed: Option<u64>,
    notes: Vec<String>,
}

impl Setup {
    pub(super) fn of(trace: &Trace) -> Self {
        let problem = trace.problem();
        let (board, algorithm) = (&problem.board, problem.options.algorithm);
        let nodes = board.node_count();
        Self {
            kind: board.kind(),
            rows: board.grid().map_or(0, Grid::rows),
            cols: board.grid().map_or(0, Grid::cols),
            nodes,
            diagram: board.grid().is_none() || nodes <= LARGEST_GRID_DIAGRAM,
            description: problem.describe(),
            start: problem.start,
            goals: board.goals.clone(),
            last_step: trace.last_step(),
            algorithm: algorithm.name(),
            title: algorithm.title(),
            list: algorithm.list(),
            priority: algorithm.is_best_first().then(|| trace.priority_name()),
            score_width: trace.score_width(),
            counts_walls: algorithm.counts_walls(),
            code: Pseudocode::of(problem).lines(),
            summary: problem.conventions(),
            conventions: Convention::all(problem),
            seed: problem.options.seed,
            notes: problem.notes.clone(),
        }
    }
}

/// The algorithms, in the order that they are taught.
#[wasm_bindgen(unchecked_return_type = "Choice[]")]
pub fn algorithms() -> Result<JsValue> {
    plain(&Choice::all(Algorithm::ALL))
}
