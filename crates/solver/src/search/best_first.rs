//! Looks for a win by always taking the next turn from the best-ranked position so far.
//!
//! Hints rely on this search being *hereditary*: once the stock is out, if it finds a win, the same
//! search from one step along that line finds a win too. A position's priority depends on that
//! position alone. So whatever the later search takes up before its line is complete outranks a
//! position of the earlier line, and the earlier search took it up as well. The later one therefore
//! sees no more endings, and stays within the same limit.

use std::collections::{BinaryHeap, HashSet};
use std::ops::ControlFlow;

use luchi_rules::{COLUMNS, PACK_SIZE, SplitMix64, Stage};
use rustc_hash::FxBuildHasher;

use super::doom::is_doomed;
use super::turn::{Holds, find_ending, plays_to};
use crate::budget::Meter;
use crate::rank::{LOG_ODDS_UNIT, rank};
use crate::step::Step;
use crate::table::{Pieces, Stock, Table};

/// These two bound the memory: 32 MB of queue, 19 MB of keys and 52 MB of tables, and half as much
/// again while one of them grows.
const MOST_ENDINGS: u32 = 1 << 20;
const MOST_TURNS: usize = 1 << 17;

/// Priority gained with each turn, so that a promising line is followed to its end.
const TURN_BONUS: i32 = LOG_ODDS_UNIT / 14;
const HASTY_TURN_BONUS: i32 = LOG_ODDS_UNIT / 3;

/// The range of the noise that sends a repeated search down other lines.
const NOISE: usize = LOG_ODDS_UNIT as usize / 2;

/// The settings of one search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub(crate) holds: Holds,
    /// How many turn endings it may look at.
    pub(crate) endings: u32,
    /// 0 for no noise.
    pub(crate) noise_seed: u64,
}

impl Style {
    /// A longer search along other lines.
    pub(crate) fn retried(self) -> Self {
        let endings = (2 * self.endings).min(MOST_ENDINGS);
        Self { endings, noise_seed: self.noise_seed + 1, ..self }
    }

    /// Every other retry is hasty. A deal that looks worse with each row would otherwise keep the
    /// search among the early rows for good.
    fn turn_bonus(self) -> i32 {
        if self.noise_seed % 2 == 1 { HASTY_TURN_BONUS } else { TURN_BONUS }
    }

    fn noise(self, key: u64) -> i32 {
        let range = if self.noise_seed == 0 { 0 } else { NOISE };
        SplitMix64::new(key.wrapping_add(self.noise_seed)).below(range) as i32
    }
}

/// A way to end an earlier turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    priority: i32,
    /// Of the position after `next`. It breaks ties by position, not by order of arrival.
    key: u64,
    /// The index of the turn that it ends.
    turn: u32,
    left: Pieces,
}

/// A winning line, if one turns up within the style's limit and the meter's.
pub(crate) fn find_win(
    start: &Table,
    stock: &Stock,
    style: Style,
    meter: &mut Meter,
) -> Option<Vec<Step>> {
    // A clash of 64-bit keys could only hide a win, and this search proves nothing.
    let mut seen = HashSet::with_hasher(FxBuildHasher);
    let mut queue = BinaryHeap::new();
    let mut turns = vec![(*start, None)];
    let mut endings = 0;
    while endings < style.endings && turns.len() < MOST_TURNS && !meter.is_spent() {
        let turn = turns.len() - 1;
        let won = find_ending(&turns[turn].0, style.holds, meter, |ending, _, meter| {
            if ending.is_won() {
                return ControlFlow::Break(Some(()));
            }
            endings += 1;
            if endings == style.endings || (ending.has_next() && meter.tick().is_err()) {
                return ControlFlow::Break(None);
            }
            if ending.has_next() {
                let after = ending.after_next(stock);
                let key = after.key() as u64;
                if seen.insert(key) {
                    let priority = priority(ending, &after, style.turn_bonus()) + style.noise(key);
                    queue.push(Candidate { priority, key, turn: turn as u32, left: ending.left() });
                }
            }
            ControlFlow::Continue(())
        });
        if won.is_some() {
            return Some(winning_line(&turns, style.holds));
        }
        let mut best = std::iter::from_fn(|| queue.pop()).map(|candidate: Candidate| {
            let mut table = turns[candidate.turn as usize].0;
            (table.left() - candidate.left).iter().for_each(|bit| table.play(bit));
            table.next(stock);
            (table, Some(candidate))
        });
        let chosen = best.find(|(table, _)| !is_doomed(table))?;
        turns.push(chosen);
    }
    None
}

fn priority(ending: &Table, after: &Table, turn_bonus: i32) -> i32 {
    let turns_done = match after.stage() {
        Stage::Deal => (PACK_SIZE - after.undealt()) / COLUMNS,
        Stage::Tour => 8 + after.open_column().unwrap_or(0),
        Stage::Dissolve | Stage::Shuffled => 8 + 2 * COLUMNS - after.columns().len(),
    };
    let judged = if ending.stage() == Stage::Deal { ending } else { after };
    rank(judged) + turn_bonus * turns_done as i32
}

/// The line to the last of `turns`, and on through that turn to the win.
fn winning_line(turns: &[(Table, Option<Candidate>)], holds: Holds) -> Vec<Step> {
    let mut backwards = Vec::new();
    let (mut turn, mut left) = (turns.len() - 1, Pieces::NONE);
    loop {
        let (table, origin) = &turns[turn];
        backwards.extend(plays_to(table, holds, left).into_iter().rev().map(Step::Play));
        let Some(origin) = origin else { return backwards.into_iter().rev().collect() };
        backwards.push(Step::Next);
        (turn, left) = (origin.turn as usize, origin.left);
    }
}
