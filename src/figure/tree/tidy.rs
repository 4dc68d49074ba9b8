//! A tidy tree: each parent is midway over its children, and subtrees are as close as they can be.
//!
//! This is Kennedy's form of Reingold and Tilford's method ("Drawing trees", 1996).

/// How far a subtree reaches to each side of its root, level by level. The deepest level is first.
type Contour = Vec<[f64; 2]>;

/// Each entry's place along its level, from the middle of the whole, and how broad the whole is.
///
/// A parent is an earlier entry. A search that restarts has several roots, which stand side by side.
pub(super) fn tidy(parents: &[Option<usize>], breadths: &[f64]) -> (Vec<f64>, f64) {
    let count = parents.len();
    // The last of these holds the roots.
    let mut children = vec![Vec::new(); count + 1];
    for (entry, parent) in parents.iter().enumerate() {
        children[parent.unwrap_or(count)].push(entry);
    }
    let (mut contours, mut places) = (vec![Contour::new(); count], vec![0.0; count]);
    let mut whole = Contour::new();
    for entry in (0..count).rev().chain([count]) {
        let below: Vec<Contour> = children[entry].iter().map(|&child| std::mem::take(&mut contours[child])).collect();
        whole = Contour::new();
        for ((&child, contour), offset) in children[entry].iter().zip(&below).zip(offsets(&below)) {
            places[child] = offset;
            merge(&mut whole, contour, offset);
        }
        if entry < count {
            whole.push([-breadths[entry] / 2.0, breadths[entry] / 2.0]);
            contours[entry] = std::mem::take(&mut whole);
        }
    }
    let [first, last] = whole.into_iter().reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default();
    for entry in 0..count {
        places[entry] += parents[entry].map_or(-first.midpoint(last), |parent| places[parent]);
    }
    (places, last - first)
}

/// Where subtrees go, from their parent: midway between being packed to the left and being packed to the right.
fn offsets(subtrees: &[Contour]) -> Vec<f64> {
    let mut offsets = vec![0.0; subtrees.len()];
    if subtrees.len() < 2 {
        return offsets;
    }
    for (near, far, way) in [(0, 1, 1.0), (1, 0, -1.0)] {
        let mut packed = Contour::new();
        for turn in 0..subtrees.len() {
            let index = if near == 0 { turn } else { subtrees.len() - 1 - turn };
            let levels = packed.iter().rev().zip(subtrees[index].iter().rev());
            let offset = way * levels.map(|(placed, own)| way * (placed[far] - own[near])).fold(0.0, f64::max);
            merge(&mut packed, &subtrees[index], offset);
            offsets[index] += offset / 2.0;
        }
    }
    offsets
}

fn merge(whole: &mut Contour, part: &Contour, offset: f64) {
    let deeper = part.len().saturating_sub(whole.len());
    whole.splice(..0, std::iter::repeat_n([f64::INFINITY, f64::NEG_INFINITY], deeper));
    for (level, [left, right]) in whole.iter_mut().rev().zip(part.iter().rev()) {
        *level = [level[0].min(left + offset), level[1].max(right + offset)];
    }
}

#[cfg(test)]
mod tests {
    use crate::random::Random;

    #[test]
    fn entries_of_a_level_keep_their_order_and_their_room_and_parents_are_midway() {
        for seed in 0..300 {
            let mut random = Random::new(seed);
            let count = 1 + random.below(40);
            let parents: Vec<_> = (0..count).map(|entry| random.below(entry + 1).checked_sub(1)).collect();
            let breadths: Vec<f64> = (0..count).map(|_| 1.0 + random.below(9) as f64).collect();
            let (places, breadth) = super::tidy(&parents, &breadths);
            let lineage = |entry| {
                let line: Vec<usize> = std::iter::successors(Some(entry), |&entry| parents[entry]).collect();
                line.into_iter().rev().collect::<Vec<_>>()
            };
            for one in 0..count {
                assert!(places[one].abs() + breadths[one] / 2.0 <= breadth / 2.0 + 1e-9);
                for other in (0..count).filter(|&other| lineage(other).len() == lineage(one).len()) {
                    let room = breadths[one].midpoint(breadths[other]) - 1e-9;
                    assert!(lineage(other) <= lineage(one) || places[other] - places[one] >= room, "{parents:?}");
                }
                let children: Vec<usize> = (0..count).filter(|&child| parents[child] == Some(one)).collect();
                if let Some((&first, &last)) = children.first().zip(children.last()) {
                    assert!((places[first].midpoint(places[last]) - places[one]).abs() < 1e-9, "{parents:?}");
                }
            }
        }
    }
}
