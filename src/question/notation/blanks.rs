//! Reading answers that fill in blanks: a value for each node, or a class for each edge.
//!
//! The parts are in the order of the blanks. Whatever belongs in none comes after them.

use super::Value;
use super::captions::{self, SIGNS};
use super::cursor::{Cursor, unknown};
use super::sequences;
use crate::question::{Fault, Part};
use crate::trace::EdgeClass;

/// The blanks of a question, as they are filled in.
struct Filling<'a> {
    /// A node or an edge for each blank.
    subjects: &'a [Part],
    parts: Vec<Part>,
}

impl<'a> Filling<'a> {
    fn new(subjects: &'a [Part]) -> Self {
        Self { subjects, parts: vec![Part::Missing; subjects.len()] }
    }

    /// `text` is how the student wrote it.
    fn fill(&mut self, subject: Part, value: Part, text: &str) {
        match (self.subjects.iter().position(|other| *other == subject), subject) {
            (Some(place), _) if self.parts[place] == Part::Missing || self.parts[place] == value => {
                self.parts[place] = value;
            }
            (Some(_), _) => self.parts.push(Part::stray(text, Fault::SecondValue)),
            (None, Part::Edge(..)) => self.parts.push(Part::stray(text, Fault::NoSuchEdge)),
            (None, stray) => self.parts.push(stray),
        }
    }
}

/// The value that comes next, or else the next word as a stray.
fn value(text: &mut Cursor, sort: Value) -> Part {
    let read = |text: &mut Cursor| match sort {
        Value::Number => text.result().map(Part::Number),
        Value::Node => {
            text.skip(if text.names.is_grid { &['('] } else { &[] });
            text.name().map(Part::Node)
        }
        Value::Times => {
            let began = text.number().filter(|number| number.fract() == 0.0)?;
            text.skip(&[' ', '/', ',', '-', '–', ':', '|']);
            Some(Part::Times(began as u32, text.number().filter(|number| number.fract() == 0.0)? as u32))
        }
    };
    text.attempt(read).or_else(|| text.nothing().map(|()| Part::Nothing)).unwrap_or_else(|| {
        let word = text.cell().map_or_else(|| text.rest.find([' ', ',', ';', '\n']), |cell| Some(cell.len()));
        match (text.take(word.unwrap_or(text.rest.len())), sort) {
            ("" | "?", _) => Part::Missing,
            (word, Value::Node) => Part::stray(word, Fault::NoSuchNode),
            (word, _) => Part::stray(word, Fault::IsNot(sort.in_words())),
        }
    })
}

/// `s=0 t=3`, or bare values in the order of the nodes.
pub(super) fn per_node(text: Cursor, sort: Value, nodes: &[Part]) -> Vec<Part> {
    let texts = || std::iter::once(text).chain(captions::split(text, &SIGNS).map(|(_, rest)| rest));
    let bare = || texts().filter_map(|text| bare_values(text, sort));
    if let Some(values) =
        bare().find(|values| values.len() == nodes.len()).or_else(|| under_headings(text, sort, nodes))
    {
        return values;
    }
    let strays = |parts: &Vec<Part>| parts.iter().flat_map(Part::strays).count();
    let pairs = texts().map(|text| pairs(text, sort, nodes)).min_by_key(strays).unwrap_or_default();
    // With one too few or too many, no one can tell which value is whose.
    if strays(&pairs) > 0 && !text.rest.contains(SIGNS) && bare().next().is_some() {
        let mut parts = Filling::new(nodes).parts;
        parts.push(Part::stray(text.rest.trim(), Fault::Miscounted(nodes.len())));
        return parts;
    }
    pairs
}

/// A line of nodes over a line of their values. Either may begin with a word that says what it holds.
fn under_headings(text: Cursor, sort: Value, nodes: &[Part]) -> Option<Vec<Part>> {
    let lines = text.rest.lines().filter(|line| line.contains(char::is_alphanumeric));
    let [headings, values] = lines.take(3).collect::<Vec<_>>()[..] else { return None };
    let read = |line, sort| {
        let mut line = text.at(line);
        line.skip_gap(|line| line.sees(Cursor::nothing));
        bare_values(line, sort).or_else(|| bare_values(line.at(&line.rest[line.word().len()..]), sort))
    };
    let (headings, values) = read(headings, Value::Node).zip(read(values, sort))?;
    // Two lines of two are more likely two nodes with a value each.
    if headings.len() != values.len() || headings.len() < 3 || headings.iter().any(|heading| heading.node().is_none()) {
        return None;
    }
    let mut filling = Filling::new(nodes);
    headings.into_iter().zip(values).for_each(|(node, value)| filling.fill(node, value, text.rest));
    Some(filling.parts)
}

/// They are evenly spaced, which `(1, 0) (2, 3)` and `t s, x t` are not.
fn bare_values(mut text: Cursor, sort: Value) -> Option<Vec<Part>> {
    let (mut values, mut gaps, mut before) = (Vec::new(), Vec::new(), text);
    while text.skip_gap(|text| text.sees(Cursor::nothing)) {
        let gap: String = text.since(before).split_whitespace().collect();
        // The brackets of a cell or of two times belong to it.
        gaps.push(if text.names.is_grid || sort == Value::Times { gap.replace(['(', ')'], "") } else { gap });
        values.push(Some(value(&mut text, sort)).filter(Part::is_legible)?);
        before = text;
    }
    let is_even = gaps.iter().skip(1).all(|gap| *gap == gaps[1] && !gap.contains(['=', ':', '(', '>', '<', '→', '←']));
    is_even.then_some(values)
}

