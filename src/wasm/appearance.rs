//! What is written and coloured on a board besides the states: the wave, the nodes' values, and the kinds of edges.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::canvas::{Area, Window};
use super::convert::{plain, step_from, typed};
use super::scene::Scene;
use super::signs::SignKind;
use crate::board::{Grid, Node};
use crate::error::Result;
use crate::search::ListKind;
use crate::trace::{EdgeClass, Moment, Trace, Wave};

/// A maze with no more cells than this, each with a letter, has a token on every finished cell instead of a wave.
const MOST_TOKENS: usize = 64;
/// A larger graph has no room to tell its edges apart.
const MOST_CLASSED_NODES: usize = 600;
/// On a larger board it is not worth a pass over the search to find how wide a depth can be.
const MOST_MEASURED_NODES: usize = 10_000;
/// The wave's colour goes from near to far in this many steps, and shows about this many rings.
const WAVE_STEPS: f32 = 32.0;
const RINGS: f32 = 28.0;

/// An edge that recursion has passed over.
#[derive(Serialize, Tsify)]
pub struct ClassedEdge {
    from: Node,
    to: Node,
    kind: EdgeKind,
}

/// Where an edge leads. Only a student's answer has tree edges here: a search's are in its marks.
#[derive(Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum EdgeKind {
    Tree,
    Back,
    Forward,
    Cross,
}

/// How a search is to be drawn, at every step.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Appearance {
    /// The cells of a grid, less any solid border.
    inside_border: Area,
    /// Whether cells are named by their coordinates.
    axes: bool,
    /// What the finished cells are coloured by.
    wave: Option<&'static str>,
    /// What `Scene.values` are, and a text as wide as any of them.
    value: Option<&'static str>,
    widest_value: Option<String>,
    /// The kinds that `Scene.edgeClasses` will give.
    edge_classes: Vec<EdgeKind>,
    /// What `Scene.signs` will give, if anything.
    sign: Option<SignKind>,
    /// Whether there is a search tree.
    tree: bool,
}

#[derive(Clone, Copy)]
enum Value {
    Depth,
    Cost,
    Times,
}

impl Value {
    fn of(trace: &Trace) -> Self {
        if trace.spec().priority.is_some() {
            Self::Cost
        } else if trace.list_kind() == ListKind::CallStack && !trace.problem().has_copies() {
            Self::Times
        } else {
            Self::Depth
        }
    }

    fn meaning(self) -> &'static str {
        match self {
            Self::Depth => "depth",
            Self::Cost => "g: cost so far",
            Self::Times => "discovered/finished",
        }
    }

    fn widest(self, trace: &Trace) -> String {
        let nodes = trace.problem().board.node_count();
        let as_wide_as = |number: usize| "8".repeat(number.to_string().len());
        match self {
            Self::Depth => {
                let deepest = (nodes <= MOST_MEASURED_NODES).then(|| trace.wave()).flatten();
                as_wide_as(deepest.map_or(nodes, |wave| wave.greatest as usize + 1))
            }
            Self::Cost => format!("g {}", "8".repeat(trace.score_width())),
            Self::Times => format!("{0}/{0}", as_wide_as(2 * nodes)),
        }
    }

    fn at(self, moment: &Moment, node: Node) -> Option<String> {
        Some(match self {
            Self::Depth => moment.way(node)?.distance.to_string(),
            Self::Cost => format!("g {}", moment.trace.problem().shown(moment.way(node)?.distance)),
            Self::Times => match moment.times(node)? {
                (began, Some(ended)) => format!("{began}/{ended}"),
                (began, None) => format!("{began}/"),
            },
        })
    }
}

/// Which of the wave's colours each node has: twice its step from near to far, plus 1 on every other ring.
pub(super) fn shades_of(Wave { values, least, greatest }: &Wave) -> Box<[u8]> {
    let span = (greatest - least).max(f32::MIN_POSITIVE);
    // Where there are few values, each has a colour of its own already.
    let ring = if span < RINGS / 2.0 { f32::INFINITY } else { (span / RINGS).ceil() };
    let shade = |value: &f32| {
        let far = (value - least).clamp(0.0, span);
        (far / span * (WAVE_STEPS - 1.0)).round() as u8 * 2 + (far / ring) as u8 % 2
    };
    values.iter().map(shade).collect()
}

