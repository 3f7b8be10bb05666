//! What the player can ask to have listed.

use super::{Done, Session, Turn};
use crate::activity::Attempt;
use crate::adviser::Topic;
use crate::library::{Games, PuzzleLog, Store, Summary};
use crate::values::{Day, MenuChoice, Refusal, StoreError};
use crate::view::{Almanac, History, Menu, Words};

/// Of unsolved puzzles, and again of solved ones.
const MOST_LISTED: usize = 20;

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
        let day = match choice {
            MenuChoice::Today(months_ago) => turn.today()?.months_back(months_ago),
            MenuChoice::Day(date) => turn.day_come(date)?,
            MenuChoice::Habits => return Ok(Menu::of_habits(&log, words)),
            MenuChoice::Puzzles => {
                let begun = self.attempts(&log, false, 1, store).await?.pop();
                return Ok(Menu::of_puzzles(&log, begun, words));
            }
            MenuChoice::Tried => {
                let unsolved = self.attempts(&log, false, MOST_LISTED, store).await?;
                let solved = self.attempts(&log, true, MOST_LISTED, store).await?;
                return Ok(Menu::of_attempts(&unsolved, &solved, words));
            }
        };
        let games = library.readable_games(store).await?;
        let is_daily = |game: &&Summary| Day::of_deal(game.rules, game.deal).is_some();
        self.find_stars(games.list.iter().filter(is_daily), store).await?;
        let (today, days) = (turn.today()?, games.days());
        let chosen = if matches!(choice, MenuChoice::Day(_)) { day } else { today };
        Ok(Menu::of_day(&Almanac { today, chosen, days: &days, log: &log, words }, day))
    }

    async fn attempts(
        &self,
        log: &PuzzleLog,
        are_solved: bool,
        most: usize,
        store: &impl Store,
    ) -> Result<Vec<Attempt>, StoreError> {
        let mut attempts = Vec::new();
        for (key, _) in
            log.tried().into_iter().filter(|it| it.1.is_solved() == are_solved).take(most)
        {
            attempts.extend(self.library.attempt(store, key).await?);
        }
        Ok(attempts)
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
