//! A record as the fragment of a link: `/` for each line break and `_` for each space, which
//! browsers and messengers leave alone.

use luchi_rules::{ReadError, Record};

pub(crate) fn write(record: &Record) -> String {
    record.to_string().trim_end().replace("\n\n", "/").replace('\n', "/").replace(' ', "_")
}

/// Reads a fragment, with or without the address before it.
pub(crate) fn read(link: &str) -> Result<Record, ReadError> {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    fragment.replace("%2F", "/").replace('/', "\n").replace('_', " ").parse()
}
