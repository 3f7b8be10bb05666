//! A cheap proof of loss: some card can never be got out of its extra row.
//!
//! The test plays an easier game. Every card in a column is available for good; during a suit's
//! inward pass both twins leave when either could; and once its piles can meet, every card of the
//! suit fits for good. Nothing played there ever hinders another play, so playing all that can be
//! played is best. By induction over a real game, each card that it plays can be played there too.
//! So a card that stays covered there can't be played at all.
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
    let mut window = table.in_rows() & table.available();
    let mut covered = table.in_rows() - window;
    if let Some(column) = table.columns().last().filter(|_| table.open_column().is_none()) {
        window |= table.cards(column).take(2).collect();
        covered |= table.cards(column).skip(2).collect();
    }
    let this_pass = table.left().pairs() | table.outward();
    while !covered.is_empty() {
        let leaving = can_leave(table, this_pass, table.left() - covered);
        if (window & leaving).is_empty() {
            return true;
        }
        // Each card that leaves the end of a row brings one more within reach.
        while let Some(bit) = (window & leaving).first() {
            let uncovered = table.cards_under(bit).find(|&under| covered.contains(under));
            let uncovered = uncovered.map_or(Pieces::NONE, Pieces::one);
            window = (window - Pieces::one(bit)) | uncovered;
            covered -= uncovered;
        }
    }
    false
}

/// The cards that can leave if only the `free` ones are played. `this_pass` are those that a suit
/// must go through before its piles meet, or before it is complete.
fn can_leave(table: &Table, this_pass: Pieces, free: Pieces) -> Pieces {
    let free = free.with_twins();
    let never_meeting = (table.outward() | (this_pass - free)).whole_suits();
    (free - never_meeting) | (free & this_pass).runs_from(table.wanted())
}
