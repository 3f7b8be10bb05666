//! Games from another device, with a table or without one.

use super::{Session, Turn};
use crate::library::{self, Preferences, Store};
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
        let (settings, count) = library::import(store, text).await?;
        if with_settings {
            let mut preferences = Preferences::default();
            preferences.read(store).await?;
            preferences.replace(preferences.settings().importing(settings));
            preferences.write(store).await?;
        }
        Ok(news(count))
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
        let (settings, count) = self.library.import(turn.store, turn.moment, text).await?;
        if with_settings {
            self.configure(self.library.settings().importing(settings), turn.store).await;
        }
        self.tell(news(count));
        Ok(())
    }
}

fn news(count: usize) -> Phrase {
    Phrase::new("imported").with("count", count)
}
