//! The session as a view, and a change to it as words and motion.

use luchi_rules::{Deal, Move, Outcome, Record, Suit};

use super::{Session, ShowKind};
use crate::activity::{gesture, lesson_script as lesson};
use crate::interface::link;
use crate::view::{Message, Mode, TableView, Tone, View, stages};

const PLAYBACK_STEP_MILLIS: u32 = 900;

impl Session {
    pub(super) fn view(&self) -> View {
        let (words, timeline) = (self.words(), self.shown());
        let (record, position) = (timeline.record(), timeline.position());
        let pointer = self.pointer();
        let pointed = pointer
            .filter(|made| matches!(made, Move::Play { .. } | Move::Transfer { .. }))
            .and_then(|made| position.pieces_moved(made).pop());
        let is_live = self.show.is_none() && !self.is_over();
        let mode = match self.show.as_ref().map(|show| show.kind) {
            None => Mode::Game,
            Some(ShowKind::Lesson) => Mode::Lesson,
            Some(ShowKind::Playback { running: true }) => Mode::Running,
            Some(ShowKind::Playback { running: false }) => Mode::Paused,
        };
        View {
            language: words.language(),
            settings: self.settings.clone(),
            game: self.game.id.clone(),
            title: words.title(record),
            deal: match record.deal() {
                Deal::Numbered(number) => Some(number.to_string()),
                Deal::Typed(_) => None,
            },
            rules: self.record().rules().set.name(),
            refill: self.record().rules().refill,
            mode,
            tick_in: (mode == Mode::Running).then_some(PLAYBACK_STEP_MILLIS),
            won: position.outcome() == Outcome::Won,
            lost: position.outcome() == Outcome::Lost,
            stages: stages(position, words),
            table: TableView::of(position, words, pointed),
            main: self.main_button(pointer),
            guidance: self.guidance(),
            message: self.message(),
            verdict: self.shows_verdict().then(|| self.verdict_message()),
            warning: self.save_failure.clone().or(self.warning.clone()),
            can_dismiss_warning: self.save_failure.is_none(),
            offers: self.offers(),
            can_undo: timeline.steps_done() > 0,
            can_redo: timeline.steps_ahead() > 0 && mode != Mode::Lesson,
            can_hint: is_live,
            can_play_all: is_live && !gesture::plain_plays(position).is_empty(),
            record: record.to_string(),
            game_link: link::write(record),
            deal_link: link::write(&record.prefix(0)),
        }
    }

    /// The announcement of what became of `before`, and the cards that moved.
    pub(super) fn describe_change(&self, before: &Record) -> (Option<String>, Vec<u8>) {
        let (words, after) = (self.words(), self.shown().record());
        if after == before {
            return (None, Vec::new());
        }
        let is_same_deal = (after.rules(), after.deal()) == (before.rules(), before.deal());
        let (what, moved) = match after.moves().strip_prefix(before.moves()) {
            Some(made) if is_same_deal => {
                let (mut position, mut moved) = (before.position().clone(), Vec::new());
                for &one in made {
                    moved.extend(position.pieces_moved(one).iter().map(|it| it.id()));
                    position.play(one).expect("a record's own moves are legal");
                }
                (words.made(before.position(), made, after.position()), moved)
            }
            None if is_same_deal => (words.say("announce-undone"), Vec::new()),
            _ => (format!("{}.", words.title(after)), Vec::new()),
        };
        let standing = words.standing(before.position(), after.position());
        (Some(format!("{what} {standing}").trim_end().into()), moved)
    }

    /// Piles meeting is the one event that is easy to miss and can't be had again.
    pub(super) fn point_out_meeting(&mut self, before: &Record) {
        let (was, now) = (before.position().foundations(), self.record().position().foundations());
        let suit = Suit::ALL.into_iter().find(|&suit| now.have_met(suit) && !was.have_met(suit));
        if let (Some(suit), None, None) = (suit, &self.show, self.message()) {
            self.inform(self.words().met(suit));
        }
    }

    /// The move that a hint or the guided game points at.
    fn pointer(&self) -> Option<Move> {
        match &self.show {
            None => Some(self.advice.as_ref()?.pointer?.0),
            Some(show) if show.kind != ShowKind::Lesson => None,
            Some(show) if lesson::task(&show.timeline).is_none() => Some(Move::Next),
            Some(show) => show.timeline.next_redo()?.last().copied(),
        }
    }

    fn verdict_message(&self) -> Message {
        let Some(verdict) = &self.verdict else {
            return Message { text: self.words().say("thinking-verdict"), tone: Tone::Thinking };
        };
        let tone = match verdict.winnable {
            Some(true) => Tone::Good,
            Some(false) => Tone::Bad,
            None => Tone::Plain,
        };
        Message { text: verdict.text.clone(), tone }
    }
}
