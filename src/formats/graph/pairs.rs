//! Edges as pairs of letters: `ab ae bc`.

use super::{Ends, finish, without_title};
use crate::board::{Board, Cost, GraphBuilder};
use crate::error::{Error, Result, quoted};
use crate::formats::hints::{Format, Reader};
use crate::formats::text::Line;

/// The words after any caption, such as "edges:".
fn words<'a>(line: &Line<'a>) -> impl Iterator<Item = &'a str> + 'a {
    let text =
        line.text.split_once(':').filter(|(caption, _)| caption.trim().len() > 4).map_or(line.text, |(_, text)| text);
    text.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(|word| !word.is_empty())
}

fn as_pair(word: &str) -> Option<(&str, &str)> {
    let mut letters = word.char_indices();
    let ((_, first), (middle, second)) = (letters.next()?, letters.next()?);
    // Only scripts with capitals are spelled in letters; in others, two characters are a word.
    let is_letter = |c: char| c.is_lowercase() || c.is_uppercase();
    (letters.next().is_none() && is_letter(first) && is_letter(second)).then(|| word.split_at(middle))
}

fn fits(line: &Line) -> bool {
    words(line).filter_map(as_pair).count() * 2 > words(line).count()
}

/// Most lines are mostly pairs of letters. Two to every line would be an edge list, of names such as NY and LA.
pub fn recognise(lines: &[Line]) -> bool {
    let body = || lines.iter().skip_while(|line| !fits(line));
    let is_edge_list = body().count() > 1 && body().all(|line| words(line).filter_map(as_pair).count() == 2);
    body().next().is_some()
        && lines.iter().filter(|line| fits(line)).count() * 2 + 2 > lines.len()
        && !is_edge_list
        && !body().any(|line| {
            line.text.contains(['-', '>'])
                || line.text.contains(|c: char| c.is_ascii_digit())
                || words(line).any(|word| word.ends_with(':'))
        })
}

pub fn read(lines: &[Line], reader: &mut Reader) -> Result<Board> {
    let lines = without_title(lines, reader, fits);
    if lines.len() == 1 && words(&lines[0]).count() == 2 {
        reader.assume_format("each pair of letters was read as an edge", Format::Edges);
    }
    let mut graph = GraphBuilder::new(reader.hints.directed == Some(true));
    for line in &lines {
        words(line).try_for_each(|word| add_edge(&mut graph, word)).map_err(|error| error.on_line(line.number))?;
    }
    finish(graph, &Ends::default(), reader)
}

fn add_edge(graph: &mut GraphBuilder, word: &str) -> Result<()> {
    let no_edge = || Error::new(format!("{} is not an edge: write two letters, such as ab", quoted(word)));
    let (from, to) = as_pair(word).ok_or_else(no_edge)?;
    let (from, to) = (graph.node(from)?, graph.node(to)?);
    graph.edge(from, to, Cost::ONE)
}
