//! Where the cells, walls and labels of a maze go.

use super::drawing::{Colour, Drawing, Font, Mark, Point, Rect, Ruler};
use super::progress::Progress;
use super::token::{Role, Token};
use crate::board::{Board, Grid, Labels, Node, Side, Walls};
use crate::trace::NodeState;

const CELL: f64 = 50.0;
/// A border that is all solid says little, so it gets this much.
const BORDER: f64 = 14.0;
const SMALL: f64 = 10.5;
/// With more cells than this, only the axes tell a cell's row and column.
const MOST_LABELS: usize = 2500;

/// Where the lines between the columns are, and those between the rows.
struct Lattice<'a> {
    grid: &'a Grid,
    lines: [Vec<f64>; 2],
}

impl<'a> Lattice<'a> {
    fn new(grid: &'a Grid) -> Self {
        let (rows, cols) = (grid.rows(), grid.cols());
        let rim = (0..cols).flat_map(|col| [col, (rows - 1) * cols + col]);
        let is_framed =
            rim.chain((0..rows).flat_map(|row| [row * cols, row * cols + cols - 1])).all(|at| !grid.is_open(at));
        let saved = if is_framed { CELL - BORDER } else { 0.0 };
        let place =
            |line: u32, last| f64::from(line) * CELL - saved * f64::from(u8::from(line > 0) + u8::from(line == last));
        Self { grid, lines: [cols, rows].map(|last| (0..=last).map(|line| place(line, last)).collect()) }
    }

    fn corner(&self, row: u32, col: u32) -> Point {
        [self.lines[0][col as usize], self.lines[1][row as usize]]
    }

    fn cell(&self, cell: Node) -> Rect {
        let (row, col) = self.grid.position(cell);
        Rect::between(self.corner(row, col), self.corner(row + 1, col + 1))
    }

    fn solids(&self) -> Vec<Rect> {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let solids = runs(rows, cols, &|row, col| !self.grid.is_open(row * cols + col));
        solids
            .into_iter()
            .map(|(row, from, to)| Rect::between(self.corner(row, from), self.corner(row + 1, to)))
            .collect()
    }

    /// The outline, and the sides of cells for which `is_drawn`.
    fn sides(&self, width: f64, is_drawn: &dyn Fn(Node, Side) -> bool) -> Vec<Rect> {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let level = runs(rows + 1, cols, &|row, col| row % rows == 0 || is_drawn(row * cols + col, Side::Up));
        let upright = runs(cols + 1, rows, &|col, row| col % cols == 0 || is_drawn(row * cols + col, Side::Left));
        let level = level.into_iter().map(|(row, from, to)| [self.corner(row, from), self.corner(row, to)]);
        let upright = upright.into_iter().map(|(col, from, to)| [self.corner(from, col), self.corner(to, col)]);
        level.chain(upright).map(|[from, to]| Rect::between(from, to).grown(width / 2.0)).collect()
    }
}

/// Each unbroken stretch of a line that `is_drawn`: the line, where it begins and where it ends.
fn runs(lines: u32, length: u32, is_drawn: &dyn Fn(u32, u32) -> bool) -> Vec<(u32, u32, u32)> {
    let mut runs = Vec::new();
    for line in 0..lines {
        let mut from = 0;
        for end in (0..=length).filter(|&along| along == length || !is_drawn(line, along)) {
            runs.extend((end > from).then_some((line, from, end)));
            from = end + 1;
        }
    }
    runs
}

pub(super) fn draw(board: &Board, grid: &Grid, labels: &Labels, progress: Option<&Progress>, ruler: Ruler) -> Drawing {
    let (mut drawing, lattice) = (Drawing::new(ruler), Lattice::new(grid));
    let costly = board.nodes().filter(|&cell| grid.cost(cell) > 1).map(|cell| lattice.cell(cell));
    drawing.add(Mark::Bars { rects: costly.collect(), fill: Colour(0xf6_efdc) });
    let ends =
        || board.start.iter().chain(&board.goals).filter_map(|&cell| Some((cell, Role::of(board, cell, SMALL)?)));
    for (cell, role) in ends() {
        drawing.add(Mark::Bars { rects: vec![lattice.cell(cell)], fill: role.tint });
    }
    // Faint lines between all the cells show which one a cost or a label belongs to.
    drawing.add(Mark::Bars { rects: lattice.sides(1.0, &|_, _| true), fill: Colour::FAINT });
    drawing.add(Mark::Bars { rects: lattice.solids(), fill: Colour(0x46_4f5f) });
    let has_wall = |cell, side| grid.walls() == Walls::Thin && grid.is_open(cell) && !grid.has_exit(cell, side);
    let thickness = if grid.walls() == Walls::Thin { 4.0 } else { 2.0 };
    drawing.add(Mark::Bars { rects: lattice.sides(thickness, &has_wall), fill: Colour::INK });

    for (ends, how) in progress.iter().flat_map(|progress| &progress.edges) {
        drawing.add(Mark::Stroke { points: ends.map(|cell| lattice.cell(cell).centre).into(), line: how.line() });
    }
    let is_labelled = board.node_count() <= MOST_LABELS;
    for cell in board.nodes() {
        let centre @ [x, y] = lattice.cell(cell).centre;
        let state = progress.map_or(NodeState::Unseen, |progress| progress.states[cell as usize]);
        if state != NodeState::Unseen {
            let across = if labels.are_coordinates() { 18.0 } else { 14.0 };
            Token { rect: Rect { centre, half: [across, 13.0] }, state }.draw(&mut drawing, Colour::PAPER);
        }
        if is_labelled {
            let label = labels.of(cell);
            let (largest, room) = if progress.is_some() { (17.0, 30.0) } else { (20.0, 36.0) };
            let size = (room / ruler.ems(&label)).min(if labels.are_coordinates() { 15.0 } else { largest });
            drawing.write(&label, centre, Font::plain(size, Colour::INK));
        }
        match (grid.cost(cell), progress) {
            (1, _) => {}
            (cost, None) => drawing.write(&format!("cost {cost}"), [x, y - 16.5], Font::bold(SMALL, Colour::INK)),
            // The search's own lines run through the middle.
            (cost, Some(_)) => drawing.write(&cost.to_string(), [x - 18.5, y - 18.0], Font::bold(SMALL, Colour::INK)),
        }
    }
    for (cell, Role { word, tint, font }) in ends() {
        let [x, y] = lattice.cell(cell).centre;
        let font = Font { size: font.size.min((CELL - 4.0) / ruler.ems(word)), ..font };
        let rect = Rect { centre: [x, y + 17.5], half: ruler.half(word, font) };
        drawing.add(Mark::Box { rect, radius: 2.0, fill: tint, line: None });
        drawing.write(word, rect.centre, font);
    }
    if labels.are_coordinates() {
        number_axes(&mut drawing, &lattice);
    }
    drawing
}

fn number_axes(drawing: &mut Drawing, lattice: &Lattice) {
    let font = Font::plain(13.0, Colour::MUTED);
    for (axis, lines) in lattice.lines.iter().enumerate() {
        for (number, sides) in lines.windows(2).enumerate() {
            let (text, middle) = (number.to_string(), sides[0].midpoint(sides[1]));
            let [across, down] = drawing.ruler.half(&text, font);
            drawing.write(&text, if axis == 0 { [middle, -down - 6.0] } else { [-across - 7.0, middle] }, font);
        }
    }
}
