//! A game out of the store, and writing it back without ever overwriting another table's play.

use serde::{Deserialize, Serialize};

use super::ancestry::Ancestry;
use super::saved_game::SavedGame;
use super::store::{Store, StoreError, StoredGame};
use crate::interface::moment::Moment;
use crate::json::fingerprint;

/// How often another table may get in first before a write counts as failed.
const MOST_ATTEMPTS: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct WorkingCopy {
    pub(super) saved: SavedGame,
    /// The stamp that the store ranks it by: when it was last opened or played.
    pub(super) rank: u64,
    /// The store is behind.
    pub(super) is_unsaved: bool,
    /// The stored revision that it grew from; 0 if it has never been stored.
    revision: u32,
    /// Its ancestry as it came out of the store.
    inherited: Ancestry,
    sitting: Option<u64>,
}

impl WorkingCopy {
    pub(super) fn unstored(saved: SavedGame) -> Self {
        let (rank, inherited) = (saved.last_stamp(), saved.lineage().into_owned());
        Self { saved, rank, is_unsaved: true, revision: 0, inherited, sitting: None }
    }

    pub(super) fn read(stored: &StoredGame) -> Option<Self> {
        let mut saved = SavedGame::read(stored)?;
        // The first release didn't note the first move; the last one is the nearest there is.
        saved.began = saved.began.or(saved.game.touched.then_some(saved.updated));
        let (rank, revision) = (stored.updated, stored.revision);
        Some(Self { rank, revision, is_unsaved: false, ..Self::unstored(saved) })
    }

    /// Makes the change just made a new version.
    pub(super) fn note_change(&mut self, moment: Moment) {
        if self.saved.ancestry.is_empty() {
            self.saved.ancestry = self.inherited.clone();
        }
        let sitting = self.sitting.unwrap_or_else(|| self.new_mark(moment));
        self.saved.ancestry.add_change(sitting);
        (self.sitting, self.is_unsaved) = (Some(sitting), true);
    }

    /// Returns whether it had to be stored as a second version, under a new id.
    pub(super) async fn write(
        &mut self,
        store: &impl Store,
        moment: Moment,
    ) -> Result<bool, StoreError> {
        let mut has_branched = false;
        for _ in 0..MOST_ATTEMPTS {
            let stored = self.saved.to_stored(self.revision.wrapping_add(1), self.rank);
            let revision = stored.revision;
            if store.put_games(&[(stored, self.revision)]).await? {
                (self.revision, self.is_unsaved) = (revision, false);
                return Ok(has_branched);
            }
            if !self.reconcile(store).await? {
                let mark = self.new_mark(moment);
                self.saved.ancestry = self.saved.lineage().into_owned();
                self.saved.ancestry.fork(mark);
                self.saved.id = self.saved.version_id(mark);
                (self.revision, self.sitting, has_branched) = (0, Some(mark), true);
            }
        }
        Err(StoreError::Locked)
    }

    /// Takes in what other tables have stored. False if they and this one have both played on.
    pub(super) async fn reconcile(&mut self, store: &impl Store) -> Result<bool, StoreError> {
        let Some(mut stored) = store.game(&self.saved.id).await?.as_ref().and_then(Self::read)
        else {
            return Ok(false);
        };
        if stored.saved.precedes(&self.saved) {
            self.saved.absorb(&stored.saved);
            (self.revision, self.rank) = (stored.revision, self.rank.max(stored.rank));
        } else if self.saved.precedes(&stored.saved) {
            stored.saved.absorb(&self.saved);
            *self =
                Self { rank: self.rank.max(stored.rank), is_unsaved: self.is_unsaved, ..stored };
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn new_mark(&self, moment: Moment) -> u64 {
        fingerprint(&(moment.millis, moment.random, &self.saved))
    }
}
