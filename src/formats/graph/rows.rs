//! Tables whose rows are edges (`a b`, `a,b,3`), or a node and its neighbours (`a b c d`).

use std::collections::HashSet;

use super::adjacency::{self, Entry};
use super::{Ends, LONGEST_TITLE, cost_of, finish, role};
use crate::board::{Cost, GraphBuilder};
use crate::error::{Alternative, Error, Result, quoted};
use crate::formats::detect::Found;
use crate::formats::hints::{Format, Reader};
use crate::formats::table::{Row, number};
use crate::formats::text::has_box_drawing;
use crate::limits;

/// What a header may call each end of an edge, and its cost. Case, spaces and underscores do not count.
const HEADINGS: [&str; 3] = [
    "from source src origin tail start parent node1 nodea city1 vertex1 fromnode u",
    "to target dst dest destination head end child node2 nodeb city2 vertex2 tonode v",
    "weight cost distance dist length value time km miles w",
];

pub fn read(rows: &[Row], reader: &mut Reader) -> Result<Found> {
    let (rows, columns) = without_header(rows, reader);
    let (rows, node_count) = if columns.is_none() { without_counts(rows, reader) } else { (rows, None) };
    let first_line = rows.first().ok_or_else(|| Error::new("the table has no edges"))?.line;
    let widths = || rows.iter().map(|row| row.filled().count());
    let thirds = || rows.iter().filter_map(|row| row.filled().nth(2));
    let all_numbers = rows.iter().flat_map(Row::filled).all(|field| number(field).is_some());
    let firsts_differ = || rows.iter().map(|row| row.filled().next()).collect::<HashSet<_>>().len() == rows.len();

    if columns.is_none() && node_count.is_none() && widths().max() < Some(2) && reader.hints.format == Format::Auto {
        let text = quoted(rows[0].filled().next().unwrap_or_default());
        return Err(
            Error::new(format!("{text} is neither a row of a maze (S.X.G) nor an edge (a b)")).on_line(first_line)
        );
    }
    let has_costs = thirds().filter(|third| number(third).is_some()).count() * 2 >= thirds().count();
    let is_edges =
        widths().max() <= Some(3) && has_costs && !(all_numbers && widths().min() != widths().max() && firsts_differ());
    // Among names, a last field such as 140 or 5km is meant as a cost, and is no neighbour.
    let is_numeric = |field: &str| field.starts_with(|c: char| c.is_ascii_digit());
    let ends_in_costs =
        || rows.iter().all(|row| !row.filled().take(2).any(is_numeric) && row.filled().last().is_some_and(is_numeric));
    if reader.hints.format == Format::Auto {
        rows.iter().try_for_each(refuse_code)?;
    }
    if columns.is_none() && reader.takes(Format::AdjacencyList, || !is_edges && !ends_in_costs() && firsts_differ()) {
        if reader.hints.format == Format::Auto && !has_a_row_for_a_neighbour(rows) {
            let cause = "this is no maze or edge list, and as an adjacency list none of its neighbours has a row";
            return Err(Error::new(cause)
                .on_line(first_line)
                .offering(vec![Alternative::format(Format::AdjacencyList)]));
        }
        reader.assume_format("each row was read as a node and its neighbours", Format::Edges);
        let entry = |row: &Row<'_>| {
            let mut names = row.filled().map(|name| name.to_owned().into());
            Entry {
                line: row.line,
                name: names.next().unwrap_or_default(),
                links: names.map(|name| (name, Cost::ONE)).collect(),
            }
        };
        return Ok(("adjacency list", adjacency::build(&rows.iter().map(entry).collect::<Vec<_>>(), reader)?));
    }
    if columns.is_none() && all_numbers && thirds().next().is_some() {
        reader.assume_format("three numbers in a row were read as an edge and its cost", Format::AdjacencyList);
    }

    let mut graph = GraphBuilder::new(reader.directed(false, "the edges were taken to go both ways"));
    let mut ends = Ends::default();
    let has_named_ends = thirds().next().is_some()
        && rows.iter().filter(|row| row.filled().count() > 2).all(|row| !row.filled().take(2).any(is_numeric));
    for row in rows {
        match (role_of(row), &row.fields[..]) {
            (Some("start"), [_, name]) => ends.starts.push((name.to_string(), row.line)),
            (Some(_), [_, name]) => ends.goals.push((name.to_string(), row.line)),
            (_, [_, value]) if has_named_ends && number(value).is_some() => {
                let cause = "this row has one name and a number: for heuristic values, write a - b 3 and a h=2";
                return Err(Error::new(cause).on_line(row.line));
            }
            _ => add_edge(&mut graph, row, columns).map_err(|error| error.on_line(row.line))?,
        }
    }
    let has_cost = |row: &Row| {
        columns
            .map_or(Some(2), |columns| columns.2)
            .and_then(|cost| row.fields.get(cost))
            .is_some_and(|cost| !cost.is_empty())
    };
    if rows.iter().any(has_cost) {
        let free: Vec<usize> = rows
            .iter()
            .filter(|row| !has_cost(row) && row.filled().count() > 1 && role_of(row).is_none())
            .map(|row| row.line)
            .collect();
        reader.note_lines(&free, "has no cost, and was given 1");
    }
    if let Some(count) = node_count {
        let first = usize::from(!rows.iter().any(|row| row.filled().take(2).any(|name| name == "0")));
        for node in first..count.min(limits::GRAPH_NODES + 1) + first {
            graph.node(&node.to_string())?;
        }
    }
    Ok(("edge list", finish(graph, &ends, reader)?))
}

