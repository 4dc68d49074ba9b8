//! One student's copy of a generated graph. Its letters are the student's own, but stand in the same order, so the
//! search goes just as it did when the graph was vetted.

use super::pool::Version;
use super::shuffled;
use crate::board::{Board, GraphBuilder, Shape};
use crate::error::Result;
use crate::random::Random;

/// They look like digits, so they are used only when all the others are.
const UNCLEAR: [char; 3] = ['i', 'l', 'o'];

pub(super) fn own(vetted: &Version, random: &mut Random) -> Result<Version> {
    let Shape::Graph(graph) = vetted.board.shape() else { return Ok(vetted.clone()) };
    let nodes = graph.names().len();
    let alphabet: Vec<char> = ('a'..='z').filter(|letter| nodes > 20 || !UNCLEAR.contains(letter)).collect();
    let mut letters: Vec<String> =
        shuffled(alphabet.len(), random)[..nodes].iter().map(|&place| alphabet[place].into()).collect();
    letters.sort_unstable();
    let mirror = [(); 2].map(|()| if random.below(2) == 0 { 1.0 } else { -1.0 });

    let mut copy = GraphBuilder::new(graph.is_directed());
    for (letter, [x, y]) in letters.iter().zip(graph.positions().unwrap_or_default()) {
        let node = copy.node(letter)?;
        // Adding 0 turns -0 into 0.
        copy.place(node, [x * mirror[0] + 0.0, y * mirror[1] + 0.0]);
        graph.estimate(node).into_iter().for_each(|h| copy.estimate(node, h));
    }
    graph.edges().iter().try_for_each(|edge| copy.edge(edge.from, edge.to, edge.cost))?;
    let follow =
        |after: &String| graph.find(&after.to_lowercase()).map_or(after, |node| &letters[node as usize]).clone();
    let board = Board::new(Shape::Graph(copy.finish()?), vetted.board.start, vetted.board.goals.clone());
    Ok(Version { board, after: vetted.after.as_ref().map(follow), answers: String::new() })
}
