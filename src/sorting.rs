//! One stable sort for every type. The standard library makes a copy of its sort for each, at 5 kB of wasm a copy.

use std::cmp::Ordering;

pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut sources = ranking(items.len(), &|one, other| compare(&items[one], &items[other]));
    for first in 0..items.len() {
        let mut place = first;
        // Follows one cycle of the permutation. A place that has its item becomes its own source.
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == first {
                break;
            }
            items.swap(place, source);
            place = source;
        }
    }
}

/// The places `0..count`, in the order that `compare` puts them. Those that it finds equal keep their order.
pub(crate) fn ranking(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    places
}

#[cfg(test)]
mod tests {
    proptest::proptest! {
        #[test]
        fn agrees_with_the_standard_stable_sort(mut items: Vec<(bool, u8)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            super::sort_by(&mut items, |one, other| one.0.cmp(&other.0));
            assert_eq!(items, expected);
        }
    }
}
