//! One sort for every type. Each use of the standard one is compiled anew, and adds 2 kB to a script.
//!
//! This one is a little slower, so the few sorts of very long lists do not use it.

use std::cmp::Ordering;

/// Equal items keep their order.
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut sources = sorted_places(items.len(), &|one, other| compare(&items[one], &items[other]));
    for place in 0..items.len() {
        // An item that stood at an earlier place has been swapped away from it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
        items.swap(place, sources[place]);
    }
}

pub(crate) fn sort_by_key<T, Key: Ord>(items: &mut [T], key: impl Fn(&T) -> Key) {
    sort_by(items, |one, other| key(one).cmp(&key(other)));
}

#[inline(never)]
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&one, &other| compare(one, other));
    places
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_the_standard_sort_on_every_short_list() {
        for number in 0..5usize.pow(6) {
            let mut items: Vec<_> = (0..6).map(|place| (number / 5usize.pow(place) % 5, place)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            super::sort_by_key(&mut items, |item| item.0);
            assert_eq!(items, expected);
        }
    }
}
