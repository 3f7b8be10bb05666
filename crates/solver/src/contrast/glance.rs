//! Reasons that can be read off the table, looking one step ahead at most.

use super::{Difference, Evidence, Pair};
use crate::habit::from_middle;
use crate::step::Step;
use crate::table::{Bit, Pass, Pieces, Table};
use crate::why::stuck_cards;

impl Pair<'_> {
    pub(super) fn stuck(&self) -> Option<Evidence> {
        let cards = stuck_cards(&self.table.after(self.worse))?;
        let is_avoided = stuck_cards(&self.table.after(self.better)).is_none();
        is_avoided.then(|| (Difference::Stuck, Vec::new(), cards.to_vec()))
    }

    pub(super) fn missed(&self) -> Option<Evidence> {
        let card = self.better.card().filter(|_| self.worse == Step::Next)?;
        let after = self.table.after(Step::Next);
        let is_missed = !after.available().contains(card);
        is_missed.then(|| (Difference::Missed, Vec::new(), lying_on(&after, card)))
    }

    pub(super) fn middle(&self) -> Option<Evidence> {
        let (better, worse) = self.starts()?;
        let needed = |start: Bit| {
            let suit = Pieces::one(start).whole_suits() & self.table.left();
            suit.iter().filter(|card| card.rank().abs_diff(start.rank()) == 1).collect()
        };
        let is_nearer = from_middle(better) + 2 <= from_middle(worse);
        is_nearer.then(|| (Difference::Middle, needed(better), needed(worse)))
    }

    pub(super) fn buried(&self) -> Option<Evidence> {
        let (better, worse) = self.rival_cards()?;
        let [better, worse] = [better, worse].map(|card| lying_on(self.table, card));
        (better.len() > worse.len()).then_some((Difference::Buried, better, worse))
    }

    pub(super) fn empties(&self) -> Option<Evidence> {
        let (better, worse) = self.rival_cards()?;
        let company = |card| {
            let others = self.table.cards(self.table.line_of(card)).filter(|&it| it != card);
            others.collect::<Vec<_>>()
        };
        let is_last = |card| !self.table.in_rows().contains(card) && company(card).is_empty();
        let empties = is_last(better) && !is_last(worse);
        empties.then(|| (Difference::Empties, Vec::new(), company(worse)))
    }

    pub(super) fn uncovers(&self) -> Option<Evidence> {
        let (better, worse) = self.rival_cards().filter(|_| !self.waits())?;
        let uncovered = |card| {
            let after = self.table.after_play(card);
            // A column that opens shows many cards, and none of them lay under this one.
            let under: Pieces = self.table.cards_under(card).collect();
            let shown = ((after.available() - self.table.available()) & under).first()?;
            Some((shown, cards_before(&after, shown)))
        };
        let ((shown, wait), other) = (uncovered(better)?, uncovered(worse));
        let is_sooner = other.is_none_or(|(_, longer)| wait < longer);
        let other = other.iter().map(|&(card, _)| card).collect();
        is_sooner.then(|| (Difference::Uncovers, vec![shown], other))
    }
}

fn lying_on(table: &Table, card: Bit) -> Vec<Bit> {
    table.cards(table.line_of(card)).take_while(|&other| other != card).collect()
}

/// The fewest cards of its suit that must be played before this one fits.
fn cards_before(table: &Table, card: Bit) -> usize {
    let suit = Pieces::one(card).whole_suits();
    let pairs = table.left().pairs() & suit;
    if matches!(table.pass(card.suit()), Pass::Inward { .. }) && !pairs.contains(card) {
        return pairs.len() / 2;
    }
    let wanted = (table.wanted() & suit).iter();
    wanted.map(|it| it.rank().abs_diff(card.rank())).min().unwrap_or(0)
}
