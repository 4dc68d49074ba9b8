//! Text inside XML and HTML.

pub(super) use crate::formats::escaped;

pub(super) const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// With each of those `characters` written by its number, so that nothing which scans the markup can see it.
pub(super) fn hiding(characters: &str, text: &str) -> String {
    let shown = |c: char| if characters.contains(c) { format!("&#{};", u32::from(c)) } else { c.into() };
    text.chars().map(shown).collect()
}
