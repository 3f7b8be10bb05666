//! A command is a place on the keyboard, so that nobody has to switch layouts to play.

const RUSSIAN: &str = "йцукенгшщзфывапролдячсмить";
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";

/// The small Latin letter on the key that types `letter`; any other character as it is.
pub(super) fn key_of(letter: char) -> char {
    let small = letter.to_lowercase().next().unwrap_or(letter);
    RUSSIAN.chars().zip(LATIN.chars()).find(|keys| keys.0 == small).map_or(small, |keys| keys.1)
}
