//! Reasons read off a line. While cards are undealt, the line must stop at its first `next`.

use luchi_rules::Stage;

use super::{Idea, Why};
use crate::step::Step;
use crate::table::{Bit, Pass, Pieces, Stock, Table};

/// A shorter run is no reason by itself.
const SHORTEST_RUN: usize = 3;

/// Why the line begins as it does, if there is something short to say.
pub(crate) fn explain(table: &Table, line: &[Step]) -> Option<Why> {
    let (&step, rest) = line.split_first()?;
    let Step::Play(bit) = step else {
        let holding = table.playable().iter().find_map(|held| explain_holding(table, line, held));
        let has_stock = table.stage() == Stage::Deal;
        let after = (!has_stock).then(|| table.after_next(Stock::OUT))?;
        return holding.or_else(|| reached(table, &after, rest));
    };
    let run = run_from(table, bit, rest);
    let long_run = (run.len() >= SHORTEST_RUN).then(|| Idea::Run.shown_by(run));
    long_run
        .or_else(|| chance_spent(table, bit, line))
        .or_else(|| cleared(table, line))
        .or_else(|| reached(table, &table.after_play(bit), rest))
        .or_else(|| last_chance(table, bit))
}

/// Why the line leaves a playable card where it is, if that is for a better card of its suit.
pub(crate) fn explain_holding(table: &Table, line: &[Step], held: Bit) -> Option<Why> {
    let is_met = table.pass(held.suit()) == Pass::Met;
    let is_rival = |bit: Bit| bit.suit() == held.suit() && (is_met || bit.rank() == held.rank());
    let (index, rival) = line.iter().enumerate().find_map(|(index, &step)| match step {
        Step::Play(bit) if is_rival(bit) => Some((index, bit)),
        _ => None,
    })?;
    if table.available().contains(rival) {
        return None;
    } else if !is_met {
        return Some(Idea::WaitsForTwin.shown_by([rival, held]));
    }
    let mut then = *table;
    line[..index].iter().for_each(|&step| then.take(step, Stock::OUT));
    let lies_in = |it: &Table, column| it.line_of(rival) == column && !it.in_rows().contains(rival);
    let column = then.open_column().filter(|&it| lies_in(table, it) && lies_in(&then, it));
    let column = column.filter(|&it| table.open_column() != Some(it));
    Some(Idea::KeepsMet(column).shown_by(run_from(&then, rival, &line[index + 1..])))
}

/// The least that can be said against a play: the line doesn't make it in this turn.
pub(crate) fn explain_delay(line: &[Step], held: Bit) -> Option<Why> {
    turn_of(line).all(|bit| bit != held).then(|| Idea::Delays.shown_by([held]))
}

/// The plays up to the first `next`.
fn turn_of(line: &[Step]) -> impl Iterator<Item = Bit> {
    line.iter().map_while(|&step| if let Step::Play(bit) = step { Some(bit) } else { None })
}

/// A playable card, and those of its suit that this turn plays and that need no other card's help.
fn run_from(table: &Table, first: Bit, line: &[Step]) -> Vec<Bit> {
    let of_suit: Pieces = turn_of(line).filter(|bit| bit.suit() == first.suit()).collect();
    let mut table = *table;
    let following = |&played: &Bit| {
        table.play(played);
        let fitting = table.playable() & of_suit;
        // A run reads best in one direction for as long as it lasts.
        fitting.iter().min_by_key(|bit| bit.rank().abs_diff(played.rank()))
    };
    std::iter::successors(Some(first), following).collect()
}

fn chance_spent(table: &Table, first: Bit, line: &[Step]) -> Option<Why> {
    let plays = line.split(|&step| step == Step::Next).take(2).flat_map(turn_of);
    let of_suit: Vec<_> = plays.filter(|bit| bit.suit() == first.suit()).collect();
    let is_met = table.pass(first.suit()) == Pass::Met;
    let is_promised = table.stage() != Stage::Deal && of_suit.len() >= SHORTEST_RUN;
    (is_met && is_promised).then(|| Idea::SpendsChance.shown_by(of_suit))
}

fn reached(before: &Table, after: &Table, line: &[Step]) -> Option<Why> {
    let freed = after.playable() - before.available();
    let runs = turn_of(line).filter(|&bit| freed.contains(bit)).map(|it| run_from(after, it, line));
    runs.max_by_key(Vec::len).map(|run| Idea::Reaches.shown_by(run))
}

fn cleared(table: &Table, line: &[Step]) -> Option<Why> {
    let column = table.open_column().filter(|_| table.stage() == Stage::Dissolve)?;
    let unplayed = table.cards(column).collect::<Pieces>() - turn_of(line).collect();
    unplayed.is_empty().then(|| Idea::Clears(column).shown_by(table.cards(column)))
}

fn last_chance(table: &Table, bit: Bit) -> Option<Why> {
    (table.stage() == Stage::Tour && table.cover(bit) > 0).then(|| Idea::LastChance.shown_by([bit]))
}
