//! The coach at the table: tips after a game, and a word on a costly step during it.

use super::{Done, Session, Turn};
use crate::activity::{Choice, OnTable, Practice};
use crate::adviser::{Advice, Topic};
use crate::library::Store;
use crate::values::{Moment, Refusal, Settings};

impl Session {
    pub(super) async fn show_tip(&mut self, index: usize, turn: &Turn<'_, impl Store>) -> Done {
        let Settings { coach, coach_offered, .. } = self.settings();
        let tips = self.adviser.coaching().map(|it| it.tips.clone()).unwrap_or_default();
        let habit = tips.get(index).ok_or(Refusal::because("tip-none"))?.habit;
        let mut offer = (!coach && !coach_offered).then_some(Choice::Coach);
        if let Some(habit) = habit {
            self.library.log_tip(habit, turn.moment);
            let log = self.library.puzzle_log(turn.store).await.unwrap_or_default();
            offer = offer.or(log.to_practise(habit).map(Choice::Course));
        }
        let practice = Practice::new(self.subject().clone(), &tips, index, offer);
        self.take_up(OnTable::Practice(practice.ok_or(Refusal::because("tip-none"))?.into()));
        Ok(())
    }

    /// The coach is offered once, and that is only when the offer is really in sight.
    pub(super) async fn note_coach_offered(&mut self, store: &impl Store) {
        let is_offered = self.activity().outline().choices.iter().any(|it| it.1 == Choice::Coach);
        if is_offered && !self.library.settings().coach_offered {
            self.library
                .configure(store, Settings { coach_offered: true, ..self.settings() })
                .await;
        }
    }

    /// Has the coach look at what the player has just played, after `moves_before` moves. The
    /// answer comes later, so no move waits for it.
    pub(super) fn watch_step(&mut self, moves_before: usize) {
        let game = self.library.game();
        let is_in_sight = game.position().stock().is_empty() && !game.is_over();
        if self.library.settings().coach && is_in_sight {
            let is_advised =
                game.advised_steps().unwrap_or_default().iter().any(|&at| at >= moves_before);
            if !is_advised {
                self.adviser().ask_aside(Topic::Warning(moves_before));
            }
        }
    }

    pub(super) fn heed_warning(&mut self, moment: Moment) {
        if let Some(Advice::Warning(tip)) = self.adviser.advice() {
            self.play_from(self.subject().clone(), tip.into(), moment);
        }
    }

    pub(super) fn keep_step(&mut self) {
        if let Some(Advice::Warning(_)) = self.adviser.advice() {
            self.adviser.advise(None);
        }
    }
}
