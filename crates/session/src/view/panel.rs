//! What the table says to the player.

use luchi_solver::Verdict;
use serde::{Deserialize, Serialize};

use super::Scene;
use super::words::{clock_time, sentences};
use crate::adviser::{Adviser, Topic};

/// A few sentences for the player.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Message {
    /// Plain text, never markup.
    pub text: String,
    /// How to show it.
    pub tone: Tone,
    /// Its point in one short sentence. A front end may keep the whole text behind a "Why?".
    pub brief: Option<String>,
}

impl Message {
    pub(super) fn new(text: String, tone: Tone) -> Self {
        Self { text, tone, brief: None }
    }
}

/// The kind of a [`Message`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tone {
    /// News.
    Plain,
    /// The action did nothing.
    Refusal,
    /// A hint or a review.
    Advice,
    /// An answer is on its way.
    Thinking,
    /// Proved winnable.
    Good,
    /// Proved not winnable by skill.
    Bad,
}

impl Scene<'_> {
    pub(super) fn guidance(&self) -> String {
        let (words, saved) = (self.words, self.library.saved());
        if self.has_task() {
            let has_room = self.asked.is_none() && self.adviser.and_then(Adviser::advice).is_none();
            let lead = self.outline.lead.as_ref().filter(|_| has_room);
            let [lead, task] = [lead, self.outline.task.as_ref()].map(|it| Some(words.phrase(it?)));
            let reason =
                self.outline.explains.as_ref().map(|it| words.better_way(self.position(), it));
            return sentences([lead, task, reason]);
        } else if self.can_finish() {
            return words.say("guide-finish");
        }
        let Some(millis) = saved.win().and(saved.time_taken()) else {
            return words.guidance(self.position(), self.is_own());
        };
        let key = if self.is_unaided() { "guide-won-unaided" } else { "guide-won-in" };
        words.say_with(key, &[("time", clock_time(millis).into())])
    }

    pub(super) fn has_task(&self) -> bool {
        self.outline.task.is_some() || self.outline.explains.is_some()
    }

    /// It is not claimed unless the other games bear it out.
    pub(super) fn is_unaided(&self) -> bool {
        self.library.other_games().is_some_and(|it| it.is_unaided)
            && self.library.game().won_line.is_none()
    }

    pub(crate) fn message(&self) -> Option<Message> {
        let key = match (self.remark, self.asked) {
            (Some(remark), _) => return Some(remark.message.clone()),
            (_, Some(Topic::Deal { .. })) => "thinking-deal",
            (_, Some(Topic::Puzzle(_))) => "thinking-puzzle",
            (_, Some(_)) => "thinking",
            (_, None) => return self.words.advice(self.record(), self.adviser?),
        };
        Some(Message::new(self.words.say(key), Tone::Thinking))
    }

    pub(super) fn verdict(&self) -> Option<Message> {
        let Some(verdict) = self.games_adviser()?.verdict(self.record())? else {
            return Some(Message::new(self.words.say("thinking-verdict"), Tone::Thinking));
        };
        let tone = match verdict {
            Verdict::Win(_) => Tone::Good,
            Verdict::Luck | Verdict::Loss => Tone::Bad,
            Verdict::Unknown => Tone::Plain,
        };
        Some(Message::new(self.words.verdict(self.position(), verdict), tone))
    }

    pub(super) fn warning(&self) -> Option<String> {
        let failure = self.library.failure().map(|error| {
            self.words.say_with("not-saving", &[("reason", self.words.store_error(error).into())])
        });
        failure.or_else(|| Some(self.words.warning(self.library.warning()?)))
    }
}
