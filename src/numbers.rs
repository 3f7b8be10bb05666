//! Numbers on the command line. A malformed one says what form is expected, in any language.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;
use std::{error, fmt};

use luchi_session::{Language, Words};
use luchi_solver::Level;

/// The key of the message that describes the form.
#[derive(Debug)]
pub(crate) struct Expected(pub(crate) &'static str);

/// clap shows this itself when it speaks English.
impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::new(Language::English).say(self.0))
    }
}

impl error::Error for Expected {}

pub(crate) fn whole_number(text: &str) -> Result<u64, Expected> {
    parse(text, "expected-whole-number")
}

pub(crate) fn port(text: &str) -> Result<u16, Expected> {
    parse(text, "expected-port")
}

pub(crate) fn level(text: &str) -> Result<Level, Expected> {
    text.parse().ok().and_then(Level::new).ok_or(Expected("expected-level"))
}

pub(crate) fn threads(text: &str) -> Result<u16, Expected> {
    text.parse().ok().filter(|count| (1..=1024).contains(count)).ok_or(Expected("expected-threads"))
}

pub(crate) fn seconds(text: &str) -> Result<Duration, Expected> {
    let seconds = parse(&text.replace(',', "."), "expected-seconds")?;
    Duration::try_from_secs_f64(seconds).map_err(|_| Expected("expected-seconds"))
}

pub(crate) fn range(text: &str) -> Result<RangeInclusive<u64>, Expected> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let range = parse(first.trim(), "expected-range")?..=parse(last.trim(), "expected-range")?;
    if range.is_empty() { Err(Expected("expected-lower-first")) } else { Ok(range) }
}

fn parse<T: FromStr>(text: &str, form: &'static str) -> Result<T, Expected> {
    text.parse().map_err(|_| Expected(form))
}
