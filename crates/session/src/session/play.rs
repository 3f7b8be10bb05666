//! Gestures become steps, and steps are undone and redone.

use luchi_rules::{Card, Move, Position};

use super::{Refusal, Session};
use crate::activity::gesture;
use crate::interface::action::Action;
use crate::interface::moment::Moment;
use crate::interface::pile::PileId;
use crate::library::saved_game::Game;
use crate::view::Offer;

impl Session {
    pub(super) fn move_card(
        &mut self,
        id: u8,
        target: Option<PileId>,
        moment: Moment,
    ) -> Result<(), Refusal> {
        let step = gesture::move_card(self.shown().position(), id, target);
        self.take_step(&step.map_err(|why| self.words().misstep(why))?, moment)
    }

    pub(super) fn take_typed(&mut self, text: &str, moment: Moment) -> Result<(), Refusal> {
        let words = self.words();
        if let Ok(typed) = text.parse::<Move>() {
            return self.take_step(&[typed], moment);
        }
        let card = text.parse::<Card>().map_err(|_| words.say("typed-not-understood"))?;
        match gesture::find_card(self.shown().position(), card)[..] {
            [] => Err(words.about_card("typed-not-on-table", card)),
            [(id, _)] => self.move_card(id, None, moment),
            ref twins => {
                let choice =
                    |&(id, place)| Offer { label: words.place(place), action: Action::Tap(id) };
                self.choices = twins.iter().map(choice).collect();
                self.inform(words.about_card("typed-twins", card));
                Ok(())
            }
        }
    }

    pub(super) fn advance(&mut self, moment: Moment) -> Result<(), Refusal> {
        self.take_step(&[gesture::onward(self.shown().position())], moment)
    }

    pub(super) fn play_all(&mut self, moment: Moment) -> Result<(), Refusal> {
        let words = self.words();
        let step = gesture::plain_plays(self.shown().position());
        if step.is_empty() {
            let is_stuck = !has_playable(self.shown().position());
            return Err(words.say(if is_stuck { "nothing-to-play" } else { "choice-is-yours" }));
        }
        self.take_step(&step, moment)?;
        if has_playable(self.shown().position()) {
            self.inform(words.say("choice-is-yours"));
        }
        Ok(())
    }

    pub(super) fn finish(&mut self, moment: Moment) -> Result<(), Refusal> {
        let step = gesture::finish(self.shown().position());
        self.take_step(&step.ok_or_else(|| self.words().say("too-soon-to-finish"))?, moment)
    }

    pub(super) fn undo(&mut self, moment: Moment) -> Result<(), Refusal> {
        if self.show.is_some() {
            return self.step_show_back();
        }
        if !self.game.timeline.undo() {
            return Err(self.words().say("nothing-to-undo"));
        }
        self.note_undo(moment);
        Ok(())
    }

    pub(super) fn redo(&mut self, moment: Moment) -> Result<(), Refusal> {
        if self.show.is_some() {
            return self.step_show_forward();
        }
        if !self.game.timeline.redo() {
            return Err(self.words().say("nothing-to-redo"));
        }
        self.note_move(moment);
        Ok(())
    }

    pub(super) fn note_undo(&mut self, moment: Moment) {
        self.game.undos = self.game.undos.saturating_add(1);
        self.note_change(moment);
    }

    fn take_step(&mut self, step: &[Move], moment: Moment) -> Result<(), Refusal> {
        if self.show.is_some() {
            return self.try_in_show(step);
        }
        let words = self.words();
        let mut game = self.game.clone();
        game.timeline.take_step(step).map_err(|why| words.illegal(why))?;
        if game.win().is_some() && self.game.timeline.next_redo() != Some(step) {
            // The winning line stays as it is, and this other way goes on as a version of it.
            self.take_up(Game { id: game.branch_id(moment.random), ending: None, ..game }, 0);
        } else {
            self.game = game;
        }
        self.note_move(moment);
        Ok(())
    }

    fn note_move(&mut self, moment: Moment) {
        self.game.touched = true;
        self.set_aside = None;
        self.note_change(moment);
    }

    fn note_change(&mut self, moment: Moment) {
        self.game.settle(moment);
        self.unsaved = true;
        self.forget_advice();
    }
}

fn has_playable(position: &Position) -> bool {
    position.playable().next().is_some()
}
