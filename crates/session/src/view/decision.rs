//! The one real decision: which card gets a met suit's chance.

use luchi_rules::{Card, Position};
use serde::Serialize;

use super::Words;

/// The panel spells out this many; the cards themselves show the rest.
const MOST_NAMED: usize = 3;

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
pub(super) fn needed_after(card: Card) -> [Option<Card>; 2] {
    [card.rank() + 1, card.rank() - 1].map(|rank| Card::new(card.suit(), rank))
}

impl Aftermath {
    pub(super) fn of(card: Card, words: Words) -> Self {
        let [up, down] = needed_after(card).map(|needed| needed.map(|it| words.index(it)));
        Self { up, down }
    }
}

pub(super) fn describe(position: &Position, words: Words) -> Option<String> {
    let playable = position.playable().map(|(_, piece)| piece.card());
    let mut cards: Vec<_> =
        playable.filter(|it| position.foundations().have_met(it.suit())).collect();
    cards.sort();
    cards.dedup();
    let choice = |&card: &Card| {
        let needed = words.list_of_cards(needed_after(card), Words::index);
        words.say_with(
            "decision-choice",
            &[("card", words.short_card(card).into()), ("needed", needed.into())],
        )
    };
    let choices: Vec<_> = cards.iter().take(MOST_NAMED).map(choice).collect();
    let key = if cards.len() > MOST_NAMED { "decision-and-more" } else { "decision" };
    (!cards.is_empty()).then(|| words.say_with(key, &[("choices", choices.join("; ").into())]))
}
