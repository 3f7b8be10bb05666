//! A stable sort that is compiled once. The standard one is compiled again for each type and key,
//! and each copy adds about 2 KB to the site. For Luchi's own crates: no part of the stable interface.

use std::cmp::Ordering;

/// Each key is worked out once.
pub fn sort<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let keys: Vec<_> = items.iter().map(key).collect();
    let swaps = swaps(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
    swaps.into_iter().enumerate().for_each(|(place, from)| items.swap(place, from));
}

/// For each place in turn, where its item lies once the earlier places are filled.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<_> = (0..count).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..count {
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[test]
fn it_agrees_with_the_standard_sort() {
    let mut random = crate::SplitMix64::new(1);
    for count in 0..200 {
        let mut items: Vec<_> = (0..count).map(|index| (random.below(9), index)).collect();
        let mut expected = items.clone();
        expected.sort_by_key(|it| it.0);
        sort(&mut items, |it| it.0);
        assert_eq!(items, expected);
    }
}
