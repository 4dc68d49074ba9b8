//! What a parsed literal is: rows of a maze, a table, or a map from each node to its neighbours.

use super::detect::{Found, read_lines};
use super::graph::{Listing, adjacency, cost_of, rows};
use super::grid::matrix;
use super::hints::{Format, Reader};
use super::literal::{Kind, Value};
use super::scan::Scan;
use super::table::{Row, Table};
use super::tabular::read_table;
use super::text::Line;
use crate::board::Cost;
use crate::error::{Error, Result, quoted};

/// Keys under which a file may keep its board among other things.
const WRAPPERS: [&str; 7] = ["maze", "grid", "matrix", "edges", "links", "graph", "adjacency"];

pub(super) fn read(value: &Value, reader: &mut Reader) -> Result<Found> {
    match &value.kind {
        Kind::Map(_) => read_map(value, reader),
        Kind::List(items) if !items.is_empty() => read_list(items, reader),
        _ => Err(value.fault("the list is empty")),
    }
}

fn read_map(map: &Value, reader: &mut Reader) -> Result<Found> {
    if map.get("mazetrace").is_some_and(Value::is_text) && map.get("board").is_some() {
        return Err(map.fault("a saved document begins here: take away what stands before it"));
    }
    for wrapper in &WRAPPERS {
        if let Some(board) = map.get(wrapper).filter(|value| value.is_a_board()) {
            read_beside(map, wrapper, reader);
            return read(board, reader);
        }
    }
    let mut listing = Listing::new(true);
    for [name, neighbours] in map.pairs() {
        add_neighbours(&mut listing, name.text(), neighbours)?;
    }
    adjacency::finish(listing, reader)
}

/// Of what stands beside the board, only whether it is directed is understood.
fn read_beside(map: &Value, wrapper: &str, reader: &mut Reader) {
    let mut others = Vec::new();
    for [key, value] in map.pairs() {
        if key.text() == "directed" && value.text().is_among("true false") {
            reader.hints.directed.get_or_insert(value.text().is_among("true"));
        } else if key.text() != wrapper && others.len() < 8 {
            others.push(quoted(key.text()));
        }
    }
    if !others.is_empty() {
        reader.note(&format!("only '{wrapper}' was read, not {}", others.join(", ")));
    }
}

fn read_list(items: &[Value], reader: &mut Reader) -> Result<Found> {
    if items.iter().all(Value::is_text) {
        return read_strings(items, reader);
    }
    if !items[0].pairs().is_empty() {
        return rows::read(&records(items)?.rows(), reader);
    }
    let table = table(items);
    let rows = table.as_ref().map(Table::rows);
    // Each node's neighbours stand at its own number, unless the rows are alike enough to be a table.
    let is_even = items.iter().all(|item| item.items().len() == items[0].items().len());
    let lists_neighbours = match &rows {
        Ok(rows) => (!is_even || is_mutual(rows)) && names_only_rows(rows) && !matrix::recognise(rows),
        Err(_) => true,
    };
    if !reader.takes(Format::AdjacencyList, lists_neighbours) {
        return read_table(&rows.map_err(Error::clone)?, reader);
    }
    if rows.is_ok() && is_even {
        reader.assume_format("each list was read as the neighbours of its own number", Format::Edges);
    }
    let mut listing = Listing::new(true);
    for (node, item) in items.iter().enumerate() {
        add_neighbours(&mut listing, &node.to_string(), item)?;
    }
    adjacency::finish(listing, reader)
}

/// Each string is a line, unless they are single characters: the cells of one row.
fn read_strings(items: &[Value], reader: &mut Reader) -> Result<Found> {
    let mut lines = Vec::new();
    for item in items {
        lines.push(Line { number: item.line, text: item.text().trim_end() });
    }
    if lines.len() == 1 || lines.iter().any(|line| line.text.len() != 1) {
        return read_lines(&lines, reader);
    }
    let mut table = Table::default();
    add_row(&mut table, items, items[0].line)?;
    read_table(&table.rows(), reader)
}

