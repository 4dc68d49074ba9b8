//! A drawing as `TikZ`. It needs no library, and takes the document's own sans-serif font.

use std::collections::BTreeSet;

use super::paper::PAGE;
use super::tex::{Tex, can_set};
use crate::error::{Error, Result};
use crate::figure::{Drawing, Ink, Medium, Outline, Point, Shape, Spot, point};
use crate::limits;
use crate::words::count;

const POINTS_PER_PIXEL: f64 = 0.75;
/// Every font has this size, so words are set in it and then scaled.
const FONT_SIZE: f64 = 10.0;

impl Medium {
    pub const TEX: Self = Self { can_set, ..Self::PAPER };
}

impl Drawing {
    /// A file to `\input`. It is no larger than the text of a page.
    pub fn tikz_file(&self, tex: &mut Tex) -> Result<String> {
        let picture = self.tikz(self.scale_to_fit(PAGE), tex)?;
        Ok(format!("% Needs \\usepackage{{tikz}}.\n{}{picture}", tex.definitions()))
    }

    pub fn tikz(&self, scale: f64, tex: &mut Tex) -> Result<String> {
        let pieces = |shape: &Shape| match &shape.outline {
            Outline::Bars(spots) => spots.len(),
            Outline::Image { pixels, .. } => pixels.len(),
            _ => 1,
        };
        if self.shapes.iter().map(pieces).sum::<usize>() > limits::TIKZ_SHAPES {
            let limit = count(limits::TIKZ_SHAPES, "shape");
            return Err(Error::too_large(format!("the picture has more than TikZ's limit of {limit}: use SVG")));
        }
        let mut pen =
            Pen { origin: self.frame.top_left(), unit: scale * POINTS_PER_PIXEL, colours: BTreeSet::new(), tex };
        let commands: String = self.shapes.iter().map(|shape| pen.commands(shape)).collect();
        let colours = pen.colours.iter().map(|rgb| format!("\\definecolor{{c{rgb:06x}}}{{HTML}}{{{rgb:06X}}}\n"));
        Ok(format!(
            "\\begin{{tikzpicture}}[x=1pt, y=-1pt, line join=round, line cap=round,\n  \
             every node/.style={{anchor=base, inner sep=0pt}}, \
             font=\\fontsize{{{FONT_SIZE}}}{{{FONT_SIZE}}}\\normalfont\\sffamily]\n{}\\useasboundingbox {};\n{commands}\
             \\end{{tikzpicture}}\n",
            colours.collect::<Vec<_>>().concat(),
            pen.rectangle(self.frame),
        ))
    }
}

/// It does the scaling itself, since TeX cannot count past 16,383.
struct Pen<'a> {
    origin: Point,
    unit: f64,
    colours: BTreeSet<u32>,
    tex: &'a mut Tex,
}

impl Pen<'_> {
    fn commands(&mut self, shape: &Shape) -> String {
        let mut options = self.options(shape);
        let path = match shape.outline {
            Outline::Box(Spot { centre, size }, radius) if size.x.max(size.y) <= 2.0 * radius && size.x <= size.y => {
                format!("{} circle[radius={}]", self.point(centre), self.length(size.x / 2.0))
            }
            Outline::Box(spot, radius) => {
                // Corners that meet would leave a kink, after rounding.
                let radius = radius.min(spot.size.x.min(spot.size.y) / 2.0) - 0.02 / self.unit;
                options.push(format!("rounded corners={}", self.length(radius.max(0.0))));
                self.rectangle(spot)
            }
            Outline::Bars(ref spots) => spots.iter().map(|&spot| self.rectangle(spot)).collect::<Vec<_>>().join("\n  "),
            Outline::Line(ref points) => self.joined(points),
            Outline::Polygon(ref points) => self.joined(points) + " -- cycle",
            Outline::Curve(points) => {
                let [from, first, second, to] = points.map(|at| self.point(at));
                format!("{from} .. controls {first} and {second} .. {to}")
            }
            Outline::Text { at, size, is_bold, ref text, .. } => {
                let (scale, bold) = (size * self.unit / FONT_SIZE, if is_bold { "\\bfseries " } else { "" });
                let (options, at) = (options.join(", "), self.point(at));
                return format!("\\node[{options}, scale={scale:.3}] at {at} {{{bold}{}}};\n", self.tex.text(text));
            }
            Outline::Image { spot, columns, ref pixels, .. } => {
                let size =
                    point(spot.size.x / f64::from(columns), spot.size.y * f64::from(columns) / pixels.len() as f64);
                let square = |(index, &pixel): (u32, &[u8; 4])| {
                    let place = point(f64::from(index % columns) + 0.5, f64::from(index / columns) + 0.5);
                    let outline = Outline::Bars(vec![Spot { centre: spot.top_left() + place.times(size), size }]);
                    self.commands(&Shape { outline, fill: Some(Ink(pixel)), edge: None })
                };
                return (0..).zip(pixels).filter(|(_, pixel)| pixel[3] > 0).map(square).collect();
            }
        };
        format!("\\path[{}] {path};\n", options.join(", "))
    }

    fn options(&mut self, Shape { outline, fill, edge }: &Shape) -> Vec<String> {
        let mut options = Vec::new();
        let filled = if matches!(outline, Outline::Text { .. }) { "text" } else { "fill" };
        for (what, ink) in [(filled, *fill), ("draw", edge.map(|edge| edge.0))] {
            let Some(Ink(channels @ [.., alpha])) = ink else { continue };
            let rgb = u32::from_be_bytes(channels) >> 8;
            self.colours.insert(rgb);
            options.push(format!("{what}=c{rgb:06x}"));
            options.extend((alpha < u8::MAX).then(|| format!("{what} opacity={}", short(f64::from(alpha) / 255.0))));
        }
        if let Some((_, stroke)) = edge {
            options.push(format!("line width={}", self.length(stroke.width)));
            let turns = ["on", "off"].into_iter().cycle().zip(stroke.dashes);
            let dashes: Vec<String> =
                turns.map(|(turn, dash)| format!("{turn} {}", self.length(dash * stroke.width))).collect();
            options.extend((!dashes.is_empty()).then(|| format!("line cap=butt, dash pattern={}", dashes.join(" "))));
        }
        options
    }

    fn length(&self, pixels: f64) -> String {
        format!("{}pt", short(pixels * self.unit))
    }

    fn point(&self, at: Point) -> String {
        let Point { x, y } = (at - self.origin) * self.unit;
        format!("({},{})", short(x), short(y))
    }

    fn joined(&self, points: &[Point]) -> String {
        points.iter().map(|&at| self.point(at)).collect::<Vec<_>>().join(" -- ")
    }

    fn rectangle(&self, spot: Spot) -> String {
        format!("{} rectangle {}", self.point(spot.top_left()), self.point(spot.bottom_right()))
    }
}

/// To two decimals at most.
fn short(number: f64) -> f64 {
    (number * 100.0).round() / 100.0 + 0.0
}