fn role_of(row: &Row) -> Option<&'static str> {
    role(row.fields.first()?)
}

/// A bracket that a field leaves open shows that the line was cut up in the wrong places. Nor is a wall a name.
fn refuse_code(row: &Row) -> Result<()> {
    let is_scrap = |field: &&str| field.contains(['(', '[', '{']) != field.contains([')', ']', '}']);
    row.filled().find(|field| is_scrap(field) || has_box_drawing(field)).map_or(Ok(()), |scrap| {
        let cause = format!("{} is not a name: write one edge on each line, as in a b 3", quoted(scrap));
        Err(Error::new(cause).on_line(row.line))
    })
}

/// Sentences would pass for an adjacency list, but for this.
fn has_a_row_for_a_neighbour(rows: &[Row]) -> bool {
    let heads: HashSet<&str> = rows.iter().filter_map(|row| row.filled().next()).collect();
    rows.iter().flat_map(|row| row.filled().skip(1)).any(|name| heads.contains(name))
}

/// Which fields hold the two ends, and the cost if there is one.
type Columns = (usize, usize, Option<usize>);

fn add_edge(graph: &mut GraphBuilder, row: &Row, columns: Option<Columns>) -> Result<()> {
    if columns.is_none() && row.filled().count() > 3 {
        return Err(Error::new(
            "an edge is two names and perhaps a cost, but this row has more: put names with spaces in quotes",
        ));
    }
    let (from, to, cost) = columns.unwrap_or((0, 1, Some(2)));
    let field = |column: usize| row.fields.get(column).map(AsRef::as_ref).filter(|field: &&str| !field.is_empty());
    let from = graph.node(field(from).ok_or_else(|| Error::new("this edge has no first node"))?)?;
    let Some(to) = field(to) else {
        return if row.filled().count() == 1 { Ok(()) } else { Err(Error::new("this edge has no second node")) };
    };
    let (to, cost) = (graph.node(to)?, cost.and_then(field).map_or(Ok(Cost::ONE), |cost| cost_of(cost, row.line))?);
    graph.edge(from, to, cost)
}

