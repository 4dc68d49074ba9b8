//! A drawing of a tree or an acyclic graph in layers, as textbooks have it.
//!
//! The rust-sugiyama crate does this too, but would add some 40 kB, compressed, to the script that every page loads.

use super::Point;
use super::springs::crossings;
use crate::sorting;

type Arrow = (usize, usize);

/// A larger graph is far wider in layers than any screen.
const MOST_ARROWS: usize = 130;
/// The same, counting an arrow once for each layer that it reaches.
const MOST_STEPS: usize = 400;
const SWEEPS: usize = 12;
/// About the room that a laptop has for a board, and that a legible node needs, in pixels.
const SCREEN: Point = [760.0, 440.0];
const LETTER: f64 = 7.5;
const PADDING: f64 = 30.0;
const BETWEEN_LAYERS: f64 = 36.0;
/// Layers that run across are further apart, since names are wider than they are tall.
const LAYER_STRIDE: f64 = 1.4;
/// A tree runs down even when that needs this much more room than running across.
const DOWNWARDS_BIAS: f64 = 1.25;

/// The edges of a connected graph as arrows that lead away from `root`, if it is a tree.
pub(super) fn away_from(root: usize, nodes: usize, links: &[Arrow]) -> Option<Vec<Arrow>> {
    if links.len() + 1 != nodes {
        return None;
    }
    let (mut arrows, mut waiting) = (Vec::new(), vec![(root, root)]);
    while let Some((parent, node)) = waiting.pop() {
        let both_ways = links.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
        for arrow in both_ways.filter(|&(from, to)| from == node && to != parent) {
            arrows.push(arrow);
            waiting.push(arrow);
        }
    }
    Some(arrows)
}

/// One connected piece, running down or else across. None if it has a cycle, or would be too crowded in layers.
pub(super) fn draw(nodes: usize, arrows: &[Arrow], longest_name: usize) -> Option<Vec<Point>> {
    if arrows.is_empty() || arrows.len() > MOST_ARROWS {
        return None;
    }
    let layers = layers_of(nodes, arrows)?;
    let is_tree = arrows.len() < nodes;
    let has_one_root = layers.iter().filter(|&&layer| layer == 0).count() == 1;
    let places =
        if is_tree && has_one_root { tidy_places(&layers, arrows) } else { untangled_places(&layers, arrows)? };
    let left = places.iter().copied().fold(f64::INFINITY, f64::min);
    let points: Vec<Point> = places.iter().zip(layers).map(|(place, layer)| [place - left, layer as f64]).collect();
    let [abreast, layers] = [0, 1].map(|axis| points.iter().map(|point| point[axis]).fold(0.0, f64::max) + 1.0);
    let node_width = longest_name as f64 * LETTER + PADDING;
    let screens = |width: f64, height: f64| (width / SCREEN[0]).max(height / SCREEN[1]);
    let downwards = screens(abreast * node_width, layers * (PADDING + BETWEEN_LAYERS));
    let across = screens(layers * (node_width + BETWEEN_LAYERS), abreast * PADDING);
    if !is_tree && downwards.min(across) > 1.0 {
        return None;
    }
    let runs_down = match (is_tree, abreast > 1.0) {
        (true, true) => downwards <= (across * DOWNWARDS_BIAS).max(1.0),
        // A chain, or a graph with routes to compare, reads like a line of text.
        _ => downwards < across && across > 1.0,
    };
    Some(if runs_down { points } else { points.into_iter().map(|[x, y]| [y * LAYER_STRIDE, x]).collect() })
}

/// The length of the longest way to each node. None if a cycle makes that endless.
fn layers_of(nodes: usize, arrows: &[Arrow]) -> Option<Vec<usize>> {
    let mut layers = vec![0; nodes];
    for _ in 0..nodes {
        for &(from, to) in arrows {
            layers[to] = layers[to].max(layers[from] + 1);
        }
    }
    arrows.iter().all(|&(from, to)| layers[from] < layers[to]).then_some(layers)
}

