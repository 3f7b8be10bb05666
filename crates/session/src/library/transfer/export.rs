//! Writing every game, the puzzles and the settings out.

use super::VERSION;
use crate::library::Library;
use crate::library::game::SavedGame;
use crate::library::puzzles::{Kept, PuzzleLog, Puzzles};
use crate::library::store::{Note, Slot, Store, visit_games};
use crate::values::{Missing, Settings, StoreError, to_json};

/// All that a store holds, as [`Action::Export`](crate::Action::Export) gives it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Backup {
    /// The export.
    pub text: String,
    /// How many games it holds.
    pub games: usize,
    /// What it leaves out, because that can't be read.
    pub missing: Missing,
}

/// The text of a [`Backup`].
///
/// # Errors
/// If the store can't be read.
pub async fn export(store: &impl Store) -> Result<String, StoreError> {
    Ok(Backup::of(store).await?.text)
}

impl Library {
    /// With whatever the store has not taken yet.
    pub(crate) async fn backup(&self, store: &impl Store) -> Result<Backup, StoreError> {
        let unsaved = self.held().filter(|copy| copy.is_unsaved).map(|copy| &copy.saved).collect();
        Backup::write(store, Some(self.settings()), unsaved, &self.puzzles).await
    }
}

impl Backup {
    /// Reads the whole store.
    ///
    /// # Errors
    /// If it can't be read.
    pub async fn of(store: &impl Store) -> Result<Self, StoreError> {
        Self::write(store, None, Vec::new(), &Puzzles::default()).await
    }

    async fn write(
        store: &impl Store,
        settings: Option<&Settings>,
        unsaved: Vec<&SavedGame>,
        recent: &Puzzles,
    ) -> Result<Self, StoreError> {
        let stored = Slot::of_settings(store).await?;
        let missing = Missing { settings: stored.is_lost(), ..Missing::default() };
        let settings = to_json(&settings.cloned().or(stored.content).unwrap_or_default());
        // Written game by game, so that only the text is ever held whole.
        let text = format!(r#"{{"luchi_export":{VERSION},"settings":{settings},"games":["#);
        let mut backup = Self { text, games: 0, missing };
        // Every game is checked, since one that is damaged would have the whole import refused.
        visit_games(store, async |page| {
            let current = page.iter().filter(|it| unsaved.iter().all(|game| game.id != it.id));
            current.for_each(|stored| backup.add(SavedGame::read(stored)));
        })
        .await?;
        unsaved.into_iter().for_each(|game| backup.add(Some(game.clone())));
        backup.text.push(']');

        match backup.add_puzzles(store, recent).await {
            // A newer release's puzzles must not hold the games back.
            Err(StoreError::Newer) => backup.missing.puzzles = true,
            added => added?,
        }
        backup.text.push('}');
        Ok(backup)
    }

    async fn add_puzzles(
        &mut self,
        store: &impl Store,
        recent: &Puzzles,
    ) -> Result<(), StoreError> {
        let slot = PuzzleLog::slot(store).await?;
        self.missing.puzzles = slot.is_spare;
        let mut log = slot.content.unwrap_or_default();
        Kept::released(store).await?.content.iter().for_each(|it| it.enter_released(&mut log));
        log.absorb(&recent.log);
        let mut attempts = Vec::new();
        for (key, _) in log.tried() {
            let unsaved = recent.unsaved.iter().find(|it| it.key() == key).cloned();
            let kept = unsaved.or(Kept::read(store, key).await?);
            self.missing.puzzles |= kept.is_none();
            attempts.extend(kept.as_ref().map(to_json));
        }
        if !log.is_empty() {
            self.text += &format!(r#","puzzles":{}"#, to_json(&Note::of(log)));
        }
        if !attempts.is_empty() {
            self.text += &format!(r#","attempts":[{}]"#, attempts.join(","));
        }
        Ok(())
    }

    fn add(&mut self, game: Option<SavedGame>) {
        self.missing.games += usize::from(game.is_none());
        if let Some(game) = game.filter(SavedGame::is_worth_keeping) {
            self.text.extend((self.games > 0).then_some(','));
            self.text += &to_json(&SavedGame { bookmark: Default::default(), ..game });
            self.games += 1;
        }
    }
}
