use serde::Serialize;

use super::{Aftermath, Chain};
use crate::values::PileId;

/// Every card that the player can see.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TableView {
    /// Cards left in the stock.
    pub stock: usize,
    /// The same, in words.
    pub stock_label: String,
    /// Cards on the foundations.
    pub founded: usize,
    /// The same, in words.
    pub founded_label: String,
    /// The four up piles, then the four down piles.
    pub foundations: Vec<PileView>,
    /// All thirteen columns.
    pub columns: Vec<LineView>,
    /// The extra rows, emptied ones included.
    pub extra_rows: Vec<LineView>,
    /// The extra row that dissolving is about to make, with only incoming cards.
    pub coming_row: Option<LineView>,
}

/// A column or an extra row.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LineView {
    /// From 1, as in a record.
    pub number: usize,
    /// Its name and state.
    pub label: String,
    /// Its cards, deepest first.
    pub cards: Vec<CardView>,
    /// The cards that dissolving is about to put here.
    pub incoming: Vec<CardView>,
    /// All its cards are available.
    pub open: bool,
    /// It is the next to be dissolved.
    pub dissolving: bool,
    /// The few words that head it on the table.
    pub heading: String,
    /// A review found that moving on from it was the mistake.
    pub blamed: bool,
}

/// A foundation.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PileView {
    /// For [`Action::Drop`](crate::Action::Drop).
    pub id: PileId,
    /// `C`, `D`, `H` or `S`.
    pub suit: char,
    /// Whether it builds from ace to king.
    pub up: bool,
    /// Its name, and what it needs.
    pub label: String,
    /// The index of the card that it needs, unless it is complete.
    pub needs: Option<String>,
    /// Its suit's piles have met, so they take any rank.
    pub met: bool,
    /// What to say when its suit's cards are lit up: which are needed next.
    pub suit_note: String,
    /// Its cards, the top one last.
    pub cards: Vec<CardView>,
}

/// A card that lies face up.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CardView {
    /// The same throughout a game, and different for twins.
    pub id: u8,
    /// 1 (ace) to 13 (king).
    pub rank: u8,
    /// `C`, `D`, `H` or `S`.
    pub suit: char,
    /// The rank as printed in the corner.
    pub index: String,
    /// Its name and state.
    pub label: String,
    /// It is within reach.
    pub available: bool,
    /// The piles that it can go to, after transfers if need be. Empty unless it is playable.
    pub targets: Vec<PileId>,
    /// The pile that a tap would send it to, if the player may make any legal move. A front end may
    /// start it on its way before the reply.
    pub goes_to: Option<PileId>,
    /// A hint or the guided game points at it.
    pub pointed: bool,
    /// A review found that playing it was the mistake.
    pub blamed: bool,
    /// The reason for a hint, or for a better move, names it.
    pub lit: bool,
    /// It is lit to show what the worse move leads to.
    pub against: bool,
    /// A pile needs it next, whether or not it is within reach.
    pub needed: bool,
    /// If playing it would spend its suit's one chance: what the suit would then need.
    pub aftermath: Option<Aftermath>,
    /// In the same case: what would follow it.
    pub chain: Option<Chain>,
}
