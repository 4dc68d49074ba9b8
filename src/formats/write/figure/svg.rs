//! A drawing as SVG. It has no ids and no style sheet, so any number of them can stand in one page.

use std::fmt::{Result, Write};

use super::drawing::{Colour, Drawing, Line, Mark, Point, Rect, short};
use crate::markup::escaped;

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
             stroke-linejoin='round' fill='#{:06x}'>\n<title>{}</title>",
            Colour::INK.0,
            escaped(title)
        )?;
        let paper = Mark::Box { rect: self.frame(), radius: 0.0, fill: Colour::PAPER, line: None };
        let marks: Vec<_> = [&paper].into_iter().chain(&self.marks).map(|mark| (mark, style(mark))).collect();
        // A quiz holds a hundred pictures, so marks in a row that look alike say so once.
        for run in marks.chunk_by(|one, next| one.1 == next.1) {
            if let [(mark, style)] = run {
                write_mark(out, mark, style)?;
            } else {
                writeln!(out, "<g{}>", run[0].1)?;
                run.iter().try_for_each(|(mark, _)| write_mark(out, mark, ""))?;
                writeln!(out, "</g>")?;
            }
        }
        writeln!(out, "</svg>")
    }
}

fn write_mark(out: &mut String, mark: &Mark, style: &str) -> Result {
    match mark {
        &Mark::Box { rect, radius, .. } => {
            let ([x, y, width, height], radius) = (sides(rect), short(radius));
            writeln!(out, "<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{radius}'{style}/>")
        }
        Mark::Bars { rects, .. } => {
            out.push_str("<path d='");
            for [x, y, width, height] in rects.iter().copied().map(sides) {
                write!(out, "M{x} {y}h{width}v{height}H{x}z")?;
            }
            writeln!(out, "'{style}/>")
        }
        Mark::Polygon { points, .. } => writeln!(out, "<polygon points='{}'{style}/>", listed(points)),
        Mark::Stroke { points, .. } => {
            let (from, command) = (listed(&points[..1]), if points.len() == 2 { 'L' } else { 'C' });
            writeln!(out, "<path d='M{from}{command}{}'{style}/>", listed(&points[1..]))
        }
        Mark::Text { at, text, .. } => {
            let ([x, y], spaces) = (at.map(short), if text.contains("  ") { " xml:space='preserve'" } else { "" });
            writeln!(out, "<text x='{x}' y='{y}'{spaces}{style}>{}</text>", escaped(text))
        }
    }
}

/// The attributes that say how it looks.
fn style(mark: &Mark) -> String {
    match *mark {
        Mark::Box { fill, line, .. } | Mark::Polygon { fill, line, .. } => paint(Some(fill), line),
        Mark::Bars { fill, .. } => paint(Some(fill), None),
        Mark::Stroke { line, .. } => paint(None, Some(line)),
        Mark::Text { font, .. } => {
            let bold = if font.is_bold { " font-weight='bold'" } else { "" };
            format!(" font-size='{}'{bold}{}", short(font.size), paint(Some(font.colour), None))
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
    let fill = match fill {
        None => " fill='none'".into(),
        Some(Colour::INK) => String::new(),
        Some(Colour(rgb)) => format!(" fill='#{rgb:06x}'"),
    };
    let stroke = line.map(|Line { colour: Colour(rgb), width, is_dashed }| {
        let dashes = if is_dashed { " stroke-dasharray='5 4'" } else { "" };
        format!(" stroke='#{rgb:06x}' stroke-width='{width}'{dashes}")
    });
    fill + &stroke.unwrap_or_default()
}
