//! Cards and moves as text: written one way, read as people type them.

use std::fmt;
use std::str::FromStr;

use crate::card::{Card, Suit};
use crate::foundations::Direction;
use crate::moves::{Line, Move, Place};

/// The text is not a card, or not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not in record notation")]
#[non_exhaustive]
pub struct NotationError;

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const RANKS: [&str; 13] =
            ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
        write!(f, "{}{}", RANKS[usize::from(self.rank()) - 1], self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (prefix, line) = match self.line {
            Line::Column(column) => ("", column),
            Line::Extra(row) => ("x", row),
        };
        write!(f, "{prefix}{}.{}", line.saturating_add(1), self.index.saturating_add(1))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play { card, from, to } => write!(f, "{card} {from} {}", to.name()),
            Self::Transfer { card, to } => {
                write!(f, "{card} {} {}", to.opposite().name(), to.name())
            }
            Self::Next => f.write_str("next"),
            Self::Shuffle => f.write_str("shuffle"),
        }
    }
}

impl FromStr for Card {
    type Err = NotationError;

    /// Reads `10H`, `th`, `10♥` or `10ч`.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        match split_card(&squeeze(text)) {
            Some((card, "")) => Ok(card),
            _ => Err(NotationError),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        read_move(&squeeze(text)).ok_or(NotationError)
    }
}

/// Spaces, and the invisible marks that editors and emoji keyboards leave behind.
pub(crate) fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{200B}'..='\u{200F}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}')
}

/// Lower case without blanks: the notation is unambiguous without its spaces.
pub(crate) fn squeeze(text: &str) -> String {
    text.chars().filter(|&letter| !is_blank(letter)).flat_map(char::to_lowercase).collect()
}

/// The card at the start of squeezed text, and the rest. Cyrillic а, с and н pass for the Latin
/// capitals that they look like; т does not, being an ace or clubs in its own right.
pub(crate) fn split_card(text: &str) -> Option<(Card, &str)> {
    let mut letters = text.chars();
    let rank = match letters.next()? {
        'a' | 'т' | 'а' => 1,
        digit @ '2'..='9' => digit as u8 - b'0',
        '1' if letters.next() == Some('0') => 10,
        't' => 10,
        'j' | 'в' => 11,
        'q' | 'д' => 12,
        'k' | 'к' => 13,
        _ => return None,
    };
    let suit = match letters.next()? {
        'c' | '♣' | '♧' | 'т' | 'к' | 'с' => Suit::Clubs,
        'd' | '♦' | '♢' | 'б' => Suit::Diamonds,
        'h' | '♥' | '♡' | '❤' | 'ч' | 'н' => Suit::Hearts,
        's' | '♠' | '♤' | 'п' => Suit::Spades,
        _ => return None,
    };
    Some((Card::new(suit, rank)?, letters.as_str()))
}

fn read_move(text: &str) -> Option<Move> {
    match text {
        "next" => return Some(Move::Next),
        "shuffle" => return Some(Move::Shuffle),
        _ => {}
    }
    let (card, rest) = split_card(text)?;
    let (source, to) =
        Direction::BOTH.into_iter().find_map(|to| Some((rest.strip_suffix(to.name())?, to)))?;
    if source == to.opposite().name() {
        return Some(Move::Transfer { card, to });
    }
    Some(Move::Play { card, from: read_place(source)?, to })
}

fn read_place(text: &str) -> Option<Place> {
    let to_index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    // The key that types a full stop on a numeric pad types a comma on a Russian layout.
    let (line, card) = text.split_once(['.', ','])?;
    let line = match line.strip_prefix(['x', 'х']) {
        Some(row) => Line::Extra(to_index(row)?),
        None => Line::Column(to_index(line)?),
    };
    Some(Place { line, index: to_index(card)? })
}
