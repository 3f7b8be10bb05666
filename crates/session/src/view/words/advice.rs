//! The solver's results in words that claim no more than was proved.

use luchi_rules::{Move, Position, Record, Stage};
use luchi_solver::{Hint, Reason, Review, Track, Turning, Verdict};

use super::{Words, capitalise, sentences};
use crate::adviser::{Advice, Adviser};
use crate::view::{Message, Tone};

impl Words {
    pub(crate) fn advice(self, record: &Record, adviser: &Adviser) -> Option<Message> {
        let position = record.position();
        let (tone, text) = match adviser.advice()? {
            Advice::Hint(hint) => return Some(self.hint(position, hint)),
            Advice::Review => (Tone::Advice, self.review(record, &adviser.review()?.review)),
            Advice::BetterStep(way) => {
                let rays = way.plan.as_ref().and_then(|plan| plan.rays_from(position));
                let promise = rays.map(|rays| self.with_rays("review-returned", rays));
                (Tone::Advice, sentences([promise, Some(self.better_way(position, way))]))
            }
            Advice::Warning(tip) => (Tone::Advice, self.about_rays("coach-warning", tip.gain)),
            Advice::NoSolution(verdict) => (Tone::Plain, self.verdict(position, verdict)),
            Advice::Track(Track::On(_)) => (Tone::Good, self.say("puzzle-on-track")),
            Advice::Track(Track::Off(_)) => (Tone::Bad, self.say("puzzle-off-track")),
            Advice::Track(Track::Impossible) => (Tone::Bad, self.say("puzzle-impossible")),
            Advice::Track(_) => (Tone::Bad, self.say("puzzle-unknown")),
            Advice::Slip(way) => (Tone::Advice, self.better_way(position, way)),
        };
        Some(Message::new(text, tone))
    }

    fn hint(self, position: &Position, hint: &Hint) -> Message {
        let step = format!("{}.", capitalise(&self.step(position, &hint.moves)));
        let brief = match hint.moves.last() {
            Some(&Move::Play { card, .. }) => {
                self.say_with("hint-play", &[("first", self.short_card(card).into())])
            }
            _ => step.clone(),
        };
        Message {
            text: format!("{step} {}", self.reason(hint)),
            tone: Tone::Advice,
            brief: Some(brief),
        }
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
        let faced = record.prefix(turning.fork.moves_before);
        let reason = turning.fork.contrast.as_ref().map(|it| self.contrast(faced.position(), it));
        let why = reason.unwrap_or_else(|| self.say(blame));
        format!("{} {why}", self.say_with(finding, &steps))
    }
}
