//! A board as the saved document holds it.

use serde::{Deserialize, Serialize};

use crate::board::{
    Board, Cost, Graph, GraphBuilder, Grid, LabelStyle, Labels, Node, Shape, Side, Walls, checked_position,
};
use crate::error::{Error, Result, quoted};
use crate::limits;

/// A cell by its cost, where 0 is solid.
const CELLS: &[u8] = b"X.23456789";
/// A cell by its walls: none, on the right, below, or both.
const WALLS: &[u8] = b".|_J";

/// A grid has `cells`, and a labyrinth `walls` as well. A graph has `nodes` and `edges`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SavedBoard {
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    goals: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    walls: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    directed: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    nodes: Vec<SavedNode>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    edges: Vec<SavedEdge>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedNode {
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    h: Option<Cost>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    at: Option<[f64; 2]>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedEdge {
    from: String,
    to: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cost: Option<Cost>,
}

impl SavedBoard {
    pub fn of(board: &Board) -> Self {
        let labels = Labels::new(board, LabelStyle::Coordinates);
        let shape = match board.shape() {
            Shape::Grid(grid) => Self::of_grid(grid),
            Shape::Graph(graph) => Self::of_graph(graph),
        };
        Self {
            start: board.start.map(|start| labels.of(start)),
            goals: labels.of_all(board.goals.iter().copied()),
            ..shape
        }
    }

    fn of_grid(grid: &Grid) -> Self {
        let rows = |mark: &dyn Fn(Node) -> u8| {
            let row = |row: u32| (0..grid.cols()).map(|col| char::from(mark(row * grid.cols() + col))).collect();
            (0..grid.rows()).map(row).collect()
        };
        let wall = |cell, side| usize::from(!grid.has_exit(cell, side));
        let walls = |cell| WALLS[wall(cell, Side::Right) + 2 * wall(cell, Side::Down)];
        Self {
            cells: rows(&|cell| CELLS[usize::from(grid.cost(cell))]),
            walls: if grid.walls() == Walls::Thin { rows(&walls) } else { Vec::new() },
            ..Self::default()
        }
    }

    fn of_graph(graph: &Graph) -> Self {
        let name = |node: Node| graph.names()[node as usize].clone();
        let at = |node: Node| graph.positions().map(|positions| positions[node as usize]);
        let nodes = (0..graph.names().len() as Node).map(|node| SavedNode {
            name: name(node),
            h: graph.estimate(node),
            at: at(node),
        });
        let cost = |cost| (cost != Cost::ONE).then_some(cost);
        let edges = graph.edges().iter().map(|edge| SavedEdge {
            from: name(edge.from),
            to: name(edge.to),
            cost: cost(edge.cost),
        });
        Self { directed: Some(graph.is_directed()), nodes: nodes.collect(), edges: edges.collect(), ..Self::default() }
    }

    pub fn to_board(&self) -> Result<Board> {
        let shape =
            match (self.cells.is_empty() && self.walls.is_empty(), self.nodes.is_empty() && self.edges.is_empty()) {
                (false, true) => Shape::Grid(self.to_grid()?),
                (true, false) => Shape::Graph(self.to_graph()?),
                _ => return Err(Error::new("the document's board must have either cells, or nodes and edges")),
            };
        let mut board = Board::new(shape, None, Vec::new());
        let labels = Labels::new(&board, LabelStyle::Auto);
        board.start = self.start.as_ref().map(|start| labels.require_open("the start", start)).transpose()?;
        board.set_goals(self.goals.iter().map(|goal| labels.require_open("the goal", goal)).collect::<Result<_>>()?);
        Ok(board)
    }

    fn to_grid(&self) -> Result<Grid> {
        let size = (self.cells.len(), self.cells.first().map_or(0, String::len));
        limits::check_grid(size.0, size.1)?;
        let costs = decode("cells", &self.cells, size, CELLS)?;
        if self.walls.is_empty() {
            return Ok(Grid::from_costs(Walls::Blocks, size.0, size.1, costs));
        }
        let mut grid = Grid::from_costs(Walls::Thin, size.0, size.1, costs);
        for (cell, walls) in (0..).zip(decode("walls", &self.walls, size, WALLS)?) {
            grid.set_wall(cell, Side::Right, walls & 1 != 0);
            grid.set_wall(cell, Side::Down, walls & 2 != 0);
        }
        Ok(grid)
    }

    fn to_graph(&self) -> Result<Graph> {
        let mut graph = GraphBuilder::new(self.directed == Some(true));
        for saved in &self.nodes {
            let node = graph.node(&saved.name)?;
            if let Some(h) = saved.h {
                graph.estimate(node, h);
            }
            if let Some(at) = saved.at {
                graph.place(node, checked_position(at)?);
            }
        }
        for edge in &self.edges {
            let (from, to) = (graph.node(&edge.from)?, graph.node(&edge.to)?);
            graph.edge(from, to, edge.cost.unwrap_or(Cost::ONE))?;
        }
        graph.finish()
    }
}

/// The place in `alphabet` of each character of `rows`, in reading order.
fn decode(field: &str, rows: &[String], (height, width): (usize, usize), alphabet: &[u8]) -> Result<Vec<u8>> {
    if rows.len() != height {
        return Err(Error::new(format!("the document has {height} rows of cells but {} of {field}", rows.len())));
    }
    let mut places = Vec::with_capacity(height * width);
    for (number, row) in rows.iter().enumerate() {
        let fault = |what: String| Error::new(format!("row {number} of the document's {field} {what}"));
        for mark in row.chars().take(width) {
            let place = alphabet.iter().position(|&known| char::from(known) == mark);
            places
                .push(place.ok_or_else(|| fault(format!("has the unknown character {}", quoted(&mark.to_string()))))?
                    as u8);
        }
        if row.len() != width {
            return Err(fault(format!("is {} long, not {width}", row.len())));
        }
    }
    Ok(places)
}
