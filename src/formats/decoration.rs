//! Lists as slides, wikis and programs dress them up: in bullets, in a Markdown table, or as a call for each edge.

use std::borrow::Cow;

use super::hints::Reader;
use super::table::split;
use super::text::Line;

/// Gives a line without its decoration, if it has this one.
type Undress = fn(&str) -> Option<Cow<'_, str>>;

/// The number and plain text of each line, if most lines are decorated in one way.
pub(super) fn removed<'a>(lines: &[Line<'a>], reader: &mut Reader) -> Option<Vec<(usize, Cow<'a, str>)>> {
    let is_usual = |undress: &Undress| {
        let sample = &lines[..lines.len().min(200)];
        sample.iter().filter(|line| undress(line.text).is_some()).count() * 2 > sample.len()
    };
    let undress = [bullet as Undress, markdown_row, call, networkx_row].into_iter().find(is_usual)?;
    let (mut plain, mut others) = (Vec::new(), Vec::new());
    for line in lines {
        match undress(line.text) {
            Some(text) if text.is_empty() => {}
            Some(text) => plain.push((line.number, text)),
            None => others.push(line.number),
        }
    }
    reader.note_lines(&others, "is unlike the rest of the list, and was left out");
    Some(plain).filter(|plain| !plain.is_empty())
}

/// `- a -> b` or `1. a -> b`. With no dash, arrow or colon after it, a mark may be a cell of a table.
fn bullet(text: &str) -> Option<Cow<'_, str>> {
    let (mark, rest) = text.trim().split_once([' ', '\t'])?;
    let is_count = mark.strip_suffix(['.', ')']).is_some_and(|count| count.parse::<u32>().is_ok());
    let is_edge = rest.contains(['-', ':']) && rest.trim_start().starts_with(char::is_alphanumeric);
    let has_cost_first = mark == "-" && !rest.contains('>') && !rest.contains(char::is_alphabetic);
    ((is_count || ["-", "*", "•"].contains(&mark)) && is_edge && !has_cost_first).then(|| rest.trim().into())
}

/// `| a | b | 3 |`. The rule under the header becomes empty.
fn markdown_row(text: &str) -> Option<Cow<'_, str>> {
    let cells = text.trim().strip_prefix('|')?.strip_suffix('|')?;
    if cells.contains("--") && cells.chars().all(|c| "|-: ".contains(c)) {
        return Some("".into());
    }
    (cells.contains('|') && cells.contains(char::is_alphanumeric)).then(|| cells.replace('|', ";").into())
}

/// `g.add_edge('a', 'b', weight=3)`, `addEdge(0, 1);` or Prolog's `edge(a, b).`
fn call(text: &str) -> Option<Cow<'_, str>> {
    let (name, arguments) = text.trim().trim_end_matches([';', '.']).strip_suffix(')')?.split_once('(')?;
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "._".contains(c));
    (is_name && matches!(split(arguments, ',').count(), 2 | 3)).then(|| arguments.replace("weight=", "").into())
}

/// `a b {'weight': 3}` or `a b {}`.
fn networkx_row(text: &str) -> Option<Cow<'_, str>> {
    let (ends, data) = text.strip_suffix('}')?.split_once(" {")?;
    let cost = if data.is_empty() { " 1" } else { data.split_once("'weight':")?.1.split(',').next()? };
    (split(ends, ' ').count() == 2 && !ends.contains([':', '=', '>'])).then(|| [ends, cost].concat().into())
}
