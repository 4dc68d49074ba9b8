//! An answer as a platform's editor saves it: HTML, Markdown or TeX.

/// These end a line.
const BLOCKS: [&str; 5] = ["p", "div", "br", "li", "tr"];
/// What these hold has been crossed out.
const STRUCK: [&str; 3] = ["s", "del", "strike"];
const SIGNS: [(&str, &str); 13] = [
    ("\\longrightarrow", "→"),
    ("\\rightarrow", "→"),
    ("\\Rightarrow", "→"),
    ("\\to", "→"),
    ("\\leftarrow", "←"),
    ("\\infty", "∞"),
    ("\\(", " "),
    ("\\)", " "),
    ("\\,", " "),
    ("$", ""),
    ("`", ""),
    ("**", ""),
    ("\u{200b}", ""),
];

/// The characters that [`plain`] may change.
pub(super) const MARKS: [char; 8] = ['<', '&', '\\', '$', '`', '*', '~', '\u{200b}'];

pub(super) fn plain(text: &str) -> String {
    // `<a, b>` is an edge, so a text is HTML only if some tag is closed.
    let text = if text.contains("</") || text.contains("<br") { without_tags(text) } else { text.into() };
    let kept: String = if text.matches("~~").count() % 2 == 0 { text.split("~~").step_by(2).collect() } else { text };
    SIGNS.iter().fold(html_escape::decode_html_entities(&kept).into(), |text, (sign, plain)| text.replace(sign, plain))
}

fn without_tags(html: &str) -> String {
    let mut pieces = html.split('<');
    let (mut text, mut is_struck) = (pieces.next().unwrap_or_default().to_owned(), false);
    for piece in pieces {
        let is_tag = |(tag, _): &(&str, &str)| tag.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/');
        let Some((tag, after)) = piece.split_once('>').filter(is_tag) else {
            text.extend(["<", piece]);
            continue;
        };
        let name = tag.trim_start_matches('/').split([' ', '/', '\n']).next().unwrap_or_default().to_lowercase();
        match name.as_str() {
            name if STRUCK.contains(&name) => is_struck = !tag.starts_with('/'),
            name if BLOCKS.contains(&name) => text.push('\n'),
            "td" | "th" => text.push(' '),
            _ => {}
        }
        text += if is_struck { "" } else { after };
    }
    text
}
