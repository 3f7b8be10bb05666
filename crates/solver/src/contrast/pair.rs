//! The two steps to tell apart, and the order in which reasons are tried.

use super::{Contrast, Evidence, FURTHEST};
use crate::step::Step;
use crate::table::{Bit, Pass, Pieces, Table};

/// A lead of fewer cards is the last thing to speak of.
const CLEAR_LEAD: usize = 2;

/// Two different steps that a table with the stock out allows.
pub(crate) struct Pair<'a> {
    pub(super) table: &'a Table,
    pub(super) worse: Step,
    pub(super) better: Step,
    pub(super) line: &'a [Step],
    /// The card that takes the worse card's place, at once or later.
    pub(super) heir: Option<Bit>,
}

impl<'a> Pair<'a> {
    /// `line` starts with the better step, and goes on as good play does.
    pub(crate) fn new(table: &'a Table, worse: Step, line: &'a [Step]) -> Self {
        let heir = heir_in(line, table, worse);
        Self { table, worse, better: line[0], line, heir }
    }

    /// The search comes last, since a player can't see what it proves.
    pub(crate) fn contrast(&self) -> Option<Contrast> {
        self.visible_contrast().or_else(|| self.strands().map(|it| self.shown_by(it)))
    }

    /// A reason that takes no search. Those that most often go with the better step are tried first,
    /// and of two such the one that looks less far ahead.
    pub(crate) fn visible_contrast(&self) -> Option<Contrast> {
        let visible = || match (self.worse, self.heir) {
            (Step::Next, _) => self.hasty().or_else(|| self.about_reach()),
            (_, None) => self.about_reach(),
            _ if self.starts().is_some() => self.about_starts(),
            _ => self.about_twins(),
        };
        self.stuck().or_else(visible).map(|it| self.shown_by(it))
    }

    fn shown_by(&self, (kind, better, worse): Evidence) -> Contrast {
        Contrast {
            kind,
            waits: self.waits(),
            better_card: self.better_card().map(Bit::piece),
            worse_card: self.worse.card().map(Bit::piece),
            better: better.into_iter().map(Bit::piece).collect(),
            worse: worse.into_iter().map(Bit::piece).collect(),
        }
    }

    fn about_starts(&self) -> Option<Evidence> {
        self.chain(0..=1, CLEAR_LEAD)
            .or_else(|| self.frees(0..=0, CLEAR_LEAD))
            .or_else(|| self.chain(2..=FURTHEST, CLEAR_LEAD))
            .or_else(|| self.blocks())
            .or_else(|| self.middle())
            .or_else(|| self.uncovers())
            .or_else(|| self.frees(1..=FURTHEST, CLEAR_LEAD))
            .or_else(|| self.chain(0..=FURTHEST, 1))
            .or_else(|| self.about_reach())
    }

    fn about_twins(&self) -> Option<Evidence> {
        self.frees(0..=0, CLEAR_LEAD).or_else(|| self.uncovers()).or_else(|| self.about_reach())
    }

    /// One card that makes the difference says more than the many that follow from it.
    fn about_reach(&self) -> Option<Evidence> {
        self.reaches(0..=FURTHEST).or_else(|| self.frees(0..=FURTHEST, 1))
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
