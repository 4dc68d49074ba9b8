//! The straight edges of a picture along one axis, each placed to a part of a pixel.

use std::cmp::Reverse;

use super::ink::{Axis, Ink};
use crate::sorting;

const BINS_PER_PIXEL: f64 = 4.0;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub at: f64,
    /// In pixels, all its pieces together.
    pub length: usize,
}

/// How much edge there is at each place along an axis.
pub(super) struct Profile(Vec<usize>);

impl Profile {
    pub fn of(ink: &Ink, axis: Axis) -> Self {
        let mut bins = vec![0; (ink.length(axis) + 1) * BINS_PER_PIXEL as usize];
        ink.for_each_crossing(axis, |along, _| bins[(along * BINS_PER_PIXEL).round() as usize] += 1);
        Self(bins)
    }

    /// In order. What lies within `blur` pixels of an edge is part of it.
    pub fn edges(&self, blur: f64) -> Vec<Edge> {
        let (mut bins, radius) = (self.0.clone(), (blur * BINS_PER_PIXEL) as usize);
        let around = |bin: usize| bin.saturating_sub(radius)..(bin + radius + 1).min(self.0.len());
        let mut longest_first: Vec<usize> = (0..bins.len()).filter(|&bin| bins[bin] > 0).collect();
        longest_first.sort_by_cached_key(|&bin| Reverse(bins[around(bin)].iter().sum::<usize>()));

        let mut edges = Vec::new();
        for bin in longest_first {
            if bins[bin] > 0 {
                let length: usize = bins[around(bin)].iter().sum();
                let moment: usize = around(bin).map(|near| near * bins[near]).sum();
                edges.push(Edge { at: moment as f64 / length as f64 / BINS_PER_PIXEL, length });
                bins[around(bin)].fill(0);
            }
        }
        sorting::sort_by(&mut edges, |one, other| one.at.total_cmp(&other.at));
        edges
    }
}
