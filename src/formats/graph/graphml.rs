//! `GraphML`, as yEd, Gephi and `NetworkX` write it.

use std::collections::HashMap;

use roxmltree::{Document, Node as Element, ParsingOptions};

use super::listing::Listing;
use super::records::{Field, Record, Records};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::formats::attempt::Attempt;
use crate::formats::file::head;
use crate::formats::reader::{Fit, Reader};
use crate::formats::source::Source;
use crate::limits;

pub const READER: Reader = Reader { name: Some("graphml"), title: "GraphML", fit, read };

/// The XML parser calls itself for each element inside another.
const DEEPEST: usize = 100;

fn fit(source: &Source) -> Fit {
    Fit::Certain.when(source.text.trim_start().starts_with('<') && head(source.text).contains("<graphml"))
}

fn read(source: &Source, attempt: &mut Attempt) -> Result<Board> {
    let text = source.text.trim();
    let document = parse(text, source)?;
    let raw = |element: Element| &text[element.range()];
    let named = |name: &'static str| document.descendants().filter(move |element| element.has_tag_name(name));
    if let Some(other) = named("graph").nth(1).or_else(|| named("hyperedge").next()) {
        return Err(attempt.fault(raw(other), "a second graph or a hyperedge cannot be read: give one plain graph"));
    }
    let graph = named("graph").next().ok_or_else(|| source.fault("this GraphML has no graph"))?;
    let keys = Keys { by_id: named("key").filter_map(|key| Some((key.attribute("id")?, key))).collect(), text };
    let mut records =
        Records { directed: graph.attribute("edgedefault").map(|kind| kind == "directed"), ..Records::default() };
    // What stands round the graph's own elements only says how to read them.
    let inside =
        graph.first_child().zip(graph.last_child()).map_or(0..0, |(first, last)| first.range().start..last.range().end);
    attempt.used(&text[..inside.start]);
    attempt.used(&text[inside.end..]);
    for element in graph
        .children()
        .chain(graph.parent().into_iter().flat_map(|root| root.children().filter(|other| other.has_tag_name("data"))))
    {
        match element.tag_name().name() {
            "node" => records.nodes.push(keys.record(element, attempt)),
            "edge" => records.edges.push(keys.record(element, attempt)),
            _ if element.is_comment() => attempt.set_aside_comments(&[raw(element)]),
            _ if element.is_element() => attempt.set_aside_named(raw(element), keys.field(element).key),
            _ => {}
        }
    }
    records.read(Listing::new(attempt))
}

fn parse<'a>(text: &'a str, source: &Source) -> Result<Document<'a>> {
    let mut depth = 0_usize;
    for tag in text.split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!'])) {
        let is_empty = tag
            .split_once('>')
            .is_some_and(|(inside, _)| inside.ends_with('/') && inside.matches(['"', '\'']).count() % 2 == 0);
        depth = if tag.starts_with('/') { depth.saturating_sub(1) } else { depth + usize::from(!is_empty) };
        if depth > DEEPEST {
            return Err(source.file.fault(tag, &format!("elements are nested past the limit of {DEEPEST}")));
        }
    }
    let options = ParsingOptions { nodes_limit: limits::FIELDS as u32, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|why| {
        let message = why.to_string();
        let cause = message.rsplit_once(" at ").map_or(&*message, |(cause, _)| cause);
        let line = text.lines().nth(why.pos().row as usize - 1).unwrap_or(text);
        source.file.place(line, Error::new(format!("this is not valid GraphML: {cause}")))
    })
}

/// The `key` elements, which name the data of nodes and edges and may give them defaults.
struct Keys<'a> {
    by_id: HashMap<&'a str, Element<'a, 'a>>,
    text: &'a str,
}

impl<'a> Keys<'a> {
    fn record(&self, element: Element<'a, 'a>, attempt: &mut Attempt) -> Record<'a> {
        let (raw, tag) = (&self.text[element.range()], element.tag_name().name());
        let attributes = element.attributes().map(|one| Field {
            key: one.name(),
            value: one.value().into(),
            raw: &self.text[one.range()],
        });
        let mut fields: Vec<_> = attributes
            .chain(element.children().filter(|child| !child.is_text()).map(|child| self.field(child)))
            .collect();
        for key in
            self.by_id.values().filter(|key| key.attribute("for").is_none_or(|owner| owner == tag || owner == "all"))
        {
            let default = key.children().find(|child| child.has_tag_name("default"));
            fields.extend(
                key.attribute("attr.name").zip(default).map(|(key, default)| Field { key, ..self.field(default) }),
            );
        }
        // Its own tags: the first word, and what follows the last thing inside it.
        attempt.used(raw.split([' ', '\t', '\n', '>']).next().unwrap_or_default());
        attempt.used(&raw[raw.rfind('/').unwrap_or(raw.len())..]);
        Record { raw, fields }
    }

    /// yEd keeps a label inside the graphics of a node or an edge.
    fn field(&self, data: Element<'a, 'a>) -> Field<'a> {
        let label = data.descendants().find(|inner| matches!(inner.tag_name().name(), "NodeLabel" | "EdgeLabel"));
        let name =
            data.attribute("key").map(|id| self.by_id.get(id).and_then(|key| key.attribute("attr.name")).unwrap_or(id));
        let key = if label.is_some() {
            "label"
        } else if data.is_comment() {
            "comment"
        } else {
            name.unwrap_or(data.tag_name().name())
        };
        Field {
            key,
            value: label.unwrap_or(data).text().unwrap_or_default().trim().into(),
            raw: &self.text[data.range()],
        }
    }
}
