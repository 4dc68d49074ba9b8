//! A scene's figures, for a canvas. Geometry crosses as plain numbers, which `board/layout.ts` gives their names.

use wasm_bindgen::prelude::*;

use super::convert::step_from;
use super::scene::Scene;
use super::shapes::{Shapes, palette_from, shapes};
use crate::board::Node;
use crate::choice::Choice;
use crate::error::Result;
#[cfg(feature = "full")]
use crate::figure::Curve;
use crate::figure::{Drawing, Layout, Medium, Point, Progress, Spot, View, Viewport};

/// The figures of one view of a scene. It keeps the recording for as long as it lives.
#[wasm_bindgen]
pub struct Figures(Layout);

/// A box is its centre's x and y, its width and its height.
fn numbers(Spot { centre, size }: Spot) -> Vec<f64> {
    vec![centre.x, centre.y, size.x, size.y]
}

fn pair(numbers: &[f64], at: usize) -> Point {
    Point { x: numbers[at], y: numbers[at + 1] }
}

fn spot(numbers: &[f64]) -> Spot {
    Spot { centre: pair(numbers, 0), size: pair(numbers, 2) }
}

#[wasm_bindgen]
impl Figures {
    /// A maze that is being edited shows its whole border.
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &Scene, view: &str, editing: bool) -> Result<Self> {
        Ok(Self(Layout::new(&scene.subject, View::parse("view", view)?, editing)))
    }

    /// One, or two.
    #[wasm_bindgen(getter)]
    pub fn count(&self) -> usize {
        self.0.figures.len()
    }

    /// A figure's box in board units, its largest scale, and the square pixels that it needs.
    pub fn measures(&self, figure: usize) -> Vec<f64> {
        let (bounds, largest_scale) = self.0.figures[figure].bounds();
        [numbers(bounds), vec![largest_scale, self.0.figures[figure].area_needed()]].concat()
    }

    /// A box of the canvas for each figure.
    pub fn rooms(&self, canvas: &[f64], ratio: f64) -> Vec<f64> {
        self.0.rooms(spot(canvas), ratio).into_iter().flat_map(numbers).collect()
    }

    /// How a figure fills a box: the point in its middle, the scales across and down, and its tokens' share and least.
    pub fn fit(&self, figure: usize, room: &[f64], ratio: f64) -> Vec<f64> {
        let Viewport { centre, scale, token_share, least_token, .. } = self.0.figures[figure].fit(spot(room), ratio);
        vec![centre.x, centre.y, scale.x, scale.y, token_share, least_token]
    }

    /// Shows a figure in a box, by numbers such as `fit` gives. Any later figure is then not shown.
    pub fn place(&mut self, figure: usize, room: &[f64], fit: &[f64], ratio: f64, is_zoomed: bool) {
        let (room, centre, scale) = (spot(room), pair(fit, 0), pair(fit, 2));
        self.0.place(
            figure,
            Viewport { room, centre, scale, ratio, token_share: fit[4], least_token: fit[5], is_zoomed },
        );
    }

    /// What lies under every step. Most figures have nothing here.
    pub fn backdrop(&self, palette: &[u32]) -> Result<Shapes> {
        let mut drawing = Drawing::new(Medium::SCREEN, palette_from(palette)?);
        self.0.paint_backdrop(&mut drawing);
        Ok(shapes(&drawing))
    }

    /// One step, with a ring round any node that is `pointed` at.
    pub fn shapes(
        &self,
        step: f64,
        hardness: bool,
        pointed: Option<Node>,
        canvas: &[f64],
        palette: &[u32],
    ) -> Result<Shapes> {
        let mut drawing = Drawing::new(Medium::SCREEN, palette_from(palette)?);
        let mut progress = Progress::at(&self.0.subject, step_from(step));
        progress.shows_hardness = hardness;
        self.0.paint(&mut drawing, &progress);
        pointed.inspect(|&node| self.0.paint_pointed(&mut drawing, node, spot(canvas)));
        Ok(shapes(&drawing))
    }

    /// The box of a node's token in the first figure, or nothing.
    pub fn spot(&self, node: Node) -> Vec<f64> {
        self.0.spot(node).map(numbers).unwrap_or_default()
    }

    /// In any figure.
    #[wasm_bindgen(js_name = nodeAt)]
    pub fn node_at(&self, x: f64, y: f64) -> Option<Node> {
        self.0.node_at(Point { x, y })
    }
}

/// What editors and exercises point at.
#[cfg(feature = "full")]
#[wasm_bindgen]
impl Figures {
    /// Whether the first figure is a graph with tokens.
    #[wasm_bindgen(getter = hasTokens)]
    pub fn has_tokens(&self) -> bool {
        self.0.plan().is_some()
    }

    /// The two ends of the edge whose line or cost is at a pixel, or nothing.
    #[wasm_bindgen(js_name = edgeAt)]
    pub fn edge_at(&self, x: f64, y: f64) -> Vec<Node> {
        self.0.plan().and_then(|plan| plan.edge_at(Point { x, y })).map(Vec::from).unwrap_or_default()
    }

    /// A box with no size at the middle of an edge, or nothing.
    #[wasm_bindgen(js_name = edgeSpot)]
    pub fn edge_spot(&self, from: Node, to: Node) -> Vec<f64> {
        self.curve(from, to).map(|curve| numbers(Spot::square(curve.at(0.5), 0.0))).unwrap_or_default()
    }

    /// The four points of an edge's Bézier curve, or nothing.
    #[wasm_bindgen(js_name = edgeCurve)]
    pub fn edge_curve(&self, from: Node, to: Node) -> Vec<f64> {
        self.curve(from, to).iter().flat_map(|curve| curve.points).flat_map(|at| [at.x, at.y]).collect()
    }

    /// It is infinite if the edge is not in view.
    #[wasm_bindgen(js_name = distanceToEdge)]
    pub fn distance_to_edge(&self, from: Node, to: Node, x: f64, y: f64) -> f64 {
        self.curve(from, to).map_or(f64::INFINITY, |curve| curve.distance(Point { x, y }))
    }

    /// The box of an edge's cost, or nothing.
    #[wasm_bindgen(js_name = costSpot)]
    pub fn cost_spot(&self, from: Node, to: Node) -> Vec<f64> {
        self.0.plan().and_then(|plan| plan.edge(from, to)?.1).map(numbers).unwrap_or_default()
    }

    /// The box of a node's h, or nothing.
    #[wasm_bindgen(js_name = estimateSpot)]
    pub fn estimate_spot(&self, node: Node) -> Vec<f64> {
        self.0.plan().and_then(|plan| plan.estimate(node)).map(numbers).unwrap_or_default()
    }

    /// Where an edge is drawn, or would be.
    fn curve(&self, from: Node, to: Node) -> Option<Curve> {
        let drawn = self.0.plan().and_then(|plan| plan.edge(from, to)).map(|edge| edge.0);
        drawn.or_else(|| Some(Curve::arc(self.0.spot(from)?.centre, self.0.spot(to)?.centre, 0.0)))
    }
}
