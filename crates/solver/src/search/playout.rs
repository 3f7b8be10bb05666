//! Random games: the cheapest way to win an easy position.

use luchi_rules::SplitMix64;

use crate::budget::Meter;
use crate::step::Step;
use crate::table::{Stock, Table};

/// Plays up to `games` games of random steps.
pub(crate) fn find_win(
    start: &Table,
    stock: &Stock,
    games: u32,
    meter: &mut Meter,
) -> Option<Vec<Step>> {
    let mut random = SplitMix64::new(0);
    let mut line = Vec::new();
    for _ in 0..games {
        let mut table = *start;
        line.clear();
        loop {
            meter.tick().ok()?;
            let Some(step) = random_step(&table, &mut random) else { break };
            table.take(step, stock);
            line.push(step);
            if table.is_won() {
                return Some(line);
            }
        }
    }
    None
}

/// A random playable card, or else `next` if it is legal.
pub(crate) fn random_step(table: &Table, random: &mut SplitMix64) -> Option<Step> {
    let playable = table.playable();
    let card = playable.iter().nth(random.below(playable.len()));
    card.map(Step::Play).or_else(|| table.has_next().then_some(Step::Next))
}
