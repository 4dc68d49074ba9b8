//! Lines that may stand in any list of a graph: its start, its goals, heuristic values, and whether it is directed.

use super::joints::joints;
use crate::formats::ends::Role;
use crate::formats::fields::{SPACES, cut, is_among, is_number, split, words};

#[derive(Clone, Copy)]
pub enum Setting<'a> {
    /// `start=a` or `Goal: b`.
    End(Role, &'a str),
    /// `a h=2` or `h(a) = 2`: the name and the value.
    Estimate(&'a str, &'a str),
    Directed(bool),
    /// One name of `Nodes: a, b, c`.
    Node(&'a str),
}

/// The settings of a line that has nothing else.
pub fn settings(line: &str) -> Option<Vec<Setting<'_>>> {
    let line = line.trim().trim_end_matches([',', ';']);
    if is_among(line, &["directed", "undirected"]) {
        return Some(vec![Setting::Directed(is_among(line, &["directed"]))]);
    }
    if !line.contains(['=', ':']) {
        return None;
    }
    let each = |marks| split(line, marks).map(one).collect::<Option<Vec<_>>>().map(|all| all.concat());
    one(line).or_else(|| each(b",;")).or_else(|| each(b" \t,;"))
}

fn one(text: &str) -> Option<Vec<Setting<'_>>> {
    estimate(text)
        .map(|setting| vec![setting])
        .or_else(|| ends(text))
        .or_else(|| nodes(text))
        .or_else(|| estimates(text))
}

/// `Heuristics: a=3, b=1`.
fn estimates(text: &str) -> Option<Vec<Setting<'_>>> {
    let (_, list) = cut(text, b":").filter(|(heading, list)| heads_estimates(heading) && !list.is_empty())?;
    split(list, b",;").map(listed_estimate).collect()
}

/// `Nodes: a, b, c`, and the `Edges:` that may follow it.
fn nodes(text: &str) -> Option<Vec<Setting<'_>>> {
    let (key, list) = cut(text, b":")?;
    let list = list.trim_matches(['{', '}', '[', ']']);
    let names: Vec<_> = split(list, if list.contains(',') { b"," } else { SPACES }).collect();
    let is_heading = is_among(key, &["edges"]) && names.is_empty();
    let lists_nodes =
        is_among(key, &["nodes", "vertices"]) && names.len() > 1 && names.iter().all(|name| is_one_name(name));
    (is_heading || lists_nodes).then(|| names.into_iter().map(Setting::Node).collect())
}

fn estimate(text: &str) -> Option<Setting<'_>> {
    let (before, value) = text.trim_end_matches([')', ']']).rsplit_once('=')?;
    let before = before.trim_end();
    let name = match before.strip_prefix(['h', 'H']).and_then(|rest| rest.strip_prefix(['(', '['])) {
        Some(inside) => inside.strip_suffix([')', ']'])?,
        None => before
            .strip_suffix(['h', 'H'])?
            .strip_suffix([' ', '\t', ',', ';', ':', '(', '['])?
            .trim_end_matches([' ', '\t', ',', ';', ':']),
    };
    (is_one_name(name) && !value.contains('"')).then_some(Setting::Estimate(name.trim(), value.trim()))
}

fn ends(text: &str) -> Option<Vec<Setting<'_>>> {
    let (key, value) = cut(text, b"=:")?;
    let role = Role::named(key)?;
    let names: Vec<_> = if role == Role::Goal && !is_cell(value) { split(value, b",;").collect() } else { vec![value] };
    let is_setting =
        !names.is_empty() && names.iter().all(|name| is_one_name(name) && cut(name, b",;").is_none() || is_cell(name));
    is_setting.then(|| names.into_iter().map(|name| Setting::End(role, name)).collect())
}

/// Such as `2,3`.
fn is_cell(text: &str) -> bool {
    text.contains(',') && is_number(text)
}

fn is_one_name(text: &str) -> bool {
    !text.is_empty() && cut(text, b"=:").is_none() && joints(text).iter().all(|joint| joint.is_bare)
}

/// Whether a line such as `Heuristic values:` announces rows of names and values.
pub fn heads_estimates(line: &str) -> bool {
    let is_heuristic = |word| is_among(word, &["heuristic", "heuristics"]);
    let fits = |word| is_heuristic(word) || is_among(word, &["value", "values", "table", "function", "node", "h", "n"]);
    line.len() < 40 && words(line).all(fits) && words(line).any(is_heuristic) && joints(line).is_empty()
}

/// `a 3`, `a: 3` or `a = 3`, below such a heading.
pub fn listed_estimate(line: &str) -> Option<Setting<'_>> {
    let (name, value) = cut(line, b":=,;").or_else(|| cut(line.trim(), SPACES))?;
    (is_number(value) && is_one_name(name)).then_some(Setting::Estimate(name, value))
}

/// `start a` or `goal node b`. With no sign, it could also be an edge.
pub fn unsigned_end(line: &str) -> Option<(Role, &str)> {
    let line = line.trim();
    let name = split(line, SPACES).last().filter(|name| is_one_name(name) && joints(line).is_empty())?;
    Some((Role::named(line[..line.len() - name.len()].trim())?, name))
}
