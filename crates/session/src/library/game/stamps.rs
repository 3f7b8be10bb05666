//! The order in which things happened, whatever the clocks said.
//!
//! A *stamp* is the clock's milliseconds, raised above every stamp that the store holds, so a clock
//! that is put back reorders nothing. After a clock that ran far ahead, that alone would leave
//! stamps merely counting, and two devices' results in no order. So the next move starts a new
//! *era*, where stamps follow the clock again, and notes the fault for other devices to learn of.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::MOST_STAMP;
use crate::values::Moment;

/// 139 years. A stamp is its era times this, and the time within the era.
const ERA: u64 = 1 << 42;
const DAY: u64 = 24 * 60 * 60 * 1000;

/// No clock or file can push a new stamp past these, so there is room to count on.
const LAST_MILLIS: u64 = ERA - DAY;
const LAST_LEARNT: u64 = MOST_STAMP / 2;

/// The stamps from `first` to `last` ran ahead. They belong straight after the stamp `after`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ClockFault {
    after: u64,
    first: u64,
    last: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stamps {
    greatest: u64,
    /// Waits for the next move, so that it is noted in a game that is kept.
    fault: Option<ClockFault>,
}

impl Stamps {
    pub(crate) fn learn(&mut self, stamp: u64) {
        self.greatest = self.greatest.max(stamp);
    }

    /// The rank of a game that comes from elsewhere.
    pub(crate) fn rank(stamp: u64) -> u64 {
        stamp.min(LAST_LEARNT)
    }

    pub(crate) fn next(&mut self, moment: Moment) -> u64 {
        self.greatest = self.greatest.saturating_add(1).max(self.now(moment));
        self.greatest
    }

    /// Whether stamps have run ahead of a clock that looks right, and that isn't noted yet.
    pub(crate) fn has_new_fault(&self, moment: Moment) -> bool {
        self.fault.is_none() && self.is_ahead(moment)
    }

    pub(crate) fn note_fault(&mut self, known: &[u64], moment: Moment) {
        let known = known.iter().copied();
        let ahead = known.clone().filter(|&it| it > self.now(moment) + DAY);
        let first = ahead.fold(self.greatest, u64::min);
        let after = known.filter(|&it| it < first).fold(self.era_start(), u64::max);
        self.fault = Some(ClockFault { after, first, last: self.greatest });
    }

    pub(crate) fn start_era(&mut self, moment: Moment) -> Option<ClockFault> {
        let fault = self.fault.take().filter(|it| it.first >= self.era_start());
        let fault = ClockFault { last: self.greatest, ..fault.filter(|_| self.is_ahead(moment))? };
        self.greatest = self.era_start() + ERA;
        Some(fault)
    }

    fn is_ahead(&self, moment: Moment) -> bool {
        moment.day().is_some() && (self.now(moment) + DAY..LAST_LEARNT).contains(&self.greatest)
    }

    fn now(&self, moment: Moment) -> u64 {
        self.era_start() + moment.millis.min(LAST_MILLIS)
    }

    fn era_start(&self) -> u64 {
        Self::rank(self.greatest) / ERA * ERA
    }
}

/// By era: all that is known of its faults, as one.
pub(crate) struct TrueOrder(BTreeMap<u64, ClockFault>);

impl TrueOrder {
    pub(crate) fn of(faults: impl Iterator<Item = ClockFault>) -> Self {
        let mut eras = BTreeMap::new();
        for fault in faults {
            let ClockFault { after, first, last } = eras.entry(fault.first / ERA).or_insert(fault);
            (*after, *first) = (fault.after.min(*after), fault.first.min(*first));
            *last = fault.last.max(*last);
        }
        Self(eras)
    }

    /// What a device did after a fault, but before it knew of it, belongs in the next era.
    pub(crate) fn correct(&self, stamp: &mut u64) {
        while let Some(fault) = self.0.get(&(*stamp / ERA))
            && *stamp > fault.after
            && !(fault.first..=fault.last).contains(stamp)
        {
            *stamp += ERA;
        }
    }
}
