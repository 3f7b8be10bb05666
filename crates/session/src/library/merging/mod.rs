//! Versions of one game, from two windows or two devices. No play is ever lost between them.

mod ancestry;
mod family;
mod versions;
mod working_copy;

pub(super) use ancestry::Ancestry;
pub(super) use family::Family;
pub(super) use working_copy::WorkingCopy;

/// How often another table may get in first before a write counts as failed.
pub(super) const MOST_ATTEMPTS: usize = 8;
