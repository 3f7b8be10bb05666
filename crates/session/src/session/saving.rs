//! Keeping the store up to date without ever overwriting another table's play.

use super::{Refusal, Session};
use crate::interface::moment::Moment;
use crate::library::archive;
use crate::library::saved_game::Game;
use crate::library::settings::Settings;
use crate::library::store::{Store, StoreError};
use crate::view::history::History;

impl Session {
    pub(super) async fn load(&mut self, store: &impl Store, id: Option<&str>) {
        self.load_settings(store).await;
        let stored = match id {
            Some(id) => store.game(id).await,
            None => Ok(None),
        };
        let stored = if stored == Ok(None) { store.latest_game().await } else { stored };
        if self.settings_unread || stored.is_err() {
            self.warning = Some(self.words().say("store-unread"));
        }
        let Ok(Some(stored)) = stored else { return };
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
        if self.save_failure.is_none() {
            self.save_stranded(store, moment).await;
        }
        if let Some(path) = store.take_set_aside() {
            self.warning = Some(self.words().say_with("store-set-aside", &[("path", path.into())]));
        }
    }

    async fn save_stranded(&mut self, store: &impl Store, moment: Moment) {
        for (game, revision) in std::mem::take(&mut self.stranded) {
            match store.put_games(&[(game.to_stored(revision.wrapping_add(1)), revision)]).await {
                Ok(true) => {}
                Ok(false) => {
                    self.stranded.push((Game { id: game.branch_id(moment.random), ..game }, 0))
                }
                Err(_) => self.stranded.push((game, revision)),
            }
        }
    }

    /// Puts another game in hand, keeping the present one until the store can take it.
    pub(super) fn take_up(&mut self, game: Game, revision: u32) {
        self.stranded.retain(|(stranded, _)| stranded.id != game.id);
        let left = std::mem::replace(&mut self.game, game);
        if self.save_failure.is_some() && left.is_worth_listing() {
            self.stranded.push((left, self.revision));
        }
        (self.revision, self.unsaved) = (revision, true);
    }

    /// A game that is not in hand, with its stored revision.
    pub(super) async fn fetch(&self, store: &impl Store, id: &str) -> Result<(Game, u32), Refusal> {
        if let Some(stranded) = self.stranded.iter().find(|(game, _)| game.id == id) {
            return Ok(stranded.clone());
        }
        let words = self.words();
        let stored = store.game(id).await.map_err(|error| words.store_error(&error))?;
        let read = stored.and_then(|stored| Some((Game::from_stored(&stored)?, stored.revision)));
        read.ok_or_else(|| words.say("game-unreadable"))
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

    pub(super) async fn catch_up(&mut self, store: &impl Store) {
        if self.unsaved {
            return;
        }
        self.load_settings(store).await;
        if let Ok(Some(stored)) = store.game(&self.game.id).await
            && let Some(game) = <Game>::from_stored(&stored)
        {
            if stored.revision == self.revision {
                self.game.elapsed = self.game.elapsed.max(game.elapsed);
            } else {
                (self.game, self.revision) = (game, stored.revision);
                self.forget_advice();
            }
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
        let in_hand = self.stranded.iter().map(|(game, _)| game).chain([&self.game]);
        let text = archive::export(store, &self.settings, in_hand.cloned().collect()).await;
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
        self.catch_up(store).await;
        self.inform(self.words().say_with("imported", &[("count", added.into())]));
        Ok(())
    }

    pub(super) fn note_failure(&mut self, error: Option<&StoreError>) {
        let words = self.words();
        self.save_failure = error.map(|error| {
            words.say_with("not-saving", &[("reason", words.store_error(error).into())])
        });
    }
}
