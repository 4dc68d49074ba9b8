//! Summaries of a sample of whole numbers.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Spread {
    pub mean: f64,
    /// The least, the three quartiles, and the greatest.
    pub quartiles: [u32; 5],
}

impl Spread {
    /// Leaves the sample sorted. There is no spread of nothing.
    pub fn of(sample: &mut [u32]) -> Option<Self> {
        let last = sample.len().checked_sub(1)?;
        sample.sort_unstable();
        let mean = sample.iter().copied().map(f64::from).sum::<f64>() / sample.len() as f64;
        Some(Self { mean, quartiles: [0, 1, 2, 3, 4].map(|quarter| sample[last * quarter / 4]) })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Histogram {
    pub width: u32,
    /// The first bin starts at 0.
    pub counts: Vec<u32>,
    /// How many lie beyond the last bin.
    pub beyond: u32,
}

impl Histogram {
    const MOST_BINS: u32 = 60;

    /// Its bins cover 0 to `reach`.
    pub fn of(sample: &[u32], reach: u32) -> Self {
        // On a grid all the walks have the same parity, so bins of an odd width would alternate in height.
        let mut widths = (0..9).flat_map(|power| [1, 2, 4].map(|digit| digit * 10u32.pow(power)));
        let width = widths.find(|width| reach / width < Self::MOST_BINS).unwrap_or(u32::MAX);
        let mut histogram = Self { width, counts: vec![0; (reach / width) as usize + 1], beyond: 0 };
        for value in sample {
            *histogram.counts.get_mut((value / width) as usize).unwrap_or(&mut histogram.beyond) += 1;
        }
        histogram
    }
}

/// A chance as "3 in 4", if small numbers give it.
pub(super) fn as_odds(chance: f64) -> Option<[u32; 2]> {
    (1..=1000).find_map(|total| {
        let cases = chance * f64::from(total);
        ((cases - cases.round()).abs() < 1e-12 * cases.max(f64::MIN_POSITIVE)).then(|| [cases.round() as u32, total])
    })
}
