//! What takes large tables to do. A browser has its own, so the wasm asks it and leaves Rust's out.

#[cfg(target_arch = "wasm32")]
mod host {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = Number)]
        pub fn number(text: &str) -> f64;
    }

    pub fn lowercase(text: &str) -> String {
        js_sys::JsString::from(text).to_lower_case().into()
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod host {
    pub fn number(text: &str) -> f64 {
        text.parse().unwrap_or(f64::NAN)
    }

    pub fn lowercase(text: &str) -> String {
        text.to_lowercase()
    }
}

pub(crate) fn lowercase(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { host::lowercase(text) }
}

/// A finite number in decimal, such as `7`, `-.5` or `1e3`. Rust and JavaScript agree on these.
pub(crate) fn parse_number(text: &str) -> Option<f64> {
    if let Ok(whole) = text.parse::<u32>() {
        return Some(whole.into());
    }
    let is_decimal = !text.is_empty() && text.bytes().all(|byte| b"0123456789+-.eE".contains(&byte));
    is_decimal.then(|| host::number(text)).filter(|number| number.is_finite())
}
