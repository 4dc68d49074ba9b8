//! Lists as slides, wikis and programs dress them up: in bullets, in a Markdown table, or as a call for each edge.

use super::fields::{SPACE, count_fields, replaced};
use super::hints::Reader;
use super::scan::Scan;
use super::text::{Line, count_lines, sample};

/// Gives a line without its decoration, if it has this one.
type Undress = fn(&str) -> Option<String>;

const DECORATIONS: [Undress; 4] = [bullet, markdown_row, call, networkx_row];

/// A plain line for each of `lines`, empty if it is to be left out, if most lines are decorated in one way.
pub(super) fn removed(lines: &[Line], reader: &mut Reader) -> Option<String> {
    let sample = sample(lines);
    let is_usual = |undress: &&Undress| count_lines(&sample, &|line| undress(line.text).is_some()) * 2 > sample.len();
    let undress = DECORATIONS.iter().find(is_usual)?;
    reader.note_lines(lines, &|line| undress(line.text).is_none(), "is unlike the rest of the list, and was left out");
    let mut plain = String::new();
    for line in lines {
        plain += &replaced(&undress(line.text).unwrap_or_default(), "\n", " ");
        plain.push('\n');
    }
    Some(plain).filter(|plain| !plain.has_only("\n"))
}

/// `- a -> b` or `1. a -> b`. With no dash, arrow or colon after it, a mark may be a cell of a table.
fn bullet(text: &str) -> Option<String> {
    let mark = text.trim().before_any(" \t");
    let rest = text.trim()[mark.len()..].trim();
    let is_count = mark.ends_with_any(".)") && mark[..mark.len() - 1].whole_number().is_some();
    let is_edge = rest.has_any("-:") && !rest.leading(char::is_alphanumeric).is_empty();
    let has_cost_first = mark == "-" && !rest.has(">") && !rest.has_char(char::is_alphabetic);
    ((is_count || mark.is_among("- * •")) && is_edge && !has_cost_first).then(|| rest.into())
}

/// `| a | b | 3 |`. The rule under the header becomes empty.
fn markdown_row(text: &str) -> Option<String> {
    let cells = text.trim().strip_prefix("|")?.strip_suffix("|")?;
    if cells.has("--") && cells.has_only("|-: ") {
        return Some(String::new());
    }
    (cells.has("|") && cells.has_char(char::is_alphanumeric)).then(|| replaced(cells, "|", ";"))
}

/// `g.add_edge('a', 'b', weight=3)`, `addEdge(0, 1);` or Prolog's `edge(a, b).`
fn call(text: &str) -> Option<String> {
    let (name, arguments) = text.trim().without_trailing(";.").strip_suffix(")")?.cut("(")?;
    let is_name = !name.is_empty() && name.is_all(|c| c.is_ascii_alphanumeric() || c == '.' || c == '_');
    (is_name && matches!(count_fields(arguments, ","), 2 | 3)).then(|| replaced(arguments, "weight=", ""))
}

/// `a b {'weight': 3}` or `a b {}`.
fn networkx_row(text: &str) -> Option<String> {
    let (ends, data) = text.strip_suffix("}")?.cut(" {")?;
    let cost = if data.is_empty() { " 1" } else { data.cut("'weight':")?.1.before(",") };
    (count_fields(ends, SPACE) == 2 && !ends.has_any(":=>")).then(|| String::from(ends) + cost)
}
