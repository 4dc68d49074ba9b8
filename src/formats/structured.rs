//! What a parsed literal is: rows of a maze, a table, or a map from each node to its neighbours.

use std::borrow::Cow;

use super::detect::{Found, read_lines, read_table};
use super::graph::adjacency::{self, Entry};
use super::graph::{cost_of, rows};
use super::hints::{Format, Reader};
use super::literal::{Kind, Value};
use super::table::Row;
use super::text::Line;
use crate::board::Cost;
use crate::error::{Error, Result, quoted};

/// Keys under which a file may keep its board among other things.
const WRAPPERS: [&str; 7] = ["maze", "grid", "matrix", "edges", "links", "graph", "adjacency"];

pub(super) fn read(value: &Value, reader: &mut Reader) -> Result<Found> {
    match &value.kind {
        Kind::Map(pairs) => {
            let inner = WRAPPERS
                .iter()
                .find_map(|&wrapper| pairs.iter().find(|(key, value)| key == wrapper && value.is_a_board()));
            let Some((wrapper, board)) = inner else {
                let entries: Result<Vec<_>> =
                    pairs.iter().map(|(name, neighbours)| entry(name.clone(), neighbours)).collect();
                return Ok(("adjacency list", adjacency::build(&entries?, reader)?));
            };
            let directed =
                value.get("directed").and_then(Value::text).and_then(|flag| flag.to_lowercase().parse().ok());
            reader.hints.directed = reader.hints.directed.or(directed);
            let is_read = |key: &str| key == wrapper || key == "directed" && directed.is_some();
            let others: Vec<String> =
                pairs.iter().filter(|(key, _)| !is_read(key)).take(8).map(|(key, _)| quoted(key)).collect();
            if !others.is_empty() {
                reader.notes.push(format!("only '{wrapper}' was read, not {}", others.join(", ")));
            }
            read(board, reader)
        }
        Kind::List(items) if items.is_empty() => Err(Error::new("the list is empty").on_line(value.line)),
        Kind::List(items) => read_list(items, reader),
        Kind::Text(_) => Err(Error::new("this is neither a list nor a map").on_line(value.line)),
    }
}

fn read_list(items: &[Value], reader: &mut Reader) -> Result<Found> {
    let lines: Option<Vec<Line>> =
        items.iter().map(|item| Some(Line { number: item.line, text: item.text()?.trim_end() })).collect();
    if let Some(lines) = lines {
        return match &lines[..] {
            [_, _, ..] if lines.iter().all(|line| line.text.len() == 1) => {
                read_table(vec![row(&items[0], items)?], reader)
            }
            _ => read_lines(&lines, reader),
        };
    }
    if let Kind::Map(first) = &items[0].kind {
        // Records such as {"from": "a", "to": "b"} make a table with a header.
        let header = Row { line: items[0].line, fields: first.iter().map(|(key, _)| key.clone()).collect() };
        let record = |item: &Value| {
            let fields =
                first.iter().map(|(key, _)| item.get(key).and_then(Value::text).unwrap_or_default().to_owned().into());
            Row { line: item.line, fields: fields.collect() }
        };
        return rows::read(&std::iter::once(header).chain(items.iter().map(record)).collect::<Vec<_>>(), reader);
    }
    let table: Result<Vec<Row>> = items.iter().map(|item| row(item, item.items())).collect();
    // Each node's neighbours stand at its own number, unless the rows are alike enough to be a table.
    let is_uneven = || items.iter().any(|item| item.items().len() != items[0].items().len());
    let is_node = |field: &Cow<str>| field.parse::<usize>().is_ok_and(|node| node < items.len());
    let by_number =
        |rows: &[Row]| rows.iter().all(|row| row.fields.iter().all(is_node)) && !super::grid::matrix::recognise(rows);
    let lists_neighbours = |rows: &Vec<Row>| (is_uneven() || is_mutual(rows)) && by_number(rows);
    if reader.takes(Format::AdjacencyList, || table.as_ref().map_or(true, lists_neighbours)) {
        if table.is_ok() && !is_uneven() {
            reader.assume_format("each list was read as the neighbours of its own number", Format::Edges);
        }
        let entries: Result<Vec<_>> =
            items.iter().enumerate().map(|(node, item)| entry(node.to_string().into(), item)).collect();
        return Ok(("adjacency list", adjacency::build(&entries?, reader)?));
    }
    read_table(table?, reader)
}

