//! Text inside XML and HTML.

#[cfg(any(feature = "lab", not(target_arch = "wasm32")))]
pub(crate) const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// For an element's content, or an attribute in double quotes. What XML cannot hold at all becomes a space.
pub(crate) fn escaped(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}');
    html_escape::encode_double_quoted_attribute(&text.replace(is_forbidden, " ")).into()
}

/// With each of those `characters` written by its number, so that nothing which scans the markup can see it.
#[cfg(any(feature = "lab", not(target_arch = "wasm32")))]
pub(crate) fn hiding(characters: &str, text: &str) -> String {
    let shown = |c: char| if characters.contains(c) { format!("&#{};", u32::from(c)) } else { c.into() };
    text.chars().map(shown).collect()
}
