use luchi_rules::{Direction, Suit};
use serde::{Deserialize, Serialize};

/// One of the eight foundations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PileId(u8);

impl PileId {
    pub(crate) fn new(suit: Suit, direction: Direction) -> Self {
        Self(suit as u8 * 2 + direction as u8)
    }

    pub(crate) fn suit(self) -> Option<Suit> {
        Suit::ALL.get(usize::from(self.0 / 2)).copied()
    }

    pub(crate) fn direction(self) -> Direction {
        Direction::BOTH[usize::from(self.0 % 2)]
    }
}
