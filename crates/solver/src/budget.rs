//! How long a search may run.

use std::fmt;

/// Polled every few thousand positions; `true` cancels the search. Front ends build their clocks
/// and Ctrl-C from it.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// A limit on a search. Counted in positions, it gives the same answer on every machine.
///
/// Whatever the budget, a search takes memory as it needs it and stays under 256 MB.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    positions: u64,
    stop: Stop<'a>,
}

impl<'a> Budget<'a> {
    /// A few seconds of search.
    pub const DEFAULT_POSITIONS: u64 = 20_000_000;

    /// At most `count` positions. For a limit in time alone, give `u64::MAX` and a clock to
    /// [`until`](Self::until).
    pub fn positions(count: u64) -> Self {
        Self { positions: count, stop: &|| false }
    }

    /// The same budget, cut short once `stop` says so.
    #[must_use]
    pub fn until(self, stop: Stop<'a>) -> Self {
        Self { stop, ..self }
    }
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::positions(Self::DEFAULT_POSITIONS)
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("positions", &self.positions).finish_non_exhaustive()
    }
}

/// A search ended early, for want of budget or because it was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spent;

/// Counts positions against a budget.
pub(crate) struct Meter<'a> {
    budget: Budget<'a>,
    used: u64,
    stopped: bool,
}

impl<'a> Meter<'a> {
    const POLL_EVERY: u64 = 4096;

    pub(crate) fn new(budget: Budget<'a>) -> Self {
        Self { budget, used: 0, stopped: false }
    }

    pub(crate) fn unlimited() -> Self {
        Self::new(Budget::positions(u64::MAX))
    }

    /// Pays for one position.
    pub(crate) fn tick(&mut self) -> Result<(), Spent> {
        if self.used.is_multiple_of(Self::POLL_EVERY) {
            self.stopped = self.stopped || (self.budget.stop)();
        }
        if self.is_spent() {
            return Err(Spent);
        }
        self.used += 1;
        Ok(())
    }

    pub(crate) fn used(&self) -> u64 {
        self.used
    }

    pub(crate) fn remaining(&self) -> u64 {
        self.budget.positions.saturating_sub(self.used)
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.stopped || self.used >= self.budget.positions
    }

    /// Lets `search` use at most `allowance` of the positions that remain.
    pub(crate) fn within<T>(&mut self, allowance: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.budget.positions;
        self.budget.positions = whole.min(self.used.saturating_add(allowance));
        let result = search(self);
        self.budget.positions = whole;
        result
    }
}
