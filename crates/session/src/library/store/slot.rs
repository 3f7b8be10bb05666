//! What is kept apart from the games: the settings, and notes, which have a name and a version.
//!
//! A text that can't be read is never written over. A spare note takes its place.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{NoteChange, Store, StoredGame};
use crate::values::{Settings, StoreError, to_json};

const VERSION: u64 = 1;
const MOST_SPARES: usize = 8;

#[derive(Serialize, Deserialize)]
pub(crate) struct Note<T> {
    luchi_note: u64,
    pub(crate) content: T,
}

impl<T> Note<T> {
    pub(crate) fn of(content: T) -> Self {
        Self { luchi_note: VERSION, content }
    }
}

/// Read first and alone, since a newer version may change all the rest.
#[derive(Deserialize)]
pub(crate) struct NoteVersion {
    luchi_note: u64,
}

impl NoteVersion {
    pub(crate) fn is_newer(&self) -> bool {
        self.luchi_note > VERSION
    }
}

/// A place that has been read, and so may be written.
pub(crate) struct Slot<T> {
    /// `None` if nothing has been kept there.
    pub(crate) content: Option<T>,
    /// It stands in for a damaged text.
    pub(crate) is_spare: bool,
    /// Its name and the text that was read; `None` for the settings' own place.
    note: Option<(String, Option<String>)>,
}

impl<T> Slot<T> {
    /// Damaged, and nothing has been kept in its place yet.
    pub(crate) fn is_lost(&self) -> bool {
        self.is_spare && self.content.is_none()
    }
}

impl<T: DeserializeOwned> Slot<T> {
    pub(crate) async fn of_note(store: &impl Store, name: &str) -> Result<Self, StoreError> {
        for number in 1..=MOST_SPARES + 1 {
            let is_spare = number > 1;
            let name = if is_spare { format!("{name}-{number}") } else { name.into() };
            let Some(text) = store.note(&name).await? else {
                return Ok(Self { content: None, is_spare, note: Some((name, None)) });
            };
            if serde_json::from_str(&text).is_ok_and(|version: NoteVersion| version.is_newer()) {
                return Err(StoreError::Newer);
            }
            if let Ok(Note { content, .. }) = serde_json::from_str(&text) {
                return Ok(Self {
                    content: Some(content),
                    is_spare,
                    note: Some((name, Some(text))),
                });
            }
        }
        Err(StoreError::Other(format!("the note {name} is damaged")))
    }
}

impl Slot<Settings> {
    pub(crate) async fn of_settings(store: &impl Store) -> Result<Self, StoreError> {
        match store.settings().await?.map(|text| serde_json::from_str(&text)).transpose() {
            Ok(content) => Ok(Self { content, is_spare: false, note: None }),
            Err(_) => Ok(Self { is_spare: true, ..Self::of_note(store, "settings").await? }),
        }
    }
}

/// What is to be written whole or not at all.
#[derive(Default)]
pub(crate) struct Writes {
    pub(crate) games: Vec<(StoredGame, u32)>,
    notes: Vec<NoteChange>,
    settings: Option<String>,
}

impl Writes {
    pub(crate) fn put<T: Serialize + PartialEq>(&mut self, slot: Slot<T>, content: &T) {
        match slot.note {
            _ if slot.content.as_ref() == Some(content) => {}
            Some((name, replaces)) => {
                self.notes.push(NoteChange { name, text: to_json(&Note::of(content)), replaces });
            }
            None => self.settings = Some(to_json(content)),
        }
    }

    /// False if another table has changed one of the games or notes meanwhile.
    pub(crate) async fn commit(&self, store: &impl Store) -> Result<bool, StoreError> {
        if self.games.is_empty() && self.notes.is_empty() && self.settings.is_none() {
            return Ok(true);
        }
        store.put_together(&self.games, &self.notes, self.settings.as_deref()).await
    }
}
