//! What a step's picture says beside its board: a heading, the sentence, the list and a legend.

use super::drawing::{Colour, Drawing, Font, Mark, Point, Rect, Ruler};
use super::progress::Use;
use super::stage::Stage;
use super::token::Token;
use crate::search::{ListKind, Spec};
use crate::trace::NodeState;

const SENTENCE: Font = Font::plain(16.0, Colour::INK);
const ENTRY: Font = Font::bold(15.0, Colour::INK);
const NOTE: Font = Font::plain(12.5, Colour::MUTED);
const LEADING: f64 = 21.0;
const LEAST_WIDTH: f64 = 540.0;
const GAP: f64 = 6.0;

impl Stage<'_> {
    pub fn legend(self) -> Drawing {
        let mut drawing = Drawing::new(Ruler::SCREEN);
        Column { drawing: &mut drawing, x: 0.0, y: 0.0, width: 640.0 }.legend(self.moment.trace.spec());
        drawing
    }
}

/// It keeps room for two lines of the sentence, so that the pictures of one search make steady slides.
pub(super) fn add(drawing: &mut Drawing, stage: Stage) {
    let board = drawing.frame();
    let (x, width) = (board.centre[0], (2.0 * board.half[0]).max(LEAST_WIDTH));
    let [[_, top], [_, bottom]] = board.corners();
    drawing.reserve(Rect { half: [width / 2.0, 0.0], ..board });
    drawing.write(&stage.heading(), [x, top - 14.0], Font::bold(15.0, Colour::MUTED));
    let mut column = Column { drawing, x, y: bottom + 14.0, width };
    column.legend(stage.moment.trace.spec());
    column.y += 8.0;
    if let Some((name, words)) = stage.list() {
        column.list(&name, &words);
    }
    let foot = column.y + 2.0 * LEADING;
    for sentence in stage.sentences() {
        column.paragraph(&sentence, SENTENCE);
    }
    if let Some(ending) = stage.ending() {
        column.paragraph(&ending, Font { is_bold: true, ..SENTENCE });
    }
    drawing.reserve(Rect::at([x, foot - LEADING / 2.0]));
}

/// Lines, each centred under the last.
struct Column<'a> {
    drawing: &'a mut Drawing,
    x: f64,
    /// The middle of the next line.
    y: f64,
    width: f64,
}

impl Column<'_> {
    /// The middles of things that are set side by side, on as many lines as they need.
    fn flow(&mut self, widths: &[f64], gap: f64, leading: f64) -> Vec<Point> {
        let mut centres = Vec::new();
        for line in lines(widths, gap, self.width) {
            let mut left = self.x - (widths[line.clone()].iter().map(|width| width + gap).sum::<f64>() - gap) / 2.0;
            for width in &widths[line] {
                centres.push([left + width / 2.0, self.y]);
                left += width + gap;
            }
            self.y += leading;
        }
        centres
    }

    fn paragraph(&mut self, text: &str, font: Font) {
        let (words, ruler): (Vec<&str>, _) = (text.split(' ').collect(), self.drawing.ruler);
        let widths: Vec<f64> = words.iter().map(|word| width_of(ruler, word, font)).collect();
        for line in lines(&widths, width_of(ruler, " ", font), self.width) {
            self.drawing.write(&words[line].join(" "), [self.x, self.y], font);
            self.y += LEADING;
        }
    }

    fn list(&mut self, name: &str, chips: &[(String, bool)]) {
        self.drawing.write(name, [self.x, self.y], Font { is_bold: true, ..NOTE });
        self.y += 26.0;
        let width = |(text, _): &(String, bool)| (width_of(self.drawing.ruler, text, ENTRY) + 12.0).max(28.0);
        let widths: Vec<f64> = chips.iter().map(width).collect();
        for ((centre, width), (text, is_entry)) in self.flow(&widths, GAP, 34.0).into_iter().zip(&widths).zip(chips) {
            if *is_entry {
                let rect = Rect { centre, half: [width / 2.0, 14.0] };
                Token { rect, state: NodeState::Waiting }.draw(self.drawing, Colour::PAPER);
            }
            self.drawing.write(text, centre, if *is_entry { ENTRY } else { NOTE });
        }
    }

    fn legend(&mut self, spec: &Spec) {
        const SIGN: f64 = 24.0;
        let waiting = if spec.list == ListKind::CallStack { "on the stack" } else { "in L" };
        let signs = [
            Some(("current", Sign::Node(NodeState::Current))),
            spec.has_list().then_some((waiting, Sign::Node(NodeState::Waiting))),
            Some((if spec.has_list() { "done" } else { "visited" }, Sign::Node(NodeState::Done))),
            spec.counts_walls().then_some(("cut off", Sign::Node(NodeState::CutOff))),
            Some((if spec.has_list() { "tree" } else { "walked" }, Sign::Edge(Use::Tree))),
            Some((if spec.has_list() { "new, or path" } else { "last move" }, Sign::Edge(Use::Taken))),
            spec.has_list().then_some(("passed over", Sign::Edge(Use::Passed))),
        ];
        let signs: Vec<_> = signs.into_iter().flatten().collect();
        let widths: Vec<f64> = signs.iter().map(|(word, _)| SIGN + width_of(self.drawing.ruler, word, NOTE)).collect();
        for (([x, y], width), (word, sign)) in self.flow(&widths, 14.0, LEADING).into_iter().zip(&widths).zip(signs) {
            let left = x - width / 2.0;
            match sign {
                Sign::Node(state) => {
                    let rect = Rect { centre: [left + 11.0, y], half: [7.0; 2] };
                    Token { rect, state }.draw(self.drawing, Colour::PAPER);
                }
                Sign::Edge(how) => {
                    self.drawing
                        .add(Mark::Stroke { points: vec![[left + 5.0, y], [left + 19.0, y]], line: how.line() });
                }
            }
            self.drawing.write(word, [x + SIGN / 2.0, y], NOTE);
        }
    }
}

enum Sign {
    Node(NodeState),
    Edge(Use),
}

fn width_of(ruler: Ruler, text: &str, font: Font) -> f64 {
    2.0 * ruler.half(text, font)[0]
}

/// Which things go on each line.
fn lines(widths: &[f64], gap: f64, room: f64) -> Vec<std::ops::Range<usize>> {
    let (mut lines, mut used) = (Vec::<std::ops::Range<usize>>::new(), 0.0);
    for (place, width) in widths.iter().enumerate() {
        used += gap + width;
        match lines.last_mut() {
            Some(line) if used <= room => line.end += 1,
            _ => {
                lines.push(place..place + 1);
                used = *width;
            }
        }
    }
    lines
}