/// Records such as `{"from": "a", "to": "b"}` make a table with a header.
fn records<'a>(items: &'a [Value]) -> Result<Table<'a>> {
    let (mut table, header) = (Table::default(), items[0].pairs());
    for [key, _] in header {
        table.push(key.text().into());
    }
    table.end_row(items[0].line)?;
    for item in items {
        for [key, _] in header {
            table.push(item.get(key.text()).map_or("", Value::text).into());
        }
        table.end_row(item.line)?;
    }
    Ok(table)
}

fn table<'a>(items: &'a [Value]) -> Result<Table<'a>> {
    let mut table = Table::default();
    for item in items {
        if item.is_text() || !item.items().iter().all(Value::is_text) {
            return Err(item.fault("a row must be a list of plain values"));
        }
        add_row(&mut table, item.items(), item.line)?;
    }
    Ok(table)
}

fn add_row<'a>(table: &mut Table<'a>, items: &'a [Value], line: usize) -> Result<()> {
    for item in items {
        table.push(if item.is_nothing() { "" } else { item.text().trim() }.into());
    }
    table.end_row(line)
}

fn row_named<'r, 'a>(rows: &'r [Row<'a>], field: &str) -> Option<&'r Row<'a>> {
    rows.get(field.whole_number()?)
}

/// Whether every field is the number of a row.
fn names_only_rows(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.fields.iter().all(|field| row_named(rows, field).is_some()))
}

/// Whether rows as short as edges name each other by number, as the neighbours in an undirected graph do.
fn is_mutual(rows: &[Row]) -> bool {
    for (node, row) in rows.iter().enumerate() {
        let names_node = |row: &Row| row.filled().any(|field| field.whole_number() == Some(node));
        let is_named_back = |field| row_named(rows, field).is_some_and(names_node);
        if row.fields.len() > 3 || names_node(row) || !row.filled().all(is_named_back) {
            return false;
        }
    }
    true
}

/// Neighbours are names, pairs of a name and a cost, or a map from names to costs.
fn add_neighbours(listing: &mut Listing, name: &str, neighbours: &Value) -> Result<()> {
    listing.line = neighbours.line;
    let from = listing.node(name)?;
    if neighbours.is_text() && !neighbours.is_nothing() {
        return listing.link(from, neighbours.text(), Cost::ONE);
    }
    for item in neighbours.items() {
        let (name, cost) = match item.items() {
            _ if item.is_text() => (item, Cost::ONE),
            [name, price] if name.is_text() => (name, price.cost()?),
            _ => return Err(item.fault("a neighbour must be a name, or a name and a cost")),
        };
        listing.link(from, name.text(), cost)?;
    }
    for [name, price] in neighbours.pairs() {
        listing.link(from, name.text(), price.cost()?)?;
    }
    Ok(())
}

/// Asked for as a kind that it is not, a value is empty.
impl Value<'_> {
    fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Text(_))
    }

    fn text(&self) -> &str {
        if let Kind::Text(text) = &self.kind { text } else { "" }
    }

    fn items(&self) -> &[Self] {
        if let Kind::List(items) = &self.kind { items } else { &[] }
    }

    fn pairs(&self) -> &[[Self; 2]] {
        if let Kind::Map(items) = &self.kind { items.as_chunks().0 } else { &[] }
    }

    fn get(&self, wanted: &str) -> Option<&Self> {
        self.pairs().iter().find(|[key, _]| key.text() == wanted).map(|[_, value]| value)
    }

    fn is_nothing(&self) -> bool {
        matches!(self.text(), "" | "null" | "None" | "nil")
    }

    /// A number, a map with a `weight`, or empty brackets.
    fn cost(&self) -> Result<Cost> {
        match &self.get("weight").unwrap_or(self).kind {
            Kind::Text(text) => cost_of(text, self.line),
            Kind::List(none) if none.is_empty() => Ok(Cost::ONE),
            _ => Err(self.fault("a cost must be a number")),
        }
    }

    /// Rather than the neighbours of a node that happens to be called "maze".
    fn is_a_board(&self) -> bool {
        match &self.kind {
            Kind::Map(_) => self.pairs().iter().all(|[_, value]| !value.is_text()),
            _ => self.items().first().is_some_and(|first| !first.is_text() || first.text().has_any("#.X")),
        }
    }

    fn fault(&self, cause: &str) -> Error {
        Error::new(cause).on_line(self.line)
    }
}
