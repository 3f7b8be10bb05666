//! A result to send to a friend.

use luchi_rules::RAYS;
use serde::Serialize;

use super::{ResultCard, Scene, Words};
use crate::values::{Challenge, link};

/// A finished game or a solved puzzle, in a few lines with no move in them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Share {
    /// The lines.
    pub text: String,
    /// The fragment of a link to the same deal or puzzle, from its start.
    pub link: String,
}

impl Scene<'_> {
    pub(crate) fn share(&self) -> Option<Share> {
        let words = self.words;
        let (outcome, link) = match (self.activity.attempt(), &self.outline.achievement) {
            (Some(attempt), Some(achievement)) => (words.phrase(achievement), attempt.short_link()),
            _ => (self.game_outcome()?, link::write(&self.record().prefix(0))),
        };
        let lit = usize::from(self.position().score().unwrap_or(0));
        let sun = "●".repeat(lit) + &"○".repeat(usize::from(RAYS) - lit);
        let title = words.say_with("share-title", &[("title", self.title().into())]);
        Some(Share { text: [outcome, sun, title].join("\n"), link })
    }

    pub(crate) fn challenge(&self) -> Option<Share> {
        let Share { text, .. } =
            self.share().filter(|_| self.is_own() && self.is_result_shown())?;
        let link = Challenge::new(&self.library.settings().name, self.record().clone())?.link();
        Some(Share { text: format!("{text}\n{}", self.words.say("challenge-invite")), link })
    }

    /// The friend's, while the player's own game of that deal is on the table.
    pub(super) fn rival(&self) -> Option<&Challenge> {
        self.library.saved().challenge.as_ref().filter(|_| self.activity.is_own_game())
    }

    fn game_outcome(&self) -> Option<String> {
        let ResultCard { headline, stars, .. } = self.result()?;
        let headline = format!("{} {headline}", Words::stars(stars));
        let caveat = match self.position().score() {
            _ if self.library.other_games().is_some_and(|it| it.is_repeat) => "share-repeat",
            Some(_) if !self.is_unaided() => "share-aided",
            _ => return Some(headline),
        };
        Some(format!("{headline} ({})", self.words.say(caveat)))
    }
}
