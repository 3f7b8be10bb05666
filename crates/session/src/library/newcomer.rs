//! Whether the player has yet to end a game.

use super::Library;
use super::puzzle_log::PuzzleLog;
use super::store::Store;

impl Library {
    pub(crate) fn is_newcomer(&self) -> bool {
        self.is_newcomer
    }

    /// Call after a move, which may have ended this game or given up another.
    pub(super) fn notice_first_ending(&mut self) {
        self.is_newcomer &= self.saved().ending.is_none() && self.to_give_up.is_empty();
    }

    /// The log of puzzles is begun as soon as an ended game is found, so that no later start has
    /// to read the games to know.
    pub(super) async fn learn_if_newcomer(&mut self, store: &impl Store) {
        if self.is_newcomer && PuzzleLog::read(store).await == Ok(None) {
            let games = self.every_summary(store).await;
            if games.iter().all(|game| !game.is_own() || game.ending.is_none()) {
                return;
            }
            self.puzzles.log.add_to(store).await.ok();
        }
        self.is_newcomer = false;
    }
}
