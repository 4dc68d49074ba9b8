//! Numbers as people read them.

use std::fmt;

/// "1 node", "2 nodes", "1,000 nodes".
pub(crate) fn count(number: usize, noun: &str) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    format!("{text} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Shows a number with as few decimals as give it back, and nine at most. Rust's own way takes 20 kB of wasm.
#[derive(Clone, Copy)]
pub(crate) struct Decimal(pub f64);

impl fmt::Display for Decimal {
    #[allow(clippy::float_cmp, reason = "the very same number is wanted")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// More digits than this would be noise.
        const MOST_DIGITS: f64 = 1e15;
        let (size, mut places, mut scale) = (self.0.abs(), 0, 1.0);
        while places < 9 && size * scale < MOST_DIGITS / 10.0 && (size * scale).round() / scale != size {
            (places, scale) = (places + 1, scale * 10.0);
        }
        let (mut digits, mut unit) = ((size * scale).round() as u64, scale as u64);
        while places > 0 && digits.is_multiple_of(10) {
            (digits, unit, places) = (digits / 10, unit / 10, places - 1);
        }
        write!(f, "{}{}", if self.0 < 0.0 && digits > 0 { "-" } else { "" }, digits / unit)?;
        if places > 0 { write!(f, ".{:0places$}", digits % unit) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::Decimal;

    #[test]
    fn decimals_drop_what_is_noise() {
        for (number, text) in [(0.1 + 0.2, "0.3"), (-1e-12, "0"), (1e-9, "0.000000001"), (1e15, "1000000000000000")] {
            assert_eq!(Decimal(number).to_string(), text);
        }
    }

    proptest::proptest! {
        #[test]
        fn decimals_are_shown_as_rust_shows_them(digits in -99_999_999_999_999..99_999_999_999_999_i64, places in 0..10) {
            let number = digits as f64 / 10_f64.powi(places);
            assert_eq!(Decimal(number).to_string(), number.to_string());
        }
    }
}
