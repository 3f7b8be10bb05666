//! Reasons found by playing plainly on after each step.

use std::ops::RangeInclusive;

use super::{Difference, Evidence, Pair};
use crate::choiceless::choiceless_card;
use crate::step::Step;
use crate::table::{Bit, Pieces};

impl Pair<'_> {
    /// More of a met suit follow the better start, by `lead` at least, within the fewest of `rays`.
    pub(super) fn chain(&self, rays: RangeInclusive<u8>, lead: usize) -> Option<Evidence> {
        let (start, _) = self.starts()?;
        let followers = |gone: Vec<Bit>| -> Vec<_> {
            gone.into_iter().filter(|card| card.suit() == start.suit()).skip(1).collect()
        };
        rays.into_iter().find_map(|rays| {
            let [better, worse] = self.futures(rays)?.map(followers);
            let leads = better.len() >= worse.len() + lead;
            leads.then_some((Difference::Chain { rays }, better, worse))
        })
    }

    /// The same for cards of every suit.
    pub(super) fn frees(&self, rays: RangeInclusive<u8>, lead: usize) -> Option<Evidence> {
        let only = |these: &[Bit], others: &[Bit]| -> Vec<_> {
            these.iter().copied().filter(|card| !others.contains(card)).collect()
        };
        rays.into_iter().find_map(|rays| {
            let [better, worse] = self.futures(rays)?;
            let leads = better.len() >= worse.len() + lead;
            leads.then(|| (Difference::Frees { rays }, only(&better, &worse), only(&worse, &better)))
        })
    }

    /// The cards that go after the better step and after the worse. `None` if a step itself costs
    /// more than these rays, or the card waited for doesn't come.
    fn futures(&self, rays: u8) -> Option<[Vec<Bit>; 2]> {
        let least = self.table.rays().checked_sub(rays)?;
        let held = self.worse.card().filter(|_| self.waits());
        let better = self.play_plainly(self.better, held, least)?;
        let has_come = self.heir.is_none_or(|heir| better.contains(&heir));
        has_come.then_some([better, self.play_plainly(self.worse, None, least)?])
    }

    fn play_plainly(&self, first: Step, mut held: Option<Bit>, least: u8) -> Option<Vec<Bit>> {
        let release = self.heir.map_or(Step::Next, Step::Play);
        let (mut table, mut step, mut gone) = (*self.table, Some(first), Vec::new());
        while let Some(taken) = step {
            table = table.after(taken);
            gone.extend(taken.card());
            held = held.filter(|_| taken != release);
            let free = table.playable() - held.map_or(Pieces::NONE, Pieces::one);
            let awaited = held.and(self.heir).filter(|&heir| free.contains(heir));
            let card = awaited.or_else(|| choiceless_card(&table, free));
            step = card.map(Step::Play).or(table.has_next_keeping(least).then_some(Step::Next));
        }
        (table.rays() >= least).then_some(gone)
    }
}
