//! What may stand above a table of edges: a title, the names of its columns, or how many nodes and edges it has.

use crate::formats::fields::is_number;
use crate::formats::hints::{LONGEST_TITLE, Reader};
use crate::formats::scan::Scan;
use crate::formats::table::Row;

// What a header may call each end of an edge, and its cost.
const FROM: &str = "from source src origin tail start parent node1 nodea city1 vertex1 fromnode u";
const TO: &str = "to target dst dest destination head end child node2 nodeb city2 vertex2 tonode v";
const COST: &str = "weight cost distance dist length value time km miles w";

/// Which fields hold the two ends, and the cost if there is one.
#[derive(Clone, Copy)]
pub struct Columns {
    pub from: usize,
    pub to: usize,
    pub cost: Option<usize>,
}

impl Default for Columns {
    fn default() -> Self {
        Self { from: 0, to: 1, cost: Some(2) }
    }
}

impl Columns {
    fn named_by(row: &Row) -> Option<Self> {
        let find = |names| row.fields.iter().position(|field| bare_heading(field).is_among(names));
        let (from, to) = (find(FROM)?, find(TO)?);
        let spare = (row.fields.len() == 3).then(|| 3 - from - to);
        Some(Self { from, to, cost: find(COST).or(spare) })
    }
}

/// "Node1" for `Node #1`, and "cost" for `cost (km)`.
fn bare_heading(field: &str) -> String {
    let mut bare = String::from(field.before("("));
    bare.retain(|c| !matches!(c, ' ' | '_' | '#'));
    bare
}

/// The rows below any title and header. Either is words that are used nowhere else, in a shape of their own.
pub fn without_header<'r, 'a>(rows: &'r [Row<'a>], reader: &mut Reader) -> (&'r [Row<'a>], Option<Columns>) {
    let top = rows.len().saturating_sub(1).min(LONGEST_TITLE + 1);
    let header = (0..top)
        .find_map(|place| Some((place, Columns::named_by(&rows[place]).filter(|_| !is_used_below(&rows[place..]))?)));
    let titles = header.map_or_else(|| (0..top).find(|&place| !is_title(rows, place)).unwrap_or(top), |(at, _)| at);
    reader.note_rows(&rows[..titles], &|_| true, "was taken for a title or a header");
    (&rows[titles + usize::from(header.is_some())..], header.map(|(_, columns)| columns))
}

/// Whether a word of the first row stands in any other.
fn is_used_below(rows: &[Row]) -> bool {
    let is_used = |word: &str| rows[1..].iter().any(|row| row.filled().any(|field| field == word));
    rows[0].filled().filter(|field| !is_number(field)).take(8).any(is_used)
}

fn is_title(rows: &[Row], place: usize) -> bool {
    let (row, usual) = (&rows[place], &rows[rows.len() - 1]);
    let numbers = row.count(is_number);
    let usual_has_cost = usual.filled().skip(2).any(is_number);
    let has_odd_shape = row.width() != usual.width() || usual_has_cost && numbers == 0;
    has_long_name(row)
        && numbers < 2
        && (has_odd_shape || !rows[(place + 1).max(rows.len() / 2)..].iter().any(has_long_name))
        && !is_used_below(&rows[place..])
}

fn has_long_name(row: &Row) -> bool {
    let is_long = |name: &str| name.chars().count() > 2 && !is_number(name);
    is_long(row.word(0)) || is_long(row.word(1))
}

/// Many courses begin with how many nodes there are, and then how many edges. The nodes are then numbered from 0 or 1.
pub fn without_counts<'r, 'a>(rows: &'r [Row<'a>], reader: &mut Reader) -> (&'r [Row<'a>], Option<usize>) {
    let [first, second, ..] = rows else { return (rows, None) };
    let (lines, nodes, edges) = match (&whole_numbers(first)[..], &whole_numbers(second)[..]) {
        (&[nodes], &[edges]) => (2, nodes, Some(edges)),
        (&[nodes], _) if nodes > 1 => (1, nodes, None),
        (&[nodes, edges], next)
            if edges == rows.len() - 1 && (next.len() != 2 || is_numbered_to(nodes, &rows[1..])) =>
        {
            (1, nodes, Some(edges))
        }
        _ => return (rows, None),
    };
    let body = &rows[lines..];
    let what = if first.width() == 2 {
        "was read as the number of nodes and of edges"
    } else {
        "was read as the number of nodes"
    };
    reader.note_rows(&rows[..1], &|_| true, what);
    if let Some(edges) = edges.filter(|&edges| edges != body.len()) {
        reader.note(&format!("the file says that it has {edges} edges, but lists {}", body.len()));
    }
    (body, is_numbered_to(nodes, body).then_some(nodes))
}

/// None, unless the row has nothing else.
fn whole_numbers(row: &Row) -> Vec<usize> {
    let mut numbers = Vec::new();
    for field in row.filled() {
        let Some(number) = field.whole_number() else { return Vec::new() };
        numbers.push(number);
    }
    numbers
}

fn is_numbered_to(last: usize, rows: &[Row]) -> bool {
    let is_node = |name: &str| name.is_empty() || name.whole_number().is_some_and(|node| node <= last);
    rows.iter().all(|row| is_node(row.word(0)) && is_node(row.word(1)))
}
