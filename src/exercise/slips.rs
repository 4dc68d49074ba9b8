//! Small accidents of writing, and how far an answer is from the right one.

use super::sequence::{Item, Sequence, agreement};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Slip {
    Skipped,
    Swapped,
    Repeated,
    Incomplete,
}

impl Slip {
    pub const ALL: [Self; 4] = [Self::Skipped, Self::Swapped, Self::Repeated, Self::Incomplete];

    pub fn id(self) -> &'static str {
        ["skipped", "swapped", "repeated", "incomplete"][self as usize]
    }

    pub fn words(self) -> &'static str {
        ["leaving one out", "swapping two that are side by side", "writing one twice", "stopping early"][self as usize]
    }

    /// Each single slip that would turn `meant` into `answer`.
    pub fn between(meant: &Sequence, answer: &[Item]) -> Vec<Self> {
        let fits = |slip: &Self| meant.forms().any(|meant| slip.turns(meant, answer));
        Self::ALL.into_iter().filter(fits).collect()
    }

    fn turns(self, whole: &[Item], answer: &[Item]) -> bool {
        let agreed = agreement(whole, answer);
        match (self, &whole[agreed..], &answer[agreed..]) {
            (Self::Incomplete, [_, ..], []) => agreed > 0,
            (Self::Skipped, [_, meant @ ..], given) => meant == given && !answer.is_empty(),
            (Self::Repeated, meant, [extra, given @ ..]) => meant == given && whole.contains(extra),
            (Self::Swapped, [a, b, meant @ ..], [c, d, given @ ..]) => (a, b) == (d, c) && meant == given,
            _ => false,
        }
    }
}

/// From 0 to 1 by edit distance, in thousandths. It is rounded down, so only a right answer scores 1.
pub(super) fn score(right: &Sequence, answer: &[Item]) -> f64 {
    let thousandths = |form: &[Item]| {
        let length = form.len().max(answer.len()).max(1) as u64;
        1000 * (length - distance(form, answer) as u64) / length
    };
    right.forms().map(thousandths).max().unwrap_or(0) as f64 / 1000.0
}

/// Very long answers are compared half by half, which is quick and can only make the distance larger.
fn distance(one: &[Item], other: &[Item]) -> usize {
    const MOST_PAIRS: u64 = 1 << 22;
    let start = agreement(one, other);
    let (one, other) = (&one[start..], &other[start..]);
    let end = one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
    let (one, other) = (&one[..one.len() - end], &other[..other.len() - end]);
    if one.len() as u64 * other.len() as u64 <= MOST_PAIRS {
        return strsim::generic_levenshtein(&one.to_vec(), &other.to_vec());
    }
    let ((a, b), (c, d)) = (one.split_at(one.len() / 2), other.split_at(other.len() / 2));
    (distance(a, c) + distance(b, d)).min(one.len().max(other.len()))
}
