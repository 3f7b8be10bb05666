//! Keeping the store and the library in step.

use super::export::export_with;
use super::import::{Imported, import};
use super::store::{Store, StoreError};
use super::working_copy::WorkingCopy;
use super::{Library, Settings, Warning};
use crate::interface::moment::Moment;
use crate::json::fingerprint;
use crate::phrase::Refusal;

impl Library {
    /// Writes whatever the store lacks. Returns whether the game in hand became a second version.
    pub(crate) async fn save(&mut self, store: &impl Store, moment: Moment) -> bool {
        let mut has_branched = false;
        if self.in_hand.is_unsaved || self.failure.is_some() {
            let written = self.write_all(store, moment).await;
            (has_branched, self.failure) = (written == Ok(true), written.err());
        }
        self.save_puzzles(store).await;
        let set_aside = store.take_set_aside().map(Warning::SetAside);
        self.warning =
            store.recovery().map(Warning::Recovered).or(set_aside).or(self.warning.take());
        has_branched
    }

    /// The first failure ends it, so that a locked store is waited for only once.
    async fn write_all(&mut self, store: &impl Store, moment: Moment) -> Result<bool, StoreError> {
        while let Some((displaced, stamp)) = self.to_give_up.last().cloned() {
            if let Some(mut copy) = self.fetch(store, &displaced.id).await?
                && fingerprint(&copy.saved.lineage()) == displaced.version
            {
                copy.saved.give_up(stamp);
                copy.note_change(moment);
                self.put_down(copy);
            }
            self.to_give_up.pop();
        }
        while let Some(copy) = self.waiting.last_mut() {
            copy.write(store, moment).await?;
            self.waiting.pop();
        }
        self.preferences.write(store).await?;
        self.in_hand.write(store, moment).await
    }

    pub(crate) async fn configure(&mut self, store: &impl Store, settings: Settings) {
        self.preferences.replace(settings);
        if let Err(error) = self.preferences.write(store).await {
            self.failure = Some(error);
        }
    }

    /// Takes in what other tables have done. A store that can't be read has nothing to add.
    pub(crate) async fn catch_up(&mut self, store: &impl Store) {
        if self.preferences.read(store).await.is_ok() {
            self.learn_stamp(store).await;
            self.in_hand.reconcile(store).await.ok();
            self.learn_if_newcomer(store).await;
        }
    }

    pub(crate) fn dismiss_warning(&mut self, store: &impl Store) {
        self.warning = None;
        store.dismiss_recovery();
    }

    pub(crate) async fn export(&self, store: &impl Store) -> Result<String, StoreError> {
        let unsaved = self.waiting.iter().chain([&self.in_hand]).filter(|copy| copy.is_unsaved);
        let unsaved = unsaved.map(|copy| &copy.saved).collect();
        export_with(store, self.settings(), unsaved, &self.puzzles.log).await
    }

    pub(crate) async fn import(
        &mut self,
        store: &impl Store,
        moment: Moment,
        text: String,
    ) -> Result<Imported, Refusal> {
        let imported = import(store, text).await?;
        self.catch_up(store).await;
        // The game on the table is still the one to come back to.
        if imported.games > 0 && (self.saved().is_worth_keeping() || !self.bookmark().is_blank()) {
            (self.in_hand.rank, self.in_hand.is_unsaved) = (self.next_stamp(moment), true);
        }
        Ok(imported)
    }

    /// A game that is not in hand; `None` if there is none, or it is damaged.
    pub(super) async fn fetch(
        &self,
        store: &impl Store,
        id: &str,
    ) -> Result<Option<WorkingCopy>, StoreError> {
        match self.waiting.iter().find(|copy| copy.saved.id == id) {
            Some(waiting) => Ok(Some(waiting.clone())),
            None => Ok(store.game(id).await?.as_ref().and_then(WorkingCopy::read)),
        }
    }

    /// Holds on to a game until the store has taken it.
    pub(super) fn put_down(&mut self, copy: WorkingCopy) {
        self.waiting.retain(|other| other.saved.id != copy.saved.id);
        if copy.is_unsaved && copy.saved.is_worth_keeping() {
            self.waiting.push(copy);
        }
    }

    pub(super) async fn learn_stamp(&mut self, store: &impl Store) {
        if let Ok(Some(latest)) = store.latest_game().await {
            self.stamp = self.stamp.max(latest.updated);
        }
    }
}
