//! Games to and from another device, with a table or without one.

use super::{Done, Session};
use crate::library::{self, Imported, Store};
use crate::values::{Phrase, Refusal};
use crate::view::{Remark, Words};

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
    let imported = library::import(store, text, with_settings).await;
    imported.map(|it| words.phrase(&news(&it))).map_err(|refusal| words.refusal(&refusal))
}

impl Session {
    pub(super) async fn import(
        &mut self,
        text: String,
        with_settings: bool,
        store: &impl Store,
    ) -> Done {
        let imported = library::import(store, text, with_settings).await?;
        if let Some(settings) = imported.settings.clone() {
            self.configure(settings, store).await;
        }
        self.library.catch_up(store).await;
        self.tell(news(&imported));
        Ok(())
    }

    pub(super) async fn export(&mut self, store: &impl Store) -> Result<String, Refusal> {
        let backup = self.library.backup(store).await?;
        self.remark = self.words().left_out(backup.missing).map(Remark::plain);
        Ok(backup.text)
    }
}

fn news(&Imported { games, puzzles, .. }: &Imported) -> Phrase {
    let key = if puzzles > 0 { "imported-with-puzzles" } else { "imported" };
    Phrase::new(key).with("count", games).with("puzzles", puzzles)
}
