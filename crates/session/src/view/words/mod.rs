//! The message catalogue, and the wording of everything that a player reads.

mod advice;
mod errors;
pub(crate) mod language;
mod names;
mod narration;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use luchi_rules::Card;
pub(crate) use names::clock_time;

use crate::view::words::language::Language;

/// A language's files. The first [`LABEL_FILES`] hold the page's fixed texts.
macro_rules! sources {
    ($tag:literal) => {
        sources!($tag: "interface", "manual", "game", "errors", "advice", "commands", "help", "terminal")
    };
    ($tag:literal: $($file:literal),*) => {
        &[$(include_str!(concat!("../../../locales/", $tag, "/", $file, ".ftl"))),*]
    };
}

const LABEL_FILES: usize = 2;

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Each file's message keys.
    keys: Vec<Vec<String>>,
}

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("en", sources!("en")));
static RUSSIAN: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("ru", sources!("ru")));

impl Catalogue {
    fn new(tag: &str, sources: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
        // Both languages run left to right, and terminals print the isolating marks.
        bundle.set_use_isolating(false);
        let mut keys = Vec::new();
        for &source in sources {
            let resource = FluentResource::try_new(source.into()).expect("the catalogue parses");
            let key_of = |entry: &Entry<&str>| match entry {
                Entry::Message(message) => Some(message.id.name.to_owned()),
                _ => None,
            };
            keys.push(resource.entries().filter_map(key_of).collect());
            bundle.add_resource(resource).expect("no key is in the catalogue twice");
        }
        Self { bundle, keys }
    }
}

/// A number or a text to put into a message.
#[derive(Clone, Debug)]
pub struct Argument(FluentValue<'static>);

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self(number.into())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// Words things in one language.
#[derive(Clone, Copy, Debug)]
pub struct Words(Language);

impl Words {
    /// The catalogue for `language`.
    pub fn new(language: Language) -> Self {
        Self(language)
    }

    pub(crate) fn language(self) -> Language {
        self.0
    }

    /// The message with this key in `locales/`, or the key itself if there is none.
    pub fn say(self, key: &str) -> String {
        self.say_with(key, &[])
    }

    /// The same, with its variables filled in.
    pub fn say_with(self, key: &str, arguments: &[(&str, Argument)]) -> String {
        let bundle = &self.catalogue().bundle;
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            return key.into();
        };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, value)| (*name, value.0.clone())).collect();
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut faults);
        debug_assert!(faults.is_empty(), "{key}: {faults:?}");
        text.into_owned()
    }

    pub(crate) fn labels(self) -> BTreeMap<String, String> {
        let keys = self.catalogue().keys[..LABEL_FILES].iter().flatten();
        // The pictures in the rules need the corner indices of one suit.
        let indices =
            Card::all().take(13).map(|it| (format!("index-{}", it.rank()), self.index(it)));
        keys.map(|key| (key.clone(), self.say(key))).chain(indices).collect()
    }

    fn catalogue(self) -> &'static Catalogue {
        match self.0 {
            Language::English => &ENGLISH,
            Language::Russian => &RUSSIAN,
        }
    }
}

fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_the_same_messages() {
        assert_eq!(ENGLISH.keys, RUSSIAN.keys);
    }

    #[test]
    fn russian_plurals_agree_with_the_number() {
        let stock =
            |count: usize| Words(Language::Russian).say_with("stock", &[("count", count.into())]);
        assert_eq!(
            [91, 52, 13].map(stock),
            ["В колоде 91 карта", "В колоде 52 карты", "В колоде 13 карт"]
        );
    }
}
