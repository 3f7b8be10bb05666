//! The one real decision: which card gets a met suit's chance.

use luchi_rules::{Card, Piece, Position, Suit};
use serde::Serialize;

use super::Words;

/// What would follow a card of a met suit, with no ray lost. It takes only the cards in sight.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Chain {
    /// The ids of the cards, in the order that they would go.
    pub cards: Vec<u8>,
    /// The same in a sentence.
    pub text: String,
}

impl Chain {
    pub(super) fn after(piece: Piece, position: &Position, words: Words) -> Self {
        let chain = luchi_solver::chain_after(position, piece);
        let blanks =
            [("first", words.short_card(piece.card()).into()), ("count", chain.len().into())];
        Self {
            cards: chain.iter().map(|it| it.id()).collect(),
            text: words.say_with("chain", &blanks),
        }
    }
}

/// What playing a card would leave its suit needing.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Aftermath {
    /// The index that the up pile would need, unless it would be complete.
    pub up: Option<String>,
    /// The same for the down pile.
    pub down: Option<String>,
}

/// The cards needed once `card` has spent its suit's chance, on whichever pile it goes.
fn needed_after(card: Card) -> [Option<Card>; 2] {
    [card.rank() + 1, card.rank() - 1].map(|rank| Card::new(card.suit(), rank))
}

impl Aftermath {
    pub(super) fn of(card: Card, words: Words) -> Self {
        let [up, down] = needed_after(card).map(|needed| needed.map(|it| words.index(it)));
        Self { up, down }
    }
}

pub(super) fn describe(position: &Position, words: Words) -> Option<String> {
    let has_choice = |&suit: &Suit| {
        position.foundations().have_met(suit)
            && position.playable().any(|it| it.1.card().suit() == suit)
    };
    let one_of =
        |suit: Suit| words.say_with("decision-one", &[("suit", suit.letter().to_string().into())]);
    let choices: Vec<_> = Suit::ALL.into_iter().filter(has_choice).map(one_of).collect();
    (!choices.is_empty())
        .then(|| words.say_with("decision", &[("choices", words.list(&choices).into())]))
}
