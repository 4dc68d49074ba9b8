//! What a worksheet says, whatever it is set in.

use super::room::{self, Room};
use crate::assignment::Versions;
use crate::error::{Error, Result};
use crate::exercise::Exercise;
use crate::formats::{Drawing, Figure, Ruler};
use crate::limits;

/// The room for a picture, in CSS pixels: as is usual, and at most.
const USUAL_PICTURE: [f64; 2] = [640.0, 290.0];
const LARGEST_PICTURE: [f64; 2] = [640.0, 720.0];
/// The scales of a picture: the best, the least that is usual, one to warn of, and the least that can be read.
const BEST: f64 = 0.85;
const EASY: f64 = 0.72;
const SMALL: f64 = 0.5;
const LEGIBLE: f64 = 0.3;

pub(super) struct Worksheet {
    pub title: String,
    /// Such as "3 questions, 10 points".
    pub summary: String,
    pub sheets: Vec<Sheet>,
    pub notes: Vec<String>,
}

pub(super) struct Sheet {
    /// Such as "Version 2". It is empty if there is only one.
    pub version: String,
    pub items: Vec<Item>,
}

/// One question.
pub(super) struct Item {
    pub number: usize,
    pub points: String,
    /// `None` if it is on the board of the question before.
    pub picture: Option<Picture>,
    /// The lecturer's paragraphs.
    pub wording: Vec<String>,
    pub prompt: String,
    pub rules: Vec<String>,
    pub advice: String,
    pub room: Room,
    pub key: String,
    /// What a marker must know besides.
    pub leeway: &'static str,
}

pub(super) struct Picture {
    pub drawing: Drawing,
    pub scale: f64,
    pub description: String,
}

impl Worksheet {
    pub fn new(versions: &Versions, ruler: Ruler) -> Result<Self> {
        let (mut sheets, mut notes) = (Vec::new(), Vec::new());
        for (version, paper) in (1..).zip(&versions.papers) {
            let (mut items, mut drawn_at) = (Vec::new(), 0);
            for (place, exercise) in paper.iter().enumerate() {
                let is_drawn = place > 0 && look_alike(&paper[place - 1], exercise);
                drawn_at = if is_drawn { drawn_at } else { place + 1 };
                let item = Item::new(exercise, place + 1, versions.points[place], drawn_at, ruler);
                items.push(item.map_err(|why| why.within(&format!("question {}", place + 1)))?);
            }
            for item in items.iter().filter(|item| item.picture.as_ref().is_some_and(|it| it.scale < SMALL)) {
                let note = format!("the board of question {} is large, so its print is small", item.number);
                notes.extend((!notes.contains(&note)).then_some(note));
            }
            let version = if versions.papers.len() > 1 { format!("Version {version}") } else { String::new() };
            sheets.push(Sheet { version, items });
        }
        let questions = crate::words::count(versions.points.len(), "question");
        Ok(Self {
            title: if versions.title.is_empty() { "Worksheet".into() } else { versions.title.clone() },
            summary: format!("{questions}, {}", points(versions.points.iter().sum())),
            sheets,
            notes,
        })
    }
}

impl Item {
    fn new(exercise: &Exercise, number: usize, worth: f64, drawn_at: usize, ruler: Ruler) -> Result<Self> {
        let picture = (drawn_at == number).then(|| Picture::of(exercise, ruler)).transpose()?;
        let board = if picture.is_some() { String::new() } else { format!("Use the board of question {drawn_at}. ") };
        let wording = exercise.wording().unwrap_or_default().lines().filter(|line| !line.trim().is_empty());
        Ok(Self {
            number,
            points: points(worth),
            picture,
            wording: wording.map(String::from).collect(),
            prompt: board + &exercise.prompt(),
            rules: exercise.conventions(),
            advice: room::advice(exercise.notation()),
            room: Room::of(exercise, ruler)?,
            key: exercise.key()?,
            leeway: leeway(exercise),
        })
    }
}

impl Picture {
    fn of(exercise: &Exercise, ruler: Ruler) -> Result<Self> {
        let problem = exercise.problem();
        let too_large = || Error::too_large("its board is too large to be read on a page");
        if problem.board.size() > limits::PICTURED_NODES {
            return Err(too_large());
        }
        let drawing = Figure::of_board(&problem.board, &problem.labels).draw(ruler);
        let scale = drawing.scale_to_fit(USUAL_PICTURE).clamp(EASY, BEST).min(drawing.scale_to_fit(LARGEST_PICTURE));
        if scale < LEGIBLE { Err(too_large()) } else { Ok(Self { drawing, scale, description: problem.describe() }) }
    }
}

fn look_alike(one: &Exercise, other: &Exercise) -> bool {
    let (one, other) = (one.problem(), other.problem());
    one.board == other.board && one.labels.are_coordinates() == other.labels.are_coordinates()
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

fn points(points: f64) -> String {
    let number = crate::assignment::to_thousandths(points).to_string();
    format!("{number} point{}", if number == "1" { "" } else { "s" })
}
