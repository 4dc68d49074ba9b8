//! A plain picture of a board, for a handout or an exam. The page exports pictures of a search.

use crate::board::{Board, Cost, Graph, Grid, Labels, Node, Shape, Side, Walls, layout};

const INK: &str = "#2a3342";
const CELL: u32 = 40;
/// The length of a graph's edge, and the radius of its nodes.
const EDGE: f64 = 110.0;
const RADIUS: f64 = 20.0;
/// With more cells than this, only the start, goals and costs are written in.
const MOST_LABELS: usize = 400;

/// Its parts, and its left, top, width and height.
type Picture = (Vec<String>, [f64; 4]);

pub(super) fn draw(board: &Board, labels: &Labels, title: Option<&str>) -> String {
    let (parts, [left, top, width, height]) = match board.shape() {
        Shape::Grid(grid) => maze(board, grid, labels),
        Shape::Graph(graph) => diagram(board, graph),
    };
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{left:.0} {top:.0} {width:.0} {height:.0}' width='{width:.0}' height='{height:.0}' \
         role='img' font-family='sans-serif' text-anchor='middle' fill='{INK}'>\n<title>{}</title>\n\
         <rect x='{left:.0}' y='{top:.0}' width='{width:.0}' height='{height:.0}' fill='white'/>\n{}\n</svg>\n",
        escaped(title.unwrap_or(&board.describe())),
        parts.join("\n")
    )
}