/// Whether rows as short as edges name each other by number, as the neighbours in an undirected graph do.
fn is_mutual(rows: &[Row]) -> bool {
    let names = |row: &Row, node: usize| row.filled().any(|field| field.parse() == Ok(node));
    rows.iter().all(|row| row.fields.len() <= 3)
        && rows.iter().enumerate().all(|(node, row)| {
            let names_back = |field: &str| {
                field.parse().ok().and_then(|other: usize| rows.get(other)).is_some_and(|other| names(other, node))
            };
            !names(row, node) && row.filled().all(names_back)
        })
}

fn row<'a>(whole: &Value, items: &'a [Value]) -> Result<Row<'a>> {
    let field = |item: &'a Value| item.text().map(|text| if is_nothing(text) { "" } else { text.trim() }.into());
    let fields = items.iter().map(field).collect::<Option<_>>().filter(|_| whole.text().is_none() || items.len() > 1);
    Ok(Row {
        line: whole.line,
        fields: fields.ok_or_else(|| Error::new("a row must be a list of plain values").on_line(whole.line))?,
    })
}

fn is_nothing(text: &str) -> bool {
    ["null", "None", "nil"].contains(&text)
}

/// Neighbours are names, pairs of a name and a cost, or a map from names to costs.
fn entry<'a>(name: Cow<'a, str>, neighbours: &'a Value) -> Result<Entry<'a>> {
    let cost = |value: &Value| match value.get("weight").unwrap_or(value).text() {
        Some(text) => cost_of(text, value.line),
        None if matches!(&value.kind, Kind::List(none) if none.is_empty()) => Ok(Cost::ONE),
        None => Err(Error::new("a cost must be a number").on_line(value.line)),
    };
    let link = |item: &'a Value| match (item.text(), item.items()) {
        (Some(name), _) => Ok((name.into(), Cost::ONE)),
        (_, [name, price]) if name.text().is_some() => Ok((name.text().unwrap_or_default().into(), cost(price)?)),
        _ => Err(Error::new("a neighbour must be a name, or a name and a cost").on_line(item.line)),
    };
    let links = match &neighbours.kind {
        Kind::Text(text) if is_nothing(text) || text.is_empty() => Vec::new(),
        Kind::Text(_) => vec![link(neighbours)?],
        Kind::List(items) => items.iter().map(link).collect::<Result<_>>()?,
        Kind::Map(pairs) => {
            pairs.iter().map(|(name, price)| Ok((name.clone(), cost(price)?))).collect::<Result<_>>()?
        }
    };
    Ok(Entry { line: neighbours.line, name, links })
}

impl Value<'_> {
    fn text(&self) -> Option<&str> {
        if let Kind::Text(text) = &self.kind { Some(text) } else { None }
    }

    fn items(&self) -> &[Self] {
        if let Kind::List(items) = &self.kind { items } else { &[] }
    }

    fn get(&self, wanted: &str) -> Option<&Self> {
        let Kind::Map(pairs) = &self.kind else { return None };
        pairs.iter().find(|(key, _)| key == wanted).map(|(_, value)| value)
    }

    /// Rather than the neighbours of a node that happens to be called "maze".
    fn is_a_board(&self) -> bool {
        match &self.kind {
            Kind::Map(pairs) => pairs.iter().all(|(_, value)| value.text().is_none()),
            _ => self.items().first().is_some_and(|first| first.text().is_none_or(|row| row.contains(['#', '.', 'X']))),
        }
    }
}
