//! Four ways to carve a random spanning tree into a grid whose walls all stand.

use super::{Grid, Node, Side};
use crate::choice::choices;
use crate::random::Random;

choices! {
    enum Generator {
        #[default]
        Kruskal = "kruskal", "Kruskal";
        Backtracker = "backtracker", "Backtracker";
        Prim = "prim", "Prim";
        Wilson = "wilson", "Wilson";
    }
}

impl Generator {
    pub(super) fn carve(self, grid: &mut Grid, random: &mut Random) {
        match self {
            Self::Kruskal => kruskal(grid, random),
            Self::Backtracker => backtracker(grid, random),
            Self::Prim => prim(grid, random),
            Self::Wilson => wilson(grid, random),
        }
    }
}

/// The way out of a cell through one side, open or not. It is one word, as the largest grid has eight million.
#[derive(Clone, Copy)]
pub(super) struct Passage(u32);

impl Passage {
    fn new(cell: Node, side: Side) -> Self {
        Self(cell << 2 | (side as u32).trailing_zeros())
    }

    pub fn cell(self) -> Node {
        self.0 >> 2
    }

    pub fn side(self) -> Side {
        Side::ALL[self.0 as usize & 3]
    }

    pub fn far_cell(self, grid: &Grid) -> Node {
        self.cell().wrapping_add_signed(grid.offset(self.side()))
    }

    pub fn open(self, grid: &mut Grid) {
        grid.set_wall(self.cell(), self.side(), false);
    }
}

/// One for each pair of cells that touch, in reading order.
pub(super) fn passages(grid: &Grid) -> Vec<Passage> {
    let onward = |way: &Passage| matches!(way.side(), Side::Right | Side::Down);
    (0..grid.size() as Node).flat_map(|cell| ways_out(grid, cell)).filter(onward).collect()
}

fn ways_out(grid: &Grid, cell: Node) -> impl Iterator<Item = Passage> + Clone {
    Side::ALL
        .into_iter()
        .filter(move |&side| grid.beyond(cell, side).is_some())
        .map(move |side| Passage::new(cell, side))
}

/// Takes the walls in random order, and opens each that lies between two regions.
fn kruskal(grid: &mut Grid, random: &mut Random) {
    let mut leaders: Vec<Node> = (0..grid.size() as Node).collect();
    let mut walls = passages(grid);
    while let Some(wall) = random.take(&mut walls) {
        let (near, far) = (region(&mut leaders, wall.cell()), region(&mut leaders, wall.far_cell(grid)));
        if near != far {
            leaders[near.max(far) as usize] = near.min(far);
            wall.open(grid);
        }
    }
}

/// Follows leaders to the one that leads itself, and halves the way for the next time.
fn region(leaders: &mut [Node], mut cell: Node) -> Node {
    while leaders[cell as usize] != cell {
        leaders[cell as usize] = leaders[leaders[cell as usize] as usize];
        cell = leaders[cell as usize];
    }
    cell
}

/// A depth-first search that goes on to a random new neighbour.
fn backtracker(grid: &mut Grid, random: &mut Random) {
    let mut stack = vec![random.below(grid.size()) as Node];
    while let Some(&cell) = stack.last() {
        let Some(way) = random.pick(ways_out(grid, cell).filter(|way| grid.exits(way.far_cell(grid)) == 0)) else {
            stack.pop();
            continue;
        };
        way.open(grid);
        stack.push(way.far_cell(grid));
    }
}

/// Grows one tree, each time through a random wall on its rim.
fn prim(grid: &mut Grid, random: &mut Random) {
    let mut rim: Vec<Passage> = ways_out(grid, random.below(grid.size()) as Node).collect();
    while let Some(wall) = random.take(&mut rim) {
        let cell = wall.far_cell(grid);
        if grid.exits(cell) == 0 {
            wall.open(grid);
            rim.extend(ways_out(grid, cell).filter(|way| grid.exits(way.far_cell(grid)) == 0));
        }
    }
}

/// Joins each cell to the tree by a random walk with its loops erased. Every spanning tree is equally likely.
fn wilson(grid: &mut Grid, random: &mut Random) {
    let mut in_tree = vec![false; grid.size()];
    // Any root would do. The first walk finds the middle soonest.
    in_tree[(grid.rows() / 2 * grid.cols() + grid.cols() / 2) as usize] = true;
    // Keeping only the last way out of each cell is what erases the loops.
    let mut last_side = vec![Side::Up; grid.size()];
    for first in 0..grid.size() as Node {
        let mut cell = first;
        while !in_tree[cell as usize] {
            let side = Side::ALL[random.below(4)];
            last_side[cell as usize] = side;
            cell = grid.beyond(cell, side).unwrap_or(cell);
        }
        cell = first;
        while !in_tree[cell as usize] {
            in_tree[cell as usize] = true;
            let way = Passage::new(cell, last_side[cell as usize]);
            way.open(grid);
            cell = way.far_cell(grid);
        }
    }
}
