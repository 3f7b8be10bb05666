use serde::{Deserialize, Deserializer, Serialize};

use super::Language;
use super::challenge::MOST_NAME_LETTERS;

/// The player's preferences. A stored field that is missing takes its default, and so does a
/// colour or a language that only a later release knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The chosen language; `None` follows the browser or the locale.
    #[serde(deserialize_with = "known_or_default")]
    pub language: Option<Language>,
    /// Light or dark. It picks the table's colour until one is chosen.
    #[serde(deserialize_with = "known_or_default")]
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
    /// The table's colour.
    #[serde(deserialize_with = "known_or_default")]
    pub table: Option<TableColour>,
    /// The coach speaks when a step has just cost about a ray.
    pub coach: bool,
    /// That has been offered.
    pub coach_offered: bool,
    /// The cards that take no choice play by themselves.
    pub auto_play: bool,
    /// How many steps of the guided game were behind the player when they left it.
    pub lesson_place: u8,
    /// What a challenge is signed with. It may be empty.
    #[serde(deserialize_with = "short_text")]
    pub name: String,
}

fn known_or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    from: D,
) -> Result<T, D::Error> {
    Ok(T::deserialize(serde_json::Value::from(Option::<String>::deserialize(from)?))
        .unwrap_or_default())
}

fn short_text<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    Ok(String::deserialize(from)?.chars().take(MOST_NAME_LETTERS).collect())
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
            table: None,
            coach: false,
            coach_offered: false,
            auto_play: false,
            lesson_place: 0,
            name: String::new(),
        }
    }
}

impl Settings {
    /// These with the choices of an export. What has been offered once is not offered again.
    pub(crate) fn importing(&self, theirs: &Self) -> Self {
        Self {
            welcomed: self.welcomed || theirs.welcomed,
            coach_offered: self.coach_offered || theirs.coach_offered,
            lesson_place: self.lesson_place,
            ..theirs.clone()
        }
    }
}

/// The cloth that the cards lie on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TableColour {
    /// A card table's green.
    Green,
    /// Deep blue.
    Blue,
    /// Dark red.
    Cherry,
    /// Nearly black, with dark menus.
    Night,
}

/// The page's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// As the system prefers.
    #[default]
    System,
    /// Daylight.
    Light,
    /// Evening.
    Dark,
}
