//! Random mazes: their shape, their distribution, and their seeds.

use std::collections::HashMap;

use mazetrace::{Board, Error, Recipe};

use crate::command_line::run;
use crate::options;

const GENERATORS: [&str; 4] = ["kruskal", "backtracker", "prim", "wilson"];

fn try_generate(settings: &str) -> Result<Board, Error> {
    let mut pairs = settings.split_whitespace().map(|setting| setting.split_once('=').unwrap());
    let recipe = pairs.try_fold(Recipe::default(), |recipe, (name, value)| recipe.with(name, value))?;
    Ok(mazetrace::generate(&recipe)?.board)
}

fn generate(settings: &str) -> Board {
    try_generate(settings).unwrap()
}

fn reached(board: &Board) -> usize {
    mazetrace::solve(board, &options("goal-test=never")).unwrap().expanded().unwrap()
}

/// Counted in the text, less the border.
fn inner_walls(board: &Board, rows: usize, cols: usize) -> usize {
    let text = board.to_string();
    text.matches('|').count() + text.matches("---").count() - 2 * (rows + cols)
}

#[test]
fn a_maze_without_loops_is_a_spanning_tree() {
    for generator in GENERATORS {
        for (seed, (rows, cols)) in [(1, 1), (1, 9), (9, 1), (2, 2), (7, 12), (150, 200)].into_iter().enumerate() {
            let settings = format!("generator={generator} seed={seed}");
            let labyrinth = generate(&format!("{settings} size={rows}x{cols}"));
            assert_eq!(reached(&labyrinth), rows * cols, "{settings}");
            assert_eq!(inner_walls(&labyrinth, rows, cols), (rows - 1) * (cols - 1), "{settings}");

            for border in [1, 2] {
                let (height, width) = (2 * rows + border, 2 * cols + border);
                let blocks = generate(&format!("{settings} kind=blocks size={height}x{width}"));
                let open = 2 * rows * cols - 1;
                assert_eq!(reached(&blocks), open, "{settings}");
                assert_eq!(blocks.to_string().matches('X').count(), height * width - open, "{settings}");
            }
        }
    }
}

#[test]
fn wilson_gives_all_fifteen_trees_of_two_by_three_equally_often() {
    let mut counts = HashMap::new();
    for seed in 0..30_000 {
        *counts.entry(generate(&format!("size=2x3 generator=wilson seed={seed}")).to_string()).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 15);
    let chi_squared: f64 = counts.values().map(|count: &f64| (count - 2000.0).powi(2) / 2000.0).sum();
    // With 14 degrees of freedom, a uniform source passes 999 times in 1000.
    assert!(chi_squared < 36.1, "{chi_squared}");
}

#[test]
fn loops_open_that_share_of_the_remaining_walls() {
    for (share, left) in [("0", 200), ("0.1", 180), ("0.75", 50), ("1", 0)] {
        assert_eq!(inner_walls(&generate(&format!("size=11x21 seed=3 loops={share}")), 11, 21), left);
    }
}

#[test]
fn seeds_never_change() {
    let mazes = GENERATORS.map(|generator| generate(&format!("size=4x8 seed=1 loops=0.1 generator={generator}")));
    assert_eq!(mazes.map(|maze| maze.to_string()).join("\n"), include_str!("seeded-mazes.txt"));
}

#[test]
fn a_bad_recipe_is_refused_with_its_cause() {
    for (settings, cause) in [
        ("seed=1", "needs a size"),
        ("size=2049x2", "the limit is 2048 × 2048"),
        ("size=0x4", "at least one row"),
        ("size=wide", "such as 10x20"),
        ("size=2x9 kind=blocks", "at least 3x3"),
        ("size=5 loops=NaN", "from 0 to 1"),
        ("size=5 generator=eller", "kruskal, backtracker, prim, wilson"),
        ("size=5 goal=5,5", "not on the board"),
        ("size=5 kind=blocks start=0,0", "on a wall"),
        ("colour=red", "no option 'colour'"),
    ] {
        let refusal = try_generate(settings).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_command_shows_a_drawn_seed_that_gives_the_maze_again() {
    let first = run("generate --size 6x7 --goal 2,3", "");
    let seed = first.err.split(' ').nth(2).unwrap();
    let again = run(&format!("generate --size 6x7 --goal 2,3 --seed {seed}"), "");
    assert_eq!((again.status, &again.out, &*again.err), (0, &first.out, ""));
    let path = crate::solve(&again.out, "").path().unwrap();
    assert_eq!((&*path[0], &*path[path.len() - 1]), ("0,0", "2,3"));
    assert_eq!(run("generate --size 9999x9999", "").status, 2);
}
