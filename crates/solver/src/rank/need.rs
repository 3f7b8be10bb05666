//! When the foundations will need a card, as small numbers for the network.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::table::Pass;

const RANKS: usize = 13;

/// Distances from the pile that will take a card are told apart below these limits.
const INWARD_DISTANCES: usize = 5;
const OUTWARD_DISTANCES: usize = 8;

// Where each family of roles starts.
const INWARD: usize = 0;
const AWAITING_SECOND_PASS: usize = INWARD + 2 * INWARD_DISTANCES;
const OUTWARD: usize = AWAITING_SECOND_PASS + RANKS;

pub(super) const ROLES: usize = OUTWARD + 2 * OUTWARD_DISTANCES;
pub(super) const WAITS: usize = 8;

/// A card's standing in its suit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Need {
    /// The pass that takes it, with its side and distance, or its rank if that pass hasn't begun.
    pub(super) role: u8,
    /// Roughly how many cards of its suit must go first.
    pub(super) wait: u8,
}

/// By a pass's lowest rank, its highest, and the card's.
type NeedTable = [[[Need; RANKS]; RANKS]; RANKS];

impl Need {
    /// The need for each rank of a suit.
    pub(super) fn by_rank(pass: Pass) -> &'static [Self; RANKS] {
        static TABLES: LazyLock<([Need; RANKS], NeedTable, NeedTable)> = LazyLock::new(|| {
            let met = from_fn(|rank| Need::new(AWAITING_SECOND_PASS + rank, 1));
            (met, tabulate(Need::inward), tabulate(Need::outward))
        });
        let (met, inward, outward) = &*TABLES;
        let (table, span) = match pass {
            Pass::Met => return met,
            Pass::Inward { pairs } => (inward, pairs),
            Pass::Outward { gone } => (outward, gone),
        };
        &table[span.trailing_zeros() as usize / 2][span.ilog2() as usize / 2]
    }

    fn new(role: usize, wait: usize) -> Self {
        Self { role: role as u8, wait: wait.min(WAITS - 1) as u8 }
    }

    /// Both twins of `low..=high` are left.
    fn inward(low: usize, high: usize, rank: usize) -> Self {
        if !(low..=high).contains(&rank) {
            return Self::new(AWAITING_SECOND_PASS + rank, high.abs_diff(low) + 2);
        }
        let side = usize::from(high - rank < rank - low);
        let distance = (rank - low).min(high - rank).min(INWARD_DISTANCES - 1);
        Self::new(INWARD + side * INWARD_DISTANCES + distance, distance)
    }

    /// Both twins of `low..=high` are gone.
    fn outward(low: usize, high: usize, rank: usize) -> Self {
        let (side, gap) = if rank < low { (0, low - rank) } else { (1, rank.abs_diff(high)) };
        let distance = gap.saturating_sub(1).min(OUTWARD_DISTANCES - 1);
        Self::new(OUTWARD + side * OUTWARD_DISTANCES + distance, distance)
    }
}

fn tabulate(need: fn(usize, usize, usize) -> Need) -> NeedTable {
    from_fn(|low| from_fn(|high| from_fn(|rank| need(low, high, rank))))
}
