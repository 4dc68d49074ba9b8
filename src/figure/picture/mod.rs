//! A figure as a picture that stands alone: at a size of its own, with a caption, and as SVG or `TikZ`.

mod caption;
mod legend;
mod paper;
mod stage;
mod svg;
mod tex;
mod tikz;

use std::rc::Rc;

use super::{Drawing, Layout, Medium, Palette, Point, Spot, Subject, View, clamp, point};
use caption::Column;
pub(crate) use stage::Stage;
pub(crate) use tex::Tex;

/// The width of a picture of the screen: of one search, of each of two, and what a tree adds to either.
const ALONE: f64 = 960.0;
const PAIRED: f64 = 680.0;
const FOR_TREE: f64 = 320.0;
const MARGIN: f64 = 24.0;
/// Its board's height, and what each row of a maze is given as far as there is room.
const LEAST_HEIGHT: f64 = 200.0;
const USUAL_HEIGHT: f64 = 440.0;
const MOST_HEIGHT: f64 = 720.0;
const ROW: f64 = 24.0;

/// A layout in a box of its own, whose top left is the origin. Any number of steps can be painted from it.
pub(crate) struct Panel {
    layout: Layout,
    size: Point,
    legend: Option<fn(&mut Column, &Layout)>,
}

impl Panel {
    /// As a page would show it, whatever the window. `ratio` is the pixels of a bitmap for each of its own.
    pub fn of_screen(subject: &Rc<Subject>, view: View, is_paired: bool, ratio: f64) -> Self {
        let width =
            if is_paired { PAIRED } else { ALONE } + if view == View::Tree { FOR_TREE } else { 0.0 } - 2.0 * MARGIN;
        let height = match subject.board.grid().map(|grid| (f64::from(grid.rows()), f64::from(grid.cols()))) {
            Some((rows, cols)) => (rows * ROW).max(USUAL_HEIGHT).min((rows + 0.5) / cols * width),
            None => ((subject.board.size() as f64).sqrt() * 110.0).max(USUAL_HEIGHT),
        };
        let size = point(width, clamp(height, LEAST_HEIGHT, MOST_HEIGHT).floor());
        let mut layout = Layout::new(subject, view, false);
        for (index, room) in layout.rooms(Spot::between(Point::default(), size), ratio).into_iter().enumerate() {
            layout.place(index, layout.figures[index].fit(room, ratio));
        }
        Self { layout, size, legend: None }
    }
}

/// A step of each of some searches, with its caption. They stand side by side, unless a page has more room for them
/// one above the other.
pub(crate) fn picture(searches: &[(&Panel, Stage)], palette: Palette) -> Drawing {
    let medium = searches.first().map_or(Medium::SCREEN, |(panel, _)| panel.layout.subject.medium);
    let largest = searches.iter().map(|(panel, _)| Spot::between(Point::default(), panel.size));
    let board = largest.reduce(Spot::with).unwrap_or_default().size;
    let width = board.x.max(if searches.len() > 1 { 340.0 } else { 540.0 }).ceil();
    let is_stacked = medium.is_paper && searches.len() > 1 && paper::stacks(&[point(width, board.y + 0.45 * width); 2]);
    let margin = if medium.is_paper { MARGIN / 3.0 } else { MARGIN };

    let (mut drawing, mut corner, mut end) = (Drawing::new(medium, palette), Point::default(), Point::default());
    for &(panel, stage) in searches {
        let subject = &*panel.layout.subject;
        let mut column = Column::new(&mut drawing, corner + point(margin, margin), width);
        column.heading(stage, searches.len() > 1);
        column.drawing.origin = column.take(board.y) + point(((width - panel.size.x) / 2.0).floor(), 0.0);
        panel.layout.paint_backdrop(column.drawing);
        panel.layout.paint(column.drawing, &stage.progress(subject));
        column.drawing.origin = Point::default();
        panel.legend.inspect(|legend| legend(&mut column, &panel.layout));
        column.list(stage, subject);
        column.sentences(stage);
        end = point(corner.x + width + 2.0 * margin, end.y.max((column.take(0.0).y + margin / 2.0).ceil()));
        corner = if is_stacked { point(0.0, end.y) } else { point(end.x, 0.0) };
    }
    drawing.frame = Spot::between(Point::default(), end);
    drawing
}
