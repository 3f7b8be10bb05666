use serde::{Deserialize, Serialize};

/// Declares each language: its tag, which names its folder in `locales`, and its own name for itself.
macro_rules! languages {
    ($($variant:ident: $tag:literal, $name:literal;)*) => {
        /// A language that the catalogue has.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[non_exhaustive]
        pub enum Language {
            $(#[doc = $name] #[serde(rename = $tag)] $variant,)*
        }

        impl Language {
            /// Every language. The first is for those whose own is not here.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Such as `en` or `ru`.
            pub fn tag(self) -> &'static str {
                [$($tag),*][self as usize]
            }

            pub(crate) fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// Its message files: the page's fixed texts, and all the others.
            pub(crate) fn sources(self) -> (&'static [&'static str], &'static [&'static str]) {
                match self {
                    $(Self::$variant => (
                        files!($tag: "interface", "manual"),
                        files!($tag: "game", "errors", "advice", "rays", "puzzles", "calendar", "commands", "help", "terminal"),
                    ),)*
                }
            }
        }
    };
}

macro_rules! files {
    ($tag:literal: $($file:literal),*) => {
        &[$(include_str!(concat!("../locales/", $tag, "/", $file, ".ftl"))),*]
    };
}

languages! {
    English: "en", "English";
    Russian: "ru", "Русский";
}

impl Language {
    /// The first of these locales that there is a catalogue for (`ru-RU`, `en_GB.UTF-8`), or English.
    pub fn from_locales(locales: &[impl AsRef<str>]) -> Self {
        locales.iter().find_map(|locale| Self::of_locale(locale.as_ref())).unwrap_or(Self::ALL[0])
    }

    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        let tag = locale.split(['-', '_', '.']).next()?;
        Self::ALL.iter().copied().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    /// The one that the language button leads to.
    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn the_first_known_locale_wins() {
        assert_eq!(Language::from_locales(&["tlh", "ru_RU.UTF-8", "en"]), Language::Russian);
        assert_eq!(Language::from_locales(&["rup", "tlh"]), Language::English);
    }
}
