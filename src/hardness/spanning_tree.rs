//! A labyrinth with exactly one way from the start to each cell, and the move that turns it into another.

use std::collections::VecDeque;

use crate::board::{Grid, Node, Side, Walls};
use crate::random::Random;

#[derive(Clone, Debug)]
pub(super) struct SpanningTree {
    grid: Grid,
    /// The cells beyond each cell's sides, walls or no walls. At the border it is the cell itself.
    beside: Vec<[Node; 4]>,
    /// The start is its own parent.
    parents: Vec<Node>,
    depths: Vec<u32>,
    /// The cells that the graft on trial has moved.
    moved: Vec<Moved>,
}

/// Cuts a branch off above `top`, and joins its `cell` to `onto`: one wall goes up and one comes down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Graft {
    top: Node,
    cell: Node,
    onto: Node,
}

#[derive(Clone, Copy, Debug)]
struct Moved {
    cell: Node,
    new_parent: Node,
    old_depth: u32,
}

impl SpanningTree {
    /// As much of `given` as can be kept: loops are closed, and what cannot be reached is joined on.
    pub fn within(given: &Grid, start: Node) -> Self {
        let cells = given.size();
        let around = |cell| Side::ALL.map(|side| given.beyond(cell, side).unwrap_or(cell));
        let mut tree = Self {
            grid: Grid::from_costs(Walls::Thin, given.rows() as usize, given.cols() as usize, vec![1; cells]),
            beside: (0..cells as Node).map(around).collect(),
            parents: vec![Node::MAX; cells],
            depths: vec![0; cells],
            moved: Vec::new(),
        };
        let (mut passages, mut breaches) = (VecDeque::from([(start, start)]), VecDeque::new());
        while let Some((cell, parent)) = passages.pop_front().or_else(|| breaches.pop_front()) {
            if tree.parent(cell) != Node::MAX {
                continue;
            }
            tree.parents[cell as usize] = parent;
            tree.depths[cell as usize] = tree.depth(parent) + u32::from(cell != start);
            for (side, other) in Side::ALL.into_iter().zip(tree.beside(cell)) {
                tree.grid.set_wall(cell, side, other != parent);
                if given.has_exit(cell, side) { &mut passages } else { &mut breaches }.push_back((other, cell));
            }
        }
        tree
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    pub fn beside(&self, cell: Node) -> [Node; 4] {
        self.beside[cell as usize]
    }

    #[inline]
    pub fn parent(&self, cell: Node) -> Node {
        self.parents[cell as usize]
    }

    #[inline]
    pub fn depth(&self, cell: Node) -> u32 {
        self.depths[cell as usize]
    }

    /// The cell `moves` nearer the start, or the start.
    #[inline]
    pub fn ancestor(&self, cell: Node, moves: u32) -> Node {
        (0..moves).fold(cell, |cell, _| self.parent(cell))
    }

    /// Where that many random moves from `cell` lead, walls or no walls.
    pub fn wander(&self, cell: Node, moves: u32, random: &mut Random) -> Node {
        (0..moves).fold(cell, |cell, _| self.beside(cell)[random.below(4)])
    }

    /// The graft that opens a `side` of `cell` and cuts `climb` moves above it, if that leaves another tree.
    #[inline]
    pub fn graft(&self, cell: Node, side: usize, climb: u32) -> Option<Graft> {
        let onto = self.beside(cell)[side];
        if onto == cell || onto == self.parent(cell) || self.parent(onto) == cell {
            return None;
        }
        let top = self.ancestor(cell, climb);
        let is_within_branch = self.ancestor(onto, self.depth(onto).saturating_sub(self.depth(top))) == top;
        (!is_within_branch).then_some(Graft { top, cell, onto })
    }

    /// Gives the branch its new depths. [`keep`](Self::keep) or [`undo`](Self::undo) must follow.
    #[inline]
    pub fn try_out(&mut self, Graft { top, cell, onto }: Graft) {
        let stump = self.parent(top);
        self.moved.clear();
        self.moved.push(Moved { cell, new_parent: onto, old_depth: self.depth(cell) });
        if top == cell && self.depth(onto) == self.depth(stump) {
            return;
        }
        let mut next = 0;
        while let Some(&Moved { cell, new_parent, .. }) = self.moved.get(next) {
            next += 1;
            self.depths[cell as usize] = self.depth(new_parent) + 1;
            let mut exits = self.grid.exits(cell);
            while exits != 0 {
                let other = self.beside[cell as usize][exits.trailing_zeros() as usize % 4];
                exits &= exits - 1;
                if other != new_parent && other != stump {
                    self.moved.push(Moved { cell: other, new_parent: cell, old_depth: self.depth(other) });
                }
            }
        }
    }

    /// The cells whose depths the graft on trial may have changed.
    #[inline]
    pub fn moved(&self) -> impl Iterator<Item = Node> {
        self.moved.iter().map(|moved| moved.cell)
    }

    /// The walls as they would be after `graft`.
    pub fn grid_after(&self, graft: Graft) -> Grid {
        let mut grid = self.grid.clone();
        move_wall(&mut grid, graft, self.parent(graft.top));
        grid
    }

    #[inline]
    pub fn keep(&mut self, graft: Graft) {
        move_wall(&mut self.grid, graft, self.parents[graft.top as usize]);
        for moved in &self.moved {
            self.parents[moved.cell as usize] = moved.new_parent;
        }
    }

    #[inline]
    pub fn undo(&mut self) {
        for moved in &self.moved {
            self.depths[moved.cell as usize] = moved.old_depth;
        }
    }
}

#[inline]
fn move_wall(grid: &mut Grid, Graft { top, cell, onto }: Graft, stump: Node) {
    for (one, other, wall) in [(top, stump, true), (cell, onto, false)] {
        if let Some(side) = grid.side_towards(one, other) {
            grid.set_wall(one, side, wall);
        }
    }
}
