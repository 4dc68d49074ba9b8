//! Which format a text is in. One character means different things in different formats, so this comes first.

use super::graph::{self, adjacency, dot, drawing, edges, pairs};
use super::grid::{characters, matrix, posts};
use super::hints::{Format, Reader};
use super::table::{self, Row};
use super::text::{self, Line, is_prose, uncommented};
use super::{decoration, literal, structured};
use crate::board::Board;
use crate::error::{Alternative, Error, Result};

/// A board, and what to call the format that it was in.
pub(super) type Found = (&'static str, Board);

pub(super) fn read(text: &str, reader: &mut Reader) -> Result<Found> {
    if reader.takes(Format::Edges, || true) && edges::is_own_text(text) {
        return Ok(("edge list", edges::read(&text::lines(text)?, reader)?));
    }
    let text = &*text::tidied(text);
    if text.trim().is_empty() {
        return Err(Error::new("the file is empty: give a maze such as S.X.G, or edges such as ab bc"));
    }
    let dot_start = dot::find_start(text);
    if reader.takes(Format::Dot, || dot_start.is_some()) {
        return Ok(("Graphviz DOT", dot::read(text, dot_start.unwrap_or(0), reader)?));
    }
    if let Some(start) = literal::find_start(text) {
        return structured::read(&literal::parse(text, start)?, reader);
    }
    let lines = text::lines(text)?;
    read_lines(without_size(&lines, reader), reader).map_err(|error| match reader.hints.format {
        Format::Auto => likelier_cause(&lines).unwrap_or(error),
        _ => error,
    })
}

/// A maze may begin with how many rows and columns it has, in either order.
fn without_size<'l, 'a>(lines: &'l [Line<'a>], reader: &mut Reader) -> &'l [Line<'a>] {
    let [first, rows @ ..] = lines else { return lines };
    let numbers: Vec<Option<usize>> = first.text.split_whitespace().take(3).map(|word| word.parse().ok()).collect();
    let [Some(one), Some(other)] = numbers[..] else { return lines };
    let has_width = |width: usize, row: &Line| {
        let fields = row.text.split([' ', ',', '\t']).filter(|field| !field.is_empty()).count();
        let could_be_an_edge = matches!(fields, 2 | 3) && !row.text.contains('#');
        !could_be_an_edge && (fields == width || row.text.chars().count() == width)
    };
    let is_size = |height, width| rows.len() == height && width > 1 && rows.iter().all(|row| has_width(width, row));
    if rows.is_empty() || !(is_size(one, other) || is_size(other, one)) {
        return lines;
    }
    reader.note_lines(&[first.number], "was read as the size");
    rows
}

/// What no reader takes falls to the last one, whose complaint would be beside the point.
fn likelier_cause(lines: &[Line]) -> Option<Error> {
    let lines = &lines[..lines.len().min(200)];
    let is_underscores = |line: &&Line| line.text.contains("|_") && line.text.chars().all(|c| "|_ ".contains(c));
    if let Some(line) = lines.iter().find(|line| text::has_box_drawing(line.text) || is_underscores(line)) {
        return Some(
            Error::new("walls drawn like this cannot be read: draw them with +, - and |").on_line(line.number),
        );
    }
    let left: Vec<Line> =
        lines.iter().map(|line| Line { text: line.text.split("    ").next().unwrap_or_default(), ..*line }).collect();
    let beside = lines.iter().zip(&left).find(|(line, left)| line.text[left.text.len()..].contains(" - "))?.0;
    characters::recognise(&left)
        .then(|| Error::new("a maze and a graph stand side by side: give one at a time").on_line(beside.number))
}

pub(super) fn read_lines(lines: &[Line], reader: &mut Reader) -> Result<Found> {
    if reader.takes(Format::MovingAi, || characters::is_moving_ai(lines)) {
        return characters::read_moving_ai(lines, reader);
    }
    // Among the rows of a maze, words can only be a title or a comment.
    let (words, rows): (Vec<Line>, Vec<Line>) = lines.iter().partition(|line| is_prose(line.text));
    let words: Vec<usize> = words.iter().map(|line| line.number).collect();
    let is_mostly_rows = words.len() <= rows.iter().filter(|line| !line.is_blank()).count() + 2;
    let maze = if reader.takes(Format::Labyrinth, || posts::recognise(&rows)) {
        Some(("labyrinth", posts::read(&rows, reader)?))
    } else if reader.takes(Format::Pacman, || false)
        || reader.takes(Format::Grid, || is_mostly_rows && characters::recognise(&rows))
    {
        Some(characters::read(&rows, reader)?)
    } else {
        None
    };
    if let Some(maze) = maze {
        reader.note_lines(&words, "was taken for a title or a comment");
        return Ok(maze);
    }
    read_list(lines, reader)
}

