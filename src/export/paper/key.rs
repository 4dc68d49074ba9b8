//! What a worksheet's key says. It is a file of its own, so that printing a worksheet cannot give it out.

use super::room::row_heading;
use super::sheet::{label, points, title};
use crate::assignment::Versions;
use crate::error::Result;
use crate::exercise::Exercise;
use crate::question::Style;

pub(super) struct Key {
    pub title: String,
    /// For each version, the label that its sheet has, and its answers.
    pub sheets: Vec<(String, Vec<Answer>)>,
}

pub(super) struct Answer {
    pub number: usize,
    /// What was asked, and its points.
    pub about: String,
    pub body: Body,
    /// What a marker must know besides.
    pub leeway: &'static str,
}

pub(super) enum Body {
    Line(String),
    /// Each with the heading that the worksheet gives its row.
    Rows(Vec<(String, String)>),
}

impl Key {
    pub fn new(versions: &Versions) -> Result<Self> {
        let sheet = |(place, paper): (usize, &Vec<Exercise>)| {
            let questions = (1..).zip(paper).zip(&versions.points);
            let answers = questions.map(|((number, exercise), &worth)| Answer::new(exercise, number, worth));
            Ok((label(versions, place), answers.collect::<Result<_>>()?))
        };
        let sheets = versions.papers.iter().enumerate().map(sheet).collect::<Result<_>>()?;
        Ok(Self { title: format!("Key: {}", title(versions)), sheets })
    }
}

impl Answer {
    fn new(exercise: &Exercise, number: usize, worth: f64) -> Result<Self> {
        let notation = exercise.notation();
        let body = if notation.style == Style::Table {
            let rows = exercise.asked().key().parts;
            Body::Rows(rows.iter().enumerate().map(|(turn, row)| (row_heading(turn), notation.written(row))).collect())
        } else {
            Body::Line(exercise.key().map_err(|why| why.within(&format!("question {number}")))?)
        };
        Ok(Self { number, about: format!("{} ({})", exercise.title(), points(worth)), body, leeway: leeway(exercise) })
    }
}

fn leeway(exercise: &Exercise) -> &'static str {
    if exercise.problem().spec().is_random() {
        "Any legal walk is right."
    } else if exercise.question().is_free() {
        "Other answers may be right too."
    } else if exercise.asked().key().forms().count() > 1 {
        "The last may be left out."
    } else {
        ""
    }
}
