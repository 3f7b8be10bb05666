//! A command is a place on the keyboard, so that nobody has to switch layouts to play.

use luchi_session::{Language, Words};

const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";

/// The small Latin letter on the key that types `letter`; any other character as it is.
pub(super) fn key_of(letter: char) -> char {
    let small = letter.to_lowercase().next().unwrap_or(letter);
    let on_layout = |&language| {
        let place = Words::new(language).say("keyboard-letters").chars().position(|it| it == small);
        LATIN.chars().nth(place?)
    };
    Language::ALL.iter().find_map(on_layout).unwrap_or(small)
}
