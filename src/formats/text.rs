//! From bytes to clean lines, undoing what editors, word processors and chat do to a file. Line numbers are kept.

use std::borrow::Cow;

use crate::error::{Error, Result};
use crate::limits;
use crate::words::count;

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// With no white space at its end, except tabs, which may part empty cells.
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

/// UTF-8 or UTF-16, with or without a byte order mark; failing those, Windows' own encoding.
pub(crate) fn decode<'a>(bytes: &'a [u8], notes: &mut Vec<String>) -> Result<Cow<'a, str>> {
    const OTHER_FILES: [(&[u8], &str); 5] = [
        (b"PK\x03\x04", "a spreadsheet or an archive: save it as CSV or text"),
        (b"%PDF-", "a PDF: copy the text out of it"),
        (b"\x89PNG", "a picture: open it in the page or on the command line"),
        (b"\xff\xd8\xff", "a JPEG picture: open it in the page, or save it as PNG"),
        (b"GIF8", "a GIF picture: open it in the page, or save it as PNG"),
    ];
    if let Some((_, what)) = OTHER_FILES.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Error::new(format!("this is {what}")));
    }
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).collect::<std::result::Result<String, _>>().map_err(|_| not_text())
    };
    let text: Cow<str> = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?.into(),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?.into(),
        _ => str::from_utf8(bytes).map_or_else(
            |_| {
                notes.push("the file is not UTF-8, and was read as Windows-1252: check any accented names".into());
                bytes.iter().map(|&byte| windows_1252(byte)).collect()
            },
            Cow::from,
        ),
    };
    if text.contains('\0') {
        return Err(not_text());
    }
    Ok(match text {
        Cow::Borrowed(text) => text.trim_start_matches('\u{feff}').into(),
        Cow::Owned(text) => text.trim_start_matches('\u{feff}').to_owned().into(),
    })
}

fn not_text() -> Error {
    Error::new("this is neither text nor a PNG picture")
}

fn windows_1252(byte: u8) -> char {
    const FROM_128: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    byte.checked_sub(128).and_then(|place| FROM_128.chars().nth(place.into())).unwrap_or(byte.into())
}

/// What is inside the first code fence or Python string in triple quotes, if there is one.
pub(super) fn unfenced(text: &str) -> Cow<'_, str> {
    let opening = ["```", "~~~"].into_iter().find_map(|fence| {
        let at = text
            .find(fence)
            .filter(|&at| text[..at].trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|c| c == '\n'))?;
        Some((fence, at + text[at..].find('\n')?))
    });
    let python_string = || {
        let (first, _) = text.trim_start().split_once('\n')?;
        let (_, value) = first.split_once('=').filter(|(name, _)| !name.contains('"'))?;
        let value = value.trim().trim_end_matches('\\');
        let fence = ["\"\"\"", "'''"].into_iter().find(|&quotes| value == quotes)?;
        Some((fence, text.len() - text.trim_start().len() + first.len()))
    };
    let Some((fence, start)) = opening.or_else(python_string) else { return text.into() };
    let inside = text[start..].split(fence).next().unwrap_or_default();
    ("\n".repeat(text[..start].matches('\n').count()) + inside).into()
}

/// Typographic characters as their plain kin. Within straight double quotes, names are left as they are.
pub(super) fn tidied(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains(['\r', '\x1a', '\x0c']) {
        return text.into();
    }
    let (mut tidy, mut in_quotes, mut escaped) = (String::with_capacity(text.len()), false, false);
    let has_crlf = text.contains("\r\n");
    let mut characters = text.chars().peekable();
    while let Some(c) = characters.next() {
        in_quotes = !matches!(c, '\n' | '\r') && in_quotes != (c == '"' && !escaped);
        escaped = in_quotes && c == '\\' && !escaped;
        match c {
            '\r' if matches!(characters.peek(), Some('\n' | '\r')) && has_crlf => {}
            '\r' => tidy.push('\n'),
            _ if in_quotes => tidy.push(c),
            '\u{2028}' | '\u{85}' => tidy.push('\n'),
            '\u{feff}' | '\u{200b}' | '\u{2060}' | '\x1a' | '\x0c' => {}
            '\u{2010}'..='\u{2015}' | '−' => tidy.push('-'),
            '→' | '⟶' | '⇒' => tidy.push_str("->"),
            '↔' => tidy.push_str("<->"),
            '←' => tidy.push_str("<-"),
            '…' => tidy.push_str("..."),
            '“' | '”' => tidy.push('"'),
            '‘' | '’' => tidy.push('\''),
            _ if c.is_whitespace() && !c.is_ascii() => tidy.push(' '),
            _ => tidy.push(c),
        }
    }
    tidy.into()
}

/// From the first line that is not blank to the last.
pub(super) fn lines(text: &str) -> Result<Vec<Line<'_>>> {
    let all = (1..).zip(text.lines()).map(|(number, text)| Line { number, text: text.trim_end_matches(' ') });
    let mut lines: Vec<Line> =
        all.skip_while(|line| line.text.trim_start_matches(' ').is_empty()).take(limits::LINES + 1).collect();
    if lines.len() > limits::LINES {
        return Err(Error::new(format!("the file has more than the limit of {}", count(limits::LINES, "line"))));
    }
    if let Some(line) = lines.iter().find(|line| line.text.len() > limits::LINE_BYTES) {
        let cause = format!(
            "this line is past the limit of {}: a grid has at most {} columns, and edges can go on separate lines",
            count(limits::LINE_BYTES, "character"),
            limits::GRID_SIDE
        );
        return Err(Error::new(cause).on_line(line.number));
    }
    while lines.last().is_some_and(|line| line.text.is_empty()) {
        lines.pop();
    }
    Ok(lines)
}

/// How many characters of indentation all the lines share.
pub(super) fn common_indent(lines: &[Line]) -> usize {
    let indent = |line: &Line| line.text.chars().take_while(|c| c.is_whitespace()).count();
    lines.iter().filter(|line| !line.is_blank()).map(indent).min().unwrap_or(0)
}

/// Whether a line of a maze's file is words, such as a title or a comment, rather than cells.
pub(super) fn is_prose(text: &str) -> bool {
    const IN_MAZES: &str = "XSGEFABPOWT";
    let is_foreign = |c: &char| c.is_alphabetic() && !IN_MAZES.contains(c.to_ascii_uppercase());
    let has_word = || {
        let mut words = text.split(|c: char| !c.is_alphabetic());
        words.any(|word| word.chars().nth(2).is_some() || !word.is_ascii())
    };
    let marks = || text.chars().filter(|c| c.is_alphanumeric() || ".#".contains(*c)).count();
    let foreign = text.chars().filter(is_foreign).count();
    foreign > 0 && foreign * 5 >= marks() && has_word()
}

pub(super) fn has_box_drawing(text: &str) -> bool {
    text.contains(|c| ('─'..='╬').contains(&c))
}

/// A line of a list or a table, less any comment.
pub(super) fn uncommented(text: &str) -> &str {
    if text.trim_start().starts_with(['#', '%']) || text.trim_start().starts_with("//") {
        return "";
    }
    let is_outside_quotes = |at: &usize| text[..*at].matches('"').count().is_multiple_of(2);
    let comment = [" # ", "\t# ", " //"].into_iter().filter_map(|mark| text.find(mark)).filter(is_outside_quotes).min();
    comment.map_or(text, |at| text[..at].trim_end_matches(' '))
}
