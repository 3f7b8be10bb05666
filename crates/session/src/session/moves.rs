//! Gestures become commands for the activity.

use luchi_rules::{Card, Move, Position};

use super::games::any_deal;
use super::{Done, Session, Turn};
use crate::action::Purpose;
use crate::activity::{Activity, Command, Next, OnTable, gesture};
use crate::library::Store;
use crate::values::{Moment, Phrase, PileId, Refusal};
use crate::view::Remark;

impl Session {
    pub(super) async fn command(
        &mut self,
        command: Command,
        turn: &mut Turn<'_, impl Store>,
    ) -> Done {
        match self.obey(command, turn.moment)? {
            Next::Stay => {}
            Next::Ask(topic) => self.adviser().ask(topic),
            Next::Say(hint) => self.remark = Some(Remark::advice(self.words().phrase(&hint))),
            Next::OwnGame => self.on_table = OnTable::Game,
            Next::AnyDeal => self.deal(any_deal(self.shown().rules(), turn.moment), turn).await,
            Next::ThisDealAfresh => {
                self.library.deal_afresh(turn.store, turn.moment).await;
                self.turn_to_game_in_hand();
            }
            Next::Review(line) => self.review(*line, &mut turn.events),
            Next::PlayFrom(from, moves) => {
                self.play_from(from.0, from.1, turn.moment);
                if !moves.is_empty() {
                    self.obey(Command::Step(moves), turn.moment)?;
                }
            }
            Next::Puzzle(choice) => self.choose_puzzle(choice, turn).await?,
        }
        self.note_coach_offered(turn.store).await;
        Ok(())
    }

    /// A step in the player's own game may have followers, and the coach may be watching it.
    fn obey(&mut self, command: Command, moment: Moment) -> Result<Next, Refusal> {
        let is_playing = self.activity().is_own_game() && !self.library.game().is_over();
        let mut step = match command {
            Command::Step(step) if is_playing => step,
            Command::MainButton if is_playing => vec![gesture::onward(self.position())],
            _ => {
                return self
                    .library
                    .play(moment, |it| self.on_table.activity_mut(it).obey(command));
            }
        };
        if self.library.settings().auto_play {
            step = gesture::with_followers(self.position(), step);
        }
        let moves_before = self.shown().moves().len();
        let next = self.library.play(moment, |game| game.obey(Command::Step(step)))?;
        self.watch_step(moves_before);
        Ok(next)
    }

    pub(super) async fn undo(&mut self, turn: &mut Turn<'_, impl Store>) -> Done {
        match self
            .library
            .bookmark()
            .restarted_from
            .clone()
            .filter(|_| self.activity().is_own_game())
        {
            Some(left) => self.open_stored(&left, Purpose::Continue, turn).await,
            None => self.command(Command::Undo, turn).await,
        }
    }

    pub(super) async fn skip(&mut self, turn: &mut Turn<'_, impl Store>) -> Done {
        let (step, _) =
            gesture::skip(self.position()).ok_or(Refusal::because("nothing-to-skip"))?;
        self.command(Command::Step(step), turn).await
    }

    pub(super) async fn move_card(
        &mut self,
        id: u8,
        target: Option<PileId>,
        turn: &mut Turn<'_, impl Store>,
    ) -> Done {
        let step = gesture::move_card(self.position(), id, target).map_err(Refusal::Misstep)?;
        self.command(Command::Step(step), turn).await
    }

    pub(super) async fn take_typed(&mut self, text: &str, turn: &mut Turn<'_, impl Store>) -> Done {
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

    pub(super) async fn play_all(
        &mut self,
        plays: fn(&Position) -> Vec<Move>,
        turn: &mut Turn<'_, impl Store>,
    ) -> Done {
        Refusal::unless(self.has_playable(), "nothing-to-play")?;
        let step = plays(self.position());
        Refusal::unless(!step.is_empty(), "choice-is-yours")?;
        self.command(Command::Step(step), turn).await?;
        if self.has_playable() {
            self.tell(Phrase::new("choice-is-yours"));
        }
        Ok(())
    }

    pub(super) async fn finish(&mut self, turn: &mut Turn<'_, impl Store>) -> Done {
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
