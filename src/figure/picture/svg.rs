//! A drawing as SVG. It has no ids and no style sheet, so any number of them can stand in one page.

use std::fmt::{Result, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::figure::{Colour, Drawing, Ink, Outline, Point, Shape, Spot};
use crate::markup::escaped;

/// A bar at least this thick is a block rather than a line.
const BLOCK: f64 = 8.0;
/// A bold text of more ems than this could outgrow its token in a wide font, so it is held to its width.
const LONGEST_LOOSE_TEXT: f64 = 4.0;

impl Drawing {
    pub fn svg(&self, title: &str) -> String {
        self.svg_in("Helvetica, Arial, sans-serif", title)
    }

    pub fn svg_in(&self, font: &str, title: &str) -> String {
        let mut svg = String::new();
        // Writing to memory cannot fail.
        let _ = self.write_svg(&mut svg, font, title);
        svg
    }

    fn write_svg(&self, out: &mut String, font: &str, title: &str) -> Result {
        let ([left, top, width, height], usual) = (sides(self.frame), self.ink(Colour::Text));
        writeln!(
            out,
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{left} {top} {width} {height}' width='{width}' \
             height='{height}' role='img' font-family=\"{}\" text-anchor='middle' stroke-linejoin='round' \
             stroke-linecap='round'{}>\n<title>{}</title>",
            escaped(font),
            paint("fill", usual),
            escaped(title)
        )?;
        let paper = self.paper();
        let shapes: Vec<_> =
            [&paper].into_iter().chain(&self.shapes).map(|shape| (shape, style(shape, usual))).collect();
        // A quiz holds a hundred pictures, so shapes in a row that look alike say so once.
        for run in shapes.chunk_by(|one, next| one.1 == next.1) {
            let style = &run[0].1;
            if let Some(paths) = run.iter().map(|(shape, _)| path(&shape.outline)).collect::<Option<String>>() {
                writeln!(out, "<path d='{paths}'{style}/>")?;
            } else if let [(shape, _)] = run {
                write_outline(out, &shape.outline, style)?;
            } else {
                writeln!(out, "<g{style}>")?;
                run.iter().try_for_each(|(shape, _)| write_outline(out, &shape.outline, ""))?;
                writeln!(out, "</g>")?;
            }
        }
        writeln!(out, "</svg>")
    }
}

fn path(outline: &Outline) -> Option<String> {
    let listed = |points: &[Point]| {
        points.iter().map(|at| format!("{} {}", short(at.x), short(at.y))).collect::<Vec<_>>().join(" ")
    };
    let bar = |[x, y, width, height]: [f64; 4]| format!("M{x} {y}h{width}v{height}H{x}z");
    Some(match outline {
        Outline::Bars(spots) => spots.iter().copied().map(sides).map(bar).collect(),
        Outline::Line(points) => format!("M{}", listed(points)),
        Outline::Polygon(points) => format!("M{}z", listed(points)),
        Outline::Curve(points) => format!("M{}C{}", listed(&points[..1]), listed(&points[1..])),
        _ => return None,
    })
}

fn write_outline(out: &mut String, outline: &Outline, style: &str) -> Result {
    match *outline {
        Outline::Box(Spot { centre, size }, radius) if size.x.max(size.y) <= 2.0 * radius && size.x <= size.y => {
            writeln!(
                out,
                "<circle cx='{}' cy='{}' r='{}'{style}/>",
                short(centre.x),
                short(centre.y),
                short(size.x / 2.0)
            )
        }
        Outline::Box(spot, radius) => {
            let ([x, y, width, height], radius) = (sides(spot), short(radius.min(spot.size.x.min(spot.size.y) / 2.0)));
            writeln!(out, "<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{radius}'{style}/>")
        }
        Outline::Text { at, size, width, is_bold, ref text } => {
            write!(out, "<text x='{}' y='{}'{style}", short(at.x), short(at.y))?;
            if let Some(width) = width.filter(|&width| is_bold && width > LONGEST_LOOSE_TEXT * size) {
                write!(out, " textLength='{width:.0}' lengthAdjust='spacingAndGlyphs'")?;
            }
            writeln!(out, "{}>{}</text>", if text.contains("  ") { " xml:space='preserve'" } else { "" }, escaped(text))
        }
        Outline::Image { spot, columns, ref pixels, .. } => {
            let [x, y, width, height] = sides(spot);
            // Unsmoothed pixels make a moiré where the picture is shown with less than a screen pixel for each.
            let style = if width >= f64::from(2 * columns) { " style='image-rendering:pixelated'" } else { "" };
            let png = BASE64_STANDARD.encode(png(columns, pixels).unwrap_or_default());
            writeln!(
                out,
                "<image x='{x}' y='{y}' width='{width}' height='{height}'{style} preserveAspectRatio='none' \
                 href='data:image/png;base64,{png}'/>"
            )
        }
        _ => writeln!(out, "<path d='{}'{style}/>", path(outline).unwrap_or_default()),
    }
}

/// It fails only if there are no pixels.
fn png(columns: u32, pixels: &[[u8; 4]]) -> std::result::Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, columns, pixels.len() as u32 / columns.max(1));
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(pixels.as_flattened())?;
    Ok(bytes)
}

/// The attributes that say how it looks. Whatever has none is filled in the `usual` ink.
fn style(Shape { outline, fill, edge }: &Shape, usual: Ink) -> String {
    let mut style = match *fill {
        Some(ink) if ink == usual => Vec::new(),
        Some(ink) => vec![paint("fill", ink)],
        None => vec![" fill='none'".into()],
    };
    if let Some((ink, stroke)) = edge {
        style.extend([paint("stroke", *ink), format!(" stroke-width='{}'", short(stroke.width))]);
        let dashes: Vec<String> = stroke.dashes.iter().map(|dash| short(dash * stroke.width).to_string()).collect();
        style.extend(
            (!dashes.is_empty()).then(|| format!(" stroke-linecap='butt' stroke-dasharray='{}'", dashes.join(" "))),
        );
    }
    match outline {
        Outline::Text { size, is_bold, .. } => {
            style.push(format!(" font-size='{}'{}", short(*size), if *is_bold { " font-weight='bold'" } else { "" }));
        }
        // Smoothed edges let the floor show round blocks. Thin lines need smoothing, or they vanish when scaled down.
        Outline::Bars(spots) if spots.iter().all(|spot| spot.size.x.min(spot.size.y) >= BLOCK) => {
            style.push(" shape-rendering='crispEdges'".into());
        }
        _ => {}
    }
    style.concat()
}

fn paint(what: &str, Ink([red, green, blue, alpha]): Ink) -> String {
    let opacity = (alpha < u8::MAX).then(|| format!(" {what}-opacity='{:.2}'", f64::from(alpha) / 255.0));
    format!(" {what}='#{red:02x}{green:02x}{blue:02x}'{}", opacity.unwrap_or_default())
}

/// Its left, top, width and height. Its corners are what is rounded, so that neighbours still meet.
fn sides(spot: Spot) -> [f64; 4] {
    let (first, last) = (spot.top_left(), spot.bottom_right());
    [first.x, first.y, short(last.x) - short(first.x), short(last.y) - short(first.y)].map(short)
}

/// To one decimal at most.
fn short(number: f64) -> f64 {
    (number * 10.0).round() / 10.0 + 0.0
}
