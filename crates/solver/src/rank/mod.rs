//! How promising a table is, by a small network. It orders searches and never proves anything.
//!
//! Each suit sums the weights of its inputs into 16 units, and units below zero count as zero. Half
//! of the units speak for the table and half against. All of it is integer arithmetic, so every machine
//! ranks alike. `cargo run --release -p luchi-solver --example train` writes the weights.

mod inputs;
mod need;

use std::sync::LazyLock;

pub(crate) use inputs::{ALL_SUITS, INPUTS, describe};
use luchi_rules::SplitMix64;

use crate::table::Table;

pub(crate) const UNITS: usize = 16;

/// What one unit of log-odds is in ranks.
pub(crate) const LOG_ODDS_UNIT: i32 = 256;

/// One signed byte for each input and unit.
static WEIGHT_BYTES: &[u8; INPUTS * UNITS] = include_bytes!("weights.bin");

/// Widened once, so that adding a row takes two vector instructions.
static WEIGHTS: LazyLock<Vec<[i16; UNITS]>> = LazyLock::new(|| {
    let (rows, _) = WEIGHT_BYTES.as_chunks();
    rows.iter().map(|row| row.map(|byte| byte.cast_signed().into())).collect()
});

/// The log-odds of the table's worth to a player who always takes the best-ranked turn. A win is
/// worth 1, and less for each ray that has yet to go out.
///
/// During the deal, give it the table just before `next`, whose row nobody knows yet. Later, give
/// it the table just after.
pub(crate) fn rank(table: &Table) -> i32 {
    let weights = &WEIGHTS[..INPUTS];
    // No overflow: a suit has under 100 inputs on, each of at most 128.
    let mut sums = [[0_i16; UNITS]; ALL_SUITS + 1];
    describe(table, |suit, inputs| {
        sums[suit] = inputs.iter().fold(sums[suit], |sum, &input| {
            let row = weights[input];
            std::array::from_fn(|unit| sum[unit].wrapping_add(row[unit]))
        });
    });
    let [suits @ .., shared] = sums;
    let mut votes = [0; UNITS];
    for suit in suits {
        for unit in 0..UNITS {
            votes[unit] += i32::from(suit[unit].wrapping_add(shared[unit]).max(0));
        }
    }
    let (in_favour, against) = votes.split_at(UNITS / 2);
    in_favour.iter().sum::<i32>() - against.iter().sum::<i32>()
}

/// What to add to the rank of the position with this key, so that a repeated search goes down other
/// lines. Seed 0 adds nothing.
pub(crate) fn noise(key: u64, seed: u64) -> i32 {
    let range = if seed == 0 { 0 } else { LOG_ODDS_UNIT as usize / 2 };
    SplitMix64::new(key.wrapping_add(seed)).below(range) as i32
}
