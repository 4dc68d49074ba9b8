//! Tables whose rows are edges (`a b`, `a,b,3`), or a node and its neighbours (`a b c d`).

use super::header::{Columns, without_counts, without_header};
use super::{Listing, Names, adjacency};
use crate::board::Cost;
use crate::error::{Alternative, Error, Result, quoted};
use crate::formats::detect::Found;
use crate::formats::ends::Role;
use crate::formats::fields::is_number;
use crate::formats::hints::{Format, Reader};
use crate::formats::scan::{DIGITS, Scan};
use crate::formats::table::Row;
use crate::formats::text::has_box_drawing;
use crate::limits::GRAPH_NODES;

pub fn read(rows: &[Row], reader: &mut Reader) -> Result<Found> {
    let (rows, columns) = without_header(rows, reader);
    let (rows, node_count) = if columns.is_none() { without_counts(rows, reader) } else { (rows, None) };
    let first = rows.first().ok_or_else(|| Error::new("the table has no edges"))?;
    let survey = Survey::of(rows);
    if reader.is_guessing() {
        if columns.is_none() && node_count.is_none() && survey.widest < 2 {
            let text = quoted(first.word(0));
            return Err(first.fault(&format!("{text} is neither a row of a maze (S.X.G) nor an edge (a b)")));
        }
        rows.iter().try_for_each(refuse_code)?;
    }
    if columns.is_none() {
        let heads = distinct_heads(rows);
        if reader.takes(Format::AdjacencyList, heads.is_some() && !survey.is_edges()) {
            return read_neighbours(rows, &heads.unwrap_or_default(), reader);
        }
        if survey.is_all_numbers && survey.thirds > 0 {
            reader.assume_format("three numbers in a row were read as an edge and its cost", Format::AdjacencyList);
        }
    }
    let mut listing = Listing::new(reader.directed(false, "the edges were taken to go both ways"));
    for row in rows {
        listing.line = row.line;
        add_row(&mut listing, row, columns, &survey)?;
    }
    note_missing_costs(rows, columns.unwrap_or_default().cost, reader);
    if let Some(count) = node_count {
        let first = usize::from(!rows.iter().any(|row| row.word(0) == "0" || row.word(1) == "0"));
        for node in 0..count {
            listing.graph.node(&(first + node).to_string())?;
        }
    }
    listing.finish("edge list", reader)
}

/// What the rows are like, taken together.
struct Survey {
    narrowest: usize,
    widest: usize,
    /// How many rows have a third field, and in how many that is a number.
    thirds: usize,
    costs: usize,
    is_all_numbers: bool,
    /// Whether each row with a third field begins with two names that are not numbers.
    has_named_ends: bool,
    /// Among names, a last field such as 140 or 5km is meant as a cost, and is no neighbour.
    ends_in_costs: bool,
}

impl Survey {
    fn of(rows: &[Row]) -> Self {
        let mut all = Self {
            narrowest: usize::MAX,
            widest: 0,
            thirds: 0,
            costs: 0,
            is_all_numbers: true,
            has_named_ends: true,
            ends_in_costs: true,
        };
        for row in rows {
            let width = row.width();
            let has_names = !row.word(0).starts_with_any(DIGITS) && !row.word(1).starts_with_any(DIGITS);
            (all.narrowest, all.widest) = (all.narrowest.min(width), all.widest.max(width));
            all.thirds += usize::from(width > 2);
            all.costs += usize::from(is_number(row.word(2)));
            all.is_all_numbers = all.is_all_numbers && row.count(is_number) == width;
            all.has_named_ends &= has_names || width < 3;
            all.ends_in_costs &= has_names && row.last_word().starts_with_any(DIGITS);
        }
        all
    }

    /// Whether the rows are edges even if each begins with a name of its own, as those of an adjacency list do.
    fn is_edges(&self) -> bool {
        let is_uneven_numbers = self.is_all_numbers && self.narrowest != self.widest;
        self.ends_in_costs || self.widest <= 3 && self.costs * 2 >= self.thirds && !is_uneven_numbers
    }
}

/// A bracket that a field leaves open shows that the line was cut up in the wrong places. Nor is a wall a name.
fn refuse_code(row: &Row) -> Result<()> {
    let Some(scrap) = row.filled().find(|field| field.has_any("([{") != field.has_any(")]}") || has_box_drawing(field))
    else {
        return Ok(());
    };
    Err(row.fault(&format!("{} is not a name: write one edge on each line, as in a b 3", quoted(scrap))))
}

/// The first field of each row, if no two are the same.
fn distinct_heads(rows: &[Row]) -> Option<Names> {
    let mut heads = Names::default();
    (rows.len() <= GRAPH_NODES && rows.iter().all(|row| heads.add(row.word(0)))).then_some(heads)
}

fn read_neighbours(rows: &[Row], heads: &Names, reader: &mut Reader) -> Result<Found> {
    // Sentences would pass for an adjacency list, but for this.
    if reader.is_guessing() && !rows.iter().any(|row| row.filled().skip(1).any(|name| heads.has(name))) {
        let cause = "this is no maze or edge list, and as an adjacency list none of its neighbours has a row";
        return Err(rows[0].fault(cause).offering(vec![Alternative::format(Format::AdjacencyList)]));
    }
    reader.assume_format("each row was read as a node and its neighbours", Format::Edges);
    let mut listing = Listing::new(true);
    for row in rows {
        listing.line = row.line;
        let mut names = row.filled();
        let from = listing.node(names.next().unwrap_or_default())?;
        for name in names {
            listing.link(from, name, Cost::ONE)?;
        }
    }
    adjacency::finish(listing, reader)
}

fn add_row<'a>(listing: &mut Listing<'a>, row: &Row<'a>, columns: Option<Columns>, survey: &Survey) -> Result<()> {
    if let [label, value] = row.fields {
        if let Some(role) = Role::labelled(label) {
            return listing.ends.add(role, row.field(1).into(), row.line);
        }
        if survey.thirds > 0 && survey.has_named_ends && is_number(value) {
            return Err(row.fault("this row has one name and a number: for heuristic values, write a - b 3 and a h=2"));
        }
    }
    if columns.is_none() && row.width() > 3 {
        let cause = "an edge is two names and perhaps a cost, but this row has more: put names with spaces in quotes";
        return Err(row.fault(cause));
    }
    let Columns { from, to, cost } = columns.unwrap_or_default();
    match (row.field(from), row.field(to)) {
        ("", _) => Err(row.fault("this edge has no first node")),
        (lone, "") if row.width() == 1 => listing.node(lone).map(drop),
        (_, "") => Err(row.fault("this edge has no second node")),
        (from, to) => {
            let from = listing.node(from)?;
            listing.link(from, to, listing.cost(cost.map_or("", |cost| row.field(cost)))?)
        }
    }
}

fn note_missing_costs(rows: &[Row], column: Option<usize>, reader: &mut Reader) {
    let has_cost = |row: &Row| column.is_some_and(|column| !row.field(column).is_empty());
    if rows.iter().any(has_cost) {
        let lacks_one = |row: &Row| !has_cost(row) && row.width() > 1 && Role::labelled(row.field(0)).is_none();
        reader.note_rows(rows, &lacks_one, "has no cost, and was given 1");
    }
}
