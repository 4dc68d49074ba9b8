//! Turns a wobbly drag into a run of thin walls that keeps to its grid line.

use super::Point;
use super::lattice::Spot;

/// Until the pointer has gone this far, in cells, the stroke is a tap on the nearest wall.
const TAP: f64 = 0.35;
/// A drag that begins this near to the end of a wall means the next one.
const LEAD: f64 = 0.25;
/// How far past a post the pointer must go to draw on: little straight ahead, and much to turn.
const AHEAD: f64 = 0.45;
const ASIDE: f64 = 0.7;
/// The pointer's path is followed in steps of this length, however fast it moved.
const STRIDE: f64 = 0.1;

pub(super) struct WallPen {
    first: Point,
    last: Point,
    is_tap: bool,
    /// The posts that the stroke has passed. The first two hold its first wall.
    posts: Vec<Spot>,
}

impl WallPen {
    pub fn new(point: Point) -> Self {
        let off_line = point.map(|value| (value - value.round()).abs());
        let axis = usize::from(off_line[0] < off_line[1]);
        Self { first: point, last: point, is_tap: true, posts: wall_along(point, axis).into() }
    }

    pub fn posts(&self) -> &[Spot] {
        &self.posts
    }

    pub fn move_to(&mut self, point: Point) {
        let from = std::mem::replace(&mut self.last, point);
        let strides = ((point[0] - from[0]).hypot(point[1] - from[1]) / STRIDE).ceil() as u32;
        for stride in 1..=strides {
            let share = f64::from(stride) / f64::from(strides);
            self.pass([0, 1].map(|axis| from[axis] + (point[axis] - from[axis]) * share));
        }
    }

    fn pass(&mut self, point: Point) {
        if self.is_tap {
            let gone = [point[0] - self.first[0], point[1] - self.first[1]];
            let axis = usize::from(gone[1].abs() > gone[0].abs());
            if gone[axis].abs() < TAP {
                return;
            }
            // The way of the drag is known at last, and says better than the first touch which wall was meant.
            let mut start = self.first;
            start[axis] += LEAD.copysign(gone[axis]);
            self.posts = wall_along(start, axis).into();
            if gone[axis] < 0.0 {
                self.posts.reverse();
            }
            self.is_tap = false;
        }
        for axis in [0, 1] {
            let [.., before, mut post] = self.posts[..] else { return };
            let beyond = point[axis] - f64::from(post[axis]);
            let way = if beyond < 0.0 { -1 } else { 1 };
            let heading = post[axis] - before[axis];
            // The pen runs ahead of the pointer, so going back takes a whole cell.
            let needed = if heading == 0 {
                ASIDE
            } else if heading == way {
                AHEAD
            } else {
                1.0 + AHEAD
            };
            if beyond.abs() >= needed {
                post[axis] += way;
                self.posts.push(post);
            }
        }
    }
}

/// The two posts of the wall nearest to `point` that runs along `axis`.
fn wall_along(point: Point, axis: usize) -> [Spot; 2] {
    let mut first = point.map(|value| value.round() as i32);
    first[axis] = point[axis].floor() as i32;
    let mut second = first;
    second[axis] += 1;
    [first, second]
}
