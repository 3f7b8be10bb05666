//! A friend's game against the player's.

use std::cmp::Ordering;

use super::{Argument, Words};
use crate::values::Challenge;

impl Words {
    pub(crate) fn dare(self, challenge: &Challenge) -> String {
        self.say_with("challenge-dare", &self.theirs(challenge))
    }

    /// The score to beat, in a word or two.
    pub(crate) fn to_beat(self, challenge: &Challenge) -> String {
        challenge.score().map_or_else(
            || self.say("challenge-any-win"),
            |it| self.with_rays("challenge-goal", it),
        )
    }

    pub(crate) fn rivalry(self, challenge: &Challenge, own: Option<u8>) -> String {
        let key = match own.cmp(&challenge.score()) {
            Ordering::Greater => "challenge-ahead",
            Ordering::Equal => "challenge-level",
            Ordering::Less => "challenge-behind",
        };
        self.say_with(key, &[&self.theirs(challenge)[..], &[("own", self.outcome(own))]].concat())
    }

    fn theirs(self, challenge: &Challenge) -> [(&'static str, Argument); 2] {
        let name = Some(challenge.name()).filter(|it| !it.is_empty());
        let name = name.map_or_else(|| self.say("challenge-friend").into(), Argument::from);
        [("name", name), ("theirs", self.outcome(challenge.score()))]
    }

    fn outcome(self, score: Option<u8>) -> Argument {
        score
            .map_or_else(
                || self.say("challenge-no-win"),
                |it| self.with_rays("challenge-score", it),
            )
            .into()
    }
}
