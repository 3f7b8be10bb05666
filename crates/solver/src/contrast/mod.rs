//! Reasons that tell two steps apart. Each is true of the better step and not of the other, and can
//! be checked on the table, where every card is in sight.

mod future;
mod glance;
mod pair;

use luchi_rules::Piece;
pub(crate) use pair::{Pair, heir_in, rivals};

use crate::table::Bit;

/// Why one step is better than another, and the cards that show it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Contrast {
    /// The kind of reason. It says what the two lists hold.
    pub kind: Difference,
    /// The point is to leave `worse_card` where it is for now. The better step is then `next`, or
    /// a play that need not be named.
    pub waits: bool,
    /// The card of the better step or, if it waits, the card that later takes the other's place.
    /// Only [`Difference::Frees`] and [`Difference::Stuck`] may have none.
    pub better_card: Option<Piece>,
    /// The card of the worse step; `None` for `next`.
    pub worse_card: Option<Piece>,
    /// Other cards that speak for the better step.
    pub better: Vec<Piece>,
    /// Other cards that show what the worse step leads to.
    pub worse: Vec<Piece>,
}

/// A kind of [`Contrast`].
///
/// Some compare *plain play* after each step: every [choiceless move](crate::choiceless_move) is
/// made, and `next` when there is none, until more than `rays` rays would be out, counting from
/// before the step. A step that waits plays `better_card` as soon as it can, and leaves `worse_card`
/// alone until then, or until `next` if there is no such card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Difference {
    /// Both cards start a met suit, and in plain play more of it follow the better one. The lists
    /// are the cards that follow each, in order.
    Chain {
        /// The rays that go out meanwhile, 3 at most.
        rays: u8,
    },
    /// In plain play more cards go after the better step, its own counted. The lists are the cards
    /// that go only after the one, and only after the other.
    Frees {
        /// The rays that go out meanwhile, 3 at most.
        rays: u8,
    },
    /// Both cards start a met suit, and the better one is nearer the seven by two ranks or more.
    /// The lists are the cards that the suit needs next after each.
    Middle,
    /// The better card uncovers the one card of `better`. The worse card uncovers nothing, or the
    /// one card of `worse`, which more cards of its own suit must precede.
    Uncovers,
    /// Both cards want one place, and the better one lies under more cards. The lists are the cards
    /// that lie on each.
    Buried,
    /// The better card is the last of its column, and the worse card is not. The column's other
    /// cards are in `worse`.
    Empties,
    /// The better card fits now, and `next` puts it out of reach. The cards that then lie on it are
    /// in `worse`.
    Missed,
    /// After the worse step, the first card of `worse` lies in an extra row behind the other two,
    /// which can't be played before it. After the better step no card is stuck like that.
    Stuck,
}

impl Contrast {
    /// Every card to light, each once.
    pub fn cards(&self) -> Vec<Piece> {
        let mut cards = Vec::new();
        let better = self.better_card.iter().chain(&self.better);
        for card in better.chain(&self.worse_card).chain(&self.worse) {
            if !cards.contains(card) {
                cards.push(*card);
            }
        }
        cards
    }
}

/// A kind of reason with its two lists.
type Evidence = (Difference, Vec<Bit>, Vec<Bit>);
