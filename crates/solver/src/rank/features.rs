//! What the ranking network is told about a table. Nothing here depends on the stock's order.

use luchi_rules::{COLUMNS, RuleSet, Stage};

use crate::table::{Bit, Pass, Table};

/// Networks: the deal and dissolving, each for `short` and for `strict`, and the tour.
pub(crate) const NETWORKS: usize = 5;

/// Inputs are told to one suit, or to all four under this number.
pub(crate) const ALL_SUITS: usize = 4;

const ROLES: usize = 39;
const WAITS: usize = 8;
const TIMINGS: usize = 25;
const COVERS: usize = 12;
const HEIGHTS: usize = 12;

// Where each family of inputs starts.
const ROLE_AND_TIMING: usize = 0;
const ROLE_AND_COVER: usize = ROLE_AND_TIMING + ROLES * TIMINGS;
const BLOCKER: usize = ROLE_AND_COVER + ROLES * COVERS;
const SUIT_SIZE: usize = BLOCKER + 4 * WAITS * WAITS;
const COLUMN_HEIGHT: usize = SUIT_SIZE + 27;
const PROGRESS: usize = COLUMN_HEIGHT + TIMINGS * HEIGHTS;
pub(crate) const INPUTS: usize = PROGRESS + COLUMNS + 1;

/// Which network judges this table. `classic` borrows those of the harder rule sets.
pub(crate) fn network_for(table: &Table) -> usize {
    let set = table.rules().set;
    match table.stage() {
        Stage::Deal => usize::from(set == RuleSet::Short),
        Stage::Tour => 2,
        Stage::Dissolve | Stage::Shuffled => 3 + usize::from(set.opens_while_dissolving()),
    }
}

#[derive(Clone, Copy)]
struct Need { role: u8, wait: u8 }

const fn need(pass_kind: usize, low: usize, high: usize, rank: usize) -> Need {
    let (role, wait) = match pass_kind {
        0 if low <= rank && rank <= high => {
            let (side, distance) = if rank - low <= high - rank { (0, rank - low) } else { (5, high - rank) };
            let d = if distance > 4 { 4 } else { distance };
            (side + d, d)
        }
        0 => (10 + rank, high - low + 2),
        1 => (10 + rank, 1),
        _ => {
            let (side, distance) = if rank < low { (23, low - rank - 1) } else { (31, rank.saturating_sub(high + 1)) };
            let d = if distance > 7 { 7 } else { distance };
            (side + d, d)
        }
    };
    Need { role: role as u8, wait: if wait > 7 { 7 } else { wait as u8 } }
}

static NEEDS: [[[[Need; 16]; 13]; 13]; 3] = {
    let mut t = [[[[Need { role: 0, wait: 0 }; 16]; 13]; 13]; 3];
    let mut i = 0;
    while i < 3 * 13 * 13 * 13 {
        let (k, l, h, r) = (i / 2197, i / 169 % 13, i / 13 % 13, i % 13);
        if l <= h { t[k][l][h][r] = need(k, l, h, r); }
        i += 1;
    }
    t
};

/// Calls `tell(suit, input)` for each input that is on.
#[inline]
pub(crate) fn describe(table: &Table, mut tell: impl FnMut(usize, usize)) {
    let mut needs = [[Need { role: 0, wait: 0 }; 16]; 4];
    for suit in 0..4 {
        let (k, m) = match table.pass(suit) { Pass::Inward { pairs } => (0, pairs), Pass::Met => (1, 1), Pass::Outward { gone } => (2, gone) };
        needs[suit] = NEEDS[k][m.trailing_zeros() as usize / 2][m.ilog2() as usize / 2];
        tell(suit, SUIT_SIZE + table.left().suit(suit).count_ones() as usize);
    }
    let need_of = |bit: Bit| needs[bit.suit()][bit.rank()];
    let mut line = |line: usize, timing: usize, deep: usize| {
        tell(ALL_SUITS, COLUMN_HEIGHT + timing * HEIGHTS + table.height(line).min(HEIGHTS - 1));
        let (mut worst, mut suits) = (0, 0u32);
        for (cover, bit) in table.cards(line).enumerate() {
            let Need { role, wait } = need_of(bit);
            let (role, wait, suit) = (role as usize, wait as usize, bit.suit());
            tell(suit, ROLE_AND_TIMING + role * TIMINGS + timing);
            tell(suit, ROLE_AND_COVER + role * COVERS + deep * 6 + cover.min(5));
            if cover > 0 {
                let same = (suits >> suit & 1) as usize;
                tell(suit, BLOCKER + ((deep * 2 + same) * WAITS + worst) * WAITS + wait);
            }
            worst = worst.max(wait);
            suits |= 1 << suit;
        }
    };
    let columns = table.columns();
    let progress = match table.stage() {
        Stage::Deal => {
            columns.iter().for_each(|c| line(c, c, 0));
            table.undealt().div_ceil(COLUMNS)
        }
        Stage::Tour => {
            let v = table.open_column().unwrap_or(0);
            columns.iter().for_each(|c| if c >= v { line(c, c - v, 0) } else { line(c, 13 + c, 1) });
            v
        }
        _ => {
            let n = columns.len();
            for (order, c) in columns.iter().enumerate() {
                let from_right = n - 1 - order;
                line(c, if from_right < 3 { 10 + from_right * 4 + order.min(3) } else { order }, 0);
            }
            table.rows().iter().for_each(|r| line(r, 22 + n.div_ceil(3).min(2), 1));
            n
        }
    };
    tell(ALL_SUITS, PROGRESS + progress);
}
