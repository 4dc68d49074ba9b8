//! Edges as pairs of letters: `ab ae bc`.

use super::Line;
use crate::board::{Board, Cost, GraphBuilder, Shape};
use crate::error::{Error, Result, quoted};

fn words<'a>(line: &Line<'a>) -> impl Iterator<Item = &'a str> + 'a {
    line.text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

fn as_pair(word: &str) -> Option<(&str, &str)> {
    let mut letters = word.char_indices();
    let ((_, first), (middle, second)) = (letters.next()?, letters.next()?);
    (letters.next().is_none() && first.is_alphabetic() && second.is_alphabetic()).then(|| word.split_at(middle))
}

/// Most words are pairs of letters, and not all of them could be rows of a maze two cells wide.
pub(super) fn recognise(lines: &[Line]) -> bool {
    let all = || lines.iter().flat_map(words);
    let pairs = || all().filter(|word| as_pair(word).is_some());
    pairs().any(|pair| pair.contains(|c| !"XSG".contains(c))) && pairs().count() * 2 > all().count()
}

pub(super) fn read(lines: &[Line]) -> Result<Board> {
    let mut graph = GraphBuilder::new(false);
    for line in lines {
        for word in words(line) {
            add_edge(&mut graph, word).map_err(|error| error.on_line(line.number))?;
        }
    }
    Ok(Board::new(Shape::Graph(graph.finish()?), None, Vec::new()))
}

fn add_edge(graph: &mut GraphBuilder, word: &str) -> Result<()> {
    let no_edge = || Error::new(format!("{} is not an edge: write two letters, such as ab", quoted(word)));
    let (from, to) = as_pair(word).ok_or_else(no_edge)?;
    let (from, to) = (graph.node(from)?, graph.node(to)?);
    graph.edge(from, to, Cost::ONE)
}
