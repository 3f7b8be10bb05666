use serde::{Deserialize, Serialize};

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
}

/// One game in a [`Store`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StoredGame {
    /// The key.
    pub id: String,
    /// Counts changes from 1, so that a writer can tell when another got in first.
    pub revision: u32,
    /// When it was last opened or played, in milliseconds since 1970 UTC.
    pub updated: u64,
    /// The game, as JSON.
    pub body: String,
}

/// Why a [`Store`] can't be used just now. Play goes on under a warning.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
