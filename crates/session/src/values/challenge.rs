//! A friend's finished game, sent to be beaten. Its JSON is a part of the stored format.

use luchi_rules::{Outcome, Record};
use serde::{Deserialize, Serialize};

pub(super) const MOST_NAME_LETTERS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub(crate) struct Challenge {
    name: String,
    line: Record,
}

#[derive(Deserialize)]
struct Unchecked {
    name: String,
    line: Record,
}

impl Challenge {
    /// `None` unless the game is over. Of the name, only what could be in one is kept: nothing that
    /// a terminal obeys, that turns text round or that passes for an address.
    pub(crate) fn new(name: &str, line: Record) -> Option<Self> {
        let letters = name.chars().filter(|it| it.is_alphanumeric() || " -'’".contains(*it));
        let name: String = letters.skip_while(|it| *it == ' ').take(MOST_NAME_LETTERS).collect();
        let is_over = line.position().outcome() != Outcome::Playing;
        is_over.then(|| Self { name: name.trim_end().into(), line })
    }

    /// Empty if none was given.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn line(&self) -> &Record {
        &self.line
    }

    pub(crate) fn score(&self) -> Option<u8> {
        self.line.position().score()
    }
}

impl TryFrom<Unchecked> for Challenge {
    type Error = &'static str;

    fn try_from(Unchecked { name, line }: Unchecked) -> Result<Self, Self::Error> {
        Self::new(&name, line).ok_or("a challenge's game is not over")
    }
}
