//! The best-first searches exactly as they are defined: L is a plain list, and wall-counting searches the whole
//! obstruction graph afresh at every expansion. This is the tests' oracle and the benchmark's baseline.

use std::cmp::Ordering;

/// Up, left, right and down.
pub type Sides = [Option<usize>; 4];

#[derive(Default)]
pub struct Maze {
    /// Each node's neighbours in order, with the cost of the move.
    pub links: Vec<Vec<(usize, u32)>>,
    /// For a grid: the cells beside each cell, walls or no walls.
    pub beside: Vec<Sides>,
    pub solid: Vec<bool>,
    /// The h of A* and greedy search.
    pub estimates: Vec<u32>,
    pub start: usize,
    pub goals: Vec<usize>,
}

impl Maze {
    /// From the product's own text for a block maze or a labyrinth.
    pub fn from_text(text: &str) -> Self {
        let lines: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
        let thin = text.starts_with('+');
        let (rows, cols) = if thin { (lines.len() / 2, lines[0].len() / 4) } else { (lines.len(), lines[0].len()) };
        let spot =
            |cell: usize| if thin { (cell / cols * 2 + 1, cell % cols * 4 + 2) } else { (cell / cols, cell % cols) };
        let mark = |cell| lines[spot(cell).0][spot(cell).1];
        let is_walled = |a, b| thin && lines[spot(a).0.midpoint(spot(b).0)][spot(a).1.midpoint(spot(b).1)] != b' ';
        let cost = |cell| if mark(cell).is_ascii_digit() { u32::from(mark(cell) - b'0') } else { 1 };
        let mut maze = Self::default();
        for cell in 0..rows * cols {
            let (row, col) = (cell / cols, cell % cols);
            let inside = [
                (row > 0).then(|| cell - cols),
                (col > 0).then(|| cell - 1),
                (col + 1 < cols).then_some(cell + 1),
                (row + 1 < rows).then_some(cell + cols),
            ];
            let open = inside.into_iter().flatten().filter(|&other| mark(other) != b'X' && !is_walled(cell, other));
            maze.links.push(open.map(|other| (other, cost(other))).collect());
            maze.beside.push(inside);
            maze.solid.push(mark(cell) == b'X');
        }
        let marked = |wanted| (0..rows * cols).filter(move |&cell| mark(cell) == wanted);
        maze.aim(marked(b'S').next().unwrap_or(0), marked(b'G').collect());
        maze
    }

    /// Sets the start and goals of a grid, and its Manhattan distances.
    pub fn aim(&mut self, start: usize, goals: Vec<usize>) {
        (self.start, self.goals) = (start, goals);
        self.estimates = distances(&self.beside, &self.goals);
    }
}

const NO_ROUTE: u32 = u32::MAX;

/// A plain breadth-first search from the goals.
fn distances(graph: &[Sides], goals: &[usize]) -> Vec<u32> {
    let mut distances = vec![NO_ROUTE; graph.len()];
    let mut queue = Vec::with_capacity(graph.len());
    for &goal in goals {
        distances[goal] = 0;
        queue.push(goal);
    }
    let mut front = 0;
    while let Some(&cell) = queue.get(front) {
        front += 1;
        for &other in graph[cell].iter().flatten() {
            if distances[other] == NO_ROUTE {
                distances[other] = distances[cell] + 1;
                queue.push(other);
            }
        }
    }
    distances
}

fn cut(graph: &mut [Sides], cell: usize, is_cut: impl Fn(usize) -> bool) {
    for side in 0..4 {
        if let Some(other) = graph[cell][side].take_if(|other| is_cut(*other)) {
            graph[other][3 - side] = None;
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Waiting {
    pub node: usize,
    pub g: u32,
    pub h: u32,
    /// How many entries were added before it.
    pub age: usize,
}

pub struct Search<'a> {
    pub algorithm: &'a str,
    pub ties: &'a str,
    pub goal_test: &'a str,
}

impl Search<'_> {
    pub fn compare(&self, a: &Waiting, b: &Waiting) -> Ordering {
        let priority = |entry: &Waiting| if self.algorithm == "greedy" { entry.h } else { entry.g + entry.h };
        let tie = || match self.ties {
            "shallow" => a.g.cmp(&b.g),
            "deep" => b.g.cmp(&a.g),
            "fifo" => a.age.cmp(&b.age),
            "lifo" => b.age.cmp(&a.age),
            _ => Ordering::Equal,
        };
        priority(a).cmp(&priority(b)).then_with(tie).then(a.node.cmp(&b.node))
    }

    /// The order, and the cost of the path if there is one. `watch` sees L before each removal.
    pub fn run(&self, maze: &Maze, mut watch: impl FnMut(&[Waiting])) -> (Vec<usize>, Option<u32>) {
        let (counts_walls, improved) = (self.algorithm.starts_with("wall"), self.algorithm.ends_with("improved"));
        let stops = |node, moment| self.goal_test == moment && maze.goals.contains(&node);
        let mut obstruction_graph = maze.beside.clone();
        let mut h = if self.algorithm == "dijkstra" { vec![0; maze.links.len()] } else { maze.estimates.clone() };
        let mut list = vec![Waiting { node: maze.start, g: 0, h: h[maze.start], age: 0 }];
        let (mut order, mut expanded, mut age) = (Vec::new(), vec![false; maze.links.len()], 0);
        if stops(maze.start, "add") {
            return (order, Some(0));
        }

        while let Some(least) = (0..list.len()).min_by(|&a, &b| self.compare(&list[a], &list[b])) {
            watch(&list);
            let Waiting { node: v, g, .. } = list.swap_remove(least);
            order.push(v);
            expanded[v] = true;
            if stops(v, "remove") {
                return (order, Some(g));
            }
            if counts_walls {
                for &solid in maze.beside[v].iter().flatten().filter(|&&other| maze.solid[other]) {
                    cut(&mut obstruction_graph, solid, |_| true);
                }
                let is_shut = improved && !maze.goals.contains(&v);
                cut(&mut obstruction_graph, v, |other| is_shut || maze.links[v].iter().all(|link| link.0 != other));
                h = distances(&obstruction_graph, &maze.goals);
            }
            if improved {
                for entry in &mut list {
                    entry.h = h[entry.node];
                }
                list.retain(|entry| entry.h != NO_ROUTE);
            }
            for &(w, cost) in &maze.links[v] {
                if expanded[w] || h[w] == NO_ROUTE || list.iter().any(|entry| entry.node == w && entry.g <= g + cost) {
                    continue;
                }
                age += 1;
                list.retain(|entry| entry.node != w);
                list.push(Waiting { node: w, g: g + cost, h: h[w], age });
                if stops(w, "add") {
                    return (order, Some(g + cost));
                }
            }
        }
        (order, None)
    }
}
