//! What the table says to the player: the main button, the guidance, the messages and the offers.

use luchi_rules::{Move, Outcome, RAYS, Stage};
use luchi_solver::Verdict;

use super::words::clock_time;
use super::{Button, Message, Offer, Scene, Tone};
use crate::action::{Action, Purpose};
use crate::activity::{Choice, gesture};
use crate::adviser::{Advice, Adviser, Topic};

impl Scene<'_> {
    pub(super) fn main_button(&self) -> Button {
        let (words, position, key) = (self.words, self.position(), self.outline.main_button);
        let is_legal = position.check(gesture::onward(position)).is_ok();
        Button {
            label: key.map_or_else(|| words.onward(position), |key| words.say(key)),
            enabled: key.is_some() || (is_legal && self.outline.may_move_on),
            pointed: matches!(self.outline.marks.pointer, Some(Move::Next | Move::Shuffle)),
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
        let (words, saved) = (self.words, self.library.saved());
        if let Some(task) = &self.outline.task {
            let has_room = self.asked.is_none() && self.adviser.and_then(Adviser::advice).is_none();
            let lead = self.outline.lead.iter().filter(|_| has_room);
            return lead.chain([task]).map(|it| words.phrase(it)).collect::<Vec<_>>().join(" ");
        }
        let Some(millis) = saved.win().and(saved.time_taken()) else {
            return words.guidance(self.position(), self.is_own());
        };
        let key = if self.is_unaided() { "guide-won-unaided" } else { "guide-won-in" };
        words.say_with(key, &[("time", clock_time(millis).into())])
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
        Some(Message { text: self.words.say(key), tone: Tone::Thinking })
    }

    pub(super) fn verdict(&self) -> Option<Message> {
        let Some(verdict) = self.games_adviser()?.verdict(self.record())? else {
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
        let chosen = self.outline.choices.iter().map(|&(key, choice)| (key, action_for(choice)));
        let for_game = self.games_adviser().map(|adviser| self.game_offers(adviser));
        chosen.chain(for_game.unwrap_or_default()).map(offer).collect()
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

fn action_for(choice: Choice) -> Action {
    match choice {
        Choice::Leave => Action::Leave,
        Choice::Restart => Action::Restart,
        Choice::Check => Action::CheckPuzzle,
        Choice::Review => Action::Review,
        Choice::Share => Action::Share,
    }
}
