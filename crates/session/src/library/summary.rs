//! The little that lists and statistics need of each game.

use std::borrow::Cow;

use luchi_rules::{Deal, Record, Rules};
use serde::{Deserialize, Serialize};

use super::LAST_MILLIS;
use super::saved_game::{Ending, family_of};
use super::store::{Store, StoreError, StoredGame, visit_games};
use crate::activity::Origin;
use crate::json::fingerprint;

/// Most fields are [`SavedGame`](super::SavedGame)'s.
#[derive(Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) id: String,
    pub(crate) rules: Rules,
    /// `None` for a typed pack.
    pub(crate) deal: Option<u64>,
    pub(crate) updated: u64,
    pub(crate) stamp: u64,
    pub(crate) elapsed: u64,
    pub(crate) origin: Origin,
    pub(crate) ending: Option<Ending>,
    /// `None` until the player has made a move.
    pub(crate) began: Option<u64>,
    pub(super) setbacks: Vec<(u64, u64)>,
    pub(crate) moves: usize,
    /// Cards on the foundations.
    pub(crate) founded: usize,
    /// The record's fingerprint.
    pub(super) record: u64,
}

/// A stored game, read without replaying its moves.
#[derive(Deserialize)]
struct Glance<'a> {
    updated: u64,
    #[serde(borrow)]
    timeline: RecordText<'a>,
    elapsed: u64,
    origin: Origin,
    touched: bool,
    hints: u32,
    ending: Option<Ending>,
    stamp: Option<u64>,
    began: Option<u64>,
    #[serde(default)]
    setbacks: Vec<(u64, u64)>,
}

#[derive(Deserialize)]
struct RecordText<'a> {
    #[serde(borrow)]
    record: Cow<'a, str>,
}

impl Summary {
    /// `None` for a game that can't be read, or isn't worth keeping.
    pub(super) fn of(stored: &StoredGame) -> Option<Self> {
        let game: Glance = serde_json::from_str(&stored.body).ok()?;
        let (header, moves) = game.timeline.record.split_once("\n\n")?;
        let start: Record = header.parse().ok()?;
        (game.touched || game.hints > 0 || game.origin != Origin::Fresh).then(|| Self {
            id: stored.id.clone(),
            rules: start.rules(),
            deal: match start.deal() {
                Deal::Numbered(number) => Some(*number),
                Deal::Typed(_) => None,
            },
            updated: game.updated.min(LAST_MILLIS),
            stamp: game.stamp.unwrap_or(game.updated),
            elapsed: game.elapsed,
            origin: game.origin,
            ending: game.ending,
            began: game.touched.then_some(game.began.unwrap_or(game.updated)),
            setbacks: game.setbacks,
            moves: moves.lines().count(),
            // Only a play names a place, and only a place has a full stop.
            founded: moves.matches('.').count(),
            record: fingerprint(&game.timeline.record),
        })
    }

    /// Not a deal that has only been looked at.
    pub(crate) fn is_listed(&self) -> bool {
        self.began.is_some() || self.origin != Origin::Fresh
    }

    pub(crate) fn family(&self) -> &str {
        family_of(&self.id)
    }
}

/// Every game worth keeping, in no order.
pub(crate) async fn summaries(store: &impl Store) -> Result<Vec<Summary>, StoreError> {
    let kept = store.summaries().await?.into_iter().map(|text| serde_json::from_str(&text).ok());
    if let Some(summaries) = kept.collect() {
        return Ok(summaries);
    }
    // Another release wrote them, so the games themselves must tell.
    let mut summaries = Vec::new();
    visit_games(store, |game| summaries.extend(Summary::of(&game))).await?;
    Ok(summaries)
}
