//! Adjacency matrices, with the names of the nodes along the top, down the side, both or neither.

use super::{Listing, Names};
use crate::board::Node;
use crate::error::Result;
use crate::formats::detect::Found;
use crate::formats::fields::{is_number, number};
use crate::formats::hints::{LONGEST_TITLE, Reader};
use crate::formats::scan::Scan;
use crate::formats::table::{Row, filled_rows};
use crate::limits::GRID_SIDE;

pub struct Matrix<'a> {
    title: Vec<Row<'a>>,
    /// With none, the nodes are numbered from 0.
    names: Vec<&'a str>,
    /// Each holds the edges out of its node, with a field for each node.
    rows: Vec<Row<'a>>,
}

fn is_no_edge(field: &str) -> bool {
    number(field).map_or_else(|| field.is_empty() || field.is_among("- . ∞ inf infinity math.inf"), |cost| cost == 0.0)
}

impl<'a> Matrix<'a> {
    /// The fields of `rows` from column `first` on, if they make a square and nearly all are numbers.
    fn new(rows: &[Row<'a>], first: usize) -> Option<Self> {
        let (size, mut rows, mut odd) = (rows.len(), rows.to_vec(), 0);
        for row in &mut rows {
            *row = row.without_columns(first);
            if row.span().1 > size {
                return None;
            }
            odd += row.count(|field| !is_number(field) && !is_no_edge(field));
        }
        ((2..=GRID_SIDE).contains(&size) && odd * 8 <= size * size).then_some(Self {
            title: Vec::new(),
            names: Vec::new(),
            rows,
        })
    }

    /// A bare square of numbers.
    pub fn with_numbers(rows: &[Row<'a>]) -> Option<Self> {
        let rows = filled_rows(rows);
        if is_square(&rows) { Self::new(&rows, 0) } else { None }
    }

    /// A square below a row of names, which may be below a title.
    pub fn with_names(rows: &[Row<'a>]) -> Option<Self> {
        let rows = filled_rows(rows);
        for top in 0..rows.len().min(LONGEST_TITLE + 1) {
            if let Some(matrix) = Self::below(&rows[top], &rows[top + 1..]) {
                return Some(Self { title: rows[..top].to_vec(), ..matrix });
            }
        }
        None
    }

    fn below(header: &Row<'a>, body: &[Row<'a>]) -> Option<Self> {
        // The corner may hold a word of its own.
        let corner = header.width().checked_sub(body.len()).filter(|&corner| corner < 2)?;
        let (mut names, mut seen, mut is_down_the_side) = (Vec::new(), Names::default(), true);
        for name in header.filled().skip(corner) {
            if !seen.add(name) {
                return None;
            }
            is_down_the_side &= body[names.len()].word(0).eq_ignore_ascii_case(name);
            names.push(name);
        }
        // Numbers along the top and down the side could be a maze, or edges, unless the corner is not one.
        let first = if is_down_the_side && (corner == 0 || !is_number(header.word(0))) {
            body.first()?.span().0 + 1
        } else if corner == 0 && header.count(|name| is_number(name) || is_no_edge(name)) == 0 && is_square(body) {
            0
        } else {
            return None;
        };
        Some(Self { names, ..Self::new(body, first)? }).filter(|matrix| is_down_the_side || matrix.has_no_loops())
    }

    pub fn has_no_loops(&self) -> bool {
        (0..self.rows.len()).all(|node| is_no_edge(self.rows[node].field(node)))
    }

    fn is_symmetric(&self) -> bool {
        let cost = |from: usize, to| number(self.rows[from].field(to)).filter(|&cost| cost != 0.0);
        (0..self.rows.len()).all(|from| (0..from).all(|to| cost(from, to) == cost(to, from)))
    }

    /// Few mazes mirror themselves about an open diagonal, with a wall in every row.
    pub fn is_surely_a_graph(&self) -> bool {
        self.rows.len() > 3
            && self.has_no_loops()
            && self.is_symmetric()
            && self.rows.iter().all(|row| row.count(is_no_edge) < row.width())
    }

    pub fn read(&self, reader: &mut Reader) -> Result<Found> {
        reader.note_rows(&self.title, &|_| true, "was taken for a title");
        let mut listing = Listing::new(if self.is_symmetric() {
            reader.hints.directed == Some(true)
        } else {
            reader.directed(true, "the matrix is not symmetric, so each row was read as the edges out of its node")
        });
        // The names all differ, so each node is given the number of its row.
        for (node, row) in self.rows.iter().enumerate() {
            listing.line = row.line;
            listing.node(self.names.get(node).unwrap_or(&&*node.to_string()))?;
            for (to, field) in row.fields.iter().enumerate() {
                if !is_no_edge(field) {
                    listing.edge(node as Node, to as Node, listing.cost(field)?)?;
                }
            }
        }
        listing.finish("adjacency matrix", reader)
    }
}

fn is_square(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.width() == rows.len())
}
