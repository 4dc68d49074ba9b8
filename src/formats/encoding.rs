//! From bytes to plain text, undoing what editors, word processors and chat do to a file. Line numbers are kept.

use std::borrow::Cow;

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
    let text: Cow<str> = match (bytes, str::from_utf8(bytes)) {
        ([0xff, 0xfe, ..] | [1..=255, 0, ..], _) => decoded("utf-16le", bytes).into(),
        ([0xfe, 0xff, ..] | [0, 1..=255, ..], _) => decoded("utf-16be", bytes).into(),
        (_, Ok(text)) => text.trim_start_matches('\u{feff}').into(),
        (_, Err(_)) => {
            notes.push("the file is not UTF-8, and was read as Windows-1252: check any accented names".into());
            decoded("windows-1252", bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)).into()
        }
    };
    if text.contains('\0') { Err(Error::new("this is neither text nor a PNG picture")) } else { Ok(text) }
}

#[cfg(not(target_arch = "wasm32"))]
fn decoded(encoding: &str, bytes: &[u8]) -> String {
    let encoding = encoding_rs::Encoding::for_label(encoding.as_bytes());
    encoding.map(|encoding| encoding.decode_with_bom_removal(bytes).0.into()).unwrap_or_default()
}

/// The browser has the same decoder, which keeps its tables out of the script.
#[cfg(target_arch = "wasm32")]
fn decoded(encoding: &str, bytes: &[u8]) -> String {
    let decoder = web_sys::TextDecoder::new_with_label(encoding);
    decoder.and_then(|decoder| decoder.decode_with_u8_array(bytes)).unwrap_or_default()
}

/// Whether `text` is ASCII, with no control character that needs tidying.
fn is_plain(text: &str) -> bool {
    text.is_ascii() && !['\r', '\x1a', '\x0c'].iter().any(|&control| text.contains(control))
}

/// Typographic characters as their plain kin. Within straight double quotes, names are left as they are.
pub(super) fn tidied(text: &str) -> Cow<'_, str> {
    if is_plain(text) {
        return text.into();
    }
    let (mut tidy, mut kept) = (String::with_capacity(text.len()), 0);
    let (mut in_quotes, mut escaped, has_crlf) = (false, false, text.contains("\r\n"));
    for (at, c) in text.char_indices() {
        in_quotes = !matches!(c, '\n' | '\r') && in_quotes != (c == '"' && !escaped);
        escaped = in_quotes && c == '\\' && !escaped;
        let plain = match c {
            '\r' if has_crlf && text[at + 1..].starts_with(['\r', '\n']) => "",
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
