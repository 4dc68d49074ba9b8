//! Shapes and words in their places and colours: all that the canvas, SVG and `TikZ` need to know.

use super::{Colour, Ink, Medium, Palette, Point, Spot, Stroke, point};

/// How much wider than they are measured words may be.
const WIDEST_FONT: f64 = 1.2;

pub(crate) enum Outline {
    /// With the radius of its corners.
    Box(Spot, f64),
    /// Many rectangles as one shape, which leaves no seams between them.
    Bars(Vec<Spot>),
    Line(Vec<Point>),
    Polygon(Vec<Point>),
    /// A cubic Bézier curve.
    Curve([Point; 4]),
    /// `at` is the middle of its baseline. It has a `width` to keep to, unless it has room for any font.
    Text {
        at: Point,
        size: f64,
        width: Option<f64>,
        is_bold: bool,
        text: String,
    },
    /// Pixels in reading order, `columns` to a row, stretched over a box.
    Image {
        spot: Spot,
        columns: u32,
        pixels: Vec<[u8; 4]>,
        is_smooth: bool,
    },
}

pub(crate) struct Shape {
    pub outline: Outline,
    pub fill: Option<Ink>,
    pub edge: Option<(Ink, Stroke)>,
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

pub(crate) struct Drawing {
    /// From the back to the front.
    pub shapes: Vec<Shape>,
    /// The part that a picture shows.
    pub frame: Spot,
    pub(super) medium: Medium,
    pub(super) palette: Palette,
    /// What is added is moved by this much.
    pub(super) origin: Point,
}

impl Drawing {
    pub fn new(medium: Medium, palette: Palette) -> Self {
        Self { shapes: Vec::new(), frame: Spot::default(), medium, palette, origin: Point::default() }
    }

    /// What a picture is painted on.
    pub fn paper(&self) -> Shape {
        Shape { outline: Outline::Box(self.frame, 0.0), fill: Some(self.ink(Colour::Surface)), edge: None }
    }

    pub fn size(&self) -> [f64; 2] {
        [self.frame.size.x, self.frame.size.y]
    }

    pub(super) fn ink(&self, colour: Colour) -> Ink {
        self.palette.ink(colour)
    }

    pub(super) fn add(&mut self, mut outline: Outline, fill: Option<Ink>, edge: Option<Stroke>) {
        let shift = |at: &mut Point| *at = *at + self.origin;
        match &mut outline {
            Outline::Box(spot, _) | Outline::Image { spot, .. } => shift(&mut spot.centre),
            Outline::Bars(spots) => spots.iter_mut().for_each(|spot| shift(&mut spot.centre)),
            Outline::Line(points) | Outline::Polygon(points) => points.iter_mut().for_each(shift),
            Outline::Curve(points) => points.iter_mut().for_each(shift),
            Outline::Text { at, .. } => shift(at),
        }
        let edge = edge.map(|stroke| (self.ink(stroke.colour).faded(stroke.opacity), stroke));
        self.shapes.push(Shape { outline, fill, edge });
    }

    pub(super) fn fill(&mut self, outline: Outline, colour: Colour) {
        self.add(outline, Some(self.ink(colour)), None);
    }

    pub(super) fn stroke(&mut self, outline: Outline, stroke: Stroke) {
        self.add(outline, None, Some(stroke));
    }

    pub(super) fn line(&mut self, points: &[Point], stroke: Stroke) {
        if points.len() > 1 {
            self.stroke(Outline::Line(points.to_vec()), stroke);
        }
    }

    /// It joins the bars before it, if they are in the same ink.
    pub(super) fn bar(&mut self, spot: Spot, ink: Ink) {
        match self.shapes.last_mut() {
            Some(Shape { outline: Outline::Bars(spots), fill, .. }) if *fill == Some(ink) => {
                spots.push(spot.moved(self.origin));
            }
            _ => self.add(Outline::Bars(vec![spot]), Some(ink), None),
        }
    }

    pub(super) fn write(&mut self, text: &str, centre: Point, font: Font) {
        self.write_in(0.0, text, centre, font);
    }

    /// For a text that may grow to the width `room` in a wide font.
    pub(super) fn write_in(&mut self, room: f64, text: &str, centre: Point, Font { size, colour, is_bold }: Font) {
        // Browsers disagree on where the middle of a line is, so the text stands on its baseline.
        let (at, width) = (centre + point(0.0, size * 0.35), self.medium.ems(text) * size);
        let width = (width * WIDEST_FONT >= room).then_some(width);
        self.fill(Outline::Text { at, size, width, is_bold, text: text.into() }, colour);
    }
}
