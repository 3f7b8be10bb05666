//! Reading from a file or from standard input.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use luchi_rules::Record;
use luchi_session::is_code;

use crate::failure::Failure;

pub(crate) fn read_record(path: &Path) -> Result<Record, Failure> {
    let bytes = read_some(path, Record::MAX_BYTES)?;
    Record::from_bytes(&bytes).map_err(Failure::Record)
}

/// A link is whatever names no file and has a fragment, or is one.
pub(crate) fn as_link(source: &Path) -> Option<&str> {
    let looks_like_link = |text: &&str| {
        ["#", "%23", "luchi_"].iter().any(|sign| text.contains(sign)) || is_bare_code(text)
    };
    source.to_str().filter(looks_like_link).filter(|_| !source.exists())
}

/// A file's name may hold such a word too, so only punctuation may stand around it.
fn is_bare_code(text: &str) -> bool {
    let word = text.trim_matches(|it: char| !it.is_alphanumeric());
    is_code(word) && word.chars().all(char::is_alphanumeric)
}

/// `None` if there is more than `limit`.
pub(crate) fn read_text(path: &Path, limit: usize) -> Result<Option<String>, Failure> {
    if fs::metadata(path).is_ok_and(|file| file.len() > limit as u64) {
        return Ok(None);
    }
    let bytes = read_some(path, limit)?;
    Ok((bytes.len() <= limit).then(|| encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
}

/// `-` is standard input. One byte past the limit is enough to refuse an endless stream.
fn read_some(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(limit as u64 + 1).read_to_end(&mut bytes);
    let result = match path.as_os_str() == "-" {
        true => read(&mut io::stdin()),
        false => File::open(path).and_then(|mut file| read(&mut file)),
    };
    result.map_err(|error| Failure::Input(path.into(), error))?;
    Ok(bytes)
}
