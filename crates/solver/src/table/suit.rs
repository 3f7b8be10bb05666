//! A suit's two foundations, read off the cards that it has left.
//!
//! A suit is played in two passes. The first takes one card of each rank, from ace and king
//! inwards, until the piles meet. The second starts at any rank, since transfers make room for it,
//! and spreads outwards. Neither the pile chosen nor the split of met piles changes what can be
//! played later, so the cards left are the whole state.

/// The lower bit of each rank's pair.
pub(super) const RANKS: u32 = 0x0155_5555;

/// How far a suit has got. Sets of cards have two bits a rank, aces lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pass {
    /// The piles approach each other across these ranks, of which both twins are left.
    Inward { pairs: u32 },
    /// One card of each rank is left, and any of them fits.
    Met,
    /// The piles move away from these ranks, of which both twins are gone.
    Outward { gone: u32 },
}

impl Pass {
    pub(crate) const fn of(left: u32) -> Self {
        let pairs = (left & left >> 1 & RANKS) * 3;
        let gone = (!(left | left >> 1) & RANKS) * 3;
        match (pairs, gone) {
            (0, 0) => Self::Met,
            (0, _) => Self::Outward { gone },
            _ => Self::Inward { pairs },
        }
    }

    /// The cards that a foundation takes, now or after transfers, whether or not they are left.
    pub(crate) const fn wanted(self) -> u32 {
        match self {
            Self::Inward { pairs } => pairs & !(pairs << 2 & pairs >> 2),
            Self::Met => RANKS * 3,
            Self::Outward { gone } => (gone << 2 | gone >> 2) & !gone,
        }
    }
}
