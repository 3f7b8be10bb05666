//! Reading a record from a file or from standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use luchi_rules::Record;

use crate::failure::Failure;

/// Reads the record at `path`, where `-` is standard input.
pub(crate) fn read_record(path: &Path) -> Result<Record, Failure> {
    let bytes =
        if path == "-" { read_some(io::stdin()) } else { File::open(path).and_then(read_some) };
    Record::from_bytes(&bytes.map_err(|error| Failure::Input(path.into(), error))?)
        .map_err(Failure::Record)
}

/// One byte past the limit is enough to refuse an endless stream.
fn read_some(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
