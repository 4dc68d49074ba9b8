//! Cutting one axis into strips of regular widths, so that every edge falls between two strips.

use crate::sorting;

/// In pixels. Walls and passages take turns, beginning with a wall. In a maze of blocks they are the same.
#[derive(Clone, Copy)]
pub(super) struct Widths {
    pub wall: f64,
    pub passage: f64,
}

impl Widths {
    pub fn blocks(side: f64) -> Self {
        Self { wall: side, passage: side }
    }

    pub fn are_blocks(self) -> bool {
        self.wall.total_cmp(&self.passage).is_eq()
    }

    /// Whether stretching a picture could have made the one from the other.
    pub fn is_like(self, other: Self) -> bool {
        (0.6..1.7).contains(&((self.wall + self.passage) / (other.wall + other.passage)))
    }

    pub fn narrowest(self) -> f64 {
        self.wall.min(self.passage)
    }

    /// Where strip number `strip` begins, from the beginning of the first.
    fn start_of(self, strip: usize) -> f64 {
        (strip / 2) as f64 * (self.wall + self.passage) + (strip % 2) as f64 * self.wall
    }

    /// The two strips that begin nearest to `gap` pixels after strip `first` does, each with how far off it is.
    fn ends(self, first: usize, gap: f64) -> [(usize, f64); 2] {
        let past = |next: usize| self.start_of(next) - self.start_of(first) - gap;
        let beyond = (first + 1..usize::MAX).find(|&next| past(next) >= 0.0).unwrap_or(first + 1);
        [(beyond - 1).max(first + 1), beyond].map(|next| (next, past(next).abs()))
    }

    /// Whether an outermost `gap` can be the one strip `strip`, though it is not as wide as the others. An outer wall
    /// may be cropped, or drawn bold, or run into a sliver of the dark window that it was shown in.
    fn may_be_outer_wall(self, strip: usize, gap: f64) -> bool {
        if self.are_blocks() {
            self.wall > 2.9 && gap < 2.0 * self.wall - 0.8
        } else {
            strip.is_multiple_of(2) && gap < self.wall + self.passage / 2.0 && gap > 0.3 * self.wall
        }
    }

    /// How far an edge may be from its place.
    fn tolerance(self) -> f64 {
        let period = self.wall + self.passage;
        (0.04 * period).min(0.3 * self.narrowest()).max(if period > 8.0 { 1.0 } else { 0.8 })
    }

    /// The two commonest small distances between edges, the smaller first.
    pub fn commonest(axes: &[&[f64]]) -> Option<(f64, Option<f64>)> {
        // The outermost strips may have been cropped.
        let inner = |edges: &&[f64]| gaps(if edges.len() > 4 { &edges[1..edges.len() - 1] } else { edges });
        let mut gaps: Vec<f64> = axes.iter().flat_map(inner).collect();
        sorting::sort_by(&mut gaps, f64::total_cmp);
        let (first, rest) = smallest_group(&gaps)?;
        Some((first, smallest_group(rest).map(|(second, _)| second)))
    }
}

