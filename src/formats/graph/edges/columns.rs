//! The header of a table of edges.

use crate::formats::fields::{FROM, TO, bare, is_among, is_number};
use crate::formats::source::literal::COST_NAMES;
use crate::formats::source::table::Row;

/// Numbers that are no costs.
const OTHER_NUMBERS: &[&str] =
    &["id", "edgeid", "key", "index", "no", "type", "year", "date", "timestamp", "line", "route", "group"];

/// Which fields hold the two ends, and the cost if there is one.
#[derive(Clone, Copy)]
pub struct Columns {
    pub from: usize,
    pub to: usize,
    pub cost: Option<usize>,
}

impl Default for Columns {
    fn default() -> Self {
        Self { from: 0, to: 1, cost: Some(2) }
    }
}

impl Columns {
    /// If `header` names both ends, and `rows` show that its words are not nodes. A third column of numbers is the
    /// cost under most names.
    pub fn named_by(header: Row, rows: &[Row]) -> Option<Self> {
        let names: Vec<_> = header.0.iter().take(100).map(|field| bare_heading(field)).collect();
        let find = |known: &[&str]| {
            known.iter().find_map(|known| names.iter().position(|name| name.eq_ignore_ascii_case(known)))
        };
        let (from, to) = (find(FROM)?, find(TO)?);
        let is_node = |name: &str| rows.iter().any(|row| row.0.contains(&name));
        if rows.is_empty() || is_node(header.field(from)) || is_node(header.field(to)) || header.filled().any(is_number)
        {
            return None;
        }
        let is_cost = |&spare: &usize| {
            !names[spare].is_empty()
                && !is_among(&names[spare], OTHER_NUMBERS)
                && rows.iter().any(|row| is_number(row.field(spare)))
        };
        Some(Self {
            from,
            to,
            cost: names
                .iter()
                .position(|name| is_among(name, COST_NAMES))
                .or_else(|| (names.len() == 3).then(|| 3 - from - to).filter(is_cost)),
        })
    }
}

/// "Node1" for `Node #1`, and "cost" for `cost (km)`.
fn bare_heading(field: &str) -> String {
    bare(field).chars().take_while(|&c| c != '(').filter(|c| !" _#".contains(*c)).collect()
}
