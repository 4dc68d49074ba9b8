//! The boards that students' own are made from. They are vetted once, for the whole class.

use super::super::Exercise;
use super::size::Size;
use crate::board::Board;
use crate::error::Result;
use crate::random::Random;
use crate::sorting;

/// Gathering stops at this many different answers.
const ENOUGH_ANSWERS: usize = 32;
const FEWEST_ANSWERS: usize = 16;
const BOARDS_PER_ANSWER: usize = 16;

#[derive(Clone)]
pub(super) struct Version {
    pub board: Board,
    /// The first question's `after`, which follows its node.
    pub after: Option<String>,
    /// As [`answers`] gives them, where the pool is grouped by them.
    pub answers: String,
}

/// Of the questions on one board. They are only ever compared.
pub(super) fn answers(exercises: &[Exercise]) -> Result<String> {
    Ok(exercises.iter().map(Exercise::key).collect::<Result<Vec<_>>>()?.join("\n"))
}

pub(super) struct Pool {
    /// Never empty, and nor is any of them. Each is as likely as the next.
    groups: Vec<Vec<Version>>,
    /// How many of them, from the first, are not over the bar.
    good: usize,
    /// The penalty that a board should not be over.
    pub bar: usize,
    /// Of each question, or none if they may differ.
    pub sizes: Vec<Size>,
    /// Where the nodes of a lecturer's own graph are, which is slow to work out.
    pub drawing: Vec<[f64; 2]>,
}

impl Pool {
    pub fn of(boards: Vec<Board>, after: Option<&str>) -> Self {
        let versions = boards
            .into_iter()
            .map(|board| Version { board, after: after.map(String::from), answers: String::new() })
            .collect();
        Self { groups: vec![versions], good: 1, bar: 0, sizes: Vec::new(), drawing: Vec::new() }
    }

    pub fn drawn_as(self, drawing: Vec<[f64; 2]>) -> Self {
        Self { drawing, ..self }
    }

    pub fn within_its_bar(mut self) -> Self {
        self.groups.truncate(self.good);
        self
    }

    pub fn answers(&self) -> usize {
        self.groups.len()
    }

    pub fn pick(&self, random: &mut Random) -> &Version {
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

    pub fn add(&mut self, exercises: &[Exercise], penalty: usize) -> Result<()> {
        let (answer, excess) = (answers(exercises)?, penalty.saturating_sub(self.bar));
        let (board, after) = (exercises[0].problem().board.clone(), exercises[0].question.after.clone());
        let version = Version { board, after, answers: answer.clone() };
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

    pub fn into_pool(mut self, sizes: Vec<Size>) -> Pool {
        let kept = self.good_answers().max(FEWEST_ANSWERS);
        sorting::sort_by_key(&mut self.groups, |group| group.excess);
        Pool {
            good: self.good_answers(),
            groups: self.groups.into_iter().take(kept).map(|group| group.versions).collect(),
            bar: self.bar,
            sizes,
            drawing: Vec::new(),
        }
    }
}
