//! A record as the fragment of a link: `/` for each line break and `_` for each space, which
//! browsers and messengers leave alone. A puzzle's link has two lines more, ahead of the record.

use luchi_rules::Record;
use percent_encoding::percent_decode_str;

use super::Refusal;

const PUZZLE_VERSION: u64 = 1;

pub(crate) fn write(record: &Record) -> String {
    record.to_string().trim_end().replace("\n\n", "/").replace('\n', "/").replace(' ', "_")
}

/// The fragment of a link to a puzzle: to win from the end of `record` with `goal` rays.
pub fn puzzle_link(record: &Record, goal: u8) -> String {
    format!("puzzle_{PUZZLE_VERSION}/goal_{goal}/{}", write(record))
}

/// The address before the fragment is passed over, as is whatever a messenger has added. A
/// puzzle's record comes with its goal.
pub(crate) fn read(link: &str) -> Result<(Record, Option<u8>), Refusal> {
    let link = percent_decode_str(link).decode_utf8_lossy();
    let fragment = link.split_once('#').map_or(&*link, |(_, fragment)| fragment);
    let text = fragment.replace('/', "\n").replace('_', " ");
    let Some(puzzle) = text.trim_start().strip_prefix("puzzle ") else {
        return Ok((text.parse()?, None));
    };
    let mut parts = puzzle.splitn(3, '\n');
    let version: Option<u64> = parts.next().and_then(|it| it.parse().ok());
    Refusal::unless(version <= Some(PUZZLE_VERSION), "puzzle-link-newer")?;
    let goal = parts.next().and_then(|it| it.strip_prefix("goal ")?.parse().ok());
    let parts = version.and(goal).zip(parts.next());
    let (goal, record) = parts.ok_or(Refusal::because("puzzle-link-damaged"))?;
    Ok((record.parse()?, Some(goal)))
}
