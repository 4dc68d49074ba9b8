//! Unicode's normal forms. Their tables would be 50 kB of a script, so in the wasm they are JavaScript's.

/// Each letter joined with its accents.
pub(crate) fn composed(text: &str) -> String {
    if text.is_ascii() { text.into() } else { normalized(text, "NFC") }
}

/// Each letter followed by its accents.
pub(crate) fn decomposed(text: &str) -> String {
    if text.is_ascii() { text.into() } else { normalized(text, "NFD") }
}

#[cfg(target_arch = "wasm32")]
fn normalized(text: &str, form: &str) -> String {
    js_sys::JsString::from(text).normalize(form).into()
}

#[cfg(not(target_arch = "wasm32"))]
fn normalized(text: &str, form: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    if form == "NFC" { text.nfc().collect() } else { text.nfd().collect() }
}
