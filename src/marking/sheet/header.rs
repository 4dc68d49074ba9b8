//! Where the header is, below any title. A row that is not shown to be one is a student's.

use super::{Row, Sheet, headings, is_email, is_number};
use crate::assignment::HandIn;

/// The header is looked for this far down.
const TOP_ROWS: usize = 12;

pub(super) fn split(name: &str, mut rows: Vec<Row>, mut notes: Vec<String>) -> Sheet {
    let top = &rows[..rows.len().min(TOP_ROWS)];
    let widest = top.iter().map(|row| row.cells().len()).max().unwrap_or(0);
    let wordy = top.iter().take_while(|row| !is_a_students(row)).count();
    // One word alone is more likely a student who gave nothing than a title.
    let is_title = |row: &&Row| widest > 1 && row.cells().len() == 1 && row.cell(0).contains(' ');
    let titles = top[..wordy].iter().take_while(is_title).count();

    let known = |&row: &usize| top[row].cells().filter(|cell| headings::is_known(cell)).count();
    let by_its_words = (0..wordy).rev().max_by_key(known).filter(|row| known(row) > 0);
    // In any language, a heading is unlike the addresses or numbers below it.
    let is_unlike_its_column = |column: usize| {
        let is_data = |row: &Row| is_email(row.cell(column)) || is_number(row.cell(column));
        !top[titles].cell(column).is_empty() && !is_data(&top[titles]) && top[titles + 1..].iter().all(is_data)
    };
    let has_rows_below = titles < wordy && titles + 1 < top.len();
    let header = by_its_words.or((has_rows_below && (0..widest).any(is_unlike_its_column)).then_some(titles));
    if let (Some(header), None) = (header, by_its_words) {
        notes.push(format!("line {}, {}, was taken for the header", top[header].line, top[header].gist()));
    }

    for title in rows.drain(..header.unwrap_or(titles)) {
        notes.push(format!("line {}, {}, was taken for a title", title.line, title.gist()));
    }
    let mut headings = vec![String::new(); widest];
    if header.is_some() {
        let header = rows.remove(0);
        // Files that were joined have a header each.
        rows.retain(|row| row.cells != header.cells);
        headings = (0..header.cells().len().max(widest.min(2))).map(|column| header.cell(column).into()).collect();
    }
    Sheet::new(name, headings, rows, notes)
}

fn is_a_students(row: &Row) -> bool {
    is_number(row.cell(0)) || row.cells().any(|cell| is_email(cell) || !HandIn::all_in(cell).is_empty())
}
