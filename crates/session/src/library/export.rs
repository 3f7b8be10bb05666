//! Every game, the puzzles solved and the settings as one JSON file.

use super::note;
use super::puzzle_log::PuzzleLog;
use super::saved_game::SavedGame;
use super::settings::{Preferences, Settings};
use super::store::{Store, StoreError, visit_games};
use crate::json::to_json;

pub(super) const VERSION: u64 = 1;

/// All that a store holds, as [`Action::Export`](crate::Action::Export) gives it.
///
/// # Errors
/// If the store can't be read.
pub async fn export(store: &impl Store) -> Result<String, StoreError> {
    let mut preferences = Preferences::default();
    preferences.read(store).await?;
    export_with(store, preferences.settings(), Vec::new(), &PuzzleLog::default()).await
}

/// The `unsaved` games and the `recent` puzzles are ahead of a store that can't be written.
pub(super) async fn export_with(
    store: &impl Store,
    settings: &Settings,
    unsaved: Vec<&SavedGame>,
    recent: &PuzzleLog,
) -> Result<String, StoreError> {
    // Written game by game, so that only the text is ever held whole.
    let mut text =
        format!(r#"{{"luchi_export":{VERSION},"settings":{},"games":["#, to_json(settings));
    let mut add = |game: SavedGame| {
        if game.is_worth_keeping() {
            text.extend((!text.ends_with('[')).then_some(','));
            text += &to_json(&SavedGame { bookmark: Default::default(), ..game });
        }
    };
    // Every game is checked, since one that is damaged would have the whole import refused.
    visit_games(store, |stored| {
        let is_current = unsaved.iter().all(|game| game.id != stored.id);
        SavedGame::read(&stored).filter(|_| is_current).into_iter().for_each(&mut add);
    })
    .await?;
    unsaved.into_iter().cloned().for_each(add);
    text.push(']');
    let mut puzzles = match PuzzleLog::read(store).await {
        // A newer release's puzzles must not hold the games back.
        Err(StoreError::Newer) => PuzzleLog::default(),
        stored => stored?.unwrap_or_default(),
    };
    puzzles.absorb(recent);
    if !puzzles.is_empty() {
        text += &format!(r#","puzzles":{}"#, note::to_text(&puzzles));
    }
    Ok(text + "}")
}
