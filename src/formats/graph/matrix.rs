//! Adjacency matrices, with the names of the nodes along the top, down the side, both or neither.

use super::{Ends, LONGEST_TITLE, cost_of, finish};
use crate::board::{Board, GraphBuilder};
use crate::error::{Error, Result};
use crate::formats::hints::Reader;
use crate::formats::table::{Row, number};

pub struct Matrix<'r> {
    names: Vec<String>,
    /// Each row's line, and a field for each node.
    rows: Vec<(usize, Vec<&'r str>)>,
    title_lines: Vec<usize>,
}

fn is_no_edge(field: &str) -> bool {
    number(field) == Some(0.0)
        || ["", "-", ".", "∞", "inf", "infinity", "math.inf"].contains(&field.to_lowercase().as_str())
}

impl<'r> Matrix<'r> {
    /// The fields of `rows` from column `first` on, if there are as many rows as names and nearly all are numbers.
    fn new(names: Vec<String>, rows: &[&'r Row], first: usize) -> Option<Self> {
        let size = names.len();
        let fits = |row: &&Row| row.fields.iter().skip(first + size).all(|field| field.is_empty());
        if size < 2 || rows.len() != size || size > crate::limits::GRID_SIDE || !rows.iter().all(fits) {
            return None;
        }
        let fields = |row: &'r Row| {
            (first..first + size).map(|column| row.fields.get(column).map_or("", AsRef::as_ref)).collect()
        };
        let rows: Vec<(usize, Vec<&str>)> = rows.iter().map(|row| (row.line, fields(row))).collect();
        let odd = rows
            .iter()
            .flat_map(|(_, fields)| fields)
            .filter(|field| number(field).is_none() && !is_no_edge(field))
            .count();
        (odd * 8 <= size * size).then_some(Self { names, rows, title_lines: Vec::new() })
    }

    pub fn has_no_loops(&self) -> bool {
        self.rows.iter().enumerate().all(|(node, (_, fields))| is_no_edge(fields[node]))
    }

    fn is_symmetric(&self) -> bool {
        let value =
            |from: usize, to: usize| Some(self.rows[from].1[to]).filter(|field| !is_no_edge(field)).and_then(number);
        (0..self.rows.len()).all(|from| (0..from).all(|to| value(from, to) == value(to, from)))
    }

    /// Few mazes mirror themselves about an open diagonal, with a wall in every row.
    pub fn is_surely_a_graph(&self) -> bool {
        self.rows.len() > 3
            && self.has_no_loops()
            && self.is_symmetric()
            && self.rows.iter().all(|(_, fields)| !fields.iter().all(|field| is_no_edge(field)))
    }
}

fn filled<'r, 'a>(rows: &'r [Row<'a>]) -> Vec<&'r Row<'a>> {
    rows.iter().filter(|row| !row.is_empty()).collect()
}

/// A square of numbers, with its nodes numbered from 0.
pub fn number_nodes<'r>(rows: &'r [Row]) -> Option<Matrix<'r>> {
    let rows = filled(rows);
    let is_square = rows.iter().all(|row| row.filled().count() == rows.len());
    is_square.then(|| Matrix::new((0..rows.len()).map(|node| node.to_string()).collect(), &rows, 0)).flatten()
}

/// A matrix whose nodes have names.
pub fn find_labels<'r>(rows: &'r [Row]) -> Option<Matrix<'r>> {
    let rows = filled(rows);
    (0..rows.len().min(LONGEST_TITLE + 1)).find_map(|top| {
        let (header, body) = (rows[top], &rows[top + 1..]);
        let all: Vec<&str> = header.filled().collect();
        // The corner may hold a word of its own.
        let names = all.get(all.len().checked_sub(body.len()).filter(|&corner| corner < 2)?..)?;
        let is_down_the_side = body
            .iter()
            .zip(names)
            .all(|(row, name)| row.filled().next().is_some_and(|first| first.eq_ignore_ascii_case(name)));
        let are_words =
            || names.len() == all.len() && names.iter().all(|name| number(name).is_none() && !is_no_edge(name));
        let are_distinct = || names.iter().collect::<std::collections::HashSet<_>>().len() == names.len();
        // Numbers along the top and down the side could be a maze, or edges, unless the corner is not one.
        let has_a_corner = || all.len() == names.len() || number(all[0]).is_none();
        let indent = body.first()?.fields.iter().take_while(|field| field.is_empty()).count();
        let first = if is_down_the_side && has_a_corner() {
            indent + 1
        } else if are_words() && body.iter().all(|row| row.filled().count() == names.len()) {
            0
        } else {
            return None;
        };
        let matrix = Matrix::new(names.iter().map(|&name| name.into()).collect(), body, first)
            .filter(|matrix| are_distinct() && (is_down_the_side || matrix.has_no_loops()))?;
        Some(Matrix { title_lines: rows[..top].iter().map(|row| row.line).collect(), ..matrix })
    })
}

/// A row holds the edges out of its node.
pub fn read(matrix: &Matrix, reader: &mut Reader) -> Result<Board> {
    reader.note_lines(&matrix.title_lines, "was taken for a title");
    let directed = if matrix.is_symmetric() {
        reader.hints.directed == Some(true)
    } else {
        reader.directed(true, "the matrix is not symmetric, so each row was read as the edges out of its node")
    };
    let mut graph = GraphBuilder::new(directed);
    let nodes: Vec<_> = matrix.names.iter().map(|name| graph.node(name)).collect::<Result<_>>()?;
    for (&from, (line, fields)) in nodes.iter().zip(&matrix.rows) {
        for (&to, field) in nodes.iter().zip(fields).filter(|(_, field)| !is_no_edge(field)) {
            graph.edge(from, to, cost_of(field, *line)?).map_err(|error: Error| error.on_line(*line))?;
        }
    }
    finish(graph, &Ends::default(), reader)
}
