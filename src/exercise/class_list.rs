//! A class's answers, as spreadsheets and forms export them.

use crate::error::{Error, Result, quoted};
use crate::formats::decode;
use crate::limits;

/// Which columns hold the students and their answers: a heading, or a number from 1. By default they are found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Columns {
    /// The column of ids or names.
    pub student: Option<String>,
    /// The column of answers.
    pub answer: Option<String>,
}

pub(super) struct Submission {
    pub line: usize,
    pub student: String,
    pub answer: String,
}

pub(super) struct ClassList {
    /// Of every column. They are empty if the file has no header.
    pub headings: Vec<String>,
    pub submissions: Vec<Submission>,
}

struct Record {
    line: usize,
    fields: Vec<String>,
}

/// The header is looked for this far down.
const TOP_ROWS: usize = 12;
/// The likeliest first. A heading fits if it holds all the words of one of these.
const STUDENT: &[&str] = &[
    "student id",
    "student number",
    "student no",
    "matric",
    "user",
    "login",
    "email",
    "e mail",
    "student",
    "id",
    "name",
    "who",
];
const ANSWER: &[&str] = &["answer", "response", "order", "trace", "solution", "submission"];
const TIME: &[&str] = &["time", "date", "submitted"];

/// `fitness` says how like an answer a text is, from 0 to 1.
pub(super) fn read(
    bytes: &[u8],
    columns: &Columns,
    fitness: &dyn Fn(&str) -> f64,
    notes: &mut Vec<String>,
) -> Result<ClassList> {
    limits::check_file(bytes.len())?;
    let not_csv = |_| Error::new("this is not a text file: save the answers as CSV from your spreadsheet");
    let text = decode(bytes, notes).map_err(not_csv)?.replace("\r\n", "\n").replace('\r', "\n");
    let delimiter = delimiter(&text);
    let all = records(&text, delimiter, limits::LINES)?;
    let has_answer = |record: &Record| record.fields.iter().any(|field| fitness(field) > 0.8);
    let is_header = |record: &&Record| {
        let [student, answer] = [STUDENT, ANSWER].map(|words| headed(record, words).next());
        record.fields.iter().filter(|field| !field.is_empty()).count() > 1
            && (student.is_some() && answer.is_some() || !has_answer(record) && student.or(answer).is_some())
    };
    let first_answer = all.iter().take(TOP_ROWS).position(has_answer);
    let above = &all[..first_answer.unwrap_or(TOP_ROWS).min(all.len())];
    let is_wide = |record: &&Record| record.fields.iter().filter(|field| !field.is_empty()).count() > 1;
    let is_whole_header = |record: &&Record| {
        is_wide(record) && [STUDENT, ANSWER].iter().all(|words| headed(record, words).next().is_some())
    };
    let header = all
        .iter()
        .take(TOP_ROWS)
        .find(is_whole_header)
        .or_else(|| above.iter().rfind(is_header))
        .or_else(|| above.iter().find(is_wide).filter(|_| first_answer.is_some()));
    let body: Vec<&Record> = all
        .iter()
        .filter(|record| {
            header.map_or(is_wide(record) || Some(record.line) > first_answer.map(|first| all[first].line), |header| {
                record.line > header.line
            })
        })
        .collect();
    let width = header.into_iter().chain(body.iter().copied().take(1)).next().map_or(0, |record| record.fields.len());
    if body.is_empty() || width < 2 {
        return Err(Error::new(
            "the answers need a row for each student, with a column of students and a column of answers",
        ));
    }

    let field = |record: &Record, column: usize| record.fields.get(column).cloned().unwrap_or_default();
    let named = |words| header.into_iter().flat_map(move |header| headed(header, words));
    let answer = if let Some(wanted) = &columns.answer {
        find(wanted, header, width)?
    } else {
        // What a column holds says more than its heading, which in a form is the text of the question.
        let merit = |&column: &usize| {
            let sample = body.iter().take(50).map(|record| fitness(&field(record, column)));
            (sample.sum::<f64>() * 100.0 / body.len().min(50) as f64) as usize
                + 60 * usize::from(named(ANSWER).any(|named| named == column))
        };
        if header.is_none() && first_answer.is_none() { 1 } else { (0..width).rev().max_by_key(merit).unwrap_or(1) }
    };
    let student = if let Some(wanted) = &columns.student {
        find(wanted, header, width)?
    } else {
        let is_usable = |&column: &usize| column != answer && !named(TIME).any(|time| time == column);
        named(STUDENT).chain(0..width).find(is_usable).unwrap_or(usize::from(answer == 0))
    };
    let title = |column: usize| {
        header.map_or_else(|| format!("column {}", column + 1), |header| quoted(&field(header, column)))
    };
    notes.push(format!("students are in {}, and answers in {}", title(student), title(answer)));

    // Commas that were not quoted spill a last column over the end of its row.
    let is_last =
        header.map_or(first_answer.is_none(), |header| header.fields.iter().skip(answer + 1).all(String::is_empty));
    let submission = |record: &Record| {
        let spilled = record.fields.iter().skip(answer).take(if is_last { usize::MAX } else { 1 });
        Submission {
            line: record.line,
            student: field(record, student),
            answer: spilled.cloned().collect::<Vec<_>>().join(",").trim_end_matches(',').into(),
        }
    };
    let rows = body.into_iter().filter(|record| header.is_none_or(|header| header.fields != record.fields));
    Ok(ClassList {
        headings: header.map_or_else(|| vec![String::new(); width], |header| header.fields.clone()),
        submissions: rows.map(submission).collect(),
    })
}

