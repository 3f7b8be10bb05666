//! What is kept apart from the games. Each note has a name in the store, and carries its version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::store::{Store, StoreError};
use crate::json::to_json;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Note<T> {
    luchi_note: u64,
    pub(super) content: T,
}

/// Read first and alone, since a newer version may change all the rest.
#[derive(Deserialize)]
pub(super) struct NoteVersion {
    luchi_note: u64,
}

impl NoteVersion {
    pub(super) fn is_newer(&self) -> bool {
        self.luchi_note > VERSION
    }
}

pub(super) fn to_text(content: &impl Serialize) -> String {
    to_json(&Note { luchi_note: VERSION, content })
}

/// `None` if there is none, or it makes no sense. A note is read before it is written, so that one
/// from a newer release is never replaced.
pub(super) async fn read<T: DeserializeOwned>(
    store: &impl Store,
    name: &str,
) -> Result<Option<T>, StoreError> {
    let text = store.note(name).await?.unwrap_or_default();
    if serde_json::from_str(&text).is_ok_and(|version: NoteVersion| version.is_newer()) {
        return Err(StoreError::Newer);
    }
    Ok(serde_json::from_str(&text).ok().map(|note: Note<T>| note.content))
}