fn inside_border(grid: &Grid) -> Area {
    let (rows, cols) = (grid.rows(), grid.cols());
    let is_solid = |row: u32, col: u32| !grid.is_open(row * cols + col);
    let has_border = (0..rows).all(|row| is_solid(row, 0) && is_solid(row, cols - 1))
        && (0..cols).all(|col| is_solid(0, col) && is_solid(rows - 1, col));
    let border = u32::from(has_border && rows.min(cols) > 2);
    Area { top: border, left: border, rows: rows - 2 * border, cols: cols - 2 * border }
}

impl Scene {
    /// Whether the board shows a search that keeps a list: not a walk, and not a student's answer.
    fn shows_search(&self) -> bool {
        self.answer.is_none() && self.trace.spec().has_list()
    }

    /// Wall-counting has the numbers and the colours for its h.
    fn has_values(&self) -> bool {
        self.shows_search() && !self.trace.spec().counts_walls()
    }

    fn has_axes(&self) -> bool {
        self.trace.problem().labels.are_coordinates()
    }

    fn has_wave(&self) -> bool {
        let board = &self.trace.problem().board;
        self.has_values() && board.grid().is_some() && (self.has_axes() || board.node_count() > MOST_TOKENS)
    }

    /// By node. Empty if there is no wave, or nothing in it yet.
    pub(super) fn shades(&self, moment: &Moment) -> &[u8] {
        let wave = (moment.step > 0 && self.has_wave()).then(|| self.trace.wave()).flatten();
        wave.map_or(&[], |wave| self.shades.get_or_init(|| shades_of(wave)))
    }

    fn classed_edges(&self, step: usize) -> Vec<ClassedEdge> {
        let classed = |(from, to, class)| {
            let kind = match class {
                EdgeClass::Tree => EdgeKind::Tree,
                EdgeClass::Back => EdgeKind::Back,
                EdgeClass::Forward => EdgeKind::Forward,
                EdgeClass::Cross => EdgeKind::Cross,
            };
            ClassedEdge { from, to, kind }
        };
        if let Some(answer) = &self.answer {
            return answer.classes.iter().copied().map(classed).collect();
        }
        if !self.shows_search() || self.has_wave() || self.trace.problem().board.node_count() > MOST_CLASSED_NODES {
            return Vec::new();
        }
        let edges = self.trace.at(step).edge_classes().iter().filter(|edge| edge.class != EdgeClass::Tree);
        edges.map(|edge| classed((edge.from, edge.to, edge.class))).collect()
    }
}

#[wasm_bindgen]
impl Scene {
    /// How this search is to be drawn.
    pub fn appearance(&self) -> Result<Ts<Appearance>> {
        let trace = &self.trace;
        let value = self.has_values().then(|| Value::of(trace));
        let edges = self.classed_edges(trace.last_step());
        let occurs = |kind: &EdgeKind| edges.iter().any(|edge| edge.kind == *kind);
        typed(&Appearance {
            inside_border: trace.problem().board.grid().map(inside_border).unwrap_or_default(),
            axes: self.has_axes(),
            wave: self.has_wave().then(|| trace.wave_name()),
            value: value.map(Value::meaning),
            widest_value: value.map(|value| value.widest(trace)).or_else(|| self.answer.as_ref()?.widest_value.clone()),
            edge_classes: [EdgeKind::Back, EdgeKind::Forward, EdgeKind::Cross].into_iter().filter(occurs).collect(),
            sign: SignKind::of(trace.problem()).filter(|_| self.answer.is_none()),
            tree: self.shows_search(),
        })
    }

    /// What is known of each node of an area, such as "g 140"; or an empty text.
    pub fn values(&self, step: f64, area: Option<Ts<Area>>) -> Result<Vec<String>> {
        let (moment, value) = (self.trace.at(step_from(step)), Value::of(&self.trace));
        let nodes = Window::new(&self.trace.problem().board, area)?.nodes();
        let text = |node| match &self.answer {
            Some(answer) => answer.values.get(&node).cloned(),
            None => value.at(&moment, node),
        };
        Ok(nodes.into_iter().map(|node| text(node).unwrap_or_default()).collect())
    }

    /// The back, forward and cross edges so far.
    #[wasm_bindgen(js_name = edgeClasses, unchecked_return_type = "ClassedEdge[]")]
    pub fn edge_classes(&self, step: f64) -> Result<JsValue> {
        plain(&self.classed_edges(step_from(step)))
    }
}
