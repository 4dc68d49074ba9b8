//! The way that an edge takes, from the middle of one node to the middle of another.

use super::drawing::{Drawing, Line, Mark, Point, Rect};
use super::token::Token;

/// A curve is judged by points that are about this far apart.
const GRAIN: f64 = 3.0;

/// A cubic Bézier curve.
#[derive(Clone, Copy)]
pub(super) struct Curve {
    points: [Point; 4],
    is_straight: bool,
}

fn mix(from: Point, to: Point, share: f64) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

pub(super) fn moved(from: Point, way: Point, distance: f64) -> Point {
    [0, 1].map(|axis| from[axis] + way[axis] * distance)
}

pub(super) fn distance(from: Point, to: Point) -> f64 {
    Rect::at(from).gap_to(Rect::at(to))
}

/// Of length 1.
fn heading(from: Point, to: Point) -> Point {
    let length = distance(from, to);
    if length > 0.0 { [0, 1].map(|axis| (to[axis] - from[axis]) / length) } else { [1.0, 0.0] }
}

fn left_of([x, y]: Point) -> Point {
    [y, -x]
}

impl Curve {
    /// Its middle is `bow` to the left of the straight line.
    pub fn between(from: Point, to: Point, bow: f64) -> Self {
        let aside = |share| moved(mix(from, to, share), left_of(heading(from, to)), bow * 4.0 / 3.0);
        Self { points: [from, aside(1.0 / 3.0), aside(2.0 / 3.0), to], is_straight: bow == 0.0 }
    }

    /// A loop that stands out from a node in that direction.
    pub fn round(node: Rect, way: Point) -> Self {
        let rim = (node.half[0] - node.half[1]) * way[0].abs() + node.half[1];
        let tip = moved(node.centre, way, (rim + 30.0) * 4.0 / 3.0);
        let [first, second] = [46.0, -46.0].map(|aside| moved(tip, left_of(way), aside));
        Self { points: [node.centre, first, second, node.centre], is_straight: false }
    }

    fn blossom(self, [r, s, t]: [f64; 3]) -> Point {
        let [first, second, third] = [0, 1, 2].map(|leg| mix(self.points[leg], self.points[leg + 1], r));
        mix(mix(first, second, s), mix(second, third, s), t)
    }

    pub fn at(self, share: f64) -> Point {
        self.blossom([share; 3])
    }

    pub fn left_at(self, share: f64) -> Point {
        left_of(heading(self.at(share - 0.01), self.at(share + 0.01)))
    }

    pub fn samples(self) -> impl Iterator<Item = Point> {
        let length: f64 = self.points.windows(2).map(|leg| distance(leg[0], leg[1])).sum();
        let count = (length / GRAIN).clamp(2.0, 400.0) as u32;
        (0..=count).map(move |sample| self.at(f64::from(sample) / f64::from(count)))
    }

    /// Where it stops being `within`, on the way from the end at `end` to its middle.
    fn leaves(self, end: f64, within: impl Fn(Point) -> bool) -> f64 {
        let (mut inside, mut outside) = (end, 0.5);
        for _ in 0..16 {
            let middle = inside.midpoint(outside);
            if within(self.at(middle)) { inside = middle } else { outside = middle }
        }
        outside
    }

    /// From the rim of one token to the rim of the other.
    pub fn draw(self, drawing: &mut Drawing, [tail, head]: [Token; 2], line: Line, has_arrow: bool) {
        let (from, mut to) = (self.leaves(0.0, |at| tail.holds(at)), self.leaves(1.0, |at| head.holds(at)));
        if has_arrow {
            let (tip, length) = (self.at(to), 10.5 + line.width * 1.2);
            to = self.leaves(to, |at| distance(at, tip) < length - 1.0);
            let back = heading(tip, self.at(to));
            let barb = |side: f64| moved(moved(tip, back, length), left_of(back), side * length * 0.4);
            drawing.add(Mark::Polygon { points: vec![tip, barb(1.0), barb(-1.0)], fill: line.colour, line: None });
        }
        let part = [[from; 3], [from, from, to], [from, to, to], [to; 3]].map(|shares| self.blossom(shares));
        if !self.is_straight {
            self.samples().for_each(|point| drawing.reserve(Rect::at(point)));
        }
        drawing.add(Mark::Stroke { points: if self.is_straight { vec![part[0], part[3]] } else { part.into() }, line });
    }
}
