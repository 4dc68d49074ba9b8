//! The part of a search that one picture tells: a step, or all the steps of a turn.

use crate::error::{Error, Result};
use crate::limits;
use crate::search::ListKind;
use crate::trace::{Ends, Moment, Trace};
use crate::words::count;

/// Longer lists and turns are told by their two ends.
const LONGEST_LIST: usize = 20;
const MOST_SENTENCES: usize = 10;

#[derive(Clone, Copy)]
pub(crate) struct Stage<'a> {
    /// Its last step.
    pub(super) moment: Moment<'a>,
    first: usize,
    /// `None` for a single step.
    turn: Option<usize>,
}

impl<'a> Stage<'a> {
    pub fn of_step(trace: &'a Trace, step: usize) -> Result<Self> {
        if trace.problem().board.size() > limits::PICTURED_NODES {
            return Err(limits::too_many("board of a step's picture", limits::PICTURED_NODES, "node"));
        }
        if step > trace.last_step() {
            return Err(Error::bad_option(format!("step cannot be {step}: give 0 to {}", trace.last_step())));
        }
        Ok(Self { moment: trace.at(step), first: step, turn: None })
    }

    /// Each step is in one of them. Whatever follows the last turn is a stage of its own.
    pub fn every_turn(trace: &'a Trace) -> Result<Vec<Self>> {
        Self::of_step(trace, 0)?;
        let turns = trace.order().len();
        let most = limits::PICTURED_TURNS.min(limits::PICTURED_IN_ALL / trace.problem().board.size());
        if turns > most {
            let (turns, here) =
                (count(turns, "turn"), if most < limits::PICTURED_TURNS { " on a board this large" } else { "" });
            return Err(Error::too_large(format!(
                "the search has {turns}, and the limit{here} is {most}: use a smaller board or a nearer goal"
            )));
        }
        let (mut stages, mut first) = (Vec::new(), 0);
        let ends = trace.table().turns().map(|turn| (turn, trace.end_of_turn(turn)));
        for (turn, last) in ends.chain([(turns + 1, trace.last_step())]) {
            stages.extend((first <= last).then(|| Self { moment: trace.at(last), first, turn: Some(turn) }));
            first = last + 1;
        }
        Ok(stages)
    }

    pub fn turn(self) -> usize {
        self.turn.unwrap_or_default()
    }

    pub(super) fn moments(self) -> impl DoubleEndedIterator<Item = Moment<'a>> + ExactSizeIterator {
        let after = self.moment.step as usize + 1;
        (self.first..after).map(|step| self.moment.trace.at(step))
    }

    pub fn title(self) -> String {
        let (trace, turns) = (self.moment.trace, self.moment.trace.order().len());
        match self.turn {
            None => format!("Step {} of {}", self.moment.step, trace.last_step()),
            Some(0) => "At first".into(),
            Some(turn) if turn > turns => "At the end".into(),
            Some(turn) => format!("Turn {turn} of {turns}"),
        }
    }

    pub fn heading(self) -> String {
        format!("{} · {}", self.moment.trace.problem().options.algorithm.title(), self.title().to_lowercase())
    }

    pub fn sentences(self) -> Vec<String> {
        let steps = Ends::new(self.moments(), self.moments().len(), MOST_SENTENCES);
        steps.join("\n", |step| step.sentence().to_string()).lines().map(String::from).collect()
    }

    pub fn ending(self) -> Option<String> {
        self.moment.outcome().map(|_| self.moment.trace.solution().ending())
    }

    /// What the list is called, and its words, each with whether it is an entry. A walk has no list.
    pub fn list(self) -> Option<(String, Vec<(String, bool)>)> {
        let problem = self.moment.trace.problem();
        let name = match problem.spec().list {
            ListKind::Trail => return None,
            ListKind::Queue => "Queue L, front first".into(),
            ListKind::Stack => "Stack L, top last".into(),
            ListKind::CallStack => "Call stack, top last".into(),
            ListKind::PriorityQueue => format!("Priority queue L, least {} first", problem.priority().name()),
        };
        let Ends { count, head, tail } = self.moment.list(LONGEST_LIST);
        let hidden = count - head.len() - tail.len();
        let gap = (hidden > 0).then(|| format!("{hidden} more")).or((count == 0).then(|| "empty".into()));
        let entry = |entry| (self.moment.written_entry(entry), true);
        let words = head.into_iter().map(entry).chain(gap.map(|gap| (gap, false))).chain(tail.into_iter().map(entry));
        Some((name, words.collect()))
    }
}
