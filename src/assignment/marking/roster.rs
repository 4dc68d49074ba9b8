//! Which student of a platform's roster each id means.

use std::collections::HashMap;

use crate::error::{Error, Result, quoted};
use crate::exercise::{ClassList, Row, is_number};

pub(super) struct Roster {
    list: ClassList,
}

pub(super) struct Matching<'a> {
    /// The column that the ids were found in.
    pub column: usize,
    /// For each id, its row, or why it has none.
    pub rows: Vec<std::result::Result<Row<'a>, &'static str>>,
    /// Each id that was found in another column.
    pub notes: Vec<String>,
}

/// By each way to write a cell, the rows that have it.
type Index = HashMap<String, Vec<usize>>;

impl Roster {
    pub fn read(file: &[u8]) -> Result<Self> {
        let list = ClassList::read_every_row(file, &|_| false).map_err(|why| why.within("the roster"))?;
        Ok(Self { list })
    }

    /// Canvas puts rows of its own under the header.
    pub fn students(&self) -> impl Iterator<Item = Row<'_>> {
        self.list
            .rows()
            .filter(|row| !row.cell(0).contains("Points Possible") && !row.cells().any(|cell| cell == "Manual Posting"))
    }

    pub fn headings(&self) -> impl Iterator<Item = &str> {
        self.list.headings.iter().map(|heading| heading.text.as_str())
    }

    /// The first column with one of those headings, in any case.
    pub fn column(&self, headings: &[&str]) -> Option<usize> {
        self.headings().position(|own| headings.iter().any(|heading| own.eq_ignore_ascii_case(heading)))
    }

    pub fn title(&self, column: usize) -> String {
        self.list.title(column)
    }

    /// The ids are looked for in the column that has most of them. A number is looked for nowhere else, since it may
    /// be another student's number of another kind, and no id is looked for among names.
    pub fn find(&self, ids: &[&str]) -> Result<Matching<'_>> {
        let students: Vec<Row> = self.students().collect();
        let index_of = |(column, heading)| if is_of_marks(heading) { Index::new() } else { index(&students, column) };
        let indexes: Vec<Index> = self.headings().enumerate().map(index_of).collect();
        let in_column = |column: usize| ids.iter().map(|id| look_up(&indexes[column], id)).collect::<Vec<_>>();
        let found = |column: usize| in_column(column).iter().flatten().count();
        let column = (0..indexes.len()).rev().max_by_key(|&column| found(column)).filter(|&column| found(column) > 0);
        let column = column.ok_or_else(|| {
            let example = ids.first().map(|id| format!(", such as {}", quoted(id))).unwrap_or_default();
            Error::unsuitable(format!("no column of the roster has the ids that students typed{example}"))
        })?;
        let mut places = in_column(column);
        let is_rival = |&other: &usize| {
            let clashes = |(one, other): (Option<usize>, &Option<usize>)| {
                one.zip(*other).is_some_and(|(one, other)| one != other)
            };
            found(other) == found(column) && in_column(other).into_iter().zip(&places).any(clashes)
        };
        if let Some(rival) = (0..indexes.len()).find(is_rival) {
            let (one, other) = (self.title(column), self.title(rival));
            return Err(Error::unsuitable(format!(
                "{one} and {other} of the roster could both be the ids: delete one of them"
            )));
        }
        let mut notes = Vec::new();
        for (place, id) in places.iter_mut().zip(ids).filter(|(place, id)| place.is_none() && !is_number(id)) {
            let ways = || std::iter::once(*id).chain(id.split_once('@').map(|(user, _)| user));
            let others = (0..indexes.len()).filter(|&other| !self.list.headings[other].says_name);
            let mut hits =
                others.filter_map(|other| Some((other, ways().find_map(|way| indexes[other].get(&folded(way)))?)));
            if let Some((other, rows)) =
                hits.next().filter(|(_, rows)| rows.len() == 1 && hits.all(|(_, more)| more == *rows))
            {
                *place = Some(rows[0]);
                notes.push(format!(
                    "{} was taken to be {} in {}",
                    quoted(id),
                    quoted(students[rows[0]].cell(other)),
                    self.title(other)
                ));
            }
        }
        let mut claims = vec![0; students.len()];
        for &place in places.iter().flatten() {
            claims[place] += 1;
        }
        let row = |place: Option<usize>| match place {
            None => Err("it is not on the roster, or is there twice"),
            Some(place) if claims[place] > 1 => Err("the same student handed in under another id too"),
            Some(place) => Ok(students[place]),
        };
        Ok(Matching { column, rows: places.into_iter().map(row).collect(), notes })
    }
}

/// Both platforms end such a heading with a bracket, as in `Week 3 (811)` and `Quiz: One (Real)`.
fn is_of_marks(heading: &str) -> bool {
    let lowered = heading.to_lowercase();
    heading.ends_with(')') || ["score", "grade", "total", "points", "attempt"].iter().any(|word| lowered.contains(word))
}

/// A spreadsheet drops the zeros before a number, and may put one after it.
fn folded(id: &str) -> String {
    let id = id.strip_suffix(".0").filter(|whole| is_number(whole)).unwrap_or(id);
    if is_number(id) { id.trim_start_matches('0').into() } else { id.to_lowercase() }
}

/// An email address may be typed without its domain.
fn index(students: &[Row], column: usize) -> Index {
    let mut index = Index::new();
    for (place, cell) in students.iter().map(|row| row.cell(column)).enumerate().filter(|(_, cell)| !cell.is_empty()) {
        for way in std::iter::once(cell).chain(cell.split_once('@').map(|(user, _)| user)) {
            index.entry(folded(way)).or_default().push(place);
        }
    }
    index
}

fn look_up(index: &Index, id: &str) -> Option<usize> {
    if let [only] = index.get(&folded(id))?[..] { Some(only) } else { None }
}
