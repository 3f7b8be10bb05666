use serde::{Deserialize, Serialize};

/// A language that the catalogue has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[serde(rename = "en")]
    English,
    /// Russian.
    #[serde(rename = "ru")]
    Russian,
}

impl Language {
    /// `en` or `ru`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
        }
    }

    /// The first of these locales that there is a catalogue for (`ru-RU`, `en_GB.UTF-8`), or English.
    pub fn from_locales(locales: &[impl AsRef<str>]) -> Self {
        let known = |locale: &str| match &*locale.split(['-', '_', '.']).next()?.to_lowercase() {
            "en" => Some(Self::English),
            "ru" => Some(Self::Russian),
            _ => None,
        };
        locales.iter().find_map(|locale| known(locale.as_ref())).unwrap_or(Self::English)
    }
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn the_first_known_locale_wins() {
        assert_eq!(Language::from_locales(&["uk", "ru_RU.UTF-8", "en"]), Language::Russian);
        assert_eq!(Language::from_locales(&["rup", "de"]), Language::English);
    }
}
