//! What the player can ask to have listed.

use super::{Session, Turn};
use crate::library::{Games, Store};
use crate::values::{MenuChoice, Refusal, StoreError};
use crate::view::{History, Menu, Words};

impl History {
    /// The statistics of all the games, and a list of them after skipping the newest `skip`.
    ///
    /// # Errors
    /// If the store can't be read.
    pub async fn read(store: &impl Store, words: Words, skip: usize) -> Result<Self, StoreError> {
        Ok(Self::of(&Games::read(store).await?, None, words, skip))
    }
}

impl Session {
    pub(super) async fn history(
        &self,
        skip: usize,
        store: &impl Store,
    ) -> Result<History, Refusal> {
        let current = Some(&*self.library.saved().id);
        Ok(History::of(&Games::read(store).await?, current, self.words(), skip))
    }

    pub(super) async fn menu(
        &mut self,
        choice: MenuChoice,
        turn: &Turn<'_, impl Store>,
    ) -> Result<Menu, Refusal> {
        let (words, store, library) = (self.words(), turn.store, &mut self.library);
        let log = library.puzzle_log(store).await?;
        Ok(match choice {
            MenuChoice::Today(months_ago) => {
                let days = library.readable_games(store).await?.days();
                Menu::of_today(turn.today()?, months_ago, &days, &log, words)
            }
            MenuChoice::Puzzles => {
                Menu::of_puzzles(&log, library.last_attempt(store).await?, words)
            }
            MenuChoice::Habits => Menu::of_habits(&log, words),
        })
    }
}
