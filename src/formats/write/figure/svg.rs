//! A drawing as SVG. It has no ids and no style sheet, so any number of them can stand in one page.

use std::fmt::{Result, Write};

use super::drawing::{Colour, Drawing, Line, Mark, Point, Rect, short};
use crate::formats::write::escaped;

impl Drawing {
    pub fn svg(&self, title: &str) -> String {
        let mut svg = String::new();
        // Writing to memory cannot fail.
        let _ = self.write_svg(&mut svg, title);
        svg
    }

    fn write_svg(&self, out: &mut String, title: &str) -> Result {
        let [left, top, width, height] = sides(self.frame());
        writeln!(
            out,
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{left} {top} {width} {height}' width='{width}' \
             height='{height}' role='img' font-family='Helvetica, Arial, sans-serif' text-anchor='middle' \
             stroke-linejoin='round'>\n<title>{}</title>",
            escaped(title)
        )?;
        let paper = Mark::Box { rect: self.frame(), radius: 0.0, fill: Colour::PAPER, line: None };
        [&paper].into_iter().chain(&self.marks).try_for_each(|mark| write_mark(out, mark))?;
        writeln!(out, "</svg>")
    }
}

fn write_mark(out: &mut String, mark: &Mark) -> Result {
    match mark {
        &Mark::Box { rect, radius, fill, line } => {
            let ([x, y, width, height], radius, paint) = (sides(rect), short(radius), paint(Some(fill), line));
            writeln!(out, "<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{radius}'{paint}/>")
        }
        Mark::Bars { rects, fill } => {
            out.push_str("<path d='");
            for [x, y, width, height] in rects.iter().copied().map(sides) {
                write!(out, "M{x} {y}h{width}v{height}H{x}z")?;
            }
            writeln!(out, "'{}/>", paint(Some(*fill), None))
        }
        Mark::Polygon { points, fill, line } => {
            writeln!(out, "<polygon points='{}'{}/>", listed(points), paint(Some(*fill), *line))
        }
        Mark::Stroke { points, line } => {
            let (from, command) = (listed(&points[..1]), if points.len() == 2 { 'L' } else { 'C' });
            writeln!(out, "<path d='M{from}{command}{}'{}/>", listed(&points[1..]), paint(None, Some(*line)))
        }
        Mark::Text { at, font, text } => {
            let ([x, y], size, fill) = (at.map(short), short(font.size), paint(Some(font.colour), None));
            let bold = if font.is_bold { " font-weight='bold'" } else { "" };
            let spaces = if text.contains("  ") { " xml:space='preserve'" } else { "" };
            writeln!(out, "<text x='{x}' y='{y}' font-size='{size}'{bold}{spaces}{fill}>{}</text>", escaped(text))
        }
    }
}

/// Its left, top, width and height.
fn sides(rect: Rect) -> [f64; 4] {
    let [left, top] = rect.corners()[0];
    [left, top, 2.0 * rect.half[0], 2.0 * rect.half[1]].map(short)
}

fn listed(points: &[Point]) -> String {
    points.iter().map(|&[x, y]| format!("{},{}", short(x), short(y))).collect::<Vec<_>>().join(" ")
}

fn paint(fill: Option<Colour>, line: Option<Line>) -> String {
    let fill = fill.map_or("none".into(), |Colour(rgb)| format!("#{rgb:06x}"));
    let stroke = line.map(|Line { colour: Colour(rgb), width, is_dashed }| {
        let dashes = if is_dashed { " stroke-dasharray='5 4'" } else { "" };
        format!(" stroke='#{rgb:06x}' stroke-width='{width}'{dashes}")
    });
    format!(" fill='{fill}'{}", stroke.unwrap_or_default())
}
