//! Which format a text is in. One character means different things in different formats, so this comes first.

use super::fields::{SPACE, count_fields, replaced, split};
use super::graph::{adjacency, dot, drawing, edges, pairs};
use super::grid::characters::{self, Census};
use super::grid::{moving_ai, posts};
use super::hints::{Format, Reader};
use super::scan::{DIGITS, Scan};
use super::table::Table;
use super::tabular::read_table;
use super::text::{self, Line, count_lines, is_prose, sample, select, uncommented};
use super::{decoration, encoding, literal, structured};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::limits;

/// A board, and what to call the format that it was in.
pub(super) type Found = (&'static str, Board);

pub(super) fn read(text: &str, reader: &mut Reader) -> Result<Found> {
    if reader.allows(Format::Edges) && edges::is_own_text(text) {
        return edges::read(&text::lines(text)?, reader);
    }
    let text = &*encoding::tidied(text);
    if text.trim().is_empty() {
        return Err(Error::new("the file is empty: give a maze such as S.X.G, or edges such as ab bc"));
    }
    let dot_start = dot::find_start(text);
    if reader.takes(Format::Dot, dot_start.is_some()) {
        return dot::read(text, dot_start.unwrap_or(0), reader);
    }
    if let Some(start) = literal::find_start(text) {
        return structured::read(&literal::parse(text, start)?, reader);
    }
    let lines = text::lines(text)?;
    let found = read_lines(without_size(&lines, reader)?, reader);
    if found.is_err() && reader.is_guessing() {
        // What no reader takes falls to the last one, whose complaint would be beside the point.
        refuse_other_drawings(&lines[..lines.len().min(200)])?;
    }
    found
}

/// A maze may begin with how many rows and columns it has, in either order.
fn without_size<'l, 'a>(lines: &'l [Line<'a>], reader: &mut Reader) -> Result<&'l [Line<'a>]> {
    let [first, rows @ ..] = lines else { return Ok(lines) };
    let mut numbers = split(first.text, SPACE).map(Scan::whole_number);
    let (Some(Some(one)), Some(Some(other)), None) = (numbers.next(), numbers.next(), numbers.next()) else {
        return Ok(lines);
    };
    let (height, width) = if rows.len() == one { (one, other) } else { (other, one) };
    let fields = |row: &Line| count_fields(&replaced(row.text, ",", SPACE), SPACE);
    let could_be_an_edge = |row: &Line| matches!(fields(row), 2 | 3) && !row.text.has("#");
    if rows.is_empty() || rows.iter().any(could_be_an_edge) {
        return Ok(lines);
    }
    let fits = |row: &Line| fields(row) == width || row.text.chars().count() == width;
    if rows.len() == height && width > 1 && rows.iter().all(fits) {
        reader.note_lines(&lines[..1], &|_| true, "was read as the size");
        return Ok(rows);
    }
    // Left in, its digits would pass for a row of costs.
    let could_be_a_size = rows.len() > 1 && one.min(other) > 0 && rows[0].text.has_any("X#.%@");
    if reader.is_guessing() && could_be_a_size && characters::recognise(rows, &Census::of(rows)) {
        limits::check_grid(one, other).map_err(|why| why.on_line(first.number))?;
        return Err(first.fault("this is not the size of the maze below: correct it, or leave it out"));
    }
    Ok(lines)
}

fn refuse_other_drawings(lines: &[Line]) -> Result<()> {
    let (mut left_sides, mut first_edge) = (Vec::new(), None);
    for line in lines {
        if text::has_box_drawing(line.text) || line.text.has("|_") && line.text.has_only("|_ ") {
            return Err(line.fault("walls drawn like this cannot be read: draw them with +, - and |"));
        }
        let left = line.text.before("    ");
        left_sides.push(Line { text: left, ..*line });
        if line.text[left.len()..].has(" - ") {
            first_edge.get_or_insert(line);
        }
    }
    match first_edge {
        Some(line) if characters::recognise(&left_sides, &Census::of(&left_sides)) => {
            Err(line.fault("a maze and a graph stand side by side: give one at a time"))
        }
        _ => Ok(()),
    }
}

