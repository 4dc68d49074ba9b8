//! Every algorithm with every mix of its conventions, the simplest first.

use crate::board::Board;
use crate::search::{Algorithm, NeighbourOrder, Options, Problem, Setting, Takes, Ties, Uses};

/// The deepest limit that is tried.
const DEEPEST: usize = 30;

#[derive(Clone)]
pub(super) struct Candidate {
    pub problem: Problem,
    /// The conventions that are not the usual ones, each by its place in the table of settings.
    pub changes: Vec<(usize, String)>,
}

impl Candidate {
    /// Each algorithm that can run on the board, as it usually is. `ends` has the start, the goals and the labels.
    pub fn plain(board: &Board, ends: &Options) -> Vec<Self> {
        let algorithms = Algorithm::ALL.iter().filter(|algorithm| !algorithm.spec().is_random());
        let options = algorithms.map(|&algorithm| ends.clone().algorithm(algorithm));
        let limited =
            options.map(|options| if options.algorithm.spec().uses(Uses::Limit) { options.limit(0) } else { options });
        limited
            .filter_map(|options| Some(Self { problem: Problem::new(board, &options).ok()?, changes: Vec::new() }))
            .collect()
    }

    /// With one more change. It comes later in the table than the others, so each mix is made once.
    pub fn changed(&self, may_restart: bool) -> impl Iterator<Item = Self> {
        let first = self.changes.last().map_or(0, |(place, _)| place + 1);
        let settings = Setting::ALL.iter().enumerate().skip(first);
        let worth_trying = settings
            .filter(move |(_, setting)| setting.name() != "labels" && (may_restart || setting.name() != "restart"));
        worth_trying.flat_map(move |(place, setting)| {
            self.other_values(setting).into_iter().filter_map(move |value| {
                let options = self.problem.chosen_options().with(setting.name(), &value).ok()?;
                let changes = self.changes.iter().cloned().chain([(place, value)]).collect();
                Some(Self { problem: Problem::new(&self.problem.board, &options).ok()?, changes })
            })
        })
    }

    fn other_values(&self, setting: &Setting) -> Vec<String> {
        let (board, mut options) = (&self.problem.board, self.problem.options.clone());
        let Some(offered) = setting.on_offer(&mut options, board) else { return Vec::new() };
        let mut values: Vec<String> = match setting.takes() {
            Takes::Flag => vec!["true".into()],
            Takes::Number => (1..=DEEPEST.min(board.node_count())).map(|limit| limit.to_string()).collect(),
            // The first is the usual one.
            _ if setting.name() == "neighbours" => {
                NeighbourOrder::all(board)[1..].iter().map(|order| order.name()).collect()
            }
            _ => offered.into_iter().map(|(name, _)| name).collect(),
        };
        values.retain(|value| *value != setting.value(&mut options));
        values
    }

    /// Whether it is bound to give what a simpler one gives. A priority queue feels the order of neighbours only through ties.
    pub fn is_idle(&self) -> bool {
        let Options { neighbours, reverse, ties, .. } = self.problem.options;
        let is_reordered = reverse || neighbours != NeighbourOrder::Alphabetical;
        reverse && matches!(neighbours, NeighbourOrder::Directions(_))
            || is_reordered && self.problem.spec().is_best_first() && !matches!(ties, Ties::Fifo | Ties::Lifo)
    }

    /// Whether it is `simpler` with more changes, or with a deeper limit.
    pub fn extends(&self, simpler: &Self) -> bool {
        let has = |(place, value): &(usize, String)| {
            let is_limit = Setting::ALL[*place].takes() == Takes::Number;
            self.changes.iter().any(|(own, given)| own == place && (is_limit || given == value))
        };
        self.problem.options.algorithm == simpler.problem.options.algorithm && simpler.changes.iter().all(has)
    }

    /// Such as "Depth-first search (neighbours alphabetical · mark when removed)".
    pub fn in_words(&self) -> String {
        format!("{} ({})", self.problem.options.algorithm.title(), self.problem.conventions())
    }
}
