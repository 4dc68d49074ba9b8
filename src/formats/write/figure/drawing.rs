//! Shapes and words in their places. Lengths are in CSS pixels, and y runs down.

use crate::formats::write::tex;

pub(super) type Point = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rect {
    pub centre: Point,
    /// Half of its width and height.
    pub half: Point,
}

impl Rect {
    pub fn between([left, top]: Point, [right, bottom]: Point) -> Self {
        let half = [(right - left).abs() / 2.0, (bottom - top).abs() / 2.0];
        Self { centre: [left.midpoint(right), top.midpoint(bottom)], half }
    }

    /// The top left and the bottom right.
    pub fn corners(self) -> [Point; 2] {
        [-1.0, 1.0].map(|side| [0, 1].map(|axis| self.centre[axis] + side * self.half[axis]))
    }

    pub fn grown(self, by: f64) -> Self {
        Self { half: self.half.map(|half| half + by), ..self }
    }

    pub fn with(self, other: Self) -> Self {
        let ([a, b], [c, d]) = (self.corners(), other.corners());
        Self::between([a[0].min(c[0]), a[1].min(c[1])], [b[0].max(d[0]), b[1].max(d[1])])
    }

    /// It is 0 if they overlap.
    pub fn gap_to(self, other: Self) -> f64 {
        let gap = |axis: usize| (self.centre[axis] - other.centre[axis]).abs() - self.half[axis] - other.half[axis];
        (gap(0).max(0.0).powi(2) + gap(1).max(0.0).powi(2)).sqrt()
    }

    pub fn at(centre: Point) -> Self {
        Self { centre, half: [0.0; 2] }
    }
}

/// Red, green and blue, as in CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Colour(pub u32);

impl Colour {
    pub const PAPER: Self = Self(0xff_ffff);
    pub const INK: Self = Self(0x1c_2330);
    pub const MUTED: Self = Self(0x55_5e6e);
    pub const FAINT: Self = Self(0xb4_bbc7);
    pub const ACCENT: Self = Self(0x0b_62b8);
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub colour: Colour,
    pub width: f64,
    pub is_dashed: bool,
}

impl Line {
    pub const fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, is_dashed: false }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Font {
    pub size: f64,
    pub colour: Colour,
    pub is_bold: bool,
}

impl Font {
    pub const fn plain(size: f64, colour: Colour) -> Self {
        Self { size, colour, is_bold: false }
    }

    pub const fn bold(size: f64, colour: Colour) -> Self {
        Self { size, colour, is_bold: true }
    }
}

pub(super) enum Mark {
    Box {
        rect: Rect,
        radius: f64,
        fill: Colour,
        line: Option<Line>,
    },
    /// Many rectangles as one shape, which leaves no seams between them.
    Bars {
        rects: Vec<Rect>,
        fill: Colour,
    },
    Polygon {
        points: Vec<Point>,
        fill: Colour,
        line: Option<Line>,
    },
    /// Straight between two points, or a Bézier curve of four.
    Stroke {
        points: Vec<Point>,
        line: Line,
    },
    /// `at` is the middle of its baseline.
    Text {
        at: Point,
        font: Font,
        text: String,
    },
}

/// Says how wide words will be, at most. No font is at hand, so it goes by the widths of a usual sans-serif.
#[derive(Clone, Copy)]
pub(crate) struct Ruler {
    is_for_tex: bool,
}

impl Ruler {
    pub const SCREEN: Self = Self { is_for_tex: false };
    pub const TEX: Self = Self { is_for_tex: true };

    /// As a multiple of the font's size.
    pub fn ems(self, text: &str) -> f64 {
        let width = |letter: char| match letter {
            _ if self.is_for_tex && !tex::can_set(letter) => 4.6,
            ' ' | ',' | '.' | ':' | ';' | '\'' | 'i' | 'j' | 'l' | 'I' => 0.3,
            'f' | 'r' | 't' | '(' | ')' | '-' => 0.39,
            'm' | 'w' | 'M' | '@' | '%' => 0.95,
            'W' | '\u{2000}'.. => 1.1,
            _ if letter.is_lowercase() || letter.is_ascii_digit() => 0.59,
            _ => 0.76,
        };
        text.chars().map(width).sum()
    }

    pub(super) fn half(self, text: &str, font: Font) -> Point {
        [self.ems(text) * font.size / 2.0, font.size * 0.45]
    }
}

pub(crate) struct Drawing {
    /// From the back to the front.
    pub(super) marks: Vec<Mark>,
    pub(super) ruler: Ruler,
    bounds: Option<Rect>,
}

impl Drawing {
    pub(super) fn new(ruler: Ruler) -> Self {
        Self { marks: Vec::new(), ruler, bounds: None }
    }

    pub(super) fn add(&mut self, mark: Mark) {
        match &mark {
            Mark::Box { rect, .. } => self.reserve(*rect),
            Mark::Bars { rects, .. } if rects.is_empty() => return,
            Mark::Bars { rects, .. } => rects.iter().for_each(|&rect| self.reserve(rect)),
            Mark::Polygon { points, .. } => points.iter().for_each(|&point| self.reserve(Rect::at(point))),
            // A curve does not reach its middle points, so whoever draws one reserves its room.
            Mark::Stroke { .. } | Mark::Text { .. } => {}
        }
        self.marks.push(mark);
    }

    pub(super) fn write(&mut self, text: &str, centre: Point, font: Font) {
        self.reserve(Rect { centre, half: self.ruler.half(text, font) });
        self.add(Mark::Text { at: [centre[0], centre[1] + font.size * 0.35], font, text: text.into() });
    }

    pub(super) fn reserve(&mut self, rect: Rect) {
        self.bounds = Some(self.bounds.map_or(rect, |bounds| bounds.with(rect)));
    }

    /// Makes each as large as all of them together.
    pub fn share_frame(all: &mut [Self]) {
        let bounds = all.iter().filter_map(|drawing| drawing.bounds).reduce(Rect::with);
        for drawing in all {
            drawing.bounds = bounds;
        }
    }

    /// With a margin, and on whole pixels.
    pub(super) fn frame(&self) -> Rect {
        let [first, last] = self.bounds.unwrap_or(Rect::at([0.0; 2])).grown(6.0).corners();
        Rect::between(first.map(f64::floor), last.map(f64::ceil))
    }

    pub fn size(&self) -> [f64; 2] {
        self.frame().half.map(|half| 2.0 * half)
    }

    /// It is never more than 1.
    pub fn scale_to_fit(&self, room: [f64; 2]) -> f64 {
        let size = self.size();
        (room[0] / size[0]).min(room[1] / size[1]).min(1.0)
    }
}

/// To two decimals at most.
pub(super) fn short(number: f64) -> f64 {
    (number * 100.0).round() / 100.0 + 0.0
}
