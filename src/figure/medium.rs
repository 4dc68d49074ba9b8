//! What a figure is drawn on, and how wide words are there.

/// A screen has a fixed size, and a pointer to ask with. Paper has neither, so there a figure grows until nothing need
/// be left out, and no state is told by its colour alone.
#[derive(Clone, Copy)]
pub(crate) struct Medium {
    pub(super) is_paper: bool,
    /// Any other character is spelt out by its number.
    pub(super) can_set: fn(char) -> bool,
}

impl Medium {
    pub const SCREEN: Self = Self { is_paper: false, can_set: |_| true };
    pub const PAPER: Self = Self { is_paper: true, ..Self::SCREEN };

    /// The width of a text, as a multiple of its font's size.
    ///
    /// It goes by a usual bold sans-serif, so a layout is the same whatever fonts there are. In a wider font, a text
    /// is squeezed into this room when it is painted.
    pub fn ems(self, text: &str) -> f64 {
        let width = |letter: char| match letter {
            _ if !(self.can_set)(letter) => 4.6,
            '\u{300}'..='\u{36f}' => 0.0,
            ' ' | ',' | '.' | ':' | ';' | '\'' | '/' | '·' | 'i' | 'j' | 'l' | 'I' => 0.3,
            'f' | 'r' | 't' | '(' | ')' | '-' => 0.39,
            'm' | 'w' | 'M' | '@' | '%' => 0.9,
            'W' | '\u{2000}'.. => 1.05,
            'a'..='z' | '0'..='9' | '+' | '=' | '×' | 'ß'..='ÿ' => 0.59,
            _ => 0.72,
        };
        text.chars().map(width).sum()
    }
}
