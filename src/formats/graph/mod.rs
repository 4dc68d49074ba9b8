//! The readers of graphs.

pub mod adjacency;
pub mod dot;
mod dot_spelling;
pub mod drawing;
pub mod edges;
pub mod matrix;
pub mod pairs;
pub mod rows;

use super::hints::Reader;
use super::table::number;
use super::text::Line;
use crate::board::{Board, Cost, GraphBuilder, LabelStyle, Labels, Shape};
use crate::error::{Error, Result, quoted};

/// At most this many lines above a graph are taken for its title.
const LONGEST_TITLE: usize = 4;

/// `lines` from the first that `fits` its format.
pub fn without_title<'a>(lines: &[Line<'a>], reader: &mut Reader, fits: fn(&Line) -> bool) -> Vec<Line<'a>> {
    let (title, body) = lines.split_at(lines.iter().take(LONGEST_TITLE + 1).position(fits).unwrap_or(0));
    reader.note_lines(&title.iter().map(|line| line.number).collect::<Vec<_>>(), "was taken for a title");
    body.into()
}

pub fn cost_of(text: &str, line: usize) -> Result<Cost> {
    let has_thousands = |(_, after): (&str, &str)| after.len() == 3 && !text.starts_with("0,");
    if text.split_once(',').is_some_and(has_thousands) {
        return Err(Error::new(format!(
            "the comma in {text} could mark thousands or decimals: write it with none, or a point"
        ))
        .on_line(line));
    }
    let plain = if number(text).is_some() { text.replace(',', ".") } else { text.into() };
    Cost::parse(&plain).map_err(|error| error.on_line(line))
}

/// "start" for `Start:`, and "goal" for `Goal:`.
fn role(label: &str) -> Option<&'static str> {
    ["start", "goal"]
        .into_iter()
        .find(|role| label.strip_suffix(':').is_some_and(|word| word.eq_ignore_ascii_case(role)))
}

/// The start and goals that a file names, each with its line.
#[derive(Default)]
struct Ends {
    starts: Vec<(String, usize)>,
    goals: Vec<(String, usize)>,
}

fn finish(graph: GraphBuilder, ends: &Ends, reader: &mut Reader) -> Result<Board> {
    if graph.has_clashing_costs() {
        reader.notes.push("an edge is listed twice with different costs, and the lower was kept".into());
    }
    let graph = graph.finish()?;
    // Names that differ only in case are next to each other in alphabetical order.
    if let Some([one, other]) = graph.names().windows(2).find(|pair| pair[0].to_lowercase() == pair[1].to_lowercase()) {
        reader.notes.push(format!("{} and {} were read as two nodes", quoted(one), quoted(other)));
    }
    let having =
        |first: char, last: char| graph.names().iter().find(|name| name.contains(|c| (first..=last).contains(&c)));
    if let (Some(apart), Some(_)) = (having('\u{300}', '\u{36f}'), having('À', 'ɏ')) {
        reader
            .notes
            .push(format!("accents are encoded in two ways, so a name such as {} may be two nodes", quoted(apart)));
    }
    let mut board = Board::new(Shape::Graph(graph), None, Vec::new());
    let labels = Labels::new(&board, LabelStyle::Auto);
    let find = |role, (name, line): &(String, usize)| labels.require(role, name).map_err(|error| error.on_line(*line));
    if let Some((_, line)) = ends.starts.get(1) {
        return Err(Error::new("a second start").on_line(*line));
    }
    board.start = ends.starts.first().map(|start| find("the start", start)).transpose()?;
    board.set_goals(ends.goals.iter().map(|goal| find("the goal", goal)).collect::<Result<_>>()?);
    Ok(board)
}
