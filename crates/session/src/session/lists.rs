//! What the player can ask to have listed.

use super::{Session, Turn};
use crate::interface::choices::MenuChoice;
use crate::library::Store;
use crate::phrase::Refusal;
use crate::view::{History, Menu};

impl Session {
    pub(super) async fn history(
        &self,
        skip: usize,
        store: &impl Store,
    ) -> Result<History, Refusal> {
        let mut history = History::read(store, self.words(), skip).await?;
        history.mark_current(&self.library.saved().id);
        Ok(history)
    }

    pub(super) async fn menu(
        &mut self,
        choice: MenuChoice,
        turn: &Turn<'_, impl Store>,
    ) -> Result<Menu, Refusal> {
        let log = self.library.puzzle_log(turn.store).await;
        let (library, store, words) = (&self.library, turn.store, self.words());
        Ok(match choice {
            MenuChoice::Today(months_ago) => {
                Menu::of_today(turn.today()?, months_ago, &library.days(store).await, &log, words)
            }
            MenuChoice::Puzzles => Menu::of_puzzles(&log, library.last_attempt(store).await, words),
            MenuChoice::Habits => Menu::of_habits(&log, words),
        })
    }
}
