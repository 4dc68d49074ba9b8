//! Both wall-counting searches against their literal definitions.

use std::time::Duration;

use mazetrace::{Board, Hardener, Recipe};

use crate::literal::{Maze, Search};
use crate::{least_time, options, print_head};

pub fn report() {
    let boards = [
        ("5 hardest 30×30", 30, (1..=5).map(hardest).collect()),
        ("Kruskal 256×256", 256, vec![random("kruskal")]),
        ("backtracker 256×256", 256, vec![random("backtracker")]),
    ];
    print_head(&["labyrinths", "search", "expanded", "literal", "mazetrace", "ratio"]);
    for (name, side, boards) in boards {
        for algorithm in ["wall-counting", "wall-counting-improved"] {
            let races: Vec<Race> = boards.iter().map(|board| race(board, side, algorithm)).collect();
            let mean = |time: fn(&Race) -> Duration| races.iter().map(time).sum::<Duration>() / races.len() as u32;
            let (literal, fast) = (mean(|race| race.literal), mean(|race| race.fast));
            let expanded = races.iter().map(|race| race.expanded).sum::<usize>() / races.len();
            let ratio = literal.div_duration_f64(fast);
            println!("| {name} | `{algorithm}` | {expanded} | {literal:.1?} | {fast:.1?} | {ratio:.0}× |");
        }
    }
}

fn hardest(seed: u64) -> Board {
    let mut hardener = Hardener::from_size("30x30", &options("wall-counting-improved", "15,15", seed)).unwrap();
    hardener.run(u64::MAX);
    hardener.board().clone()
}

fn random(generator: &str) -> Board {
    let settings = [("size", "256x256"), ("generator", generator), ("seed", "1"), ("goal", "128,128")];
    let recipe =
        settings.into_iter().fold(Recipe::default(), |recipe, (name, value)| recipe.with(name, value).unwrap());
    mazetrace::generate(&recipe).unwrap().board
}

struct Race {
    expanded: usize,
    literal: Duration,
    fast: Duration,
}

fn race(board: &Board, side: usize, algorithm: &str) -> Race {
    let (maze, options) = (Maze::from_text(&board.to_string()), options(algorithm, "", 0));
    let search = Search { algorithm, ties: "shallow", goal_test: "remove" };
    let ((order, _), literal) = least_time(|| search.run(&maze, |_| {}));
    let (solution, fast) = least_time(|| mazetrace::solve(board, &options).unwrap());
    let labels: Vec<String> = order.iter().map(|cell| format!("{},{}", cell / side, cell % side)).collect();
    assert!(solution.order() == labels, "{algorithm} differs from its definition");
    Race { expanded: order.len(), literal, fast }
}
