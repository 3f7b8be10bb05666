//! A record as the fragment of a link: `/` for each line break and `_` for each space, which
//! browsers and messengers leave alone.

use luchi_rules::{ReadError, Record};
use percent_encoding::percent_decode_str;

pub(crate) fn write(record: &Record) -> String {
    record.to_string().trim_end().replace("\n\n", "/").replace('\n', "/").replace(' ', "_")
}

/// Reads a link to a game, with or without the address before its fragment, and whatever
/// punctuation or percent-encoding a messenger has added.
///
/// # Errors
/// As for the record that it holds.
pub fn read_link(link: &str) -> Result<Record, ReadError> {
    let link = percent_decode_str(link).decode_utf8_lossy();
    let fragment = link.split_once('#').map_or(&*link, |(_, fragment)| fragment);
    fragment.replace('/', "\n").replace('_', " ").parse()
}
