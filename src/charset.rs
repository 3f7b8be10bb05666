//! The characters that the terminal can be trusted with. Everything is composed in Unicode, and
//! passes through here on its way out.

use std::env;

use luchi_session::Words;

const SUITS: [(char, char); 4] = [('C', '♣'), ('D', '♦'), ('H', '♥'), ('S', '♠')];

/// Each stand-in, and what it stands in for.
const STAND_INS: [(char, &str); 19] = [
    ('+', "✓"),
    ('-', "─–—·"),
    ('|', "│"),
    ('#', "┏┓┗┛┃░"),
    ('@', "█"),
    ('_', "▄"),
    ('o', "○☆"),
    ('=', "━↕"),
    (':', "┆"),
    ('.', "╭╮╌…"),
    ('>', "►›→"),
    ('<', "◄←"),
    ('^', "▲↑"),
    ('v', "▼↓"),
    ('*', "☼•●★"),
    ('"', "“”«»„"),
    ('\'', "╰╯‘’"),
    ('x', "×"),
    (' ', "\u{a0}"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Charset {
    Unicode,
    /// ASCII, and the letters of the language.
    Ascii,
}

impl Charset {
    pub(crate) fn detect() -> Self {
        let setting = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(setting);
        // Windows has no such variables, and its consoles all take Unicode.
        let is_utf8 =
            locale.map_or(cfg!(windows), |it| it.to_lowercase().replace('-', "").contains("utf8"));
        let has_few_glyphs = setting("TERM")
            .is_some_and(|name| matches!(&*name, "dumb" | "linux" | "vt100" | "vt102" | "vt220"));
        if is_utf8 && !has_few_glyphs { Self::Unicode } else { Self::Ascii }
    }

    /// `text` with no control character, and with nothing that this charset lacks.
    pub(crate) fn printable(self, text: &str, words: Words) -> String {
        let visible = text.chars().map(|letter| if letter.is_control() { '?' } else { letter });
        match self {
            Self::Unicode => visible.collect(),
            Self::Ascii => visible.map(|letter| stand_in(letter, words)).collect(),
        }
    }
}

/// The symbol for a suit's letter in a view.
pub(crate) fn suit_symbol(suit: char) -> char {
    SUITS.into_iter().find(|&(letter, _)| letter == suit).map_or(suit, |(_, symbol)| symbol)
}

fn stand_in(letter: char, words: Words) -> char {
    if letter.is_ascii() || letter.is_alphabetic() {
        return letter;
    }
    let found = match SUITS.iter().position(|&(_, symbol)| symbol == letter) {
        Some(suit) => words.say("suit-letters").chars().nth(suit),
        None => STAND_INS.iter().find(|(_, fancy)| fancy.contains(letter)).map(|it| it.0),
    };
    found.unwrap_or('?')
}

#[cfg(test)]
mod tests {
    use luchi_session::Language::{English, Russian};

    use super::*;

    #[test]
    fn control_characters_never_pass() {
        let shown = Charset::Unicode.printable("a\x1b[2J\u{9b}\n♠", Words::new(English));
        assert_eq!(shown, "a?[2J??♠");
    }

    #[test]
    fn suits_become_the_letters_that_a_player_would_type() {
        let ascii = |text, language| Charset::Ascii.printable(text, Words::new(language));
        assert_eq!(ascii("“Q♠” can’t", English), "\"QS\" can't");
        assert_eq!(ascii("«Д♠» — 7♥", Russian), "\"Дп\" - 7ч");
    }
}
