//! Lines of words and numbers, less what surrounds them: comments, titles, bullets and settings.

use std::collections::HashSet;

use super::captions::{count_above, count_below, is_foreign, is_sentence};
use super::joints::joints;
use super::settings::{Setting, heads_estimates, listed_estimate, settings, unsigned_end};
use crate::error::{Alternative, Error, Result};
use crate::formats::attempt::Attempt;
use crate::formats::ends::Role;
use crate::formats::fields::{SPACES, cut, few_whole_numbers, is_among, split, unquoted, whole_number, words};
use crate::formats::file::{most, sample};
use crate::formats::hints::Hints;
use crate::limits;

#[derive(Default)]
pub struct List<'a> {
    /// None is blank.
    pub lines: Vec<&'a str>,
    pub settings: Vec<Setting<'a>>,
    /// Lines above the list that are unlike it. The last may turn out to be a header.
    pub titles: Vec<&'a str>,
    /// Whether the lines are edges with dashes or arrows.
    pub is_joined: bool,
    /// Whether the lines were rows of a Markdown table.
    pub is_markdown: bool,
    closing: Vec<&'a str>,
    comments: Vec<&'a str>,
    /// Bullets, and the lines that hold settings.
    notation: Vec<&'a str>,
}

impl<'a> List<'a> {
    pub(super) fn of(lines: &[&'a str], is_own_text: bool, hints: &Hints) -> Self {
        let mut list = Self::default();
        let lines = lines.iter().copied().filter(|line| !line.trim().is_empty());
        if limits::check_list(lines.clone().count()).is_err() {
            return list;
        }
        list.sort_lines(&lines.collect::<Vec<_>>());
        if is_own_text {
            return Self { is_joined: true, ..list };
        }
        list.take_unsigned_ends();
        list.undecorate();
        if hints.header != Some(false) {
            list.titles = list.lines.drain(..count_above(&list.lines)).collect();
            let is_header = hints.header == Some(true) && list.titles.is_empty() && list.lines.len() > 1;
            list.titles
                .extend(list.lines.drain(..usize::from(is_header && few_whole_numbers(list.lines[0]).is_none())));
        }
        list.closing = list.lines.split_off(list.lines.len() - count_below(&list.lines));
        let sample = sample(&list.lines);
        let is_lone = |line: &str| split(line, b" \t,;").count() == 1 && joints(line).is_empty();
        let joined = sample.iter().filter(|line| !joints(line).is_empty() || has_edge_data(line)).count();
        let has_arrow =
            sample.iter().any(|line| joints(line).iter().any(|joint| joint.points_left || joint.points_right));
        list.is_joined =
            has_arrow || joined > 0 && joined * 2 + sample.iter().filter(|line| is_lone(line)).count() >= sample.len();
        list
    }

    /// Accounts for all that surrounds the lines. A title that the reader has used as a header stays used.
    pub fn account(&self, attempt: &mut Attempt) {
        for part in &self.notation {
            attempt.used(part);
        }
        for title in &self.titles {
            if attempt.unread(title).is_some() {
                attempt.set_aside(title, "was taken for a title");
            }
        }
        for line in &self.closing {
            attempt.set_aside(line, "was taken for a closing remark");
        }
        attempt.set_aside_comments(&self.comments);
    }

    /// Any words have the shape of a node and its neighbours. So this refuses a sentence, and asks about a first line
    /// that has nothing to do with the others.
    pub fn check_is_a_graph(&self, attempt: &Attempt) -> Result<()> {
        if let Some(line) =
            sample(&self.lines).into_iter().find(|line| attempt.hints.format.is_none() && is_sentence(line))
        {
            return Err(attempt.refuse(line, "is a sentence, and not an edge (a - b 3) or a row of a maze (S.X.G)"));
        }
        match &self.lines[..] {
            [first, others @ ..] if attempt.hints.header.is_none() && is_foreign(first, others) => {
                Err(ask_about_header(first, "a header", attempt))
            }
            _ => Ok(()),
        }
    }

    /// `start a` names the start, unless edges are written just so, or one of them has a node of that name.
    fn take_unsigned_ends(&mut self) {
        let is_end = |line: &&str| line.len() < 200 && unsigned_end(line).is_some();
        let (ends, others): (Vec<&str>, Vec<&str>) = self.lines.iter().copied().partition(is_end);
        let is_alike = |line: &&str| {
            split(line, SPACES).count() == 2 && joints(line).is_empty() && !line.contains([':', ',', ';'])
        };
        let has_such_a_node = |line: &&str| words(line).any(|word| Role::named(word).is_some());
        if !ends.is_empty() && !others.is_empty() && !others.iter().all(is_alike) && !others.iter().any(has_such_a_node)
        {
            self.settings
                .extend(ends.iter().filter_map(|line| unsigned_end(line)).map(|(role, name)| Setting::End(role, name)));
            self.notation.extend(ends);
            self.lines = others;
        }
    }

    /// Parts the lines into comments, settings and the rest.
    fn sort_lines(&mut self, lines: &[&'a str]) {
        let (hashed_names, labels_are_nodes, mut in_estimates) = (hashed_names(lines), labels_are_nodes(lines), false);
        for &line in lines {
            if heads_estimates(line) || line.starts_with("sep=") {
                in_estimates = !line.starts_with("sep=");
                self.notation.push(line);
                continue;
            }
            let begins_with_data = line.trim_start().starts_with('#')
                && (is_row_of_cells(line)
                    || split(line, b" \t,;:").next().is_some_and(|name| hashed_names.contains(name)));
            let (text, comment) = if begins_with_data { (line, "") } else { part_comment(line) };
            if !comment.is_empty() {
                self.comments.push(comment);
            }
            let listed = if in_estimates { listed_estimate(text).map(|setting| vec![setting]) } else { None };
            in_estimates &= listed.is_some();
            match listed.or_else(|| settings(text).filter(|_| !labels_are_nodes || text.contains('='))) {
                Some(found) => {
                    self.settings.extend(found);
                    self.notation.push(text);
                }
                None if text.trim().is_empty() => {}
                None => self.lines.push(text),
            }
        }
    }

    /// Takes away bullets, or the outer bars of a Markdown table, if most lines have them.
    fn undecorate(&mut self) {
        let sample = sample(&self.lines);
        self.is_markdown = most(&sample, |line| markdown_cells(line).is_some());
        if self.is_markdown {
            self.lines.retain(|line| !(line.contains("--") && line.chars().all(|c| "|-: ".contains(c))));
            self.lines.iter_mut().for_each(|line| *line = markdown_cells(line).unwrap_or(line));
        } else if most(&sample, |line| bullet(line).is_some()) {
            for line in &mut self.lines {
                if let Some((mark, rest)) = bullet(line) {
                    self.notation.push(mark);
                    *line = rest;
                }
            }
        }
    }
}

pub fn ask_about_header(line: &str, what: &str, attempt: &Attempt) -> Error {
    let answers = [(format!("read it as {what}"), "true"), ("read it as part of the graph".into(), "false")];
    let question = attempt.refuse(line, &format!("could be {what}, or part of the graph"));
    question.offering(answers.map(|(action, value)| Alternative::new(action, "header", value)).into())
}

/// A line less its comment, and the comment.
pub fn part_comment(line: &str) -> (&str, &str) {
    if !line.contains(['#', '%', '/']) {
        return (line, "");
    }
    let start = line.trim_start();
    if start.starts_with(['#', '%']) || start.starts_with("//") {
        return line.split_at(0);
    }
    let begins_comment = |rest: &str| rest.starts_with("# ") || rest.starts_with("//");
    let gap = unquoted(line).find(|&(at, byte)| byte.is_ascii_whitespace() && begins_comment(&line[at + 1..]));
    gap.map_or((line, ""), |(at, _)| (line[..at].trim_end_matches(' '), &line[at + 1..]))
}

/// Names such as `#1` that stand in the middle of a line. At the start of another, they begin no comment.
fn hashed_names<'a>(lines: &[&'a str]) -> HashSet<&'a str> {
    let is_hashed = |word: &&str| word.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    lines
        .iter()
        .filter(|line| line.contains('#'))
        .flat_map(|line| split(line, b" \t,;:").skip(1).filter(is_hashed))
        .collect()
}

