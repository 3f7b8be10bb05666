//! What the table says to the player: the main button, the guidance, the messages and the offers.

use luchi_rules::{Move, Outcome, Stage};
use luchi_solver::Verdict;

use super::words::clock_time;
use super::{Button, Message, Offer, Scene, Tone};
use crate::activity::{Origin, gesture};
use crate::adviser::{Advice, Adviser, Topic};
use crate::interface::action::{Action, Purpose};

impl Scene<'_> {
    pub(super) fn main_button(&self) -> Button {
        let (words, position, key) = (self.words, self.position(), self.outline.main_button);
        let is_legal = position.check(gesture::onward(position)).is_ok();
        Button {
            label: key.map_or_else(|| words.onward(position), |key| words.say(key)),
            enabled: key.is_some() || (is_legal && self.outline.may_move_on),
            pointed: matches!(self.pointer(), Some(Move::Next | Move::Shuffle)),
        }
    }

    pub(super) fn skip_button(&self) -> Option<Button> {
        let (_, reached) = gesture::skip(self.position()).filter(|_| self.activity.counts())?;
        let label = match reached.open_column().filter(|_| reached.stage() == Stage::Tour) {
            Some(column) => self.words.say_with("main-skip", &[("number", (column + 1).into())]),
            None => self.words.say("main-end-tour"),
        };
        Some(Button { label, ..self.main_button() })
    }

    pub(super) fn guidance(&self) -> String {
        let is_timed_win = self.position().outcome() == Outcome::Won
            && self.library.game().origin == Origin::Fresh;
        match (&self.outline.guidance, self.library.saved().win()) {
            (Some(phrase), _) => self.words.phrase(phrase),
            (None, Some(win)) if is_timed_win => {
                let key = if win.unaided { "guide-won-unaided" } else { "guide-won-in" };
                self.words.say_with(key, &[("time", clock_time(win.elapsed).into())])
            }
            (None, _) => self.words.guidance(self.position(), self.is_own()),
        }
    }

    pub(crate) fn message(&self) -> Option<Message> {
        if let Some(remark) = self.remark {
            return Some(remark.message.clone());
        }
        let (words, adviser) = (self.words, self.adviser?);
        let (text, tone) = match (adviser.asked(), adviser.advice()) {
            (Some(Topic::Deal { .. }), _) => (words.say("thinking-deal"), Tone::Thinking),
            (Some(_), _) => (words.say("thinking"), Tone::Thinking),
            (None, advice) => {
                let advice = advice?;
                let is_news = matches!(advice, Advice::NoSolution(_));
                (
                    words.advice(self.record(), advice),
                    if is_news { Tone::Plain } else { Tone::Advice },
                )
            }
        };
        Some(Message { text, tone })
    }

    pub(super) fn verdict(&self) -> Option<Message> {
        let Some(verdict) = self.adviser?.verdict(self.record())? else {
            return Some(Message {
                text: self.words.say("thinking-verdict"),
                tone: Tone::Thinking,
            });
        };
        let tone = match verdict {
            Verdict::Win(_) => Tone::Good,
            Verdict::Luck | Verdict::Loss => Tone::Bad,
            Verdict::Unknown => Tone::Plain,
        };
        Some(Message { text: self.words.verdict(self.position(), verdict), tone })
    }

    pub(super) fn warning(&self) -> Option<String> {
        let failure = self.library.failure().map(|error| {
            self.words.say_with("not-saving", &[("reason", self.words.store_error(error).into())])
        });
        failure.or_else(|| Some(self.words.warning(self.library.warning()?)))
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        if let Some(remark) = self.remark.filter(|remark| !remark.choices.is_empty()) {
            return remark.choices.clone();
        }
        let offer = |(key, action)| Offer { label: self.words.say(key), action };
        let Some(adviser) = self.adviser else {
            return Vec::from_iter(self.outline.way_out.map(|key| offer((key, Action::Leave))));
        };
        let show_turning = adviser.turning().map(|turning| {
            let number = ("number", (turning.moves_before + 1).into());
            Offer {
                label: self.words.say_with("offer-show-turning", &[number]),
                action: Action::ShowTurning,
            }
        });
        let [of_advice, finish, way_back] = self.game_offers(adviser).map(|it| it.map(offer));
        [of_advice, show_turning, finish, way_back].into_iter().flatten().collect()
    }

    fn game_offers(&self, adviser: &Adviser) -> [Option<(&'static str, Action)>; 3] {
        let is_lost = self.position().outcome() == Outcome::Lost;
        let of_advice = match (adviser.asked(), adviser.advice()) {
            (Some(Topic::Hint), _) => None,
            (Some(_), _) => Some(("offer-stop-thinking", Action::Leave)),
            (None, Some(_)) => adviser.turning().map(|_| ("offer-go-back", Action::GoBack)),
            (None, None) => is_lost.then_some(("offer-review", Action::Review)),
        };
        let can_finish = gesture::finish(self.position()).is_some_and(|moves| moves.len() > 1);
        let way_back = self.library.bookmark().displaced.as_ref().map(|game| {
            let key = if game.is_replaced { "offer-leave" } else { "offer-return" };
            (key, Action::OpenGame(game.id.clone(), Purpose::Continue))
        });
        [of_advice, can_finish.then_some(("offer-finish", Action::Finish)), way_back]
    }
}
