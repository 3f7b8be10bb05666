//! Putting questions to the adviser, and acting on its answers.

use super::{Session, Turn};
use crate::activity::{Activity, Flashback, Playback};
use crate::adviser::{Adviser, Answer, Topic, Upshot};
use crate::interface::moment::Moment;
use crate::library::Store;
use crate::phrase::Refusal;
use crate::view::Remark;

impl Session {
    pub(super) async fn ask(
        &mut self,
        topic: Topic,
        turn: &Turn<'_, impl Store>,
    ) -> Result<(), Refusal> {
        self.adviser_for_own_game()?;
        // The game may have moved on at another table.
        self.library.catch_up(turn.store).await;
        Refusal::unless(
            topic == Topic::Review || !self.library.game().is_over(),
            "illegal-game-over",
        )?;
        self.adviser().ask(topic);
        Ok(())
    }

    pub(super) async fn hint(&mut self, turn: &Turn<'_, impl Store>) -> Result<(), Refusal> {
        let Some(hint) = self.kind().own_hint() else { return self.ask(Topic::Hint, turn).await };
        self.remark = Some(Remark::advice(self.words().phrase(&hint)));
        Ok(())
    }

    pub(super) async fn accept(&mut self, answer: Answer, turn: &Turn<'_, impl Store>) {
        let record = self.library.game().record().clone();
        let Ok(adviser) = self.adviser_for_own_game() else { return };
        match adviser.accept(answer, &record) {
            None => {}
            Some(Upshot::Deal(found)) => self.deal(*found, turn).await,
            Some(Upshot::Advised) => self.library.count_advice(),
            Some(Upshot::Solution(line)) => {
                self.library.count_advice();
                self.take_up(Activity::Playback(Playback::of_solution(record, &line)));
            }
        }
    }

    pub(super) fn show_turning(&mut self) {
        if let Some(turning) = self.adviser().turning().cloned() {
            self.remark = self.scene().message().map(|review| Remark::advice(review.text));
            self.activity =
                Activity::Flashback(Flashback::new(self.library.game().record(), &turning));
        }
    }

    pub(super) fn go_back(&mut self, moment: Moment) {
        if let Some(turning) = self.adviser().turning().cloned() {
            self.activity = Activity::Game;
            self.library.play(moment, |game| game.go_back_to(turning.moves_before));
            self.adviser().point_to(turning.better);
        }
    }

    pub(super) fn adviser(&mut self) -> &mut Adviser {
        self.adviser.about(self.library.game().record())
    }

    pub(super) fn adviser_for_own_game(&mut self) -> Result<&mut Adviser, Refusal> {
        Refusal::unless(self.kind().counts(), "leave-first")?;
        Ok(self.adviser())
    }
}
