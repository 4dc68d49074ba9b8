//! The product's own text for mazes.

use crate::board::{Board, Grid, Node, SOLID, Side};

fn mark_of(board: &Board, grid: &Grid, cell: Node) -> char {
    match grid.cost(cell) {
        _ if board.start == Some(cell) => 'S',
        _ if board.is_marked(cell) => 'G',
        SOLID => 'X',
        1 => '.',
        cost => char::from(b'0' + cost),
    }
}

pub(super) fn blocks(board: &Board, grid: &Grid) -> String {
    let mut text = String::new();
    for row in 0..grid.rows() {
        text.extend((0..grid.cols()).map(|col| mark_of(board, grid, row * grid.cols() + col)));
        text.push('\n');
    }
    text
}

pub(super) fn labyrinth(board: &Board, grid: &Grid) -> String {
    let mut text = "+---".repeat(grid.cols() as usize) + "+\n";
    for row in 0..grid.rows() {
        let cells = row * grid.cols()..(row + 1) * grid.cols();
        let wall = |cell: Node, side, drawn, gap| if grid.has_exit(cell, side) { gap } else { drawn };
        for cell in cells.clone() {
            text.push_str(wall(cell, Side::Left, "| ", "  "));
            let mark = mark_of(board, grid, cell);
            text.extend([if mark == '.' { ' ' } else { mark }, ' ']);
        }
        text.push_str("|\n");
        text.extend(cells.map(|cell| wall(cell, Side::Down, "+---", "+   ")));
        text.push_str("+\n");
    }
    text
}
