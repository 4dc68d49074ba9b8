//! From bytes to plain text, undoing what editors, word processors and chat do to a file. Line numbers are kept.

use std::borrow::Cow;

use super::scan::Scan;
use super::text::head;
use crate::error::{Error, Result};

const OTHER_FILES: [(&[u8], &str); 5] = [
    (b"PK\x03\x04", "this is a spreadsheet or an archive: save it as CSV or text"),
    (b"%PDF-", "this is a PDF: copy the text out of it"),
    (b"\x89PNG", "this is a picture: open it in the page or on the command line"),
    (b"\xff\xd8\xff", "this is a JPEG picture: open it in the page, or save it as PNG"),
    (b"GIF8", "this is a GIF picture: open it in the page, or save it as PNG"),
];

/// UTF-8 or UTF-16, with or without a byte order mark; failing those, Windows' own encoding.
pub(crate) fn decode<'a>(bytes: &'a [u8], notes: &mut Vec<String>) -> Result<Cow<'a, str>> {
    if let Some(&(_, cause)) = OTHER_FILES.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Error::new(cause));
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] | rest @ [1..=255, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..=255, ..] => utf16(rest, u16::from_be_bytes),
        _ if bytes.contains(&0) => None,
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => Some(str::from_utf8(rest).map_or_else(
            |_| {
                notes.push("the file is not UTF-8, and was read as Windows-1252: check any accented names".into());
                windows_1252(rest).into()
            },
            Cow::from,
        )),
    };
    text.ok_or_else(|| Error::new("this is neither text nor a PNG picture"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<Cow<'static, str>> {
    let mut units = Vec::new();
    for &pair in bytes.as_chunks().0 {
        units.push(Some(unit(pair)).filter(|&unit| unit != 0)?);
    }
    Some(String::from_utf16(&units).ok()?.into())
}

fn windows_1252(bytes: &[u8]) -> String {
    const FROM_128: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    let mut text = String::new();
    for &byte in bytes {
        let special = byte.checked_sub(128).and_then(|place| FROM_128.chars().nth(place.into()));
        text.push(special.unwrap_or(byte.into()));
    }
    text
}

/// What is inside the first code fence or Python string in triple quotes, if there is one.
pub(super) fn unfenced(text: &str) -> Cow<'_, str> {
    let head = head(text);
    let opening = code_fence(head, "```").or_else(|| code_fence(head, "~~~")).or_else(|| python_string(head));
    let Some((fence, start)) = opening else { return text.into() };
    ("\n".repeat(text[..start].tally(b'\n')) + text[start..].before(fence)).into()
}

/// The fence, and where its line ends.
fn code_fence<'a>(text: &str, fence: &'a str) -> Option<(&'a str, usize)> {
    let at = text.place_of(fence)?;
    let above = text[..at].without_trailing(" \t");
    (above.is_empty() || above.ends_with_any("\n")).then_some((fence, at + text[at..].place_of("\n")?))
}

/// The quotes of a first line such as `MAZE = """`, and where that line ends.
fn python_string(text: &str) -> Option<(&str, usize)> {
    let (first, below) = text.trim_start().cut("\n")?;
    let (name, value) = first.cut("=")?;
    let quotes = value.trim().without_trailing("\\");
    (!name.has("\"") && quotes.is_among("\"\"\" '''")).then_some((quotes, text.len() - below.len() - 1))
}

/// Whether `text` is ASCII, with no control characters but tabs and line feeds.
fn is_plain(text: &str) -> bool {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let are_plain = |bytes: &[u8]| bytes.iter().all(|byte| matches!(byte, b' '..=0x7f | b'\t' | b'\n'));
    let (words, rest) = text.as_bytes().as_chunks();
    // Eight at a time: a byte that is out of range has its top bit set, either before or after a space is taken away.
    for word in words {
        let bits = u64::from_le_bytes(*word);
        if (bits | bits.wrapping_sub(EACH * 0x20)) & (EACH * 0x80) != 0 && !are_plain(word) {
            return false;
        }
    }
    are_plain(rest)
}

/// Typographic characters as their plain kin. Within straight double quotes, names are left as they are.
pub(super) fn tidied(text: &str) -> Cow<'_, str> {
    if is_plain(text) {
        return text.into();
    }
    let (mut tidy, mut kept) = (String::with_capacity(text.len()), 0);
    let (mut in_quotes, mut escaped, has_crlf) = (false, false, text.has("\r\n"));
    for (at, c) in text.char_indices() {
        in_quotes = !matches!(c, '\n' | '\r') && in_quotes != (c == '"' && !escaped);
        escaped = in_quotes && c == '\\' && !escaped;
        let plain = match c {
            '\r' if has_crlf && text[at + 1..].starts_with_any("\r\n") => "",
            '\r' => "\n",
            _ if in_quotes || matches!(c, ' '..='~' | '\t' | '\n') => continue,
            '\u{2028}' | '\u{85}' => "\n",
            '\u{feff}' | '\u{200b}' | '\u{2060}' | '\x1a' | '\x0c' => "",
            '\u{2010}'..='\u{2015}' | '−' => "-",
            '→' | '⟶' | '⇒' => "->",
            '↔' => "<->",
            '←' => "<-",
            '…' => "...",
            '“' | '”' => "\"",
            '‘' | '’' => "'",
            _ if c.is_whitespace() => " ",
            _ => continue,
        };
        tidy += &text[kept..at];
        tidy += plain;
        kept = at + c.len_utf8();
    }
    (tidy + &text[kept..]).into()
}
