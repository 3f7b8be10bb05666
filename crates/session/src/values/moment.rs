use serde::Deserialize;

use super::Day;

/// What the outside world knows when an action is taken.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Moment {
    /// Milliseconds since 1970 UTC.
    pub millis: u64,
    /// The local calendar year, month and day.
    pub date: (u16, u8, u8),
    /// Fresh random bits, for new deals and game ids.
    pub random: u64,
}

impl Moment {
    /// A deal number of nine digits at most, so that it can be read out to a friend.
    pub fn random_deal(self) -> u64 {
        self.random % 1_000_000_000
    }

    /// `None` if the device's clock is far out.
    pub(crate) fn day(self) -> Option<Day> {
        self.daily_deal().try_into().ok()
    }

    pub(crate) fn daily_deal(self) -> u64 {
        let (year, month, day) = self.date;
        u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day)
    }
}