/// Everything that is written as words and numbers.
fn read_list(lines: &[Line], reader: &mut Reader) -> Result<Found> {
    // Trivial Graph Format lists nodes with their labels, then a lone #, then edges. The labels would pass for nodes.
    let is_numbered = |line: &Line| line.text.starts_with(|c: char| c.is_ascii_digit());
    if let Some(rule) =
        lines.windows(3).find(|near| near[1].text == "#" && is_numbered(&near[0]) && is_numbered(&near[2]))
    {
        return Err(
            Error::new("Trivial Graph Format cannot be read: give only the edges below the #").on_line(rule[1].number)
        );
    }
    let is_cell =
        |line: &Line| line.text.trim_start().strip_prefix('#').is_some_and(|rest| rest.starts_with([',', ';', '\t']));
    let bare =
        lines.iter().map(|line| if is_cell(line) { *line } else { Line { text: uncommented(line.text), ..*line } });
    let lines: Vec<Line> = bare.filter(|line| !line.text.is_empty() && !line.text.starts_with("sep=")).collect();
    if lines.is_empty() {
        return Err(Error::new("the file has only comments"));
    }
    if reader.takes(Format::Drawing, || drawing::recognise(&lines)) {
        return Ok(("drawing", drawing::read(&graph::without_title(&lines, reader, drawing::fits), reader)?));
    }
    let plain = decoration::removed(&lines, reader);
    let lines = plain
        .as_ref()
        .map_or(lines, |plain| plain.iter().map(|(number, text)| Line { number: *number, text }).collect());
    if reader.takes(Format::Pairs, || pairs::recognise(&lines)) {
        return Ok(("pairs of letters", pairs::read(&lines, reader)?));
    }
    let has_colons = adjacency::recognise(&lines);
    if has_colons && reader.takes(Format::AdjacencyList, || true) {
        return Ok((
            "adjacency list",
            adjacency::read(&graph::without_title(&lines, reader, adjacency::fits), reader)?,
        ));
    }
    if edges::recognise(&lines) && reader.takes(Format::Edges, || true) {
        return Ok(("edge list", edges::read(&graph::without_title(&lines, reader, edges::fits), reader)?));
    }
    read_table(table::rows(&lines, table::delimiter(&lines))?, reader)
}

/// A table may be a maze, an adjacency matrix, an edge list or an adjacency list.
pub(super) fn read_table(mut rows: Vec<Row>, reader: &mut Reader) -> Result<Found> {
    if let Some(labelled) = graph::matrix::find_labels(&rows).filter(|_| reader.takes(Format::AdjacencyMatrix, || true))
    {
        if matrix::without_numbering(&mut rows.clone()) {
            reader.assume_format("the numbered rows and columns were read as nodes", Format::Matrix);
        }
        return Ok(("adjacency matrix", graph::matrix::read(&labelled, reader)?));
    }
    if reader.takes(Format::Matrix, || true) && matrix::without_numbering(&mut rows) {
        reader.notes.push("the numbers of the columns, and any of the rows, were left out".into());
    }
    let has_words =
        |row: &Row| row.filled().any(is_prose) && row.filled().filter(|field| matrix::is_cell(field)).count() < 2;
    let titles = rows.iter().rposition(has_words).map_or(0, |last| last + 1);
    let (above, body) = rows.split_at(if titles <= 4 && titles < rows.len() { titles } else { 0 });
    let above: Vec<usize> = above.iter().filter(|row| !row.is_empty()).map(|row| row.line).collect();
    let (is_maze, square) = (matrix::recognise(body), graph::matrix::number_nodes(body));

    if reader.hints.format == Format::Auto
        && is_maze
        && square.as_ref().is_some_and(graph::matrix::Matrix::is_surely_a_graph)
    {
        let choices = [Format::Matrix, Format::AdjacencyMatrix].map(Alternative::format);
        return Err(Error::new("this square of numbers could be a maze or a graph")
            .on_line(body[0].line)
            .offering(choices.into()));
    }
    let found = if reader.takes(Format::Matrix, || is_maze) {
        if square.is_some_and(|square| square.has_no_loops()) {
            reader.assume_format("the numbers were read as the cells of a maze", Format::AdjacencyMatrix);
        }
        ("maze matrix", matrix::read(body, reader)?)
    } else if reader.takes(Format::AdjacencyMatrix, || {
        square.as_ref().is_some_and(|square| body.len() > 2 && square.has_no_loops())
    }) {
        let square = square
            .ok_or_else(|| Error::new("an adjacency matrix must be a square of numbers").on_line(body[0].line))?;
        if body.len() == 3 {
            reader.assume_format("the square of numbers was read as an adjacency matrix", Format::Edges);
        }
        ("adjacency matrix", graph::matrix::read(&square, reader)?)
    } else {
        rows.retain(|row| !row.is_empty());
        table::trim_columns(&mut rows);
        if let Some(header) = rows.first().filter(|row| row.fields.len() > 2 && row.fields[0].is_empty()) {
            let cause = "an adjacency matrix needs the same names along the top as down the side, and numbers between";
            return Err(Error::new(cause).on_line(header.line));
        }
        return graph::rows::read(&rows, reader);
    };
    reader.note_lines(&above, "was taken for a title");
    Ok(found)
}
