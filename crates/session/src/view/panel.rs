//! What the table says to the player: the main button, the guidance, the messages and the offers.

use luchi_rules::{Move, Outcome, RAYS, Stage};
use luchi_solver::Verdict;

use super::words::clock_time;
use super::{Button, Message, Offer, Scene, Tone};
use crate::activity::{Counsel, gesture};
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
        let is_free = self.outline.is_free && self.outline.main_button.is_none();
        let (_, reached) = gesture::skip(self.position()).filter(|_| is_free)?;
        let label = match reached.open_column().filter(|_| reached.stage() == Stage::Tour) {
            Some(column) => self.words.say_with("main-skip", &[("number", (column + 1).into())]),
            None => self.words.say("main-end-tour"),
        };
        Some(Button { label, ..self.main_button() })
    }

    pub(super) fn guidance(&self) -> String {
        let saved = self.library.saved();
        let timed_win = saved.win().filter(|_| saved.time_taken().is_some());
        match (&self.outline.guidance[..], timed_win) {
            ([], Some(win)) => {
                let key = if win.unaided { "guide-won-unaided" } else { "guide-won-in" };
                self.words.say_with(key, &[("time", clock_time(win.elapsed).into())])
            }
            ([], None) => self.words.guidance(self.position(), self.is_own()),
            (phrases, _) => self.words.phrases(phrases),
        }
    }

    pub(crate) fn message(&self) -> Option<Message> {
        if let Some(remark) = self.remark {
            return Some(remark.message.clone());
        }
        let (text, tone) = match &self.outline.counsel {
            _ if self.is_seeking_puzzle => (self.words.say("thinking-puzzle"), Tone::Thinking),
            Some(counsel) => self.counsel(counsel),
            None => self.advice(self.adviser?)?,
        };
        Some(Message { text, tone })
    }

    fn counsel(&self, counsel: &Counsel) -> (String, Tone) {
        let (words, position) = (self.words, self.position());
        match counsel {
            Counsel::Awaited => (words.say("thinking"), Tone::Thinking),
            Counsel::Good(news) => (words.phrase(news), Tone::Good),
            Counsel::Bad(news) => (words.phrase(news), Tone::Bad),
            Counsel::Hint(hint) => (words.hint(position, hint), Tone::Advice),
            Counsel::Slip(slip) => (words.slip(position, slip), Tone::Advice),
        }
    }

    fn advice(&self, adviser: &Adviser) -> Option<(String, Tone)> {
        Some(match (adviser.asked(), adviser.advice()) {
            (Some(Topic::Deal { .. }), _) => (self.words.say("thinking-deal"), Tone::Thinking),
            (Some(_), _) => (self.words.say("thinking"), Tone::Thinking),
            (None, advice) => {
                let is_news = matches!(advice?, Advice::NoSolution(_));
                let tone = if is_news { Tone::Plain } else { Tone::Advice };
                (self.words.advice(self.record(), adviser)?, tone)
            }
        })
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
        let offers = match self.adviser {
            Some(adviser) => self.game_offers(adviser),
            None => self.outline.offers.clone(),
        };
        offers.into_iter().map(offer).collect()
    }

    fn game_offers(&self, adviser: &Adviser) -> Vec<(&'static str, Action)> {
        let (position, game) = (self.position(), self.library.game());
        let could_gain = game.is_over() && position.score() < Some(RAYS);
        let is_waiting = adviser.asked().is_some_and(|topic| !matches!(topic, Topic::Hint(_)));
        let is_reviewed = matches!(adviser.advice(), Some(Advice::Review));
        let is_lost = position.outcome() == Outcome::Lost;
        let review = if is_lost { "offer-review" } else { "review" };
        let retry = Action::OpenGame(self.library.saved().id.clone(), Purpose::Retry);
        let can_finish = gesture::finish(position).is_some_and(|moves| moves.len() > 1);
        let offers = [
            (is_reviewed && adviser.turning().is_some(), "offer-go-back", Action::GoBack),
            (could_gain && !is_lost, "offer-more-rays", retry.clone()),
            (is_waiting, "offer-stop-thinking", Action::Leave),
            (!is_waiting && (could_gain || is_reviewed), review, Action::Review),
            (is_lost, "game-retry", retry),
            (could_gain, "offer-best-line", Action::WatchBest),
            (game.is_over() && self.is_own(), "offer-share", Action::Share),
            (can_finish, "offer-finish", Action::Finish),
        ];
        let way_back = self.library.bookmark().displaced.as_ref().map(|game| {
            let key = if game.is_replaced { "offer-leave" } else { "offer-return" };
            (true, key, Action::OpenGame(game.id.clone(), Purpose::Continue))
        });
        let offered = offers.into_iter().chain(way_back).filter(|(is_offered, ..)| *is_offered);
        offered.map(|(_, key, action)| (key, action)).collect()
    }
}
