//! What the player can ask to have listed.

use super::{Done, Session, Turn};
use crate::adviser::Topic;
use crate::library::{Games, Store, Summary};
use crate::values::{Day, MenuChoice, Refusal, StoreError};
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
        &mut self,
        skip: usize,
        store: &impl Store,
    ) -> Result<History, Refusal> {
        let games = Games::read(store).await?;
        let history = History::of(&games, Some(&self.library.saved().id), self.words(), skip);
        let is_shown = |game: &&Summary| history.games.iter().any(|it| it.id == game.id);
        self.find_stars(games.list.iter().filter(is_shown), store).await?;
        Ok(history)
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
                let games = library.readable_games(store).await?;
                let is_daily = |game: &&Summary| Day::of_deal(game.rules, game.deal).is_some();
                self.find_stars(games.list.iter().filter(is_daily), store).await?;
                Menu::of_today(turn.today()?, months_ago, &games.days(), &log, words)
            }
            MenuChoice::Puzzles => {
                Menu::of_puzzles(&log, library.last_attempt(store).await?, words)
            }
            MenuChoice::Habits => Menu::of_habits(&log, words),
        })
    }

    /// The list goes out at once, and any stars that it lacks follow.
    async fn find_stars(
        &mut self,
        games: impl Iterator<Item = &Summary>,
        store: &impl Store,
    ) -> Done {
        let unstarred = self.library.unstarred(store, games).await?;
        // Goals that can't be kept would be asked for again and again.
        if !unstarred.is_empty() && self.library.failure().is_none() {
            self.adviser().ask_aside(Topic::Goals(unstarred));
        }
        Ok(())
    }
}
