//! Three searches and the schedule that combines them.
//!
//! `playout` and `best_first` take shortcuts, so they can only find wins. `exhaustive` alone proves
//! that there is none.

pub(crate) mod best_first;
mod doom;
pub(crate) mod exhaustive;
pub(crate) mod playout;
mod refuted;
#[cfg(test)]
mod tests;
pub(crate) mod turn;

use best_first::Style;
use exhaustive::Prover;
use luchi_rules::Stage;
use turn::Holds;

use crate::budget::Meter;
use crate::step::Step;
use crate::table::{Stock, Table};

/// Random games tried before any search. They win most `classic` deals in microseconds.
const PLAYOUTS: u32 = 24;

/// The turn endings that the first best-first search may look at. Each round doubles it.
const FIRST_ROUND: u32 = 1 << 14;

/// Before dissolving starts a proof seldom ends, so it gets a smaller share of each round.
const EARLY_PROOF_SHARE: u64 = 1;
const LATE_PROOF_SHARE: u64 = 16;

/// What a search found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Win(Vec<Step>),
    /// Proved, leaving any shuffle aside.
    NoWin,
    Unknown,
}

/// Searches until there is an answer or the meter is spent.
pub(crate) fn decide(table: &Table, stock: &Stock, meter: &mut Meter) -> Finding {
    if table.is_won() {
        return Finding::Win(Vec::new());
    }
    if let Some(line) = playout::find_win(table, stock, PLAYOUTS, meter) {
        return Finding::Win(line);
    }
    let share = if table.stage() < Stage::Dissolve { EARLY_PROOF_SHARE } else { LATE_PROOF_SHARE };
    let mut prover = Prover::new(stock);
    let mut style = Style { holds: Holds::Few, endings: FIRST_ROUND, noise_seed: 0 };
    while !meter.is_spent() {
        if let Some(line) = best_first::find_win(table, stock, style, meter) {
            return Finding::Win(line);
        }
        // The prover starts each round from the top, so its allowance must keep growing.
        let allowance = (share * u64::from(style.endings)).max(share * meter.used() / 32);
        match meter.within(allowance, |meter| prover.decide(table, meter)) {
            Finding::Unknown => style = style.retried(),
            answer => return answer,
        }
    }
    Finding::Unknown
}