/// Where a tree's nodes go along their layers: each subtree as close as can be to the last, and a parent over the middle.
fn tidy_places(layers: &[usize], arrows: &[Arrow]) -> Vec<f64> {
    let nodes = layers.len();
    let (mut places, mut subtrees) = (vec![0.0; nodes], vec![Vec::new(); nodes]);
    let mut deepest_first: Vec<usize> = (0..nodes).collect();
    sorting::sort_by_key(&mut deepest_first, |&node| std::cmp::Reverse(layers[node]));
    for parent in deepest_first {
        let children: Vec<usize> = (0..nodes).filter(|&child| arrows.contains(&(parent, child))).collect();
        let mut so_far: Vec<usize> = Vec::new();
        for &child in &children {
            let subtree = std::mem::take(&mut subtrees[child]);
            let pairs = so_far.iter().flat_map(|&old| subtree.iter().map(move |&new: &usize| (old, new)));
            let abreast = pairs.filter(|&(old, new)| layers[old] == layers[new]);
            let shift = abreast.map(|(old, new)| places[old] + 1.0 - places[new]).reduce(f64::max).unwrap_or(0.0);
            for node in subtree {
                places[node] += shift;
                so_far.push(node);
            }
        }
        if let Some((&first, &last)) = children.first().zip(children.last()) {
            places[parent] = f64::midpoint(places[first], places[last]);
        }
        so_far.push(parent);
        subtrees[parent] = so_far;
    }
    places
}

/// Where any other nodes go: sweeps down and up move each towards its neighbours, and the fewest crossings are kept.
fn untangled_places(layers: &[usize], arrows: &[Arrow]) -> Option<Vec<f64>> {
    let mut points: Vec<Point> = layers.iter().map(|&layer| [0.0, layer as f64]).collect();
    let mut rows = vec![Vec::new(); layers.iter().max().map_or(0, |last| last + 1)];
    for (node, &layer) in layers.iter().enumerate() {
        rows[layer].push(node);
    }
    // An arrow keeps a place free in each layer that it passes through.
    let mut steps = Vec::new();
    for &(mut from, to) in arrows {
        for (layer, row) in rows.iter_mut().enumerate().take(layers[to]).skip(layers[from] + 1) {
            row.push(points.len());
            steps.push((std::mem::replace(&mut from, points.len()), points.len()));
            points.push([0.0, layer as f64]);
        }
        steps.push((from, to));
    }
    if steps.len() > MOST_STEPS {
        return None;
    }
    let mut best = (usize::MAX, Vec::new());
    for sweep in 0..SWEEPS {
        for row in &mut rows {
            align(row, &mut points, &steps);
        }
        let crossings = crossings(&points, arrows);
        // A first few sweeps settle the drawing; and of equals, the later is the straighter.
        if sweep >= SWEEPS / 3 && crossings <= best.0 {
            best = (crossings, points[..layers.len()].iter().map(|point| point[0]).collect());
        }
        rows.reverse();
        steps = steps.into_iter().map(|(from, to)| (to, from)).collect();
    }
    Some(best.1)
}

/// Puts the points of a row at least 1 apart, each near the middle of those from which a step leads to it.
fn align(row: &mut [usize], points: &mut [Point], steps: &[Arrow]) {
    for &point in row.iter() {
        let sources: Vec<f64> = steps.iter().filter(|step| step.1 == point).map(|step| points[step.0][0]).collect();
        if !sources.is_empty() {
            points[point][0] = sources.iter().sum::<f64>() / sources.len() as f64;
        }
    }
    sorting::sort_by(row, |&one, &other| points[one][0].total_cmp(&points[other][0]));
    let (mut next_free, mut pushed) = (f64::NEG_INFINITY, 0.0);
    for &point in row.iter() {
        let place = points[point][0].max(next_free);
        pushed += place - points[point][0];
        (points[point][0], next_free) = (place, place + 1.0);
    }
    for &point in row.iter() {
        points[point][0] -= pushed / row.len() as f64;
    }
}
