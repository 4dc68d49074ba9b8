//! Untraced searches of a million cells, against the `pathfinding` crate and a bare array loop.

use pathfinding::prelude::{astar, bfs, dijkstra};

use crate::boards::Sample;
use crate::{median_times, options, print_head};

/// Each search gives the number of moves in the path that it found.
type Search = fn(&Sample) -> usize;

const RACES: [(&str, &str, Search); 4] = [
    ("bfs", "the crate", crate_bfs),
    ("bfs", "a bare loop", bare_bfs),
    ("dijkstra", "the crate", crate_dijkstra),
    ("astar", "the crate", crate_astar),
];

pub fn report() {
    print_head(&["board", "search", "peer", "its time", "mazetrace", "times as fast"]);
    for sample in &Sample::both(1000) {
        for (algorithm, peer, search) in RACES {
            let options = options(algorithm, "", 0);
            let options = if algorithm == "bfs" { options } else { options.with("ties", "deep").unwrap() };
            let solve = || mazetrace::solve(&sample.board, &options).unwrap().cost().unwrap() as usize;
            assert_eq!(solve(), search(sample), "{algorithm} and {peer} found paths of different lengths");
            let [theirs, ours] = median_times([&|| search(sample), &solve]);
            let ratio = theirs.div_duration_f64(ours);
            println!("| {} | `{algorithm}` | {peer} | {theirs:.1?} | {ours:.1?} | {ratio:.2}× |", sample.name);
        }
    }
}

fn crate_bfs(sample: &Sample) -> usize {
    bfs(&0, |&cell| sample.neighbours(cell), |&cell| cell == sample.goal()).unwrap().len() - 1
}

fn moves(sample: &Sample, cell: u32) -> impl Iterator<Item = (u32, u32)> + use<> {
    sample.neighbours(cell).map(|next| (next, 1))
}

fn crate_dijkstra(sample: &Sample) -> usize {
    dijkstra(&0, |&cell| moves(sample, cell), |&cell| cell == sample.goal()).unwrap().0.len() - 1
}

fn crate_astar(sample: &Sample) -> usize {
    let side = sample.side;
    let manhattan = |&cell: &u32| (side - 1 - cell / side) + (side - 1 - cell % side);
    astar(&0, |&cell| moves(sample, cell), manhattan, |&cell| cell == sample.goal()).unwrap().0.len() - 1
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
