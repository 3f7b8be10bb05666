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
    pub const DEFAULT_POSITIONS: u64 = 1_000_000;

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

    pub(crate) fn spend(&mut self) -> bool {
        if self.positions.is_multiple_of(1024) && (self.stop)() {
            self.positions = 0;
        }
        self.positions = self.positions.saturating_sub(1);
        self.positions > 0
    }

    pub(crate) fn share(self, parts: u64) -> Self {
        Self { positions: self.positions / parts, ..self }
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
