//! Gives each edge a curve: straight, unless it would lie on another edge or run behind a node.

use std::collections::HashMap;
use std::f64::consts::FRAC_1_SQRT_2 as SLANT;

use super::Link;
use super::curve::Curve;
use crate::figure::{Point, Spot, point};

/// With more nodes times edges than this, edges are not checked for running behind a node.
const MOST_CHECKS: usize = 25_000;
/// In heights of a token, best first.
const BENDS: [f64; 9] = [0.0, 0.5, -0.5, 0.9, -0.9, 1.4, -1.4, 2.0, -2.0];
/// The directions for a loop, best first. None is straight down, where a node's tags are.
const LOOP_WAYS: [Point; 7] = [
    point(0.0, -1.0),
    point(-SLANT, -SLANT),
    point(-1.0, 0.0),
    point(1.0, 0.0),
    point(SLANT, -SLANT),
    point(-SLANT, SLANT),
    point(SLANT, SLANT),
];

/// A curve for each link, and how many of them still run behind a node.
pub(super) fn route(links: &[Link], spots: &[Spot]) -> (Vec<Curve>, usize) {
    let obstacles = if links.len().saturating_mul(spots.len()) <= MOST_CHECKS { spots } else { &[] };
    let ends = |link: &Link| (link.from.min(link.to), link.from.max(link.to));
    // Each link's place among those that join the same two nodes.
    let mut bundles = HashMap::<(usize, usize), usize>::new();
    let mut places = Vec::new();
    for link in links {
        let count = bundles.entry(ends(link)).or_default();
        places.push(*count);
        *count += 1;
    }
    let (mut curves, mut hidden) = (Vec::new(), 0);
    for (link, place) in links.iter().zip(places) {
        let (from, to, count) = (spots[link.from], spots[link.to], bundles[&ends(link)]);
        if link.from == link.to {
            curves.push(Curve::round(from, loop_way(link.from, place, links, spots)));
            continue;
        }
        let is_clear = |curve: &Curve| {
            let (hull, points) = (curve.hull(), curve.samples(from.size.y / 4.0));
            let touches = |spot: &Spot| {
                let is_on = |&at: &Point| spot.distance(spot.size.y / 2.0, at) < spot.size.y * 0.1;
                hull.overlaps(spot.grown(spot.size.y * 0.1)) && points.iter().any(is_on)
            };
            !obstacles.iter().any(|spot| *spot != from && *spot != to && touches(spot))
        };
        // Each link of a bundle keeps to its own side, and bends further that way.
        let lane = (place as f64 - (count - 1) as f64 / 2.0) * if link.from < link.to { 0.7 } else { -0.7 };
        let bent = |bend: f64| Curve::arc(from.centre, to.centre, (lane + bend) * from.size.y);
        let clear = BENDS.into_iter().filter(|bend| bend * lane >= 0.0).map(bent).find(is_clear);
        hidden += usize::from(clear.is_none());
        curves.push(clear.unwrap_or_else(|| bent(0.0)));
    }
    (curves, hidden)
}

/// The direction that is farthest from a node's other edges, and from its `earlier` loops.
fn loop_way(vertex: usize, earlier: usize, links: &[Link], spots: &[Spot]) -> Point {
    let own = links.iter().filter(|link| (link.from == vertex) != (link.to == vertex));
    let mut taken: Vec<Point> =
        own.map(|link| (spots[link.from + link.to - vertex].centre - spots[vertex].centre).unit()).collect();
    for _ in 0..=earlier {
        let crowding = |way: Point| taken.iter().fold(0.3, |most, other| (way.x * other.x + way.y * other.y).max(most));
        let best = LOOP_WAYS.into_iter().reduce(|best, way| if crowding(way) < crowding(best) { way } else { best });
        taken.extend(best);
    }
    taken[taken.len() - 1]
}
