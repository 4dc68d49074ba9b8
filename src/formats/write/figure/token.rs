//! The outline round a node. Each state has a shape of its own, so that colour is never needed.

use super::drawing::{Colour, Drawing, Font, Line, Mark, Point, Rect};
use crate::board::{Board, Node};
use crate::trace::NodeState;

/// How far a hexagon's corners are cut, as a share of half its height.
const CUT: f64 = 0.5;

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub rect: Rect,
    pub state: NodeState,
}

impl Token {
    /// `blank` fills a node that has not been seen.
    pub fn draw(self, drawing: &mut Drawing, blank: Colour) {
        let Rect { centre: [x, y], half: [across, down] } = self.rect;
        let pill = |rect: Rect, fill, line| Mark::Box { rect, radius: rect.half[1], fill, line: Some(line) };
        match self.state {
            NodeState::Unseen => drawing.add(pill(self.rect, blank, Line::new(Colour::INK, 1.5))),
            NodeState::Waiting => {
                let line = Some(Line::new(Colour::ACCENT, 2.0));
                drawing.add(Mark::Box { rect: self.rect, radius: 3.0, fill: Colour(0xd3_e8fc), line });
            }
            NodeState::Current => {
                let (fill, line) = (Colour(0xff_c45c), Line::new(Colour(0x5c_3700), 1.5));
                drawing.add(pill(self.rect.grown(1.5), Colour::PAPER, line));
                drawing.add(pill(self.rect.grown(-1.5), fill, line));
            }
            NodeState::Done => {
                let (flat, tip) = (across - CUT * down + 2.0, across + 2.0);
                let corners = [[-tip, 0.0], [-flat, -down], [flat, -down], [tip, 0.0], [flat, down], [-flat, down]];
                let points = corners.map(|[right, below]| [x + right, y + below]).into();
                drawing.add(Mark::Polygon {
                    points,
                    fill: Colour(0xdc_dfe5),
                    line: Some(Line::new(Colour::MUTED, 1.2)),
                });
            }
            NodeState::CutOff => {
                drawing.add(pill(
                    self.rect,
                    Colour::PAPER,
                    Line { is_dashed: true, ..Line::new(Colour(0xb3_261e), 1.5) },
                ));
            }
        }
    }

    pub fn holds(self, point: Point) -> bool {
        let [across, down] = self.rect.half;
        let [x, y] = [0, 1].map(|axis| (point[axis] - self.rect.centre[axis]).abs());
        let from_spine = (x - (across - down)).max(0.0).hypot(y);
        match self.state {
            NodeState::Waiting => x <= across + 1.0 && y <= down + 1.0,
            NodeState::Done => y <= down && x <= across + 2.0 - CUT * y,
            NodeState::Current => from_spine <= down + 2.0,
            NodeState::Unseen | NodeState::CutOff => from_spine <= down + 0.7,
        }
    }
}

/// The start or a goal: a tint, and a word for those who cannot see it.
pub(super) struct Role {
    pub word: &'static str,
    pub tint: Colour,
    pub font: Font,
}

impl Role {
    pub fn of(board: &Board, node: Node, size: f64) -> Option<Self> {
        let (word, tint, ink) = match (board.start == Some(node), board.goals.binary_search(&node).is_ok()) {
            (true, true) => ("start, goal", 0xd5_f2e6, 0x00_5c42),
            (true, false) => ("start", 0xd5_f2e6, 0x00_5c42),
            (false, true) => ("goal", 0xfc_e0ed, 0x96_1458),
            (false, false) => return None,
        };
        Some(Self { word, tint: Colour(tint), font: Font::bold(size, Colour(ink)) })
    }
}
