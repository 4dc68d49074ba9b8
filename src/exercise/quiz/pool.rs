//! The boards that students' own are made from. They are vetted once, for the whole class.

use super::super::Exercise;
use crate::board::Board;
use crate::error::Result;
use crate::question::Question;
use crate::random::Random;
use crate::search::Options;

/// Gathering stops at this many different answers.
const ENOUGH_ANSWERS: usize = 32;
const FEWEST_ANSWERS: usize = 16;
const BOARDS_PER_ANSWER: usize = 16;
/// To reach the fewest answers, a board may let this many more misconceptions pass than the first does.
pub(super) const LEEWAY: usize = 2;

#[derive(Clone)]
pub(super) struct Version {
    pub board: Board,
    /// The question's `after`, which follows its node.
    pub after: Option<String>,
}

impl Version {
    pub fn exercise(&self, options: &Options, question: &Question) -> Result<Exercise> {
        Exercise::new(&self.board, options, &Question { after: self.after.clone(), ..question.clone() })
    }
}

pub(in crate::exercise) struct Pool {
    /// Never empty, and nor is any of them. Each is as likely as the next.
    groups: Vec<Vec<Version>>,
    /// The penalty that a board should not be over.
    pub(super) bar: usize,
    /// Of every answer, if they are of one length.
    pub(super) length: Option<usize>,
    /// Where the nodes of a lecturer's own graph are, which is slow to work out.
    pub(super) drawing: Vec<[f64; 2]>,
}

impl Pool {
    pub(super) fn of(boards: Vec<Board>) -> Self {
        let versions = boards.into_iter().map(|board| Version { board, after: None }).collect();
        Self { groups: vec![versions], bar: 0, length: None, drawing: Vec::new() }
    }

    pub(super) fn drawn_as(self, drawing: Vec<[f64; 2]>) -> Self {
        Self { drawing, ..self }
    }

    pub(super) fn answers(&self) -> usize {
        self.groups.len()
    }

    pub(super) fn pick(&self, random: &mut Random) -> &Version {
        let group = &self.groups[random.below(self.groups.len())];
        &group[random.below(group.len())]
    }
}

/// A pool in the making, grouped by answer.
pub(super) struct Gathering {
    /// The penalty that a board should not be over.
    bar: usize,
    groups: Vec<Group>,
}

struct Group {
    answer: String,
    /// How far its boards are over the bar.
    excess: usize,
    versions: Vec<Version>,
}

impl Gathering {
    pub fn new(bar: usize) -> Self {
        Self { bar, groups: Vec::new() }
    }

    pub fn add(&mut self, exercise: &Exercise, penalty: usize) -> Result<()> {
        let (answer, excess) = (exercise.key()?, penalty.saturating_sub(self.bar));
        let version = Version { board: exercise.problem().board.clone(), after: exercise.question.after.clone() };
        match self.groups.iter_mut().find(|group| group.answer == answer) {
            None => self.groups.push(Group { answer, excess, versions: vec![version] }),
            Some(group) if excess < group.excess => *group = Group { answer, excess, versions: vec![version] },
            Some(group) if excess == group.excess && group.versions.len() < BOARDS_PER_ANSWER => {
                group.versions.push(version);
            }
            Some(_) => {}
        }
        Ok(())
    }

    pub fn good_answers(&self) -> usize {
        self.groups.iter().filter(|group| group.excess == 0).count()
    }

    pub fn is_full(&self) -> bool {
        self.good_answers() >= ENOUGH_ANSWERS
    }

    /// How many boards to try for the next new answer. Some questions have few.
    pub fn patience(&self) -> usize {
        if self.good_answers() < FEWEST_ANSWERS { 1000 } else { 100 }
    }

    pub fn into_pool(mut self, length: Option<usize>) -> Pool {
        let kept = self.good_answers().max(FEWEST_ANSWERS);
        self.groups.sort_by_key(|group| group.excess);
        Pool {
            groups: self.groups.into_iter().take(kept).map(|group| group.versions).collect(),
            bar: self.bar,
            length,
            drawing: Vec::new(),
        }
    }
}
