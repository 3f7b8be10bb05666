//! The solver's results in words that claim no more than was proved.

use luchi_rules::{Position, Record, Stage};
use luchi_solver::{Hint, Reason, Review, Turning, Verdict};

use super::{Words, capitalise};
use crate::adviser::Advice;

impl Words {
    pub(crate) fn advice(self, record: &Record, advice: &Advice) -> String {
        let step = |moves| self.step(record.position(), moves);
        match advice {
            Advice::Hint(hint) => {
                format!("{}. {}", capitalise(&step(&hint.moves)), self.reason(hint))
            }
            Advice::Review(review) => self.review(record, review),
            Advice::BetterStep(moves) => {
                self.say_with("review-returned", &[("step", step(moves).into())])
            }
            Advice::NoSolution(verdict) => self.verdict(record.position(), verdict),
        }
    }

    /// A hint's reason.
    pub fn reason(self, hint: &Hint) -> String {
        match hint.reason {
            Reason::WinningLine => self.say("reason-winning-line"),
            Reason::WinningLineHoldsBack => self.say("reason-winning-line-holds-back"),
            Reason::Uncovers(card) => self.about_card("reason-uncovers", card),
            Reason::MakesRoomFor(card) => self.about_card("reason-makes-room", card),
            Reason::HoldBack => self.say("reason-hold-back"),
            Reason::NothingToPlay => self.say("reason-nothing-to-play"),
            Reason::NoWinWithoutShuffle => self.say("verdict-luck"),
            Reason::NoWin => self.say("verdict-loss"),
            Reason::DeadEnd => self.say("reason-dead-end"),
            _ => self.say("reason-best-found"),
        }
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

    fn turning(self, record: &Record, turning: &Turning) -> String {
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
        format!("{} {}", self.say_with(finding, &steps), self.say(blame))
    }
}
