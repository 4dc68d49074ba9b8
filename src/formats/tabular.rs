//! What a table is: a maze, an adjacency matrix, an edge list or an adjacency list.

use super::detect::Found;
use super::graph::matrix::Matrix;
use super::graph::rows;
use super::grid::matrix as maze;
use super::hints::{Format, LONGEST_TITLE, Reader};
use super::table::{Row, trimmed};
use super::text::is_prose;
use crate::error::{Alternative, Result};

pub(super) fn read_table(rows: &[Row], reader: &mut Reader) -> Result<Found> {
    let unnumbered = maze::without_numbering(rows);
    if reader.allows(Format::AdjacencyMatrix)
        && let Some(matrix) = Matrix::with_names(rows)
    {
        if unnumbered.is_some() {
            reader.assume_format("the numbered rows and columns were read as nodes", Format::Matrix);
        }
        return matrix.read(reader);
    }
    let rows = match &unnumbered {
        Some(rows) if reader.allows(Format::Matrix) => {
            reader.note("the numbers of the columns, and any of the rows, were left out");
            rows
        }
        _ => rows,
    };
    let (title, body) = rows.split_at(count_title_rows(rows));
    let Some(found) = read_matrix(body, reader)? else { return read_list(&trimmed(rows), reader) };
    reader.note_rows(title, &|row| !row.is_empty(), "was taken for a title");
    Ok(found)
}

/// Words above a matrix are its title. If there are words further down, this is no matrix.
fn count_title_rows(rows: &[Row]) -> usize {
    let has_words = |row: &Row| row.count(maze::is_cell) < 2 && row.count(is_prose) > 0;
    match rows.iter().rposition(has_words) {
        Some(last) if last < LONGEST_TITLE && last + 1 < rows.len() => last + 1,
        _ => 0,
    }
}

/// A maze, or an adjacency matrix with no names, if `rows` are either.
fn read_matrix(rows: &[Row], reader: &mut Reader) -> Result<Option<Found>> {
    let (is_maze, square) = (maze::recognise(rows), Matrix::with_numbers(rows));
    let has_no_loops = square.as_ref().is_some_and(Matrix::has_no_loops);
    if reader.is_guessing() && is_maze && square.as_ref().is_some_and(Matrix::is_surely_a_graph) {
        let choices = vec![Alternative::format(Format::Matrix), Alternative::format(Format::AdjacencyMatrix)];
        return Err(rows[0].fault("this square of numbers could be a maze or a graph").offering(choices));
    }
    if reader.takes(Format::Matrix, is_maze) {
        if has_no_loops {
            reader.assume_format("the numbers were read as the cells of a maze", Format::AdjacencyMatrix);
        }
        return maze::read(rows, reader).map(Some);
    }
    if !reader.takes(Format::AdjacencyMatrix, has_no_loops && rows.len() > 2) {
        return Ok(None);
    }
    if rows.len() == 3 {
        reader.assume_format("the square of numbers was read as an adjacency matrix", Format::Edges);
    }
    square.ok_or_else(|| rows[0].fault("an adjacency matrix must be a square of numbers"))?.read(reader).map(Some)
}

fn read_list(rows: &[Row], reader: &mut Reader) -> Result<Found> {
    match rows.first() {
        Some(header) if header.fields.len() > 2 && header.field(0).is_empty() => Err(header
            .fault("an adjacency matrix needs the same names along the top as down the side, and numbers between")),
        _ => rows::read(rows, reader),
    }
}
