//! Random games: the cheapest way to win an easy position.

use luchi_rules::SplitMix64;

use crate::budget::Meter;
use crate::step::Step;
use crate::table::{Stock, Table};

/// Plays up to `games` games, each time a random playable card and `next` only when there is none.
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
            let playable = table.playable();
            if let Some(bit) = playable.iter().nth(random.below(playable.len())) {
                table.play(bit);
                line.push(Step::Play(bit));
            } else if table.has_next() {
                table.next(stock);
                line.push(Step::Next);
            } else {
                break;
            }
            if table.is_won() {
                return Some(line);
            }
        }
    }
    None
}
