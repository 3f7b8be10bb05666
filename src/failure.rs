//! Why a command stopped.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use luchi_rules::ReadError;
use luchi_session::{StoreError, Words};

use crate::charset::Charset;

#[derive(Debug)]
pub(crate) enum Failure {
    Input(PathBuf, io::Error),
    Record(ReadError),
    Output(io::Error),
    Port(u16, io::Error),
    Store(StoreError),
    /// In the session's words.
    Refused(String),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub(crate) fn writing(path: &Path, error: &io::Error) -> Self {
        Self::Output(io::Error::new(error.kind(), format!("{}: {error}", path.display())))
    }

    /// The reader has had enough, as `head` does. That is nothing to complain about.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == ErrorKind::BrokenPipe)
    }

    pub(crate) fn describe(&self, words: Words) -> String {
        let cause = |error: &io::Error| ("cause", error.to_string().into());
        match self {
            Self::Input(path, error) => {
                let is_missing = error.kind() == ErrorKind::NotFound;
                let key = if is_missing { "file-missing" } else { "file-unreadable" };
                let path = Charset::Unicode.printable(&path.display().to_string(), words);
                words.say_with(key, &[("path", path.into()), cause(error)])
            }
            Self::Record(error) => words.read_error(error),
            Self::Output(error) => words.say_with("output-failed", &[cause(error)]),
            Self::Port(port, error) => words
                .say_with("port-unavailable", &[("port", port.to_string().into()), cause(error)]),
            Self::Store(error) => words.store_error(error),
            Self::Refused(reason) => reason.clone(),
        }
    }
}