fn heading(row: &Row) -> Option<Columns> {
    let plain = |field: &str| field.split('(').next().unwrap_or_default().to_lowercase().replace([' ', '_', '#'], "");
    let [from, to, cost] =
        HEADINGS.map(|names| row.fields.iter().position(|field| names.split(' ').any(|name| name == plain(field))));
    let spare = (0..3).find(|&column| row.fields.len() == 3 && from != Some(column) && to != Some(column));
    Some((from?, to?, cost.or(spare)))
}

/// The rows below any title and header. A title or a header is words that are used nowhere else, in a shape of their own.
fn without_header<'r, 'a>(rows: &'r [Row<'a>], reader: &mut Reader) -> (&'r [Row<'a>], Option<Columns>) {
    let recurs = |index: usize| {
        let is_used_below = |name: &str| rows[index + 1..].iter().any(|row| row.filled().any(|other| other == name));
        rows[index].filled().filter(|field| number(field).is_none()).take(8).any(is_used_below)
    };
    let top = 0..rows.len().saturating_sub(1).min(LONGEST_TITLE + 1);
    let named = top.clone().find_map(|index| Some((index, heading(&rows[index]).filter(|_| !recurs(index))?)));
    let longest_name = |rows: &[Row]| {
        rows.iter()
            .flat_map(|row| row.filled().take(2))
            .filter(|name| number(name).is_none())
            .map(|name| name.chars().count())
            .max()
    };
    let is_title = |&index: &usize| {
        let (row, usual) = (&rows[index], &rows[rows.len() - 1]);
        let has_odd_shape = row.filled().count() != usual.filled().count()
            || usual.filled().skip(2).any(|cost| number(cost).is_some())
                && row.filled().all(|field| number(field).is_none());
        let length = longest_name(&rows[index..=index]);
        length > Some(2)
            && row.filled().filter_map(number).count() < 2
            && !recurs(index)
            && (has_odd_shape || longest_name(&rows[(index + 1).max(rows.len() / 2)..]) < Some(3))
    };
    let skipped = named.map_or_else(|| top.take_while(is_title).count(), |(index, _)| index);
    reader.note_lines(
        &rows[..skipped].iter().map(|row| row.line).collect::<Vec<_>>(),
        "was taken for a title or a header",
    );
    (&rows[skipped + usize::from(named.is_some())..], named.map(|(_, columns)| columns))
}

/// Many courses begin with how many nodes there are, and then how many edges. The nodes are then numbered from 0 or 1.
fn without_counts<'r, 'a>(rows: &'r [Row<'a>], reader: &mut Reader) -> (&'r [Row<'a>], Option<usize>) {
    let whole = |row: &Row| row.filled().map(|field| field.parse().ok()).collect::<Option<Vec<usize>>>();
    let [first, second] = [0, 1].map(|index| rows.get(index).and_then(whole).unwrap_or_default());
    let is_numbered_to = |last: usize, rows: &[Row]| {
        rows.iter().all(|row| row.filled().take(2).all(|name| name.parse().is_ok_and(|node: usize| node <= last)))
    };
    let (lines, nodes, edges) = match (&first[..], &second[..]) {
        (&[nodes], &[edges]) => (2, nodes, Some(edges)),
        (&[nodes], _) if rows.len() > 1 && nodes > 1 => (1, nodes, None),
        (&[nodes, edges], _)
            if edges + 1 == rows.len() && edges > 0 && (second.len() != 2 || is_numbered_to(nodes, &rows[1..])) =>
        {
            (1, nodes, Some(edges))
        }
        _ => return (rows, None),
    };
    let body = &rows[lines..];
    reader.note_lines(
        &[rows[0].line],
        &format!("was read as the number of nodes{}", if first.len() == 2 { " and of edges" } else { "" }),
    );
    if let Some(edges) = edges.filter(|&edges| edges != body.len()) {
        reader.notes.push(format!("the file says that it has {edges} edges, but lists {}", body.len()));
    }
    (body, Some(nodes).filter(|&nodes| is_numbered_to(nodes, body)))
}
