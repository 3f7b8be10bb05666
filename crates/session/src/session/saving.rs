//! Keeping the store up to date without ever overwriting another table's play.

use super::{Refusal, Session};
use crate::archive;
use crate::game::Game;
use crate::history::History;
use crate::moment::Moment;
use crate::settings::Settings;
use crate::store::{Store, StoreError};
use crate::text_form::to_json;

impl Session {
    /// A store that can't be read is reported by the first save.
    pub(super) async fn load(&mut self, store: &impl Store, id: Option<&str>) {
        self.load_settings(store).await;
        let mut stored = match id {
            Some(id) => store.game(id).await.ok().flatten(),
            None => None,
        };
        if stored.is_none() {
            stored = store.latest_game().await.ok().flatten();
        }
        let Some(stored) = stored else { return };
        match Game::from_stored(&stored) {
            Some(game) => {
                (self.game, self.revision, self.unsaved) = (game, stored.revision, false);
                // Rewriting it shows at once whether saving works.
                self.write(store, self.revision).await;
            }
            None => self.warning = Some(self.words().say("game-unreadable")),
        }
    }

    pub(super) async fn save(&mut self, store: &impl Store, moment: Moment) {
        if self.unsaved {
            self.game.updated = moment.millis;
            if !self.write(store, self.revision.wrapping_add(1)).await {
                self.game.id = self.game.branch_id(moment.random);
                self.revision = 0;
                self.write(store, 1).await;
                self.inform(self.words().say("game-branched"));
            }
        }
        if let Some(path) = store.take_set_aside() {
            self.warning = Some(self.words().say_with("store-set-aside", &[("path", path.into())]));
        }
    }

    /// Stores the game as `revision`. False only if another table has changed it meanwhile.
    pub(super) async fn write(&mut self, store: &impl Store, revision: u32) -> bool {
        let written = store.put_games(&[(self.game.to_stored(revision), self.revision)]).await;
        if written == Ok(true) {
            (self.revision, self.unsaved) = (revision, false);
        }
        self.note_failure(written.as_ref().err());
        written != Ok(false)
    }

    /// The clock alone is no reason for another table to branch, so the revision stays.
    pub(super) async fn hide(&mut self, store: &impl Store) {
        self.clock_read_at = None;
        if !self.unsaved && self.game.is_in_progress() {
            self.write(store, self.revision).await;
        }
    }

    pub(super) async fn catch_up(&mut self, store: &impl Store, moment: Moment) {
        self.clock_read_at = Some(moment.millis);
        if self.unsaved {
            return;
        }
        self.load_settings(store).await;
        if let Ok(Some(stored)) = store.game(&self.game.id).await
            && stored.revision != self.revision
            && let Some(game) = Game::from_stored(&stored)
        {
            (self.game, self.revision) = (game, stored.revision);
            self.forget_advice();
        }
    }

    pub(super) async fn configure(&mut self, store: &impl Store, settings: Settings) {
        if settings.language != self.settings.language {
            self.forced_language = None;
            self.forget_advice();
        }
        self.settings = settings;
        if let Err(error) = store.put_settings(&to_json(&self.settings)).await {
            self.note_failure(Some(&error));
        }
    }

    pub(super) async fn history(
        &self,
        store: &impl Store,
        skip: usize,
    ) -> Result<History, Refusal> {
        let words = self.words();
        History::read(store, words, skip).await.map_err(|error| words.store_error(&error))
    }

    pub(super) async fn export(&self, store: &impl Store) -> Result<String, Refusal> {
        let text = archive::export(store, &self.settings, &self.game).await;
        text.map_err(|error| self.words().store_error(&error))
    }

    pub(super) async fn import(
        &mut self,
        store: &impl Store,
        moment: Moment,
        text: &str,
    ) -> Result<(), Refusal> {
        let imported = archive::import(store, text, moment).await;
        let (settings, added) = imported.map_err(|error| self.words().import_error(&error))?;
        let welcomed = settings.welcomed || self.settings.welcomed;
        self.configure(store, Settings { welcomed, ..settings }).await;
        self.catch_up(store, moment).await;
        self.inform(self.words().say_with("imported", &[("count", added.into())]));
        Ok(())
    }

    async fn load_settings(&mut self, store: &impl Store) {
        if self.save_failure.is_none()
            && let Ok(Some(text)) = store.settings().await
            && let Ok(settings) = serde_json::from_str(&text)
        {
            self.settings = settings;
        }
    }

    fn note_failure(&mut self, error: Option<&StoreError>) {
        let words = self.words();
        self.save_failure = error.map(|error| {
            words.say_with("not-saving", &[("reason", words.store_error(error).into())])
        });
    }
}
