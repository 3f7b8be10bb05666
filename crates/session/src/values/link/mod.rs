//! Links to games, puzzles and challenges, as the part of an address after `#`.

mod digits;
mod long;
mod short;

pub use long::puzzle_link;
pub(crate) use long::write;
use luchi_rules::Record;
use percent_encoding::percent_decode_str;
pub use short::{short_link, short_puzzle_link};

use super::{Challenge, Refusal};

/// What a link holds.
#[derive(Debug, PartialEq)]
pub(crate) enum Link {
    Game(Record),
    /// With its goal.
    Puzzle(Record, u8),
    Challenge(Challenge),
}

/// Whether this text holds what is meant for a short link, sound or not.
pub fn is_code(text: &str) -> bool {
    short::codes_in(&percent_decode_str(text).decode_utf8_lossy()).next().is_some()
}

/// The address before the fragment is passed over, as is whatever a messenger has added.
pub(crate) fn read(link: &str) -> Result<Link, Refusal> {
    let link = percent_decode_str(link).decode_utf8_lossy();
    let fragment = link.split_once('#').map_or(&*link, |(_, fragment)| fragment);
    match short::codes_in(fragment).next() {
        Some(code) => short::read(code),
        None => long::read(fragment),
    }
}
