//! A drawing as `TikZ`. It needs no library, and takes the document's own sans-serif font.

use std::collections::BTreeSet;

use super::drawing::{Colour, Drawing, Line, Mark, Point, Rect, short};
use crate::error::{Error, Result};
use crate::formats::write::tex::Tex;
use crate::limits;
use crate::words::count;

const POINTS_PER_PIXEL: f64 = 0.75;
/// Every font has this size, so words are set in it and then scaled.
const FONT_SIZE: f64 = 10.0;

impl Drawing {
    pub fn tikz(&self, scale: f64, tex: &mut Tex) -> Result<String> {
        let shapes = |mark: &Mark| if let Mark::Bars { rects, .. } = mark { rects.len() } else { 1 };
        if self.marks.iter().map(shapes).sum::<usize>() > limits::TIKZ_SHAPES {
            let limit = count(limits::TIKZ_SHAPES, "shape");
            return Err(Error::too_large(format!("the picture has more than TikZ's limit of {limit}: use SVG")));
        }
        let (origin, unit) = (self.frame().corners()[0], scale * POINTS_PER_PIXEL);
        let mut pen = Pen { origin, unit, colours: BTreeSet::new(), tex };
        let commands: String = self.marks.iter().map(|mark| pen.command(mark) + ";\n").collect();
        let colours =
            pen.colours.iter().map(|Colour(rgb)| format!("\\definecolor{{c{rgb:06x}}}{{HTML}}{{{rgb:06X}}}\n"));
        Ok(format!(
            "\\begin{{tikzpicture}}[x=1pt, y=-1pt, line join=round, every node/.style={{anchor=base, inner sep=0pt}},\n  \
             font=\\fontsize{{{FONT_SIZE}}}{{{FONT_SIZE}}}\\normalfont\\sffamily]\n{}\\useasboundingbox {};\n{commands}\
             \\end{{tikzpicture}}\n",
            colours.collect::<Vec<_>>().concat(),
            pen.rectangle(self.frame()),
        ))
    }
}

/// It does the scaling itself, since TeX cannot count past 16,383.
struct Pen<'a> {
    origin: Point,
    unit: f64,
    colours: BTreeSet<Colour>,
    tex: &'a mut Tex,
}

impl Pen<'_> {
    fn command(&mut self, mark: &Mark) -> String {
        match mark {
            &Mark::Box { rect, radius, fill, line } => {
                let paint = self.paint(Some(fill), line);
                // Corners that meet would leave a kink, after rounding.
                let corners = short((radius * self.unit - 0.02).max(0.0));
                if rect.half.iter().all(|&half| half <= radius) {
                    return format!("\\path[{paint}] {} circle[radius={corners}pt]", self.point(rect.centre));
                }
                format!("\\path[{paint}, rounded corners={corners}pt] {}", self.rectangle(rect))
            }
            Mark::Bars { rects, fill } => {
                let all: Vec<String> = rects.iter().map(|&rect| self.rectangle(rect)).collect();
                format!("\\path[{}] {}", self.paint(Some(*fill), None), all.join("\n  "))
            }
            Mark::Polygon { points, fill, line } => {
                format!("\\path[{}] {} -- cycle", self.paint(Some(*fill), *line), self.joined(points))
            }
            Mark::Stroke { points, line } => {
                let way = match points.iter().map(|&point| self.point(point)).collect::<Vec<_>>().as_slice() {
                    [from, first, second, to] => format!("{from} .. controls {first} and {second} .. {to}"),
                    ends => ends.join(" -- "),
                };
                format!("\\path[{}] {way}", self.paint(None, Some(*line)))
            }
            Mark::Text { at, font, text } => {
                let (colour, scale) = (self.colour(font.colour), font.size * self.unit / FONT_SIZE);
                let (bold, at) = (if font.is_bold { "\\bfseries " } else { "" }, self.point(*at));
                format!("\\node[text={colour}, scale={scale:.3}] at {at} {{{bold}{}}}", self.tex.text(text))
            }
        }
    }

    fn point(&self, point: Point) -> String {
        let [x, y] = [0, 1].map(|axis| short((point[axis] - self.origin[axis]) * self.unit));
        format!("({x},{y})")
    }

    fn joined(&self, points: &[Point]) -> String {
        points.iter().map(|&point| self.point(point)).collect::<Vec<_>>().join(" -- ")
    }

    fn rectangle(&self, rect: Rect) -> String {
        rect.corners().map(|corner| self.point(corner)).join(" rectangle ")
    }

    fn colour(&mut self, colour: Colour) -> String {
        self.colours.insert(colour);
        format!("c{:06x}", colour.0)
    }

    fn paint(&mut self, fill: Option<Colour>, line: Option<Line>) -> String {
        let fill = fill.map(|fill| format!("fill={}", self.colour(fill)));
        let line = line.map(|Line { colour, width, is_dashed }| {
            let dashed = if is_dashed { ", dashed" } else { "" };
            format!("draw={}, line width={}pt{dashed}", self.colour(colour), short(width * self.unit))
        });
        fill.into_iter().chain(line).collect::<Vec<_>>().join(", ")
    }
}