pub(super) fn read_lines(lines: &[Line], reader: &mut Reader) -> Result<Found> {
    if reader.takes(Format::MovingAi, moving_ai::recognise(lines)) {
        return moving_ai::read(lines, reader);
    }
    read_drawn_maze(lines, reader).unwrap_or_else(|| read_list(lines, reader))
}

/// A maze that is drawn in characters, if that is what the lines are.
fn read_drawn_maze(lines: &[Line], reader: &mut Reader) -> Option<Result<Found>> {
    // Among the rows of a maze, words can only be a title or a comment.
    let (mut words, mut rows) = (Vec::new(), Vec::new());
    for line in lines {
        if is_prose(line.text) { &mut words } else { &mut rows }.push(*line);
    }
    let found = if reader.takes(Format::Labyrinth, posts::recognise(&rows)) {
        posts::read(&rows, reader)
    } else {
        let census = Census::of(&rows);
        let is_mostly_rows = || words.len() <= count_lines(&rows, &|row| !row.is_blank()) + 2;
        let is_grid = characters::recognise(&rows, &census) && is_mostly_rows();
        if !reader.takes(Format::Grid, is_grid) && reader.hints.format != Format::Pacman {
            return None;
        }
        characters::read(&rows, &census, reader)
    };
    reader.note_lines(&words, &|_| true, "was taken for a title or a comment");
    Some(found)
}

/// Everything that is written as words and numbers.
fn read_list(lines: &[Line], reader: &mut Reader) -> Result<Found> {
    refuse_trivial_graph_format(lines)?;
    let mut lines = without_comments(lines);
    if lines.is_empty() {
        return Err(Error::new("the file has only comments"));
    }
    limits::check_list(lines.len())?;
    if reader.takes(Format::Drawing, drawing::recognise(&lines)) {
        return drawing::read(reader.without_title(&lines, drawing::fits), reader);
    }
    let undecorated = decoration::removed(&lines, reader);
    if let Some(plain) = &undecorated {
        for (line, text) in lines.iter_mut().zip(plain.lines()) {
            line.text = text;
        }
        lines = select(&lines, &|line| !line.text.is_empty());
    }
    let sample = sample(&lines);
    if reader.takes(Format::Pairs, pairs::recognise(&sample)) {
        pairs::read(reader.without_title(&lines, pairs::fits), reader)
    } else if reader.allows(Format::AdjacencyList) && adjacency::recognise(&sample) {
        adjacency::read(reader.without_title(&lines, adjacency::fits), reader)
    } else if reader.allows(Format::Edges) && edges::recognise(&sample) {
        edges::read(reader.without_title(&lines, edges::fits), reader)
    } else {
        let table = Table::read(&lines)?;
        drop(lines);
        read_table(&table.rows(), reader)
    }
}

/// It lists nodes with their labels, then a lone #, then edges. The labels would pass for nodes.
fn refuse_trivial_graph_format(mut lines: &[Line]) -> Result<()> {
    while let [above, rule, below, ..] = lines {
        if rule.text == "#" && above.text.starts_with_any(DIGITS) && below.text.starts_with_any(DIGITS) {
            return Err(rule.fault("Trivial Graph Format cannot be read: give only the edges below the #"));
        }
        lines = &lines[1..];
    }
    Ok(())
}

/// Blank lines go too, and so does the line in which Excel names its delimiter.
fn without_comments<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let mut kept = Vec::new();
    for line in lines {
        let starts_with_a_wall = matches!(line.text.trim_start().as_bytes(), [b'#', b',' | b';' | b'\t', ..]);
        let text = if starts_with_a_wall { line.text } else { uncommented(line.text) };
        if !text.is_empty() && !text.starts_with("sep=") {
            kept.push(Line { text, ..*line });
        }
    }
    kept
}
