use serde::{Deserialize, Serialize};

use crate::view::words::language::Language;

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
