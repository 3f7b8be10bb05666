//! What a player can read off the table about one card, without trying anything.

use crate::table::{Bit, Pass, Pieces, Table};

/// The seven's index among the ranks.
const MIDDLE: usize = 6;

/// How many ranks it is from the seven.
pub(crate) fn from_middle(card: Bit) -> usize {
    card.rank().abs_diff(MIDDLE)
}

/// From 5 to 9.
pub(crate) fn is_middle(card: Bit) -> bool {
    from_middle(card) <= 2
}

/// Covered, in a column to the right of the open one.
pub(super) fn lies_ahead(table: &Table, card: Bit) -> bool {
    table.open_column().is_some_and(|open| table.line_of(card) > open)
        && !(table.available() | table.in_rows()).contains(card)
}

/// How many of its suit go at once if this playable card does.
pub(super) fn run(table: &Table, card: Bit) -> usize {
    following(table, card, Pieces::one(card).whole_suits())
}

/// The same, with the cards of other suits that it frees.
pub(super) fn freed(table: &Table, card: Bit) -> usize {
    following(table, card, table.left() - (table.playable() - Pieces::one(card).whole_suits()))
}

fn following(table: &Table, card: Bit, among: Pieces) -> usize {
    let mut table = *table;
    let next = |&played: &Bit| {
        table.play(played);
        (table.playable() & among).first()
    };
    std::iter::successors(Some(card), next).count()
}

/// How many of a met suit go in one sweep of the columns if it starts from this card: the ranks on
/// each side of it, for as long as each is uncovered or lies no further left than the last.
pub(super) fn chain(table: &Table, start: Bit) -> usize {
    let suit = Pieces::one(start).whole_suits() & table.dealt();
    let first_column = if lies_ahead(table, start) {
        table.line_of(start)
    } else {
        table.open_column().unwrap_or(0)
    };
    let side = |ranks: &mut dyn Iterator<Item = usize>| {
        let mut column = first_column;
        let follows = |rank| {
            let card = (suit & Pieces::of_rank(rank)).first()?;
            if table.in_rows().contains(card) {
                return table.available().contains(card).then_some(());
            }
            if table.cover(card) > 0 {
                column = Some(table.line_of(card)).filter(|&line| line >= column)?;
            }
            Some(())
        };
        ranks.map_while(follows).count()
    };
    1 + side(&mut (start.rank() + 1..13)) + side(&mut (0..start.rank()).rev())
}

/// Roughly how many cards must go before the one that playing this card uncovers. Uncovering nothing
/// counts as middling: it is better than baring a card that will lie in the way.
pub(super) fn uncovered_wait(table: &Table, card: Bit) -> usize {
    let Some(under) = table.cards_under(card).next().filter(|_| table.cover(card) == 0) else {
        return 3;
    };
    let from_middle = from_middle(under);
    match table.pass(under.suit()) {
        Pass::Met => from_middle,
        Pass::Inward { .. } if !table.left().pairs().contains(under) => from_middle + MIDDLE + 1,
        _ => {
            let wanted = table.wanted() & Pieces::one(under).whole_suits();
            wanted.iter().map(|it| it.rank().abs_diff(under.rank())).min().unwrap_or(0)
        }
    }
}
