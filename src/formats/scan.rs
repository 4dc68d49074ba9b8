//! The few ways in which the readers search text.
//!
//! The standard library compiles its searches afresh for each kind of pattern and each closure, and every copy would be
//! downloaded with the wasm. These are compiled once. A `set` is a string of ASCII characters.

pub(super) trait Scan {
    /// Where `part` first occurs.
    fn place_of(&self, part: &str) -> Option<usize>;
    fn has(&self, part: &str) -> bool;
    /// The text on either side of the first `part`.
    fn cut(&self, part: &str) -> Option<(&str, &str)>;
    /// The text up to the first `part`, or else all of it.
    fn before(&self, part: &str) -> &str;
    /// How often `byte` occurs.
    fn tally(&self, byte: u8) -> usize;
    /// Whether this is one of the words of `list`, in any ASCII case.
    fn is_among(&self, list: &str) -> bool;
    fn whole_number(&self) -> Option<usize>;

    /// The longest beginning whose characters all pass `test`.
    fn leading(&self, test: fn(char) -> bool) -> &str;
    fn is_all(&self, test: fn(char) -> bool) -> bool;
    fn has_char(&self, test: fn(char) -> bool) -> bool;

    fn has_any(&self, set: &str) -> bool;
    fn has_only(&self, set: &str) -> bool;
    fn starts_with_any(&self, set: &str) -> bool;
    fn ends_with_any(&self, set: &str) -> bool;
    fn without_leading(&self, set: &str) -> &str;
    fn without_trailing(&self, set: &str) -> &str;
    /// The text up to the first character of `set`, or else all of it.
    fn before_any(&self, set: &str) -> &str;
    /// The text on either side of the last character of `set`.
    fn cut_at_last(&self, set: &str) -> Option<(&str, &str)>;
}

pub(super) const DIGITS: &str = "0123456789";

#[allow(clippy::manual_contains, reason = "a plain loop is quicker for a few characters")]
fn is_in(set: &str, byte: u8) -> bool {
    set.as_bytes().iter().any(|&member| member == byte)
}

impl Scan for str {
    fn place_of(&self, part: &str) -> Option<usize> {
        let (first, mut at) = (part.chars().next()?, 0);
        loop {
            at += self[at..].find(first)?;
            if self[at..].starts_with(part) {
                return Some(at);
            }
            at += first.len_utf8();
        }
    }

    fn has(&self, part: &str) -> bool {
        self.place_of(part).is_some()
    }

    fn cut(&self, part: &str) -> Option<(&str, &str)> {
        let at = self.place_of(part)?;
        Some((&self[..at], &self[at + part.len()..]))
    }

    fn before(&self, part: &str) -> &str {
        self.cut(part).map_or(self, |(before, _)| before)
    }

    fn tally(&self, byte: u8) -> usize {
        let mut count = 0;
        for &other in self.as_bytes() {
            count += usize::from(other == byte);
        }
        count
    }

    fn is_among(&self, list: &str) -> bool {
        let mut rest = list;
        while let Some((word, after)) = rest.cut(" ") {
            if word.eq_ignore_ascii_case(self) {
                return true;
            }
            rest = after;
        }
        rest.eq_ignore_ascii_case(self)
    }

    fn whole_number(&self) -> Option<usize> {
        self.parse().ok()
    }

    fn leading(&self, test: fn(char) -> bool) -> &str {
        let length = self.char_indices().find(|&(_, c)| !test(c)).map_or(self.len(), |(at, _)| at);
        &self[..length]
    }

    fn is_all(&self, test: fn(char) -> bool) -> bool {
        self.leading(test).len() == self.len()
    }

    fn has_char(&self, test: fn(char) -> bool) -> bool {
        self.chars().any(test)
    }

    fn has_any(&self, set: &str) -> bool {
        self.before_any(set).len() < self.len()
    }

    fn has_only(&self, set: &str) -> bool {
        self.without_leading(set).is_empty()
    }

    fn starts_with_any(&self, set: &str) -> bool {
        self.as_bytes().first().is_some_and(|&byte| is_in(set, byte))
    }

    fn ends_with_any(&self, set: &str) -> bool {
        self.as_bytes().last().is_some_and(|&byte| is_in(set, byte))
    }

    fn without_leading(&self, set: &str) -> &str {
        &self[self.as_bytes().iter().position(|&byte| !is_in(set, byte)).unwrap_or(self.len())..]
    }

    fn without_trailing(&self, set: &str) -> &str {
        let mut rest = self;
        while rest.ends_with_any(set) {
            rest = &rest[..rest.len() - 1];
        }
        rest
    }

    fn before_any(&self, set: &str) -> &str {
        &self[..self.as_bytes().iter().position(|&byte| is_in(set, byte)).unwrap_or(self.len())]
    }

    fn cut_at_last(&self, set: &str) -> Option<(&str, &str)> {
        let at = self.as_bytes().iter().rposition(|&byte| is_in(set, byte))?;
        Some((&self[..at], &self[at + 1..]))
    }
}
