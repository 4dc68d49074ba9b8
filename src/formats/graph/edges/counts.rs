//! Many courses begin a list of edges with how many nodes there are, and how many edges.

use std::collections::HashSet;

use crate::formats::fields::whole_number;
use crate::formats::hints::Hints;
use crate::formats::source::table::Row;

/// In a longer list, an edge would hardly happen to give both counts.
const MOST_ROWS_IN_DOUBT: usize = 10;

pub struct Counts {
    /// How many rows the counts take.
    pub rows: usize,
    /// If the edges' ends are numbered up to it.
    pub nodes: Option<usize>,
    pub edges: Option<usize>,
    /// False if the first row could as well be an edge.
    pub is_sure: bool,
}

impl Counts {
    pub fn of(rows: &[Row], hints: &Hints) -> Option<Self> {
        let [first, second, ..] = rows else { return None };
        let counts = match (
            &first.whole_numbers().filter(|_| hints.header != Some(false))?[..],
            second.whole_numbers().as_deref(),
        ) {
            (&[nodes], Some(&[edges])) => Self::sure(2, nodes, Some(edges), rows),
            (&[count], _) if count > 1 => {
                let is_of_edges =
                    count == rows.len() - 1 && greatest_end(&rows[1..]).is_some_and(|last| last + 1 < count);
                Self::sure(1, if is_of_edges { 0 } else { count }, is_of_edges.then_some(count), rows)
            }
            (&[one, other] | &[one, other, _], _) => Self::in_one_row(one, other, rows)?,
            _ => return None,
        };
        Some(Self { is_sure: counts.is_sure || hints.header == Some(true), ..counts })
    }

    fn sure(taken: usize, nodes: usize, edges: Option<usize>, rows: &[Row]) -> Self {
        let body = &rows[taken..];
        let is_numbered =
            greatest_end(&body[..edges.unwrap_or(usize::MAX).min(body.len())]).is_some_and(|last| last <= nodes);
        Self { rows: taken, nodes: is_numbered.then_some(nodes), edges, is_sure: true }
    }

    /// The counts may come in either order.
    fn in_one_row(one: usize, other: usize, rows: &[Row]) -> Option<Self> {
        let (width, usual) = (rows[0].width(), rows[1].width());
        let listed = rows[1..].iter().take_while(|row| row.width() == usual).count();
        let body =
            if rows.len() - 1 - listed <= 2 && [one, other].contains(&listed) { &rows[1..=listed] } else { &rows[1..] };
        let has_names = whole_number(rows[1].word(0)).is_none();
        let is_odd_row = width != usual && listed == body.len() || has_names;
        let Some((nodes, edges)) = [(one, other), (other, one)].into_iter().find(|&(_, edges)| edges == body.len())
        else {
            let counts = Self { is_sure: false, ..Self::sure(1, one, Some(other), rows) };
            return (is_odd_row && width == 2 && listed > 1 && (counts.nodes.is_some() || has_names)).then_some(counts);
        };
        let counts = Self::sure(1, nodes, Some(edges), rows);
        if is_odd_row && width == 2 {
            // Nodes may be numbered with gaps, but there are no fewer than the edges begin at.
            let tails: HashSet<_> = body.iter().map(|row| row.word(0)).collect();
            return Some(counts).filter(|_| tails.len() <= nodes + 1 && nodes > 1);
        }
        let ends = |row: &Row| (whole_number(row.word(0)), whole_number(row.word(1)));
        let named: HashSet<_> = body.iter().flat_map(|row| <[_; 2]>::from(ends(row))).collect();
        let strangers = [one, other].into_iter().filter(|&end| !named.contains(&Some(end))).count();
        let is_usual_order = (nodes, edges) == (one, other) && width == 2;
        if counts.nodes.is_none() || !is_usual_order && (named.len() != nodes || strangers == 0 && width == 3) {
            return None;
        }
        let repeats = body.iter().any(|row| [(Some(one), Some(other)), (Some(other), Some(one))].contains(&ends(row)));
        let is_odd_edge = one == other || repeats || strangers == 2;
        let breaks_order =
            body.len() > 1 && body.is_sorted_by_key(|row| ends(row).0) && ends(&rows[0]).0 > ends(&body[0]).0;
        let is_sure = body.len() > MOST_ROWS_IN_DOUBT
            || width == 2 && (is_odd_edge && body.len() > 1 || is_usual_order && breaks_order);
        Some(Self { is_sure, ..counts })
    }
}

/// Nothing, unless the ends are all whole numbers.
fn greatest_end(rows: &[Row]) -> Option<usize> {
    rows.iter().flat_map(|row| row.filled().take(2)).try_fold(0, |greatest, end| Some(greatest.max(whole_number(end)?)))
}
