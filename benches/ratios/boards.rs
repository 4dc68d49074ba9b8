//! The large boards, as mazetrace holds them and as a peer would. The start and the goal are in opposite corners.

use mazetrace::{Board, Recipe};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::literal::Maze;
use crate::options;

pub struct Sample {
    pub name: String,
    pub board: Board,
    pub side: u32,
    /// The open sides of each cell: up, left, right and down, from the lowest bit.
    exits: Vec<u8>,
}

impl Sample {
    pub fn both(side: u32) -> [Self; 2] {
        [Self::new("quarter solid", side, quarter_solid(side)), Self::new("labyrinth", side, labyrinth(side))]
    }

    fn new(kind: &str, side: u32, board: Board) -> Self {
        let maze = Maze::from_text(&board.to_string());
        let exits = maze.beside.iter().zip(&maze.links).map(|(beside, links)| {
            let is_open = |bit: &usize| links.iter().any(|&(to, _)| Some(to) == beside[*bit]);
            (0..4).filter(is_open).map(|bit| 1 << bit).sum::<u8>()
        });
        Self { name: kind.into(), board, side, exits: exits.collect() }
    }

    pub fn goal(&self) -> u32 {
        self.side * self.side - 1
    }

    #[inline]
    pub fn exits(&self, cell: usize) -> u8 {
        self.exits[cell]
    }

    #[inline]
    pub fn neighbours(&self, cell: u32) -> impl Iterator<Item = u32> + use<> {
        let (exits, side) = (self.exits[cell as usize], self.side);
        let beside = [cell.wrapping_sub(side), cell.wrapping_sub(1), cell + 1, cell + side];
        (0..4).filter(move |bit| exits >> bit & 1 == 1).map(move |bit| beside[bit])
    }
}

/// From the first seed that leaves a way through.
fn quarter_solid(side: u32) -> Board {
    let draw = |seed| {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut row = |_| (0..side).map(|_| if random.next_u32() % 4 == 0 { 'X' } else { '.' }).collect::<String>();
        let text = (0..side).map(&mut row).collect::<Vec<_>>().join("\n");
        mazetrace::read(&format!("S{}G", &text[1..text.len() - 1])).unwrap().board
    };
    let has_path = |board: &Board| mazetrace::solve(board, &options("bfs", "", 0)).unwrap().cost().is_some();
    (1..100).map(draw).find(has_path).unwrap()
}

fn labyrinth(side: u32) -> Board {
    let recipe = Recipe::default().with("size", &format!("{side}x{side}")).unwrap().with("seed", "1").unwrap();
    mazetrace::generate(&recipe).unwrap().board
}