fn pairs(mut text: Cursor, sort: Value, nodes: &[Part]) -> Vec<Part> {
    let mut filling = Filling::new(nodes);
    while text.skip_gap(|_| false) {
        if !text.sees(Cursor::name) && text.attempt(item_before_name).is_some() {
            continue;
        }
        let start = text;
        let subject = text.attempt(in_function).unwrap_or_else(|| whole_word(&mut text));
        text.attempt(field_name);
        text.skip(&[')', ']', '\'', '"']);
        // In "e -1" the dash belongs to the value.
        let is_dash = |ahead: &mut Cursor| {
            let is_spaced = ahead.rest.starts_with(' ');
            ahead.skip(&[' ']);
            ahead.rest = ahead.rest.strip_prefix(['-', '–', '—']).filter(|rest| rest.starts_with(' ') == is_spaced)?;
            ahead.skip(&[' ']);
            ahead.rest.starts_with(|next: char| next.is_alphanumeric() || next == '∞').then_some(())
        };
        let has_dash = text.attempt(is_dash).is_some();
        text.skip(&[' ']);
        // Which way an arrow to a parent points is anyone's guess, so only one that says "comes from" will do.
        let arrows: &[&str] = if sort == Value::Node { &["←", "<-"] } else { &["→", "->", "=>"] };
        if !has_dash {
            let _ = arrows.iter().chain(&["=", ":", ",", "|", "is"]).find_map(|link| text.phrase(link));
        }
        text.skip(&[' ']);
        if sort != Value::Node || !text.sees(Cursor::name) {
            text.skip(&['(', '[', '\'', '"']);
        }
        // A sign after the next name shows that this blank was left empty.
        let is_left_empty = text.sees(|ahead| ahead.name().and_then(|_| ahead.sign(&['='])));
        let given = if is_left_empty { Part::Missing } else { value(&mut text, sort) };
        filling.fill(subject, given, text.since(start).trim());
    }
    filling.parts
}

/// A node, but for a word that is no name, which is not taken letter by letter.
fn whole_word(text: &mut Cursor) -> Part {
    let word = text.word();
    if text.sees(Cursor::name) || text.cell().is_some() || word.len() < 2 {
        return text.node();
    }
    unknown(text.take(word.len()))
}

/// The `2.` of `2. b=3`.
fn item_before_name(text: &mut Cursor) -> Option<()> {
    captions::item_number(text)?;
    text.sign(&['.', ')'])?;
    text.rest.starts_with(|c: char| c.is_alphabetic() || c == '(').then_some(())
}

/// The node of `d(s) =` or `parent[s] =`.
fn in_function(text: &mut Cursor) -> Option<Part> {
    let function = text.take(text.word().len());
    text.rest = text.rest.strip_prefix(['(', '[']).filter(|_| !function.is_empty())?;
    let node = text.name()?;
    text.sign(&[')', ']'])?;
    text.rest.starts_with(SIGNS).then_some(Part::Node(node))
}

/// The `.d` of `s.d = 0`.
fn field_name(text: &mut Cursor) -> Option<()> {
    text.rest = text.rest.strip_prefix('.')?;
    text.take(text.word().len());
    text.rest.trim_start().starts_with(SIGNS).then_some(())
}

/// `tree: qs sv; back: ws`, or `qs=tree sv=tree`. An undirected edge is among the `edges` one way round.
pub(super) fn per_edge(text: Cursor, edges: &[Part], is_directed: bool) -> Vec<Part> {
    let is_caption = |&(caption, _): &(&str, Cursor)| caption.to_lowercase().contains("class");
    let mut text = captions::split(text, &[':']).filter(is_caption).map_or(text, |(_, rest)| rest);
    let (mut filling, mut heading) = (Filling::new(edges), None);
    while text.skip_gap(|_| false) {
        if let Some(class) = text.attempt(class_heading) {
            heading = Some(class);
            continue;
        }
        // As in "cross: none".
        let is_filler =
            |text: &mut Cursor| item_before_name(text).or_else(|| text.nothing().filter(|()| text.word().is_empty()));
        let may_be_edge = text.sees(Cursor::name) || text.word().len() == 2 && text.names.spell(text.word());
        if !may_be_edge && text.attempt(is_filler).is_some() {
            continue;
        }
        let start = text;
        let edge = match sequences::edge(&mut text) {
            Part::Edge(from, to) if !is_directed => Part::Edge(from.min(to), from.max(to)),
            edge => edge,
        };
        let own_class = |text: &mut Cursor| {
            text.skip(&[')', ' ']);
            text.sign(&SIGNS).or_else(|| heading.is_none().then(|| text.skip(&[' ', '-', '('])))?;
            class(text)
        };
        let class = text.attempt(own_class).or(heading);
        let written = text.since(start).trim();
        let unclassed = || Part::stray(written, Fault::IsNot("an edge with its class"));
        filling.fill(edge, class.map_or_else(unclassed, Part::Class), written);
    }
    filling.parts
}

fn class_heading(text: &mut Cursor) -> Option<EdgeClass> {
    let could_be_nodes = text.word().len() == 1 || text.sees(Cursor::name);
    let class = class(text)?;
    (text.sign(&SIGNS).is_some() || !could_be_nodes).then_some(class)
}

fn class(text: &mut Cursor) -> Option<EdgeClass> {
    let class = EdgeClass::ALL.into_iter().find(|class| {
        let ways = [class.name(), &format!("{}ward", class.name()), &class.name()[..1]];
        ways.iter().any(|way| text.phrase(way).is_some())
    })?;
    let _ = [" edges", " edge"].iter().find_map(|noun| text.phrase(noun));
    Some(class)
}
