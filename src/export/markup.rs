//! Text inside XML and HTML.

pub(super) const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// For an element's content, or an attribute in double quotes. What XML cannot hold at all becomes a space.
pub(super) fn escaped(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// With each of those `characters` written by its number, so that nothing which scans the markup can see it.
pub(super) fn hiding(characters: &str, text: &str) -> String {
    let shown = |c: char| if characters.contains(c) { format!("&#{};", u32::from(c)) } else { c.into() };
    text.chars().map(shown).collect()
}
