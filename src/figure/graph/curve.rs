//! The way that an edge takes, from the centre of one token to the centre of another.

use crate::figure::{Outline, Point, Spot, Stroke, Token, point};

/// A cubic Bézier curve.
#[derive(Clone, Copy)]
pub(crate) struct Curve {
    pub points: [Point; 4],
    is_straight: bool,
}

/// The length of the head of an arrow that is drawn in `stroke`.
pub(super) fn arrow_length(token: f64, stroke: Stroke) -> f64 {
    (token * 0.2).max(6.0) + stroke.width
}

impl Curve {
    /// Its middle lies `bend` pixels to the left of the straight line.
    pub fn arc(from: Point, to: Point, bend: f64) -> Self {
        let control = |share| from.towards(to, share) + (to - from).unit().left() * (bend / 0.75);
        Self { points: [from, control(1.0 / 3.0), control(2.0 / 3.0), to], is_straight: bend == 0.0 }
    }

    /// It leaves a token in the direction `way`, and comes back to it.
    pub(super) fn round(Spot { centre, size }: Spot, way: Point) -> Self {
        // On a long pill it starts from the end that it points to.
        let base = centre + point(way.x * (size.x - size.y) / 2.0, 0.0);
        let (tip, aside) = (base + way * (size.y * 1.5), way.left() * (size.y * 1.08));
        Self { points: [base, tip + aside, tip - aside, base], is_straight: false }
    }

    pub fn at(self, share: f64) -> Point {
        self.blossom([share; 3])
    }

    fn blossom(self, [r, s, t]: [f64; 3]) -> Point {
        let [first, second, third] = [0, 1, 2].map(|leg| self.points[leg].towards(self.points[leg + 1], r));
        first.towards(second, s).towards(second.towards(third, s), t)
    }

    /// Points along it, about `apart` pixels from each other.
    pub(super) fn samples(self, apart: f64) -> Vec<Point> {
        let count = ((self.points[1] - self.points[0]).length() * 3.0 / apart).ceil().min(400.0);
        (0..count as u32).map(|index| self.at((f64::from(index) + 0.5) / count)).collect()
    }

    /// A box that holds all of it.
    pub(super) fn hull(self) -> Spot {
        let [a, b, c, d] = self.points;
        Spot::between(a, b).with(Spot::between(c, d))
    }

    pub fn distance(self, to: Point) -> f64 {
        self.samples(2.0).into_iter().map(|at| (at - to).length()).fold(f64::INFINITY, f64::min)
    }

    /// The part from its start up to a share of the way.
    pub(super) fn outline(self, to: f64) -> Outline {
        let part = [[0.0; 3], [0.0, 0.0, to], [0.0, to, to], [to; 3]].map(|shares| self.blossom(shares));
        if self.is_straight { Outline::Line(vec![part[0], part[3]]) } else { Outline::Curve(part) }
    }

    /// The shaft and the head of an arrow whose tip touches the token at its end.
    pub(super) fn arrow(self, target: Token, stroke: Stroke) -> (Outline, Outline) {
        let (length, radius) = (arrow_length(target.spot.size.y, stroke), target.corner_radius());
        let neck_at = self.approach(target.spot, radius, length);
        let (neck, tip) = (self.at(neck_at), self.at(self.approach(target.spot, radius, 0.5)));
        let barb = (tip - neck).unit().left() * (length * 0.45);
        (self.outline(neck_at), Outline::Polygon(vec![tip, neck + barb, neck - barb]))
    }

    /// A box round the boldest arrowhead that it can have.
    pub(super) fn arrowhead(self, target: Spot) -> Spot {
        let length = arrow_length(target.size.y, Stroke::path(target.size.y));
        Spot::square(self.at(self.approach(target, target.size.y * 0.35, length / 2.0)), length)
    }

    /// Where, towards its end, it comes within `gap` of the token there.
    fn approach(self, target: Spot, radius: f64, gap: f64) -> f64 {
        let mut share = if self.points[0] == self.points[3] { 0.75 } else { 0.5 };
        let mut stride = (1.0 - share) / 2.0;
        while stride > 0.0005 {
            share += if target.distance(radius, self.at(share)) > gap { stride } else { -stride };
            stride /= 2.0;
        }
        share
    }
}
