//! The two steps to tell apart, and the order in which reasons are tried.

use super::{Contrast, Evidence};
use crate::step::Step;
use crate::table::{Bit, Pass, Pieces, Table};

/// Two different steps that a table with the stock out allows.
pub(crate) struct Pair<'a> {
    pub(super) table: &'a Table,
    pub(super) worse: Step,
    pub(super) better: Step,
    /// The card that takes the worse card's place, at once or later.
    pub(super) heir: Option<Bit>,
}

impl<'a> Pair<'a> {
    /// `heir` is the card that takes the worse card's place in the play after the better step.
    pub(crate) fn new(table: &'a Table, worse: Step, better: Step, heir: Option<Bit>) -> Self {
        let at_once = better.card().filter(|&card| rivals(table, worse).contains(card));
        Self { table, worse, better, heir: at_once.or(heir) }
    }

    /// The most telling reason that is true: a proof, then a clear lead in cards played soon, then
    /// what can be seen at a glance, and last a lead of one card.
    pub(crate) fn contrast(&self) -> Option<Contrast> {
        let (kind, better, worse): Evidence = None
            .or_else(|| self.stuck())
            .or_else(|| self.missed())
            .or_else(|| self.chain(0..=1, 2))
            .or_else(|| self.frees(0..=0, 2))
            .or_else(|| self.chain(2..=3, 2))
            .or_else(|| self.middle())
            .or_else(|| self.frees(1..=1, 2))
            .or_else(|| self.buried())
            .or_else(|| self.empties())
            .or_else(|| self.uncovers())
            .or_else(|| self.frees(2..=3, 2))
            .or_else(|| self.chain(0..=3, 1))
            .or_else(|| self.frees(0..=3, 1))?;
        Some(Contrast {
            kind,
            waits: self.waits(),
            better_card: self.better_card().map(Bit::piece),
            worse_card: self.worse.card().map(Bit::piece),
            better: better.into_iter().map(Bit::piece).collect(),
            worse: worse.into_iter().map(Bit::piece).collect(),
        })
    }

    pub(super) fn waits(&self) -> bool {
        self.worse != Step::Next && self.heir.map(Step::Play) != Some(self.better)
    }

    pub(super) fn better_card(&self) -> Option<Bit> {
        if self.waits() { self.heir } else { self.better.card() }
    }

    /// The better card and the worse, if they want one place.
    pub(super) fn rival_cards(&self) -> Option<(Bit, Bit)> {
        self.heir.zip(self.worse.card())
    }

    /// The same, if the place is a met suit's start.
    pub(super) fn starts(&self) -> Option<(Bit, Bit)> {
        self.rival_cards().filter(|(card, _)| self.table.pass(card.suit()) == Pass::Met)
    }
}

/// The other cards that could have this step's place on the foundations, within reach or not.
pub(crate) fn rivals(table: &Table, step: Step) -> Pieces {
    let Step::Play(card) = step else { return Pieces::NONE };
    let own = Pieces::one(card);
    let is_met = table.pass(card.suit()) == Pass::Met;
    (if is_met { own.whole_suits() } else { own.with_twins() } & table.left()) - own
}

/// The rival that a line plays in the place of this step's card.
pub(crate) fn heir_in(line: &[Step], table: &Table, step: Step) -> Option<Bit> {
    let rivals = rivals(table, step);
    let before = line.iter().take_while(|&&it| it != step);
    before.filter_map(|it| it.card()).find(|&card| rivals.contains(card))
}