/// The columns whose headings fit, the likeliest first.
fn headed<'a>(header: &'a Record, headings: &'a [&str]) -> impl Iterator<Item = usize> + 'a {
    headings.iter().flat_map(move |heading| {
        let fits = move |field: &String| {
            let field = field.to_lowercase();
            let has = |word: &str| {
                field
                    .split(|c: char| !c.is_alphanumeric())
                    .any(|part| part == word || word.len() > 3 && part.starts_with(word))
            };
            heading.split(' ').all(has) || field == heading.replace(' ', "")
        };
        header.fields.iter().enumerate().filter(move |(_, field)| fits(field)).map(|(column, _)| column)
    })
}

fn find(wanted: &str, header: Option<&Record>, width: usize) -> Result<usize> {
    let headings = header.map_or(&[][..], |header| &header.fields);
    let by_number =
        || wanted.parse::<usize>().ok().filter(|number| (1..=width).contains(number)).map(|number| number - 1);
    headings
        .iter()
        .position(|heading| heading.to_lowercase() == wanted.trim().to_lowercase())
        .or_else(by_number)
        .ok_or_else(|| {
            let known: Vec<String> =
                headings.iter().map(|heading| quoted(heading)).chain([format!("or 1 to {width}")]).collect();
            Error::new(format!("there is no column {}: give {}", quoted(wanted), known.join(", ")))
        })
}

/// The one that splits the most of the first rows. Answers may hold commas, so those come last.
fn delimiter(text: &str) -> char {
    let split_rows = |&delimiter: &char| {
        records(text, delimiter, 2 * TOP_ROWS).map_or(0, |rows| rows.iter().filter(|row| row.fields.len() > 1).count())
    };
    [',', ';', '\t'].into_iter().max_by_key(split_rows).unwrap_or(',')
}

/// Up to `most` rows that are not blank. This is CSV, except that a quote which is never closed is plain text: a
/// standard reader would let it swallow every student below.
fn records(text: &str, delimiter: char, most: usize) -> Result<Vec<Record>> {
    let (mut records, mut rest, mut line, mut room) = (Vec::new(), text, 1, limits::FIELDS);
    while !rest.is_empty() && records.len() < most {
        let mut record = Record { line, fields: Vec::new() };
        loop {
            room = room.checked_sub(1).ok_or_else(|| crate::formats::too_many_fields().on_line(line))?;
            let (field, length) = quoted_field(rest, delimiter).unwrap_or_else(|| {
                let length = rest.find([delimiter, '\n']).unwrap_or(rest.len());
                (rest[..length].into(), length)
            });
            line += field.matches('\n').count();
            record.fields.push(field.trim().into());
            let ends_row = !rest[length..].starts_with(delimiter);
            rest = rest.get(length + 1..).unwrap_or_default();
            if ends_row {
                break;
            }
        }
        line += 1;
        if record.fields.iter().any(|field| !field.is_empty()) && !record.fields[0].starts_with("sep=") {
            records.push(record);
        }
    }
    Ok(records)
}

/// The text of the quoted field at the start of `rest`, and its length with the quotes.
fn quoted_field(rest: &str, delimiter: char) -> Option<(String, usize)> {
    let inside = rest.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = 0;
    loop {
        end += inside[end..].find('"')?;
        if !inside[end + 1..].starts_with('"') {
            break;
        }
        end += 2;
    }
    let after = inside[end + 1..].trim_start_matches(' ');
    (after.is_empty() || after.starts_with([delimiter, '\n']))
        .then(|| (inside[..end].replace("\"\"", "\""), rest.len() - after.len()))
}
