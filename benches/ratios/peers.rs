//! Untraced searches of a million cells, against the `pathfinding` crate and a bare array loop.
//!
//! The crate runs twice. Its own examples name a cell by a pair and list neighbours in a `Vec`; tuned, it is given
//! cell numbers and an iterator that allocates nothing.

use std::hash::Hash;

use pathfinding::prelude::{astar, bfs, dijkstra};

use crate::boards::Sample;
use crate::{median_times, options, print_head};

pub fn report() {
    print_head(&["board", "search", "mazetrace", "the crate", "the crate, tuned", "a bare loop"]);
    for sample in &Sample::both(1000) {
        for algorithm in ["bfs", "dijkstra", "astar"] {
            let options = options(algorithm, "", 0).with("ties", "deep").unwrap();
            let solve = || mazetrace::solve(&sample.board, &options).unwrap().cost().unwrap() as usize;
            let (usual, tuned) = (|| by_pairs(sample, algorithm), || by_numbers(sample, algorithm));
            let bare = || bare_bfs(sample);
            let rivals: [&dyn Fn() -> usize; 4] = [&solve, &usual, &tuned, &bare];
            assert!(rivals.iter().all(|rival| rival() == solve()), "the paths of {algorithm} differ in length");

            let [ours, usual, tuned, bare] = median_times(rivals);
            let [usual, tuned, bare] = [usual, tuned, bare].map(|time| format!("{:.1}×", time.div_duration_f64(ours)));
            let bare = if algorithm == "bfs" { &bare } else { "" };
            println!("| {} | `{algorithm}` | {ours:.1?} | {usual} | {tuned} | {bare} |", sample.name);
        }
    }
}

fn by_pairs(sample: &Sample, algorithm: &str) -> usize {
    let last = sample.side as usize - 1;
    let neighbours = |&(row, col): &(usize, usize)| -> Vec<_> {
        let exits = sample.exits(row * (last + 1) + col);
        let beside = [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)];
        (0..4).filter(|bit| exits >> bit & 1 == 1).map(|bit| beside[bit]).collect()
    };
    crate_moves(algorithm, [(0, 0), (last, last)], neighbours, |&(row, col)| (2 * last - row - col) as u32)
}

fn by_numbers(sample: &Sample, algorithm: &str) -> usize {
    let side = sample.side;
    let manhattan = |&cell: &u32| 2 * (side - 1) - cell / side - cell % side;
    crate_moves(algorithm, [0, sample.goal()], |&cell| sample.neighbours(cell), manhattan)
}

/// How many moves the crate's path has.
fn crate_moves<Cell: Copy + Eq + Hash, Cells: IntoIterator<Item = Cell>>(
    algorithm: &str,
    [start, goal]: [Cell; 2],
    neighbours: impl Fn(&Cell) -> Cells,
    manhattan: impl Fn(&Cell) -> u32,
) -> usize {
    let moves = |cell: &Cell| neighbours(cell).into_iter().map(|next| (next, 1));
    let is_goal = |cell: &Cell| *cell == goal;
    let path = match algorithm {
        "bfs" => bfs(&start, &neighbours, is_goal).unwrap(),
        "dijkstra" => dijkstra(&start, moves, is_goal).unwrap().0,
        _ => astar(&start, moves, manhattan, is_goal).unwrap().0,
    };
    path.len() - 1
}

/// As little as a search can do and still give a path.
fn bare_bfs(sample: &Sample) -> usize {
    const UNSEEN: u32 = u32::MAX;
    let mut parents = vec![UNSEEN; sample.goal() as usize + 1];
    let mut queue = Vec::with_capacity(parents.len());
    parents[0] = 0;
    queue.push(0);
    let mut front = 0;
    while queue[front] != sample.goal() {
        let cell = queue[front];
        front += 1;
        for next in sample.neighbours(cell) {
            if parents[next as usize] == UNSEEN {
                parents[next as usize] = cell;
                queue.push(next);
            }
        }
    }
    std::iter::successors(Some(sample.goal()), |&cell| (cell != 0).then(|| parents[cell as usize])).count() - 1
}
