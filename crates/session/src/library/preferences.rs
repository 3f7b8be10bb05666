//! The settings in force, and how they stand with the stored ones.

use serde::{Deserialize, Serialize};

use super::store::{Slot, Store, Writes};
use crate::values::{Settings, StoreError};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Preferences {
    pub(super) settings: Settings,
    /// Until the stored settings have been read, these must not replace them.
    is_read: bool,
    is_unsaved: bool,
}

impl Preferences {
    pub(super) fn replace(&mut self, settings: Settings) {
        (self.settings, self.is_unsaved) = (settings, self.is_read);
    }

    /// Returns whether the stored ones are lost.
    pub(super) async fn read(&mut self, store: &impl Store) -> Result<bool, StoreError> {
        let slot = Slot::of_settings(store).await?;
        if let Some(settings) = slot.content.clone().filter(|_| !self.is_unsaved) {
            self.settings = settings;
        }
        self.is_read = true;
        Ok(slot.is_lost())
    }

    pub(super) async fn write(&mut self, store: &impl Store) -> Result<(), StoreError> {
        if self.is_unsaved {
            let mut writes = Writes::default();
            writes.put(Slot::of_settings(store).await?, &self.settings);
            self.is_unsaved = !writes.commit(store).await?;
        }
        Ok(())
    }
}
