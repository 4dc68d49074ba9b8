//! The boards that a class is dealt from. They are vetted once, so each student's question costs only one search.

use super::super::Exercise;
use crate::board::Board;
use crate::error::Result;
use crate::random::Random;

/// Gathering stops at this many different answers.
const ENOUGH_ANSWERS: usize = 48;
/// With this many, it is very rare for a tenth of 300 students to share one.
const FEWEST_ANSWERS: usize = 24;
const BOARDS_PER_ANSWER: usize = 16;
/// To reach the fewest answers, a board may let this many more misconceptions pass than the first does.
pub(super) const LEEWAY: usize = 2;

pub(super) struct Version {
    pub board: Board,
    /// The question's `after`, which follows its node.
    pub after: Option<String>,
}

/// Never empty, and nor is any of its groups. Each group is as likely as the next.
pub(in crate::exercise) struct Pool(Vec<Vec<Version>>);

impl Pool {
    pub(super) fn of(boards: Vec<Board>) -> Self {
        Self(vec![boards.into_iter().map(|board| Version { board, after: None }).collect()])
    }

    pub(super) fn answers(&self) -> usize {
        self.0.len()
    }

    pub(super) fn pick(&self, random: &mut Random) -> &Version {
        let group = &self.0[random.below(self.0.len())];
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

    pub fn into_pool(mut self) -> Pool {
        let kept = self.good_answers().max(FEWEST_ANSWERS);
        self.groups.sort_by_key(|group| group.excess);
        Pool(self.groups.into_iter().take(kept).map(|group| group.versions).collect())
    }
}
