//! Keeps tokens clear of each other: by making them smaller, and where they would be too small to read, by nudging them.

use super::curve::arrow_length;
use super::{Diagram, MOST_NAMED_NODES, Vertex};
use crate::figure::{Point, Spot, Stroke, Viewport, clamp, point};

/// The nodes of a larger graph are never nudged.
pub(super) const MOST_NUDGED_NODES: usize = 80;
/// A token's height, in lengths of an edge: as large as the most if there is room, and never below the least.
const LEAST_SHARE: f64 = 0.16;
const MOST_SHARE: f64 = 0.62;
/// The token at which a name's share of the width is judged.
const USUAL_TOKEN: f64 = 40.0;
const ROUNDS: usize = 150;
/// Each try asks for this much of the gaps that the one before could not find room for.
const GAP_SHARES: [f64; 4] = [1.0, 0.7, 0.35, 0.0];
const LEAST_GAP: f64 = 4.0;

/// Two tokens, and the room that they want between them.
struct Pair {
    one: usize,
    other: usize,
    gap: Point,
}

impl Pair {
    /// How far apart they are: 1 when they have just `share` of their gap.
    fn separation(&self, spots: &[Spot], share: f64) -> f64 {
        let (one, other) = (spots[self.one], spots[self.other]);
        let (apart, reach) = (one.centre - other.centre, (one.size + other.size) * 0.5);
        let along = |apart: f64, reach: f64, gap: f64| apart.abs() / (reach + (gap * share).max(LEAST_GAP));
        along(apart.x, reach.x, self.gap.x).max(along(apart.y, reach.y, self.gap.y))
    }
}

impl Diagram {
    /// The largest token that leaves room for arrows and notes with every node in its own place.
    pub(in crate::figure) fn roomiest_token(&self, scale: Point) -> f64 {
        let edge = self.unit * scale.x.min(scale.y);
        let mut room = f64::INFINITY;
        if self.vertices.len() <= MOST_NAMED_NODES {
            let spots = self.tokens(USUAL_TOKEN, &|at| at.times(scale));
            self.each_pair(USUAL_TOKEN, &mut |pair| room = room.min(pair.separation(&spots, 1.35)));
        }
        clamp(room * USUAL_TOKEN, LEAST_SHARE * edge, MOST_SHARE * edge)
    }

    /// A token for each node, and how far the farthest had to be nudged.
    pub(super) fn place_tokens(&self, viewport: Viewport, token: f64) -> (Vec<Spot>, f64) {
        let homes = self.tokens(token, &|at| viewport.to_pixels(at));
        if !self.is_movable || homes.len() > MOST_NUDGED_NODES {
            return (homes, 0.0);
        }
        let (mut spots, mut pairs) = (homes.clone(), Vec::new());
        self.each_pair(token, &mut |pair| pairs.push(pair));
        let room = (!viewport.is_zoomed).then(|| viewport.room.grown(-LEAST_GAP));
        for share in GAP_SHARES {
            if separate(&mut spots, &pairs, share, room) {
                break;
            }
            // Tokens in one row can only push each other along it, until they are staggered.
            for index in 0..spots.len() {
                let to_the_left = spots.iter().filter(|other| other.centre.x < spots[index].centre.x).count();
                spots[index].centre.y += if to_the_left % 2 == 1 { 2.0 } else { -2.0 };
            }
        }
        let nudge =
            spots.iter().zip(homes).map(|(spot, home)| (spot.centre - home.centre).length()).fold(0.0, f64::max);
        (spots, nudge)
    }

    fn tokens(&self, token: f64, place: &dyn Fn(Point) -> Point) -> Vec<Spot> {
        let spot = |vertex: &Vertex| Spot { centre: place(vertex.at), size: vertex.face.token_size(token) };
        self.vertices.iter().map(spot).collect()
    }

    fn each_pair(&self, token: f64, visit: &mut dyn FnMut(Pair)) {
        let font = self.medium.note_font(token);
        let has_notes = self.widest_value.is_some() || self.vertices.iter().any(|vertex| vertex.h.is_some());
        let apart = point(token * 0.35, token * 0.35 + if has_notes && self.is_movable { font * 0.6 } else { 0.0 });
        let shaft = token * 0.4 + if self.is_directed { arrow_length(token, Stroke::path(token)) } else { 0.0 };
        for one in 0..self.vertices.len() {
            let mut gaps = vec![apart; one];
            for link in self.links.iter().filter(|link| link.from.max(link.to) == one && link.from != link.to) {
                let tag = link.cost.as_ref().map(|cost| self.medium.tag_size(cost, font)).unwrap_or_default();
                gaps[link.from.min(link.to)] = point(apart.x.max(tag.x + shaft), apart.y.max(tag.y + shaft));
            }
            gaps.into_iter().enumerate().for_each(|(other, gap)| visit(Pair { one, other, gap }));
        }
    }
}

/// Pushes crowded pairs apart along the line between them, which keeps the drawing's shape. True if all find room.
fn separate(spots: &mut [Spot], pairs: &[Pair], share: f64, room: Option<Spot>) -> bool {
    (0..ROUNDS).any(|_| {
        for spot in spots.iter_mut() {
            spot.centre = room.map_or(spot.centre, |room| room.keeping_inside(*spot));
        }
        let mut is_settled = true;
        for pair @ &Pair { one, other, .. } in pairs {
            if spots[one].centre == spots[other].centre {
                spots[one] = spots[one].moved(point(1.0, 0.3));
            }
            let apart = pair.separation(spots, share);
            if apart < 0.98 {
                let push = (spots[one].centre - spots[other].centre) * ((1.0 / apart - 1.0).min(1.0) / 2.0);
                (spots[one], spots[other], is_settled) =
                    (spots[one].moved(push), spots[other].moved(push * -1.0), false);
            }
        }
        is_settled
    })
}
