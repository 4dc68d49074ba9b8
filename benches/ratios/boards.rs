//! The large boards, as mazetrace holds them and as a peer would.

use std::fmt::Write;

use mazetrace::{Board, Recipe};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::literal::Maze;

pub struct Sample {
    pub name: &'static str,
    pub board: Board,
    pub side: usize,
    /// The open sides of each cell: up, left, right and down, from the lowest bit.
    pub exits: Vec<u8>,
}