/// `#,S,,#` and `# 1 1 # 2` begin with a wall, and `#REF!,0,1` with a spreadsheet's error.
fn is_row_of_cells(line: &str) -> bool {
    let is_cell = |word: &str| word.len() == 1 && word.contains(|c: char| c.is_ascii_digit() || "#XSGE.".contains(c));
    matches!(line.trim_start().as_bytes(), [b'#', b',' | b';' | b'\t', ..])
        || ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"].iter().any(|error| line.starts_with(error))
        || line.split_whitespace().all(is_cell) && line.split_whitespace().count() > 4
}

/// In a list of `node: neighbours`, `Start: a` may be the row of a node that is called Start. It is, if it opens the
/// list and no goal is named, or if some other row leads to such a node.
fn labels_are_nodes(lines: &[&str]) -> bool {
    let role =
        |line: &str| cut(line, b":").filter(|(_, value)| !value.is_empty()).and_then(|(key, _)| Role::named(key));
    let others: Vec<_> = sample(lines).into_iter().filter(|line| role(line).is_none()).collect();
    let is_adjacency_list = most(&others, |line| cut(line, b":").is_some_and(|(name, _)| joints(name).is_empty()));
    let is_led_to =
        || others.iter().any(|line| !line.contains('=') && words(line).any(|word| is_among(word, &["start", "goal"])));
    let opens = || role(lines[0]).is_some() && !lines.iter().any(|line| role(line) == Some(Role::Goal));
    is_adjacency_list && (is_led_to() || opens())
}

/// `a b {'weight': 3}`, as `NetworkX` writes an edge.
fn has_edge_data(line: &str) -> bool {
    line.ends_with('}')
        && line.split_once(" {").is_some_and(|(ends, _)| !ends.contains(':') && ends.split_whitespace().count() == 2)
}

/// The mark and the rest of `- a -> b` or `1. a -> b`. With no dash, arrow or colon after it, a mark may be a cell.
fn bullet(line: &str) -> Option<(&str, &str)> {
    let (mark, rest) = line.trim().split_once([' ', '\t'])?;
    let rest = rest.trim();
    let is_count = mark.strip_suffix(['.', ')']).and_then(whole_number).is_some();
    let is_edge = rest.contains(['-', ':']) && rest.starts_with(char::is_alphanumeric);
    let has_cost_first = mark == "-" && !rest.contains('>') && !rest.contains(char::is_alphabetic);
    ((is_count || matches!(mark, "-" | "*" | "•")) && is_edge && !has_cost_first).then_some((mark, rest))
}

fn markdown_cells(line: &str) -> Option<&str> {
    let cells = line.trim().strip_prefix('|')?.strip_suffix('|')?;
    (cells.contains('|') && cells.contains(char::is_alphanumeric)).then_some(cells)
}
