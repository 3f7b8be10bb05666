//! The solver's results in words that claim no more than was proved.

use luchi_rules::{Position, Record, Stage};
use luchi_solver::{Hint, Reason, Review, Track, Turning, Verdict};

use super::{Words, capitalise};
use crate::adviser::{Advice, Adviser, BetterWay};
use crate::view::{Message, Tone};

impl Words {
    pub(crate) fn advice(self, record: &Record, adviser: &Adviser) -> Option<Message> {
        let position = record.position();
        let (tone, text) = match adviser.advice()? {
            Advice::Hint(hint) => {
                let step = capitalise(&self.step(position, &hint.moves));
                (Tone::Advice, format!("{step}. {}", self.reason(hint)))
            }
            Advice::Review => (Tone::Advice, self.review(record, &adviser.review()?.review)),
            Advice::BetterStep(BetterWay { better, why, plan, .. }) => {
                let rays = usize::from(plan.rays_from(position).unwrap_or(0));
                let blanks = [("step", self.step(position, better).into()), ("count", rays.into())];
                let why = why.as_ref().map(|why| self.why(why));
                (Tone::Advice, sentences([Some(self.say_with("review-returned", &blanks)), why]))
            }
            Advice::NoSolution(verdict) => (Tone::Plain, self.verdict(position, verdict)),
            Advice::Track(Track::On(_)) => (Tone::Good, self.say("puzzle-on-track")),
            Advice::Track(Track::Off(_)) => (Tone::Bad, self.say("puzzle-off-track")),
            Advice::Track(Track::Impossible) => (Tone::Bad, self.say("puzzle-impossible")),
            Advice::Track(_) => (Tone::Bad, self.say("puzzle-unknown")),
            Advice::Slip(BetterWay { played, better, why, .. }) => {
                let played = [("played", self.step(position, &[*played]).into())];
                let better = self.alternative(position, better, why.as_ref());
                (Tone::Advice, format!("{} {better}", self.say_with("puzzle-slip", &played)))
            }
        };
        Some(Message { text, tone })
    }

    /// A hint's reason: what the step is good for, what is known of where it leads, and the habit
    /// that it shows.
    pub fn reason(self, hint: &Hint) -> String {
        let habit = hint.habit.map(|it| self.say(&format!("reason-habit-{}", it.name())));
        sentences([Some(self.grounds(hint)), habit])
    }

    fn grounds(self, hint: &Hint) -> String {
        let why = hint.why.as_ref().map(|why| self.why(why));
        let rays = hint.promise.as_ref().map_or(0, |&(_, rays)| rays);
        let known = match hint.reason {
            Reason::WinningLineHoldsBack if why.is_none() => {
                self.with_rays("reason-winning-line-holds-back", rays)
            }
            Reason::WinningLine | Reason::WinningLineHoldsBack => {
                self.with_rays("reason-winning-line", rays)
            }
            Reason::NoWinWithoutShuffle => self.say("verdict-luck"),
            Reason::NoWin => self.say("verdict-loss"),
            Reason::DeadEnd => self.say("reason-dead-end"),
            _ if why.is_some() => return sentences([why]),
            Reason::Uncovers(card) => self.about_card("reason-uncovers", card),
            Reason::MakesRoomFor(card) => self.about_card("reason-makes-room", card),
            Reason::HoldBack => self.say("reason-hold-back"),
            Reason::NothingToPlay => self.say("reason-nothing-to-play"),
            _ => self.say("reason-best-found"),
        };
        sentences([why, Some(known)])
    }

    /// A verdict on `position`, marked as peeking while cards are undealt.
    pub fn verdict(self, position: &Position, verdict: &Verdict) -> String {
        let text = self.say(&format!("verdict-{}", verdict.name()));
        if position.stock().is_empty() { text } else { format!("{text} {}", self.say("peeking")) }
    }

    /// A review of `record`.
    pub fn review(self, record: &Record, review: &Review) -> String {
        match review {
            Review::Won => self.say("review-won"),
            Review::StillWinnable => self.verdict(record.position(), &Verdict::Win(Vec::new())),
            Review::NoWinFound { proved: true } => self.say("review-never-winnable"),
            Review::NoWinFound { proved: false } => self.say("review-no-win-found"),
            Review::Turned(turning) => self.turning(record, turning),
        }
    }

    pub(crate) fn turning(self, record: &Record, turning: &Turning) -> String {
        let then = record.prefix(turning.moves_before);
        let steps = [
            ("number", (turning.moves_before + 1).into()),
            ("played", self.step(then.position(), &[turning.played]).into()),
            ("better", self.step(then.position(), &turning.better).into()),
        ];
        let finding = match (turning.proved, then.position().stage()) {
            (false, _) => "review-turned-unproved",
            (true, Stage::Shuffled) => "review-turned",
            (true, _) => "review-turned-to-luck",
        };
        let blame = if turning.could_have_known { "review-in-sight" } else { "review-hidden" };
        let why = turning.why.as_ref().map_or_else(|| self.say(blame), |why| self.why(why));
        format!("{} {why}", self.say_with(finding, &steps))
    }
}

pub(super) fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
