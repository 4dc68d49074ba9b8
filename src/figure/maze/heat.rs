//! The h that wall-counting would now give each cell that it has not reached: the nearer a goal, the deeper the colour.

use super::cells::Cells;
use crate::figure::tokens::SMALLEST_TEXT;
use crate::figure::{Colour, Drawing, Font, Mark, Outline, State};
use crate::trace::Knowledge;

/// The share of the heat colour in the cells farthest from a goal, and in a goal.
const COLDEST: f64 = 0.05;
const HOTTEST: f64 = 0.62;
const SHADES: u32 = 255;
const ALL_SIDES: u8 = 0b1111;
/// How much of a raster's unseen walls the heat map hides, out of 255.
const FOG: u8 = 217;
/// The least cells with room for h; and for h beside a label.
const VALUES: f64 = 20.0;
pub(super) const VALUES_AND_LABELS: f64 = 34.0;

/// It goes under walls. But as fog it goes over a raster, and leaves clear only what the search has seen.
pub(super) fn paint_map(drawing: &mut Drawing, cells: &Cells, known: &Knowledge, is_fog: bool) {
    let shade = |far: u32| {
        let near = 1.0 - f64::from(far) / f64::from(SHADES);
        drawing
            .ink(Colour::Floor)
            .mixed(drawing.ink(Colour::Heat), COLDEST + (HOTTEST - COLDEST) * near * near.sqrt())
            .0
    };
    let shades: Vec<[u8; 4]> = (0..=SHADES).map(shade).collect();
    let per_move = f64::from(SHADES) / f64::from(known.greatest.max(1));
    let pixel = |cell| {
        let Some(moves) = known.moves(cell) else { return [0; 4] };
        let ([red, green, blue, _], seen) =
            (shades[(f64::from(moves) * per_move + 0.5) as usize], known.sides_seen(cell));
        [red, green, blue, if is_fog { FOG * u8::from(seen == 0) } else { u8::MAX * u8::from(seen != ALL_SIDES) }]
    };
    let (columns, pixels) = (cells.area.cols.len() as u32, cells.area.nodes().into_iter().map(pixel).collect());
    drawing.add(Outline::Image { spot: cells.whole(), columns, pixels, is_smooth: false }, None, None);
}

/// In the corner of a cell that has room for its label too, and otherwise in the label's place.
pub(super) fn paint_values(drawing: &mut Drawing, cells: &Cells, known: &Knowledge, marks: &[Mark], is_labelled: bool) {
    let is_bold = is_labelled && cells.size >= VALUES_AND_LABELS;
    let (place, size) =
        if is_bold { (0.8, (cells.size * 0.21).max(SMALLEST_TEXT + 2.0)) } else { (0.5, cells.size * 0.42) };
    let font = Font { size: size.min(20.0), colour: Colour::Text, is_bold };
    for mark in marks.iter().filter(|mark| cells.size >= VALUES && matches!(mark.state, State::Unseen | State::Solid)) {
        known.moves(mark.node).inspect(|h| drawing.write(&h.to_string(), cells.within(mark.node, place), font));
    }
}