fn escaped(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

fn text([x, y]: [f64; 2], size: u32, words: &str) -> String {
    format!("<text x='{x:.1}' y='{:.1}' font-size='{size}'>{}</text>", y + f64::from(size) * 0.35, escaped(words))
}

/// A tint, and a word for those who cannot see it.
fn role(board: &Board, node: Node) -> Option<(&'static str, &'static str)> {
    board.is_marked(node).then_some(if board.start == Some(node) { ("#c4ecdc", "start") } else { ("#fbd5e6", "goal") })
}

fn maze(board: &Board, grid: &Grid, labels: &Labels) -> Picture {
    let (width, height, is_labelled) =
        (grid.cols() * CELL, grid.rows() * CELL, board.nodes().nth(MOST_LABELS).is_none());
    let (mut parts, mut solids, mut walls) = (Vec::new(), Vec::new(), vec![format!("M0 0h{width}v{height}h-{width}z")]);
    for cell in 0..grid.size() as Node {
        let (row, col) = grid.position(cell);
        let (x, y) = (col * CELL, row * CELL);
        let at = |down: f64| [f64::from(x + CELL / 2), f64::from(y) + down * f64::from(CELL)];
        if !grid.is_open(cell) {
            solids.push(format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z"));
            continue;
        }
        if let Some((tint, word)) = role(board, cell) {
            parts.extend([
                format!("<rect x='{x}' y='{y}' width='{CELL}' height='{CELL}' fill='{tint}'/>"),
                text(at(0.83), 10, word),
            ]);
        }
        let label = labels.of(cell);
        parts.extend(is_labelled.then(|| text(at(0.5), if label.len() > 2 { 11 } else { 18 }, &label)));
        parts.extend((grid.cost(cell) > 1).then(|| text(at(0.17), 10, &format!("cost {}", grid.cost(cell)))));
        for (side, way) in [(Side::Up, 'h'), (Side::Left, 'v')] {
            walls.extend(
                (grid.walls() == Walls::Thin && !grid.has_exit(cell, side)).then(|| format!("M{x} {y}{way}{CELL}")),
            );
        }
    }
    parts.push(format!("<path d='{}'/>", solids.concat()));
    parts.push(format!(
        "<path d='{}' fill='none' stroke='{INK}' stroke-width='3' stroke-linecap='square'/>",
        walls.concat()
    ));
    (parts, [-4.0, -4.0, f64::from(width + 8), f64::from(height + 8)])
}

fn diagram(board: &Board, graph: &Graph) -> Picture {
    let points: Vec<[f64; 2]> = layout(graph).into_iter().map(|point| point.map(|value| value * EDGE)).collect();
    let half_width = |node: Node| (graph.names()[node as usize].chars().count() as f64 * 4.6 + 8.0).max(RADIUS);
    // Where a line towards `to` leaves a node's pill.
    let rim = |node: Node, [to_x, to_y]: [f64; 2]| {
        let [x, y] = points[node as usize];
        let reach = ((to_x - x) / (half_width(node) + 2.0)).hypot((to_y - y) / (RADIUS + 2.0)).max(1.0);
        format!("{:.1} {:.1}", x + (to_x - x) / reach, y + (to_y - y) / reach)
    };
    let has_costs = graph.edges().iter().any(|edge| edge.cost != Cost::ONE);
    let arrow = if graph.is_directed() { " marker-end='url(#arrow)'" } else { "" };
    let mut parts = vec!["<marker id='arrow' viewBox='0 0 8 8' refX='7' refY='4' markerWidth='6' markerHeight='6' orient='auto'><path d='M0 0L8 4L0 8z'/></marker>".to_owned()];
    for edge in graph.edges() {
        let ([x1, y1], [x2, y2]) = (points[edge.from as usize], points[edge.to as usize]);
        // Arrows bow to one side, so that two opposite ones are both seen.
        let beside = |share: f64| {
            let scale = share / (x2 - x1).hypot(y2 - y1).max(1.0);
            [x1.midpoint(x2) + (y2 - y1) * scale, y1.midpoint(y2) - (x2 - x1) * scale]
        };
        let bow = if graph.is_directed() { 14.0 } else { 0.0 };
        let (curve, tag) = if edge.from == edge.to {
            let [left, right] = [[x1 - 34.0, y1 - 64.0], [x1 + 34.0, y1 - 64.0]];
            (
                format!(
                    "M{}C{:.1} {:.1} {:.1} {:.1} {}",
                    rim(edge.from, left),
                    left[0],
                    left[1],
                    right[0],
                    right[1],
                    rim(edge.to, right)
                ),
                [x1, y1 - 62.0],
            )
        } else {
            let middle = beside(bow);
            (
                format!("M{}Q{:.1} {:.1} {}", rim(edge.from, middle), middle[0], middle[1], rim(edge.to, middle)),
                beside(bow / 2.0 + 11.0),
            )
        };
        parts.push(format!("<path d='{curve}' fill='none' stroke='{INK}' stroke-width='1.6'{arrow}/>"));
        parts.extend(has_costs.then(|| text(tag, 13, &edge.cost.to_string())));
    }
    for (node, &[x, y]) in (0..).zip(&points) {
        let ((tint, word), half) = (role(board, node).unwrap_or(("white", "")), half_width(node));
        let (left, top, width, height) = (x - half, y - RADIUS, half * 2.0, RADIUS * 2.0);
        parts.push(format!("<rect x='{left:.1}' y='{top:.1}' width='{width:.1}' height='{height}' rx='{RADIUS}' fill='{tint}' stroke='{INK}' stroke-width='1.6'/>"));
        parts.push(text([x, y], 16, &graph.names()[node as usize]));
        let caption = format!("{word} {}", graph.estimate(node).map(|h| format!("h = {h}")).unwrap_or_default());
        parts.extend((caption != " ").then(|| text([x, y + RADIUS + 10.0], 12, caption.trim())));
    }
    let margin = board.nodes().map(half_width).fold(70.0, f64::max) + 4.0;
    let [(left, width), (top, height)] = [0, 1].map(|axis| {
        let (least, most) = points
            .iter()
            .fold((f64::MAX, f64::MIN), |(least, most), point| (least.min(point[axis]), most.max(point[axis])));
        (least - margin, most - least + 2.0 * margin)
    });
    (parts, [left, top, width, height])
}
