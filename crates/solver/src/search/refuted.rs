//! The positions proved lost so far, by 128-bit key.

const FIRST_SIZE: usize = 1 << 10;

/// 4 MB. Forgetting costs only time, and a larger table costs more in cache misses than it saves.
const FULL_SIZE: usize = 1 << 18;

/// A set that grows up to a limit, and forgets a key when another takes its slot.
pub(super) struct Refuted {
    slots: Vec<u128>,
    inserted: usize,
    full_size: usize,
}

impl Refuted {
    pub(super) fn new() -> Self {
        Self::of_size(FIRST_SIZE, FULL_SIZE)
    }

    /// Both are powers of two.
    pub(super) fn of_size(first_size: usize, full_size: usize) -> Self {
        Self { slots: vec![0; first_size], inserted: 0, full_size }
    }

    pub(super) fn contains(&self, key: u128) -> bool {
        self.slots[self.slot(key)] == key
    }

    pub(super) fn insert(&mut self, key: u128) {
        if self.slots.len() < self.full_size {
            self.inserted += 1;
            if self.inserted > self.slots.len() {
                // With one more bit of index, each key is found in one of its two copies.
                self.slots.extend_from_within(..);
            }
        }
        let slot = self.slot(key);
        self.slots[slot] = key;
    }

    fn slot(&self, key: u128) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}
