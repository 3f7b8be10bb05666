//! Cheap proofs that a position is lost, or can't be won soon enough.
//!
//! Both play an easier game. During a suit's inward pass both twins leave when either could; once
//! its piles can meet, every card of the suit fits for good; and a dissolved column's cards cover
//! nothing, but become available for good. Nothing played there ever hinders another play, so
//! playing all that can be played is best, and so is dissolving only when stuck. By induction over a
//! real game, each card that it plays can be played there too, with no more columns dissolved. So a
//! card that stays covered there can't be played at all.
//!
//! Where no column opens while dissolving, the last column counts as a row: it can only become one,
//! whole and in order, and until then it offers less than a row does.

use luchi_rules::Stage;

use crate::table::{Pieces, Table};

/// If true, the position can't be won without a shuffle. If false, nothing is known.
pub(super) fn is_doomed(table: &Table) -> bool {
    if table.stage() < Stage::Dissolve {
        return false;
    }
    let window = table.in_rows() & table.available();
    let mut game = EasierGame { table, window, covered: table.in_rows() - window };
    if let Some(column) = table.columns().last().filter(|_| table.open_column().is_none()) {
        game.window |= table.cards(column).take(2).collect();
        game.covered |= table.cards(column).skip(2).collect();
    }
    !game.uncovers_all()
}

/// If true, there is no win with this many rays, which must still be lit.
pub(super) fn is_hopeless(table: &Table, least_rays: u8) -> bool {
    is_doomed(table) || table.spare_rays(least_rays).is_some_and(|spare| is_too_late(table, spare))
}

/// If true, every win dissolves more than `spare` further columns. If false, nothing is known.
fn is_too_late(table: &Table, mut spare: usize) -> bool {
    if table.stage() < Stage::Dissolve {
        return false;
    }
    let window = table.available();
    let mut game = EasierGame { table, window, covered: table.left() - window };
    let opens = table.open_column().is_some();
    for column in table.columns().iter() {
        let cards: Pieces = table.cards(column).collect();
        if opens {
            game.lay_open(cards);
        }
        if game.uncovers_all() {
            return false;
        }
        if !(cards & (game.window | game.covered)).is_empty() {
            let Some(fewer) = spare.checked_sub(1) else { return true };
            spare = fewer;
            game.lay_open(cards);
        }
    }
    false
}

struct EasierGame<'a> {
    table: &'a Table,
    /// The available cards that are yet to leave.
    window: Pieces,
    covered: Pieces,
}

impl EasierGame<'_> {
    fn lay_open(&mut self, cards: Pieces) {
        self.window |= self.covered & cards;
        self.covered -= cards;
    }

    /// Plays on until no card is covered, or none can leave.
    fn uncovers_all(&mut self) -> bool {
        let Self { table, window, covered } = self;
        let this_pass = table.left().pairs() | table.outward();
        while !covered.is_empty() {
            let leaving = can_leave(table, this_pass, table.left() - *covered);
            if (*window & leaving).is_empty() {
                return false;
            }
            // Each card that leaves the end of a line brings one more within reach.
            while let Some(bit) = (*window & leaving).first() {
                let uncovered = table.cards_under(bit).find(|&under| covered.contains(under));
                let uncovered = uncovered.map_or(Pieces::NONE, Pieces::one);
                *window = (*window - Pieces::one(bit)) | uncovered;
                *covered -= uncovered;
            }
        }
        true
    }
}

/// The cards that can leave if only the `free` ones are played. `this_pass` are those that a suit
/// must go through before its piles meet, or before it is complete.
fn can_leave(table: &Table, this_pass: Pieces, free: Pieces) -> Pieces {
    let free = free.with_twins();
    let never_meeting = (table.outward() | (this_pass - free)).whole_suits();
    (free - never_meeting) | (free & this_pass).runs_from(table.wanted())
}
