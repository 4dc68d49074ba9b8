//! Which of a student's rows came last. Canvas lists the newest first, and a spreadsheet may have been sorted.

use super::times::{self, DateOrder, Time};
use super::{ClassList, Row};

/// The columns that say when each row was handed in.
pub(crate) struct Chronology {
    attempt: Option<usize>,
    time: Option<usize>,
}

impl ClassList {
    pub fn chronology(&self) -> Chronology {
        let first_cells = self.filled_rows(1);
        let column_where = |fits: &dyn Fn(usize, &str) -> bool| {
            (0..self.width()).find(|&column| first_cells[column].iter().any(|row| fits(column, row.cell(column))))
        };
        Chronology {
            attempt: column_where(&|column, cell| self.headings[column].says_attempt() && super::is_number(cell)),
            time: column_where(&|_, cell| times::is_time(cell)),
        }
    }
}

impl Chronology {
    /// The places of one student's `rows`, the oldest first. Where the file does not say, lower rows are newer.
    pub fn oldest_first(&self, rows: &[Row]) -> Vec<usize> {
        let by_attempt = self.attempt.and_then(|column| order_by(rows, |row| row.cell(column).parse::<u32>().ok()));
        by_attempt.or_else(|| self.by_time(rows)).unwrap_or_else(|| (0..rows.len()).collect())
    }

    fn by_time(&self, rows: &[Row]) -> Option<Vec<usize>> {
        let column = self.time?;
        let read_as = |order| order_by::<Time>(rows, |row| times::parse(row.cell(column), order));
        match (read_as(DateOrder::DayFirst), read_as(DateOrder::MonthFirst)) {
            (Some(one), Some(other)) => (one == other).then_some(one),
            (one, other) => one.or(other),
        }
    }
}

/// `None` unless every row has a key.
fn order_by<Key: Ord>(rows: &[Row], key: impl Fn(Row) -> Option<Key>) -> Option<Vec<usize>> {
    let keys: Vec<Key> = rows.iter().map(|&row| key(row)).collect::<Option<_>>()?;
    let mut places: Vec<usize> = (0..rows.len()).collect();
    places.sort_by_key(|&place| &keys[place]);
    Some(places)
}
