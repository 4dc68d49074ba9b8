//! A drawing on its way to a canvas, where `board/brush.ts` paints it; and a step as a picture.

use std::rc::Rc;

use js_sys::{Array, Float64Array, Uint8ClampedArray};
use wasm_bindgen::prelude::*;

use super::convert::step_from;
use super::scene::Scene;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::figure::{Colour, Drawing, Ink, Outline, Palette, Panel, Point, Spot, Stage, View, picture};
use crate::trace::Trace;

#[wasm_bindgen]
extern "C" {
    /// First the numbers of all the shapes, and then their texts and pixels in turn.
    #[wasm_bindgen(typescript_type = "[Float64Array, ...(string | Uint8ClampedArray<ArrayBuffer>)[]]")]
    pub type Shapes;
}

/// Each shape is its kind, its fill and its edge as 0xRRGGBBAA or 0, the edge's width, and two lists, each after its
/// length: the edge's dashes, and the outline's own numbers.
pub(super) fn shapes(drawing: &Drawing) -> Shapes {
    let (mut numbers, all) = (Vec::<f64>::new(), Array::new_with_length(1));
    let code = |ink: Option<Ink>| ink.map_or(0.0, |ink| u32::from_be_bytes(ink.0).into());
    let sides = |spot: Spot| [spot.top_left().x, spot.top_left().y, spot.size.x, spot.size.y];
    let listed = |points: &[Point]| points.iter().flat_map(|at| [at.x, at.y]).collect();
    for shape in &drawing.shapes {
        let (kind, own): (u8, Vec<f64>) = match shape.outline {
            Outline::Box(spot, radius) => (0, [&sides(spot)[..], &[radius]].concat()),
            Outline::Bars(ref spots) => (1, spots.iter().copied().flat_map(sides).collect()),
            Outline::Line(ref points) | Outline::Polygon(ref points) => (2, listed(points)),
            Outline::Curve(ref points) => (3, listed(points)),
            Outline::Text { at, size, width, is_bold, ref text } => {
                all.push(&text.into());
                (4, vec![at.x, at.y, size, width.unwrap_or(0.0), is_bold.into()])
            }
            Outline::Image { spot, columns, ref pixels, is_smooth } => {
                all.push(&Uint8ClampedArray::from(pixels.as_flattened()));
                (5, [&sides(spot)[..], &[columns.into(), is_smooth.into()]].concat())
            }
        };
        let (width, dashes) = shape.edge.map_or((0.0, &[][..]), |(_, stroke)| (stroke.width, stroke.dashes));
        numbers.extend([kind.into(), code(shape.fill), code(shape.edge.map(|edge| edge.0)), width]);
        for list in [dashes, &own] {
            numbers.push(list.len() as f64);
            numbers.extend_from_slice(list);
        }
    }
    all.set(0, Float64Array::from(&numbers[..]).into());
    all.unchecked_into()
}

/// A palette has a 0xRRGGBB for each of these, in this order.
#[wasm_bindgen(js_name = colourNames)]
pub fn colour_names() -> Vec<String> {
    Colour::NAMES.iter().map(|&name| name.into()).collect()
}

pub(super) fn palette_from(colours: &[u32]) -> Result<Palette> {
    colours.try_into().map(Palette).map_err(|_| Error::new("a palette needs each of the colours"))
}

/// One step of a search, or of two, with its caption.
#[wasm_bindgen]
pub struct Picture {
    palette: Palette,
    ratio: f64,
    is_paired: bool,
    /// Each with its step, and whether its hardness is shown.
    searches: Vec<(Panel, Rc<Trace>, usize, bool)>,
}

#[wasm_bindgen]
impl Picture {
    /// `ratio` is the pixels of a bitmap for each of the picture's own.
    #[wasm_bindgen(constructor)]
    pub fn new(palette: &[u32], ratio: f64, is_paired: bool) -> Result<Self> {
        Ok(Self { palette: palette_from(palette)?, ratio, is_paired, searches: Vec::new() })
    }

    /// Puts a search to the right of any other.
    pub fn add(&mut self, scene: &Scene, view: &str, step: f64, hardness: bool) -> Result<()> {
        let panel = Panel::of_screen(&scene.subject, View::parse("view", view)?, self.is_paired, self.ratio);
        self.searches.push((panel, Rc::clone(&scene.trace), step_from(step), hardness));
        Ok(())
    }

    /// Its width and height.
    pub fn size(&self) -> Vec<f64> {
        picture(&self.stages(), self.palette).size().into()
    }

    /// On paper of the palette's surface colour.
    pub fn shapes(&self) -> Shapes {
        let mut drawing = picture(&self.stages(), self.palette);
        drawing.shapes.insert(0, drawing.paper());
        shapes(&drawing)
    }

    fn stages(&self) -> Vec<(&Panel, Stage<'_>)> {
        let mut stages = Vec::new();
        for (panel, trace, step, hardness) in &self.searches {
            let mut stage = Stage::at(trace, *step);
            stage.shows_hardness = *hardness;
            stages.push((panel, stage));
        }
        stages
    }
}

#[cfg(feature = "full")]
#[wasm_bindgen]
impl Picture {
    /// `font` is a CSS font family.
    pub fn svg(&self, font: &str) -> String {
        let stages = self.stages();
        let headings: Vec<String> = stages.iter().map(|(_, stage)| stage.heading()).collect();
        picture(&stages, self.palette).svg_in(font, &headings.join("; "))
    }
}
