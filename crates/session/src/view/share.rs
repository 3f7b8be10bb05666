//! A result to send to a friend.

use luchi_rules::RAYS;
use serde::Serialize;

use super::Scene;
use crate::interface::link;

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
        let (outcome, link) = match (self.activity.attempt(), &self.outline.feat) {
            (Some(attempt), Some(feat)) => (words.phrase(feat), attempt.link()),
            _ => (self.game_outcome()?, link::write(&self.record().prefix(0))),
        };
        let lit = usize::from(self.position().score().unwrap_or(0));
        let sun = "●".repeat(lit) + &"○".repeat(usize::from(RAYS) - lit);
        let title = words.say_with("share-title", &[("title", self.title().into())]);
        Some(Share { text: [title, sun, outcome].join("\n"), link })
    }

    fn game_outcome(&self) -> Option<String> {
        let (words, saved) = (self.words, self.library.saved());
        let headline = self.result()?.headline;
        let is_clean = saved.win().is_some_and(|win| win.unaided) && saved.game.won_line.is_none();
        let caveat = match self.position().score() {
            _ if self.library.recollection().is_repeat => "share-repeat",
            Some(_) if !is_clean => "share-aided",
            _ => return Some(headline),
        };
        Some(format!("{headline} ({})", words.say(caveat)))
    }
}
