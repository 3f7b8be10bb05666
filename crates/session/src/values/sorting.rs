//! A stable sort that is compiled once. The standard one is compiled again for each type and key,
//! and each copy adds about 2 KB to the site.

use std::cmp::Ordering;

pub(crate) fn sort<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let order = order(items.len(), &|one, other| key(&items[one]).cmp(&key(&items[other])));
    let mut unplaced: Vec<_> = items.drain(..).map(Some).collect();
    for index in order {
        items.extend(unplaced[index].take());
    }
}

#[inline(never)]
fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<_> = (0..count).collect();
    order.sort_by(|&one, &other| compare(one, other));
    order
}