fn gaps(edges: &[f64]) -> Vec<f64> {
    edges.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// The mean of those `gaps` that are about the same as the first, and the others.
fn smallest_group(gaps: &[f64]) -> Option<(f64, &[f64])> {
    let least = gaps.first()?;
    let (group, rest) = gaps.split_at(gaps.partition_point(|&gap| gap <= least + (0.2 * least).max(1.3)));
    Some((group.iter().sum::<f64>() / group.len() as f64, rest))
}

pub(super) struct Strips {
    /// One more than there are strips.
    pub bounds: Vec<f64>,
    pub widths: Widths,
    /// How many of the bounds are edges in the picture. The others lie between strips that look the same.
    pub seen: usize,
}

impl Strips {
    /// `edges` include the two ends of the maze. `None` if they are not regular.
    pub fn fit(edges: &[f64], widths: Widths) -> Option<Self> {
        let numbers = number(edges, widths)?;
        if !is_well_used(&numbers) || !keep_time(edges, &numbers, widths) {
            return None;
        }
        let mut bounds = vec![edges[0]];
        for (pair, numbers) in edges.windows(2).zip(numbers.windows(2)) {
            let past_first = |strip| widths.start_of(strip) - widths.start_of(numbers[0]);
            let scale = (pair[1] - pair[0]) / past_first(numbers[1]);
            bounds.extend((numbers[0] + 1..=numbers[1]).map(|strip| pair[0] + past_first(strip) * scale));
        }
        Some(Self { bounds, widths, seen: edges.len() })
    }

    /// Without a narrow strip that lies outside a whole wall: that is a sliver of a dark window. `None` if what is
    /// left of an outer wall is too narrow to be sure of.
    pub fn without_slivers(mut self, is_wall_at: impl Fn(f64) -> bool) -> Option<Self> {
        if !self.widths.are_blocks() || self.widths.wall < 2.9 || self.count() < 5 {
            return Some(self);
        }
        for _ in ["first", "last"] {
            let share = (self.bounds[1] - self.bounds[0]).abs() / self.widths.wall;
            if share < 0.8 && is_wall_at(self.bounds[1].midpoint(self.bounds[2])) {
                self.bounds.remove(0);
                self.seen -= 1;
            } else if share < 0.45 {
                return None;
            }
            self.bounds.reverse();
        }
        Some(self)
    }

    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn are_all_seen(&self) -> bool {
        self.seen == self.bounds.len()
    }

    pub fn length(&self) -> f64 {
        self.bounds[self.count()] - self.bounds[0]
    }
}

/// The number of the strip that begins at each edge.
fn number(edges: &[f64], widths: Widths) -> Option<Vec<usize>> {
    let (gaps, mut numbers, mut first) = (gaps(edges), vec![0], 0);
    for (place, &gap) in gaps.iter().enumerate() {
        // A passage is about as wide with a thin wall as without. The next gap tells which this is.
        let error_after = |next: usize| {
            let errors = gaps.get(place + 1).map(|&gap| widths.ends(next, gap).map(|(_, error)| error));
            errors.map_or(0.0, |[short, long]| short.min(long))
        };
        let total = |&(next, error): &(usize, f64)| error + error_after(next);
        let (mut next, error) =
            widths.ends(first, gap).into_iter().min_by(|one, other| total(one).total_cmp(&total(other)))?;

        let is_outermost = place == 0 || place + 1 == gaps.len();
        if is_outermost && widths.may_be_outer_wall(first, gap) {
            next = first + 1;
        } else if error > widths.tolerance() * if is_outermost && widths.are_blocks() { 1.0 } else { 2.0 } {
            return None;
        }
        numbers.push(next);
        first = next;
    }
    Some(numbers)
}

/// Some fine grid fits any edges. So most edges must be one strip apart, and enough to measure the longest gap by.
fn is_well_used(numbers: &[usize]) -> bool {
    let steps = || numbers.windows(2).map(|pair| pair[1] - pair[0]);
    let single = steps().filter(|&step| step == 1).count();
    single * 2 >= steps().count() && steps().all(|step| step <= 3 * single)
}

/// Whether the inner edges stay near their places from one end to the other, and do not drift.
fn keep_time(edges: &[f64], numbers: &[usize], widths: Widths) -> bool {
    let points: Vec<(f64, f64)> =
        numbers.iter().map(|&strip| widths.start_of(strip)).zip(edges.iter().copied()).collect();
    let inner = points.get(1..points.len() - 1).unwrap_or_default();
    if inner.len() < 3 {
        return true;
    }
    let mean = |of: &dyn Fn(f64, f64) -> f64| inner.iter().map(|&(x, y)| of(x, y)).sum::<f64>() / inner.len() as f64;
    let (mean_x, mean_y) = (mean(&|x, _| x), mean(&|_, y| y));
    let slope = mean(&|x, y| (x - mean_x) * (y - mean_y)) / mean(&|x, _| (x - mean_x).powi(2));
    inner.iter().all(|&(x, y)| (y - mean_y - slope * (x - mean_x)).abs() <= widths.tolerance())
}
