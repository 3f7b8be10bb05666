//! Gestures become commands for the activity.

use luchi_rules::{Card, Move, Position};

use super::games::any_deal;
use super::{Session, Turn};
use crate::activity::{Activity, Command, Sequel, gesture};
use crate::interface::action::Purpose;
use crate::interface::pile::PileId;
use crate::library::Store;
use crate::phrase::{Phrase, Refusal};
use crate::view::Remark;

impl Session {
    pub(super) async fn command(
        &mut self,
        command: Command,
        turn: &Turn<'_, impl Store>,
    ) -> Result<(), Refusal> {
        match self.library.play(turn.moment, |game| self.activity.kind_mut(game).obey(command))? {
            Sequel::Same => {}
            Sequel::OwnGame => self.activity = Activity::Game,
            Sequel::AnyDeal => self.deal(any_deal(self.shown().rules(), turn.moment), turn).await,
            Sequel::ThisDealAfresh => {
                let won = self.library.saved().id.clone();
                self.deal(self.shown().prefix(0), turn).await;
                self.library.mark(|bookmark| bookmark.restarted_from = Some(won));
            }
            Sequel::Return(crossroads) => self.return_to(crossroads, turn.moment),
            Sequel::Puzzle(choice) => self.choose_puzzle(choice, turn).await?,
            Sequel::Advice(hint) => self.remark = Some(Remark::advice(self.words().phrase(&hint))),
            Sequel::Adviser => self.ask_hint(turn).await?,
        }
        Ok(())
    }

    pub(super) async fn undo(&mut self, turn: &mut Turn<'_, impl Store>) -> Result<(), Refusal> {
        match self.library.bookmark().restarted_from.clone().filter(|_| self.kind().counts()) {
            Some(won) => self.open_stored(&won, Purpose::Continue, turn).await,
            None => self.command(Command::Undo, turn).await,
        }
    }

    pub(super) async fn skip(&mut self, turn: &Turn<'_, impl Store>) -> Result<(), Refusal> {
        let (step, _) =
            gesture::skip(self.position()).ok_or(Refusal::because("nothing-to-skip"))?;
        self.command(Command::Step(step), turn).await
    }

    pub(super) async fn move_card(
        &mut self,
        id: u8,
        target: Option<PileId>,
        turn: &Turn<'_, impl Store>,
    ) -> Result<(), Refusal> {
        let step = gesture::move_card(self.position(), id, target).map_err(Refusal::Misstep)?;
        self.command(Command::Step(step), turn).await
    }

    pub(super) async fn take_typed(
        &mut self,
        text: &str,
        turn: &Turn<'_, impl Store>,
    ) -> Result<(), Refusal> {
        if let Ok(typed) = text.parse::<Move>() {
            return self.command(Command::Step(vec![typed]), turn).await;
        }
        let card = text.parse::<Card>().map_err(|_| Refusal::because("typed-not-understood"))?;
        match gesture::find_card(self.position(), card)[..] {
            [] => Err(Refusal::Because(Phrase::about("typed-not-on-table", card))),
            [(id, _)] => self.move_card(id, None, turn).await,
            ref twins => {
                self.remark = Some(Remark::twins(card, twins, self.words()));
                Ok(())
            }
        }
    }

    pub(super) async fn play_all(&mut self, turn: &Turn<'_, impl Store>) -> Result<(), Refusal> {
        Refusal::unless(self.has_playable(), "nothing-to-play")?;
        let step = gesture::plain_plays(self.position());
        Refusal::unless(!step.is_empty(), "choice-is-yours")?;
        self.command(Command::Step(step), turn).await?;
        if self.has_playable() {
            self.tell(Phrase::new("choice-is-yours"));
        }
        Ok(())
    }

    pub(super) async fn finish(&mut self, turn: &Turn<'_, impl Store>) -> Result<(), Refusal> {
        let step =
            gesture::finish(self.position()).ok_or(Refusal::because("too-soon-to-finish"))?;
        self.command(Command::Step(step), turn).await
    }

    fn position(&self) -> &Position {
        self.shown().position()
    }

    fn has_playable(&self) -> bool {
        self.position().playable().next().is_some()
    }
}
