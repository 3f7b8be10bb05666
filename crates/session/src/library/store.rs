use serde::{Deserialize, Serialize};

use super::summary::Summary;
use crate::json::to_json;

/// Where games and settings are kept. A store holds text and compares revisions; what the text
/// means, and what to do about a conflict, is the session's business.
///
/// The methods are `async` for IndexedDB's sake. Every one may fail with a [`StoreError`].
#[expect(async_fn_in_trait, reason = "no future here crosses a thread")]
pub trait Store {
    /// The game with this id.
    async fn game(&self, id: &str) -> Result<Option<StoredGame>, StoreError>;

    /// The game with the greatest `updated`.
    async fn latest_game(&self) -> Result<Option<StoredGame>, StoreError>;

    /// Every game, in any order.
    async fn games(&self) -> Result<Vec<StoredGame>, StoreError>;

    /// Writes all the games or none. Each comes with the revision that it replaces; if the store
    /// holds that id at any other revision, nothing is written and the result is `false`.
    async fn put_games(&self, games: &[(StoredGame, u32)]) -> Result<bool, StoreError>;

    /// The settings' text.
    async fn settings(&self) -> Result<Option<String>, StoreError>;

    /// Replaces the settings' text.
    async fn put_settings(&self, text: &str) -> Result<(), StoreError>;

    /// Where a damaged store was set aside, told once.
    fn take_set_aside(&self) -> Option<String> {
        None
    }

    /// The next games in the order of their ids, after this one or from the first; none at the end.
    /// A store that gives a few at a time is never in memory whole.
    async fn games_after(&self, id: Option<&str>) -> Result<Vec<StoredGame>, StoreError> {
        let mut games = self.games().await?;
        games.retain(|game| Some(&*game.id) > id);
        games.sort_unstable_by(|one, other| one.id.cmp(&other.id));
        Ok(games)
    }

    /// The [summary](StoredGame::summary) of every game that has one, in any order. A store that
    /// keeps them beside the games makes history quick.
    async fn summaries(&self) -> Result<Vec<String>, StoreError> {
        let mut summaries = Vec::new();
        visit_games(self, |game| summaries.extend(game.summary())).await?;
        Ok(summaries)
    }

    /// What became of a damaged store, told until it is [dismissed](Self::dismiss_recovery).
    fn recovery(&self) -> Option<Recovery> {
        None
    }

    /// The player has read the news of the recovery.
    fn dismiss_recovery(&self) {}

    /// The text kept under this name, apart from the games. Progress in puzzles is kept so, and a
    /// store that has no notes forgets it when the session ends.
    async fn note(&self, _name: &str) -> Result<Option<String>, StoreError> {
        Ok(None)
    }

    /// Replaces a note's text.
    async fn put_note(&self, _name: &str, _text: &str) -> Result<(), StoreError> {
        Ok(())
    }
}

pub(super) async fn visit_games(
    store: &(impl Store + ?Sized),
    mut visit: impl FnMut(StoredGame),
) -> Result<(), StoreError> {
    let mut last = None;
    loop {
        let page = store.games_after(last.as_deref()).await?;
        let Some(game) = page.last() else { return Ok(()) };
        last = Some(game.id.clone());
        page.into_iter().for_each(&mut visit);
    }
}

/// One game in a [`Store`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StoredGame {
    /// The key.
    pub id: String,
    /// Counts changes from 1, so that a writer can tell when another got in first.
    pub revision: u32,
    /// When it was last opened or played, in milliseconds since 1970 UTC. It runs ahead of a clock
    /// that has been put back.
    pub updated: u64,
    /// The game, as JSON.
    pub body: String,
}

impl StoredGame {
    /// A short, opaque text with all that history needs of this game; `None` if history leaves the
    /// game out. It holds for as long as `body` does.
    pub fn summary(&self) -> Option<String> {
        Summary::of(self).as_ref().map(to_json)
    }
}

/// A damaged [`Store`] has been set aside, and its readable games carried into a new one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recovery {
    /// Where the damaged one is.
    pub path: String,
    /// How many games were carried over.
    pub saved: usize,
    /// How many are known to be lost.
    pub lost: usize,
}

/// Why a [`Store`] can't be used just now. Play goes on under a warning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// A later release made it, so it is left untouched.
    #[error("the store is from a newer release")]
    Newer,
    /// There is no room.
    #[error("the disk is full")]
    Full,
    /// Writing is not allowed.
    #[error("the store is read-only")]
    ReadOnly,
    /// Anything else, in the system's words.
    #[error("{0}")]
    Other(String),
    /// Another program is holding it.
    #[error("the store is locked")]
    Locked,
    /// The browser lets this page keep nothing.
    #[error("the store is forbidden")]
    Forbidden,
}

/// A [`Store`] that keeps nothing.
#[derive(Clone, Copy, Debug)]
pub struct NoStore;

impl Store for NoStore {
    async fn game(&self, _: &str) -> Result<Option<StoredGame>, StoreError> {
        Ok(None)
    }

    async fn latest_game(&self) -> Result<Option<StoredGame>, StoreError> {
        Ok(None)
    }

    async fn games(&self) -> Result<Vec<StoredGame>, StoreError> {
        Ok(Vec::new())
    }

    async fn put_games(&self, _: &[(StoredGame, u32)]) -> Result<bool, StoreError> {
        Ok(true)
    }

    async fn settings(&self) -> Result<Option<String>, StoreError> {
        Ok(None)
    }

    async fn put_settings(&self, _: &str) -> Result<(), StoreError> {
        Ok(())
    }
}
