//! A record as a link that can be read by eye: `/` for each line break and `_` for each space. A
//! puzzle's link has two lines more, ahead of the record.

use luchi_rules::Record;

use super::Link;
use crate::values::Refusal;

const PUZZLE_VERSION: u64 = 1;

pub(crate) fn write(record: &Record) -> String {
    record.to_string().trim_end().replace("\n\n", "/").replace('\n', "/").replace(' ', "_")
}

/// The fragment of a link to a puzzle: to win from the end of `record` with `goal` rays.
pub fn puzzle_link(record: &Record, goal: u8) -> String {
    format!("puzzle_{PUZZLE_VERSION}/goal_{goal}/{}", write(record))
}

pub(super) fn read(fragment: &str) -> Result<Link, Refusal> {
    let text = fragment.replace('/', "\n").replace('_', " ");
    let Some(puzzle) = text.trim_start().strip_prefix("puzzle ") else {
        return Ok(Link::Game(text.parse()?));
    };
    let mut parts = puzzle.splitn(3, '\n');
    let version: Option<u64> = parts.next().and_then(|it| it.parse().ok());
    Refusal::unless(version <= Some(PUZZLE_VERSION), "puzzle-link-newer")?;
    let goal = parts.next().and_then(|it| it.strip_prefix("goal ")?.parse().ok());
    let parts = version.and(goal).zip(parts.next());
    let (goal, record) = parts.ok_or(Refusal::because("puzzle-link-damaged"))?;
    Ok(Link::Puzzle(record.parse()?, goal))
}
