use serde::{Deserialize, Serialize};

use super::store::{Store, StoreError};
use crate::json::to_json;
use crate::language::Language;

/// The player's preferences. A stored field that is missing takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The chosen language; `None` follows the browser or the locale.
    pub language: Option<Language>,
    /// Light or dark.
    pub theme: Theme,
    /// Mark the cards that can be played.
    pub mark_playable: bool,
    /// A colour for each suit.
    pub four_colours: bool,
    /// Larger ranks and suits.
    pub large_indices: bool,
    /// No gliding, whatever the system says.
    pub reduced_motion: bool,
    /// Quiet sounds.
    pub sound: bool,
    /// Single letters act as commands.
    pub letter_keys: bool,
    /// The guided game has been offered.
    pub welcomed: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            mark_playable: true,
            four_colours: false,
            large_indices: false,
            reduced_motion: false,
            sound: false,
            letter_keys: true,
            welcomed: false,
        }
    }
}

impl Settings {
    /// These with the choices of an export. A player who has been welcomed stays so.
    pub(crate) fn importing(&self, theirs: &Self) -> Self {
        Self { welcomed: self.welcomed || theirs.welcomed, ..theirs.clone() }
    }
}

/// The page's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// As the system prefers.
    System,
    /// Daylight.
    Light,
    /// Evening.
    Dark,
}

/// The settings in force, and how they stand with the stored ones.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Preferences {
    settings: Settings,
    /// Until the stored settings have been read, these must not replace them.
    is_read: bool,
    is_unsaved: bool,
}

impl Preferences {
    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn replace(&mut self, settings: Settings) {
        (self.settings, self.is_unsaved) = (settings, self.is_read);
    }

    pub(crate) async fn read(&mut self, store: &impl Store) -> Result<(), StoreError> {
        let stored = store.settings().await?.and_then(|text| serde_json::from_str(&text).ok());
        if let Some(settings) = stored.filter(|_| !self.is_unsaved) {
            self.settings = settings;
        }
        self.is_read = true;
        Ok(())
    }

    pub(crate) async fn write(&mut self, store: &impl Store) -> Result<(), StoreError> {
        if self.is_unsaved {
            store.put_settings(&to_json(&self.settings)).await?;
            self.is_unsaved = false;
        }
        Ok(())
    }
}
