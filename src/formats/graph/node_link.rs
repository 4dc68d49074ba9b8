//! Node-link JSON, as D3, `NetworkX` and Cytoscape write it: `{"nodes": […], "links": […]}`.

use super::listing::Listing;
use super::records::{Field, Record, Records, is_true};
use crate::board::Board;
use crate::error::Result;
use crate::formats::attempt::Attempt;
use crate::formats::ends::Role;
use crate::formats::fields::{FROM, TO};
use crate::formats::file::File;
use crate::formats::reader::{Fit, Reader};
use crate::formats::source::Source;
use crate::formats::source::literal::{Value, unescaped};

pub const READER: Reader = Reader {
    name: Some("node-link"),
    title: "node-link JSON",
    fit: |source| Fit::Certain.when(source.value.is_some_and(is_graph)),
    read,
};

const NODES: &[&str] = &["nodes", "vertices"];
const EDGES: &[&str] = &["links", "edges"];

pub fn is_graph(value: &Value) -> bool {
    let lists_edges = |[_, edges]: &[Value; 2]| {
        !edges.is_text() && edges.pairs().is_empty() && !edges.items().iter().any(Value::is_text)
    };
    value.pair(NODES).is_some_and(|[_, nodes]| !nodes.is_text()) && value.pair(EDGES).is_some_and(lists_edges)
}

/// A list such as `[{"from": "a", "to": "b"}]`.
pub fn is_edge_records(value: &Value) -> bool {
    value.items().first().is_some_and(|first| first.pair(FROM).is_some() && first.pair(TO).is_some())
}

pub fn read_edges<'t>(list: &'t Value, listing: Listing<'t, '_>) -> Result<Board> {
    let edges = list.items().iter().map(|edge| record(edge, &[], listing.attempt.file)).collect();
    Records { edges, ..Records::default() }.read(listing)
}

fn read(source: &Source, attempt: &mut Attempt) -> Result<Board> {
    let graph = source
        .value
        .filter(|value| is_graph(value))
        .ok_or_else(|| source.fault("node-link JSON needs \"nodes\", and \"links\" or \"edges\""))?;
    let (file, mut records, mut listing) = (source.file, Records::default(), Listing::new(attempt));
    for pair @ [key, value] in graph.pairs() {
        let is = |names| graph.pair(names).is_some_and(|found| std::ptr::eq(found, pair));
        if is(NODES) {
            records.nodes = value.items().iter().map(|node| record(node, &["id"], file)).collect();
            records.nodes.extend(value.pairs().iter().map(|[id, data]| keyed_record(id, data, file)));
        } else if is(EDGES) {
            records.edges =
                value.items().iter().map(|edge| record(edge, &["source", "target", "weight"], file)).collect();
        } else if is(&["directed"]) {
            records.directed = Some(is_true(value.bare()));
            listing.attempt.used(value.raw);
        } else if let Some(role) = Role::named(key.bare()).filter(|_| value.pairs().is_empty()) {
            value.words().into_iter().for_each(|name| listing.ends.add(role, unescaped(name), name));
            listing.attempt.used(value.raw);
        } else {
            listing.attempt.set_aside_named(file.span(key.raw, value.raw), key.bare());
        }
        listing.attempt.used(key.raw);
    }
    records.read(listing)
}

/// From a map, or from a plain value or a list of them, which have `keys` in turn.
fn record<'a>(value: &Value<'a>, keys: &[&'static str], file: File<'a>) -> Record<'a> {
    let plain = if value.is_text() { std::slice::from_ref(value) } else { value.items() };
    let field = |(key, value): (&&'static str, &Value<'a>)| Field {
        key,
        value: unescaped(value.cost().unwrap_or(value).raw),
        raw: value.raw,
    };
    let mut fields: Vec<_> = keys.iter().zip(plain).map(field).collect();
    for [key, value] in value.pairs() {
        if matches!(key.bare(), "data" | "attributes" | "metadata") && !value.pairs().is_empty() {
            // Its key is accounted for with the first field inside it.
            let mut inner = record(value, &[], file).fields;
            inner.first_mut().into_iter().for_each(|first| first.raw = file.span(key.raw, first.raw));
            fields.extend(inner);
        } else {
            let text = if value.is_nothing() { "".into() } else { unescaped(value.raw) };
            fields.push(Field { key: key.bare(), value: text, raw: file.span(key.raw, value.raw) });
        }
    }
    Record { raw: value.raw, fields }
}

/// From `"a": {"h": 3}`.
fn keyed_record<'a>(id: &Value<'a>, data: &Value<'a>, file: File<'a>) -> Record<'a> {
    let mut fields = vec![Field { key: "id", value: unescaped(id.raw), raw: id.raw }];
    if data.pairs().is_empty() {
        fields.push(Field { key: "the value of a node", value: "".into(), raw: data.raw });
    } else {
        fields.extend(record(data, &[], file).fields);
    }
    Record { raw: id.raw, fields }
}
