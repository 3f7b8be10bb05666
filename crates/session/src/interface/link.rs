//! A record as the fragment of a link: `/` for each line break and `_` for each space, which
//! browsers and messengers leave alone. A puzzle's link has two lines more, ahead of the record.

use luchi_rules::Record;
use percent_encoding::percent_decode_str;

use crate::activity::{Attempt, Source};
use crate::phrase::Refusal;
use crate::view::Words;

const PUZZLE_VERSION: u64 = 1;

pub(crate) enum Link {
    Game(Record),
    Puzzle(Attempt),
}

pub(crate) fn write(record: &Record) -> String {
    record.to_string().trim_end().replace("\n\n", "/").replace('\n', "/").replace(' ', "_")
}

/// The fragment of a link to a puzzle: to win from the end of `record` with `goal` rays.
pub fn puzzle_link(record: &Record, goal: u8) -> String {
    format!("puzzle_{PUZZLE_VERSION}/goal_{goal}/{}", write(record))
}

/// Whether [`Action::OpenLink`](crate::Action::OpenLink) would take this link.
///
/// # Errors
/// With what to tell the player.
pub fn check_link(link: &str, words: Words) -> Result<(), String> {
    read(link).map(drop).map_err(|refusal| words.refusal(&refusal))
}

/// The address before the fragment is passed over, as is whatever a messenger has added.
pub(crate) fn read(link: &str) -> Result<Link, Refusal> {
    let link = percent_decode_str(link).decode_utf8_lossy();
    let fragment = link.split_once('#').map_or(&*link, |(_, fragment)| fragment);
    let text = fragment.replace('/', "\n").replace('_', " ");
    let Some(puzzle) = text.trim_start().strip_prefix("puzzle ") else {
        return Ok(Link::Game(text.parse()?));
    };
    let mut parts = puzzle.splitn(3, '\n');
    let version: Option<u64> = parts.next().and_then(|it| it.parse().ok());
    Refusal::unless(version <= Some(PUZZLE_VERSION), "puzzle-link-newer")?;
    let goal = parts.next().and_then(|it| it.strip_prefix("goal ")?.parse().ok());
    let damaged = || Refusal::because("puzzle-link-damaged");
    let (goal, record) = version.and(goal).zip(parts.next()).ok_or_else(damaged)?;
    let attempt = Attempt::new(record.parse()?, goal, Source::Link);
    if attempt.is_a_puzzle() { Ok(Link::Puzzle(attempt)) } else { Err(damaged()) }
}
