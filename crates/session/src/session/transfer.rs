//! Games from another device, with a table or without one.

use super::{Session, Turn};
use crate::library::{self, Imported, Preferences, Store};
use crate::phrase::{Phrase, Refusal};
use crate::view::Words;

/// Adds an export's games to a store, and takes its settings too if `with_settings`. Returns what
/// to tell the player.
///
/// # Errors
/// With what to tell the player, if the text is not a sound export or the store can't be used.
pub async fn import(
    store: &impl Store,
    text: String,
    with_settings: bool,
    words: Words,
) -> Result<String, String> {
    let imported = async {
        let imported = library::import(store, text).await?;
        if with_settings {
            let mut preferences = Preferences::default();
            preferences.read(store).await?;
            preferences.replace(preferences.settings().importing(&imported.settings));
            preferences.write(store).await?;
        }
        Ok(news(&imported))
    };
    imported.await.map(|news| words.phrase(&news)).map_err(|refusal| words.refusal(&refusal))
}

impl Session {
    pub(super) async fn import(
        &mut self,
        text: String,
        with_settings: bool,
        turn: &Turn<'_, impl Store>,
    ) -> Result<(), Refusal> {
        let imported = self.library.import(turn.store, turn.moment, text).await?;
        if with_settings {
            self.configure(self.library.settings().importing(&imported.settings), turn.store).await;
        }
        self.tell(news(&imported));
        Ok(())
    }
}

fn news(&Imported { games, puzzles, .. }: &Imported) -> Phrase {
    let key = if puzzles > 0 { "imported-with-puzzles" } else { "imported" };
    Phrase::new(key).with("count", games).with("puzzles", puzzles)
}
