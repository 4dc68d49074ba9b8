//! Random boards, each as text for the product and as plain lists for an oracle that shares no code with it.

use std::fmt::Write;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

#[derive(Clone, Debug)]
pub struct Sample {
    pub text: String,
    /// In alphabetical order. Cells are named `row,col`.
    pub names: Vec<String>,
    /// Each node's neighbours as listed, with the letter of the side for a cell, and the cost of the move.
    pub links: Vec<Vec<(usize, char, u32)>>,
    /// For a grid: its rows and columns, and each node's place.
    pub grid: Option<GridPlan>,
    pub start: usize,
    pub goals: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct GridPlan {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<(usize, usize)>,
    thin_walls: bool,
}

impl Sample {
    pub fn options(&self, settings: &str) -> mazetrace::Options {
        let goals: Vec<&str> = self.goals.iter().map(|&goal| self.names[goal].as_str()).collect();
        let options = crate::options(&format!("labels=coordinates start={} {settings}", self.names[self.start]));
        options.with("goal", &goals.join(" ")).unwrap()
    }

    pub fn named(&self, nodes: impl IntoIterator<Item = usize>) -> Vec<String> {
        nodes.into_iter().map(|node| self.names[node].clone()).collect()
    }
}

/// Block mazes and labyrinths from 1 × 1 up, with solid cells, costs, loops and parts that cannot be reached.
pub fn grids(longest_side: usize) -> impl Strategy<Value = Sample> {
    let cell = (prop_oneof![2 => Just(0u32), 8 => Just(1), 1 => 2..10u32], 0..4, 0..4);
    let plans = (1..=longest_side, 1..=longest_side, any::<bool>());
    with_ends(plans.prop_flat_map(move |(rows, cols, thin_walls)| {
        vec(cell.clone(), rows * cols).prop_map(move |cells| {
            let mut costs: Vec<u32> =
                cells.iter().map(|cell| if thin_walls { cell.0.max(1) } else { cell.0 }).collect();
            costs[0] = costs[0].max(u32::from(costs.iter().all(|&cost| cost == 0)));
            let walls =
                |pick: fn(&(u32, i32, i32)) -> i32| cells.iter().map(|cell| thin_walls && pick(cell) == 0).collect();
            let places = (0..rows * cols).filter(|&cell| costs[cell] > 0).map(|cell| (cell / cols, cell % cols));
            let plan = GridPlan { rows, cols, cells: places.collect(), thin_walls };
            grid(plan, &costs, &[walls(|cell| cell.1), walls(|cell| cell.2)])
        })
    }))
}

fn grid(plan: GridPlan, costs: &[u32], [wall_right, wall_below]: &[Vec<bool>; 2]) -> Sample {
    let GridPlan { rows, cols, .. } = plan;
    let mark = |cell: usize| b"X.23456789"[costs[cell] as usize] as char;
    let mut text = if plan.thin_walls { "+---".repeat(cols) + "+\n" } else { String::new() };
    for row in 0..rows {
        let cells = row * cols..(row + 1) * cols;
        if plan.thin_walls {
            text.push('|');
            for cell in cells.clone() {
                write!(text, " {} {}", mark(cell), if wall_right[cell] || cell + 1 == cells.end { '|' } else { ' ' })
                    .unwrap();
            }
            text.push('\n');
            text.extend(cells.map(|cell| if wall_below[cell] || row + 1 == rows { "+---" } else { "+   " }));
            text.push('+');
        } else {
            text.extend(cells.map(mark));
        }
        text.push('\n');
    }
    let links = plan.cells.iter().map(|&(row, col)| {
        let joined = plan.cells.iter().enumerate().filter_map(|(node, &(r, c))| {
            let (here, there) = (row * cols + col, r * cols + c);
            let side = match () {
                () if c == col && r + 1 == row && !wall_below[there] => 'u',
                () if c == col && r == row + 1 && !wall_below[here] => 'd',
                () if r == row && c + 1 == col && !wall_right[there] => 'l',
                () if r == row && c == col + 1 && !wall_right[here] => 'r',
                () => return None,
            };
            Some((node, side, costs[there]))
        });
        joined.collect()
    });
    let names = plan.cells.iter().map(|(row, col)| format!("{row},{col}")).collect();
    Sample { text, names, links: links.collect(), grid: Some(plan), start: 0, goals: Vec::new() }
}

/// Undirected graphs on some of the letters a to h, with self-loops and repeated edges.
pub fn graphs() -> impl Strategy<Value = Sample> {
    with_ends(vec((proptest::char::range('a', 'h'), proptest::char::range('a', 'h')), 1..14).prop_map(
        |pairs: Vec<(char, char)>| {
            let mut letters: Vec<char> = pairs.iter().flat_map(|&(a, b)| [a, b]).collect();
            letters.sort_unstable();
            letters.dedup();
            let mut links = vec![Vec::new(); letters.len()];
            for (from, to) in pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
                let (from, link) =
                    (letters.binary_search(&from).unwrap(), (letters.binary_search(&to).unwrap(), ' ', 1));
                if !links[from].contains(&link) {
                    links[from].push(link);
                }
            }
            let text = pairs.iter().flat_map(|&(a, b)| [a, b, ' ']).collect();
            Sample {
                text,
                names: letters.iter().map(char::to_string).collect(),
                links,
                grid: None,
                start: 0,
                goals: Vec::new(),
            }
        },
    ))
}

pub fn samples() -> impl Strategy<Value = Sample> {
    prop_oneof![2 => grids(6), 1 => graphs()]
}

/// Any start, and up to two goals, which may be the start.
fn with_ends(boards: impl Strategy<Value = Sample>) -> impl Strategy<Value = Sample> {
    (boards, any::<Index>(), vec(any::<Index>(), 0..3)).prop_map(|(sample, start, goals)| {
        let nodes = sample.names.len();
        Sample { start: start.index(nodes), goals: goals.iter().map(|goal| goal.index(nodes)).collect(), ..sample }
    })
}
