//! Points and boxes. Lengths are in CSS pixels unless they are said to be in board units, and y runs down.

use std::ops::{Add, Mul, Sub};

/// A place, a direction, or a width and a height.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

pub(super) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Point {
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The same direction, with a length of 1.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// A quarter turn to the left.
    pub fn left(self) -> Self {
        point(self.y, -self.x)
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    pub fn times(self, other: Self) -> Self {
        point(self.x * other.x, self.y * other.y)
    }
}

/// A box, given by its centre.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Spot {
    pub centre: Point,
    pub size: Point,
}

impl Spot {
    pub fn square(centre: Point, side: f64) -> Self {
        Self { centre, size: point(side, side) }
    }

    pub fn between(one: Point, other: Point) -> Self {
        Self { centre: one.towards(other, 0.5), size: point((one.x - other.x).abs(), (one.y - other.y).abs()) }
    }

    pub fn top_left(self) -> Point {
        self.centre - self.size * 0.5
    }

    pub fn bottom_right(self) -> Point {
        self.centre + self.size * 0.5
    }

    pub fn grown(self, margin: f64) -> Self {
        Self { size: self.size + point(2.0, 2.0) * margin, ..self }
    }

    pub fn moved(self, by: Point) -> Self {
        Self { centre: self.centre + by, ..self }
    }

    /// The least box that holds both.
    pub fn with(self, other: Self) -> Self {
        let (a, b, c, d) = (self.top_left(), other.top_left(), self.bottom_right(), other.bottom_right());
        Self::between(point(a.x.min(b.x), a.y.min(b.y)), point(c.x.max(d.x), c.y.max(d.y)))
    }

    pub fn overlaps(self, other: Self) -> bool {
        let (apart, reach) = (self.centre - other.centre, (self.size + other.size) * 0.5);
        apart.x.abs() < reach.x && apart.y.abs() < reach.y
    }

    pub fn holds(self, other: Self) -> bool {
        let (apart, slack) = (self.centre - other.centre, (self.size - other.size) * 0.5);
        apart.x.abs() <= slack.x && apart.y.abs() <= slack.y
    }

    /// How far a point lies outside it, if its corners have this radius. It is not positive inside.
    pub fn distance(self, radius: f64, to: Point) -> f64 {
        let beyond = |apart: f64, side: f64| (apart.abs() - side / 2.0 + radius).max(0.0);
        point(beyond(to.x - self.centre.x, self.size.x), beyond(to.y - self.centre.y, self.size.y)).length() - radius
    }

    /// The nearest centre at which `other` lies inside it.
    pub fn keeping_inside(self, other: Self) -> Point {
        let room = Self { size: self.size - other.size, ..self };
        let (first, last) = (room.top_left(), room.bottom_right());
        point(clamp(other.centre.x, first.x, last.x), clamp(other.centre.y, first.y, last.y))
    }
}

/// Unlike the standard one, it does not panic where there is no room between the limits: `most` wins.
pub(super) fn clamp(value: f64, least: f64, most: f64) -> f64 {
    value.max(least).min(most)
}
