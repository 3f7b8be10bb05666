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

use crate::table::{Pass, Pieces, Table, with_twins};

/// If true, the position can't be won without a shuffle. If false, nothing is known.
pub(super) fn is_doomed(table: &Table) -> bool {
    if table.stage() < Stage::Dissolve {
        return false;
    }
    let last_column = table.columns().last().filter(|_| table.open_column().is_none());
    let rows = || table.rows().iter().chain(last_column).filter(|&row| table.height(row) > 2);
    let mut covered =
        rows().fold(Pieces::NONE, |all, row| all | table.cards(row).skip(2).collect());
    while !covered.is_empty() {
        let free = table.left() - covered;
        let leaving = Pieces::from_suits(|suit| can_leave(table.pass(suit), free.suit(suit)));
        let before = covered;
        for row in rows() {
            let mut staying = 0;
            for bit in table.cards(row) {
                covered -= Pieces::one(bit);
                staying += usize::from(!leaving.contains(bit));
                if staying == 2 {
                    break;
                }
            }
        }
        if covered == before {
            return true;
        }
    }
    false
}

/// The cards of one suit that the foundations come to want if only the `free` ones can be played.
fn can_leave(pass: Pass, free: u32) -> u32 {
    const EVERY_CARD: u32 = u32::MAX;
    let free = with_twins(free);
    let in_this_pass = match pass {
        Pass::Inward { pairs } if pairs & !free != 0 => pairs,
        Pass::Inward { .. } | Pass::Met => return EVERY_CARD,
        Pass::Outward { gone } => !gone,
    };
    let mut wanted = pass.wanted();
    loop {
        let played = wanted & free;
        let more = wanted | (played << 2 | played >> 2) & in_this_pass;
        if more == wanted {
            return wanted;
        }
        wanted = more;
    }
}
