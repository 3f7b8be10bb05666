//! Time spent at the table.

use serde::{Deserialize, Serialize};

use crate::values::Moment;

/// After this long with no action the player was away, or the device asleep.
const LONGEST_THOUGHT_MILLIS: u64 = 10 * 60 * 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Clock {
    /// `None` while it is stopped.
    read_at: Option<u64>,
}

impl Clock {
    pub(super) const STOPPED: Self = Self { read_at: None };

    pub(super) fn started(moment: Moment) -> Self {
        Self { read_at: Some(moment.millis) }
    }

    /// The milliseconds of play since the last reading.
    pub(super) fn read(&mut self, moment: Moment) -> u64 {
        let Some(read_at) = &mut self.read_at else { return 0 };
        let passed = moment.millis.saturating_sub(std::mem::replace(read_at, moment.millis));
        if passed <= LONGEST_THOUGHT_MILLIS { passed } else { 0 }
    }
}
