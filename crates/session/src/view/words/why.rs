//! Reasons that name cards.

use luchi_solver::{Idea, Why};

use super::Words;
use super::names::ordinal;

/// More cards than this are counted and lit, but not listed.
const MOST_LISTED: usize = 4;

impl Words {
    /// A reason, as a sentence.
    pub fn why(self, why: &Why) -> String {
        let Some(first) = why.cards.first().map(|piece| piece.card()) else { return String::new() };
        let names: Vec<_> = why.cards.iter().map(|piece| self.short_card(piece.card())).collect();
        let (key, column) = match why.idea {
            Idea::Run => ("why-run", 0),
            Idea::SpendsChance => ("why-spends-chance", 0),
            Idea::Reaches => ("why-reaches", 0),
            Idea::Clears(column) => ("why-clears", column),
            Idea::LastChance => ("why-last-chance", 0),
            Idea::KeepsMet(Some(column)) => ("why-keeps-met-for-column", column),
            Idea::KeepsMet(None) => ("why-keeps-met", 0),
            Idea::WaitsForTwin => ("why-waits-for-twin", 0),
            Idea::Delays => ("why-delays", 0),
            Idea::Stuck => ("why-stuck", 0),
            _ => return String::new(),
        };
        let listed = names[..names.len().min(MOST_LISTED)].join(", ");
        let blanks = [
            ("first", names[0].clone().into()),
            ("others", names[1..].join(", ").into()),
            ("cards", (listed + if names.len() > MOST_LISTED { "…" } else { "." }).into()),
            ("count", names.len().into()),
            ("column", ordinal(column)),
            ("suit", first.suit().letter().to_string().into()),
        ];
        self.about_card_with(key, first, &blanks)
    }
}
