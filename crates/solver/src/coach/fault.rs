//! Whether a step cost enough to speak of, and why.

use std::cmp::Reverse;

use super::knob;
use super::person::Person;
use super::weighing::{Rival, fresh_gain, race};
use crate::budget::Stop;
use crate::choiceless::takes_no_choice;
use crate::contrast::{Contrast, Pair, heir_in, rivals};
use crate::step::Step;
use crate::table::{Bit, Stock, Table};

/// In hundredths of a ray, the least that a step must cost the coach's own people to earn a tip,
/// and to stop a game.
const WORTH_A_TIP: i32 = 56;
const WORTH_A_STOP: i32 = 100;

/// The people who are watched to see which card a wait is for.
const WATCHED: u32 = 48;

/// Two steps from one table, and how many hundredths of a ray lie between them.
#[derive(Clone, Copy)]
pub(super) struct Fault {
    pub(super) worse: Step,
    pub(super) better: Step,
    pub(super) cost: i32,
}

impl Fault {
    pub(super) fn between(table: &Table, worse: Step, better: Step) -> Option<Self> {
        let cost = fresh_gain(&table.after(better), &table.after(worse));
        (cost >= WORTH_A_TIP).then_some(Self { worse, better, cost })
    }

    /// The rivals of a step, the best first: none unless it was a choice made in full sight.
    pub(super) fn rivals(table: &Table, played: Step, stop: Stop) -> Option<Vec<Rival>> {
        let is_plain = played.card().is_some_and(|card| if knob("ALL", 0) == 1 { table.outward().contains(card) } else { knob("ALL", 0) == 0 && takes_no_choice(table, card) });
        if is_plain || table.undealt() > 0 {
            return Some(Vec::new());
        }
        race(table, played, WORTH_A_TIP, stop)
    }

    pub(super) fn of(table: &Table, played: Step, rivals: &[Rival]) -> Option<Self> {
        let best = rivals.first().filter(|best| best.gain() >= WORTH_A_TIP)?;
        Self::between(table, played, best.step)
    }

    pub(super) fn costly(table: &Table, played: Step, stop: Stop) -> Option<Self> {
        let fault = Self::of(table, played, &Self::rivals(table, played, stop)?);
        fault.filter(|it| it.cost >= knob("STOP", WORTH_A_STOP))
    }

    /// In tenths of a ray. A tenth part is taken off, since advice helps other people less than
    /// those whom it was chosen for.
    pub(super) fn gain(self) -> u8 {
        (self.cost * 9 / 100) as u8
    }

    pub(super) fn contrast(self, table: &Table) -> Option<Contrast> {
        let mut heirs = self.heirs(table).into_iter().map(Some).chain([None]);
        heirs.find_map(|heir| Pair::new(table, self.worse, self.better, heir).contrast())
    }

    /// The cards that take the worse card's place when people gain by the better step, the most
    /// gainful first. So a reason for waiting names a card that people do go on to play.
    fn heirs(self, table: &Table) -> Vec<Bit> {
        let (better, worse) = (table.after(self.better), table.after(self.worse));
        let mut gains = [0; Bit::LIMIT];
        for person in (0..WATCHED).map(Person) {
            let mut line = vec![self.better];
            let rays = person.play(&better, Stock::OUT, |step| line.push(step));
            if let Some(heir) = heir_in(&line, table, self.worse) {
                gains[heir.index()] += i32::from(rays) - i32::from(person.rays(&worse, Stock::OUT));
            }
        }
        let mut heirs: Vec<_> = rivals(table, self.worse).iter().collect();
        heirs.retain(|heir| gains[heir.index()] > 0);
        heirs.sort_by_key(|heir| Reverse(gains[heir.index()]));
        heirs
    }
}
