//! The little that lists and statistics need of each game.

use std::borrow::Cow;

use luchi_rules::{Record, Rules};
use serde::{Deserialize, Serialize};

use super::LAST_MILLIS;
use super::saved_game::{Ending, GameResult, SavedGame, family_of};
use super::scores::GameScore;
use super::store::{Store, StoreError, StoredGame, visit_games};
use crate::activity::Origin;
use crate::json::fingerprint;

/// Most fields are [`SavedGame`]'s.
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
    pub(crate) score: GameScore,
    /// The record's fingerprint, and that of its deal and rules.
    pub(super) record: u64,
    pub(super) header: u64,
}

/// A stored game, read without replaying its moves. Only a win's score needs that.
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
        let is_won = game.ending.is_some_and(|ending| ending.is_win());
        let won_game = is_won.then(|| SavedGame::read(stored)).flatten();
        (game.touched || game.hints > 0 || game.origin != Origin::Fresh).then(|| Self {
            id: stored.id.clone(),
            rules: start.rules(),
            deal: start.deal().number(),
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
            score: won_game.map(|saved| GameScore::of(&saved.game)).unwrap_or_default(),
            record: fingerprint(&game.timeline.record),
            header: fingerprint(&start),
        })
    }

    /// Not a deal that has only been looked at.
    pub(crate) fn is_listed(&self) -> bool {
        self.began.is_some() || self.origin != Origin::Fresh
    }

    /// The player has made a move in it, and it was not over when it came to them.
    pub(crate) fn is_own(&self) -> bool {
        self.began.is_some() && self.origin != Origin::Finished
    }

    /// Won or lost, and not merely given up.
    pub(super) fn is_finished(&self) -> bool {
        self.ending.is_some_and(|ending| ending.result != GameResult::Abandoned)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.ending.is_some_and(|ending| ending.is_win())
    }

    pub(crate) fn family(&self) -> &str {
        family_of(&self.id)
    }
}

pub(super) fn header_print(record: &Record) -> u64 {
    fingerprint(&record.prefix(0))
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
