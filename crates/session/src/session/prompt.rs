//! What the table says to the player: the main button, the guidance, the message and the offers.

use luchi_rules::{Move, Outcome};

use super::{Session, Show, ShowKind};
use crate::activity::{gesture, lesson_script as lesson};
use crate::adviser::question::Topic;
use crate::interface::action::{Action, Purpose};
use crate::library::saved_game::Origin;
use crate::view::words::clock_time;
use crate::view::{Button, Message, Offer, Tone};

impl Session {
    pub(super) fn main_button(&self, pointer: Option<Move>) -> Button {
        let (words, position) = (self.words(), self.shown().position());
        let pointed = matches!(pointer, Some(Move::Next | Move::Shuffle));
        let key = match &self.show {
            None if self.is_over() => Some("main-new-game"),
            None => None,
            Some(Show { timeline, kind }) => match (kind, timeline.steps_ahead()) {
                (ShowKind::Lesson, 0) => Some("main-start-playing"),
                (ShowKind::Lesson, _) => lesson::task(timeline).is_none().then_some("main-play-on"),
                (ShowKind::Playback { .. }, 0) => Some("offer-leave"),
                (ShowKind::Playback { running: true }, _) => Some("main-pause"),
                (ShowKind::Playback { running: false }, _) => Some("main-resume"),
            },
        };
        let is_legal = position.check(gesture::onward(position)).is_ok();
        Button {
            label: key.map_or_else(|| words.onward(position), |key| words.say(key)),
            enabled: key.is_some() || (is_legal && (self.show.is_none() || pointed)),
            pointed,
        }
    }

    pub(super) fn guidance(&self) -> String {
        let words = self.words();
        match &self.show {
            Some(show) if show.kind == ShowKind::Lesson => self.lesson_guidance(),
            Some(Show { timeline, .. }) => {
                let done = timeline.steps_done();
                let total = done + timeline.steps_ahead();
                words.say_with("guide-playback", &[("done", done.into()), ("total", total.into())])
            }
            None => match (self.record().position().outcome(), self.game.win()) {
                (Outcome::Won, Some(win)) if self.game.origin == Origin::Fresh => {
                    let key = if win.unaided { "guide-won-unaided" } else { "guide-won-in" };
                    words.say_with(key, &[("time", clock_time(win.elapsed).into())])
                }
                _ => words.guidance(self.record().position()),
            },
        }
    }

    pub(super) fn message(&self) -> Option<Message> {
        let thinking = self.asked.as_ref().map(|topic| {
            let key =
                if matches!(topic, Topic::Deal { .. }) { "thinking-deal" } else { "thinking" };
            Message { text: self.words().say(key), tone: Tone::Thinking }
        });
        let advice = self.advice.as_ref();
        let advice = advice.map(|advice| Message { text: advice.text.clone(), tone: Tone::Advice });
        self.notice.clone().or(thinking).or(advice)
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        if !self.choices.is_empty() {
            return self.choices.clone();
        }
        let offer = |key, action| Offer { label: self.words().say(key), action };
        if let Some(show) = &self.show {
            let key =
                if show.kind == ShowKind::Lesson { "offer-leave-lesson" } else { "offer-leave" };
            return Vec::from_iter(
                (show.timeline.steps_ahead() > 0).then(|| offer(key, Action::Leave)),
            );
        }
        let position = self.record().position();
        let mut offers = Vec::new();
        match (&self.asked, &self.advice) {
            (Some(Topic::Hint), _) => {}
            (Some(_), _) => offers.push(offer("offer-stop-thinking", Action::Leave)),
            (None, Some(advice)) if advice.turning.is_some() => {
                offers.push(offer("offer-go-back", Action::GoBack));
            }
            (None, None) if position.outcome() == Outcome::Lost => {
                offers.push(offer("offer-review", Action::Review));
            }
            _ => {}
        }
        if gesture::finish(position).is_some_and(|moves| moves.len() > 1) {
            offers.push(offer("offer-finish", Action::Finish));
        }
        if let Some(id) = &self.set_aside {
            offers.push(offer("offer-return", Action::OpenGame(id.clone(), Purpose::Continue)));
        }
        offers
    }

    fn lesson_guidance(&self) -> String {
        let (words, timeline) = (self.words(), self.shown());
        let (done, total) = lesson::progress(timeline);
        let Some(task) = lesson::task(timeline) else {
            return words.say(match timeline.steps_ahead() {
                0 => "lesson-won",
                _ if done == total => "lesson-last-stretch",
                _ => "lesson-between",
            });
        };
        let text = match timeline.next_redo().and_then(<[Move]>::last) {
            Some(Move::Play { card, .. } | Move::Transfer { card, .. }) => {
                words.about_card(task, *card)
            }
            _ => words.say(task),
        };
        format!("{}/{total}. {text}", done + 1)
    }
}
