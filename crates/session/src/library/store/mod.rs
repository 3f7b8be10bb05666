//! Where everything is kept.

mod slot;

use serde::{Deserialize, Serialize};
pub(super) use slot::{Note, NoteVersion, Slot, Writes};

use crate::values::{Missing, StoreError};

/// Where games and settings are kept. A store holds text and compares revisions; what the text
/// means, and what to do about a conflict, is the session's business.
///
/// The methods are `async` for IndexedDB's sake. Every one may fail with a [`StoreError`].
#[expect(async_fn_in_trait, reason = "no future here crosses a thread")]
pub trait Store {
    /// The game with this id.
    async fn game(&self, id: &str) -> Result<Option<StoredGame>, StoreError>;

    /// The game with the greatest `updated`, and of those the greatest id.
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
    /// keeps them beside the games makes history quick. If it lacks any, it adds an empty text, and
    /// is then given them all to [keep](Self::keep_summaries).
    async fn summaries(&self) -> Result<Vec<String>, StoreError> {
        let mut summaries = Vec::new();
        visit_games(self, async |page| {
            summaries.extend(page.iter().filter_map(StoredGame::summary))
        })
        .await?;
        Ok(summaries)
    }

    /// Keeps the summary of each game that is still at this revision.
    async fn keep_summaries(&self, _: &[(StoredGame, Option<String>)]) -> Result<(), StoreError> {
        Ok(())
    }

    /// What became of a damaged store, told until it is [dismissed](Self::dismiss_recovery).
    fn recovery(&self) -> Option<Recovery> {
        None
    }

    /// What that recovery couldn't carry over, other than games.
    fn missing_after_recovery(&self) -> Missing {
        Missing::default()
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

    /// [`put_games`](Self::put_games), with notes and settings. A note that is no longer what it
    /// replaces refuses it all, as a game does. A store with transactions writes all of it or none.
    /// Any other takes the games first, as they are the likeliest to be refused.
    async fn put_together(
        &self,
        games: &[(StoredGame, u32)],
        notes: &[NoteChange],
        settings: Option<&str>,
    ) -> Result<bool, StoreError> {
        for note in notes {
            if self.note(&note.name).await? != note.replaces {
                return Ok(false);
            }
        }
        if !games.is_empty() && !self.put_games(games).await? {
            return Ok(false);
        }
        for NoteChange { name, text, .. } in notes {
            self.put_note(name, text).await?;
        }
        if let Some(text) = settings {
            self.put_settings(text).await?;
        }
        Ok(true)
    }
}

/// A page at a time.
pub(super) async fn visit_games(
    store: &(impl Store + ?Sized),
    mut visit: impl AsyncFnMut(Vec<StoredGame>),
) -> Result<(), StoreError> {
    let mut last = None;
    loop {
        let page = store.games_after(last.as_deref()).await?;
        let Some(game) = page.last() else { return Ok(()) };
        last = Some(game.id.clone());
        visit(page).await;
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
    /// Grows whenever it is opened or played. It is the milliseconds since 1970 UTC, unless a clock
    /// has been wrong.
    pub updated: u64,
    /// The game, as JSON.
    pub body: String,
}

/// A note to be written, unless another table has got in first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoteChange {
    /// Its name.
    pub name: String,
    /// Its new text.
    pub text: String,
    /// Its text when it was read.
    pub replaces: Option<String>,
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
