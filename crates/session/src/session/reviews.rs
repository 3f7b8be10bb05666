//! Looking back at a game: its review, its costly moves and its deal's best line.

use luchi_rules::{Outcome, Record};
use luchi_solver::Verdict;

use super::{Done, Session, Turn};
use crate::activity::{Activity, Event, LookBack, OnTable, Playback};
use crate::adviser::{Advice, BetterWay, Topic};
use crate::library::Store;
use crate::values::{Moment, Refusal};

impl Session {
    /// `line` is the game in hand, or a win that it has since left.
    pub(super) fn review(&mut self, line: Record, events: &mut Vec<Event>) {
        let is_on_table = line == *self.library.game().record();
        self.on_table =
            if is_on_table { OnTable::Game } else { OnTable::LookBack(LookBack::new(line, None)) };
        if self.adviser().review().is_some() {
            self.adviser.advise(Some(Advice::Review));
            events.push(Event::Reviewed);
        } else {
            self.adviser.ask(Topic::Review);
        }
    }

    pub(super) fn show_turning(&mut self) {
        if let Some(turning) = self.adviser.turning() {
            self.look_back(turning.into());
        }
    }

    pub(super) fn show_decision(&mut self, moves_before: usize) {
        let decisions = self.adviser.review().map_or(&[][..], |it| &it.course.decisions);
        if let Some(decision) = decisions.iter().find(|it| it.before.moves_before == moves_before) {
            self.look_back(decision.into());
        }
    }

    pub(super) fn go_back(&mut self, moment: Moment) {
        let is_lost =
            self.activity().is_own_game() && self.shown().position().outcome() == Outcome::Lost;
        match (self.adviser.turning(), self.adviser.review()) {
            (Some(turning), _) => self.play_from(self.subject().clone(), turning.into(), moment),
            (None, Some(_)) if is_lost => self.adviser.advise(Some(Advice::Review)),
            (None, None) if is_lost => self.adviser.ask(Topic::WayBack),
            _ => {}
        }
    }

    pub(super) fn play_from(&mut self, line: Record, way: BetterWay, moment: Moment) {
        self.on_table = OnTable::Game;
        self.advise(Advice::BetterStep(way), Some(line), moment);
    }

    pub(super) async fn watch_best(&mut self, turn: &Turn<'_, impl Store>) -> Done {
        let best = self.adviser_for_own_game()?.best().cloned();
        let best = best.ok_or(Refusal::because("no-best-line"))?;
        let (id, game) = (self.library.saved().id.clone(), self.shown().clone());
        match best.verdict {
            _ if game.position().score() >= Some(best.rays) => self.replay(&id, &game, turn).await,
            Verdict::Win(line) => {
                self.watch_solution(&id, Playback::of_solution(game.prefix(0), &line), turn).await
            }
            _ => Err(Refusal::because("no-best-line")),
        }
    }

    pub(super) async fn watch_friend(&mut self, turn: &Turn<'_, impl Store>) -> Done {
        let saved = self.library.saved();
        let challenge = saved.challenge.as_ref().filter(|_| saved.game.is_over());
        let challenge = challenge.ok_or(Refusal::because("challenge-not-yet"))?;
        let (id, playback) = (saved.id.clone(), Playback::of_game(challenge.line()));
        if challenge.score().is_some() {
            return self.watch_solution(&id, playback, turn).await;
        }
        self.take_up(OnTable::Playback(playback));
        Ok(())
    }

    /// A friend's win is a solution like any other.
    pub(super) async fn replay(
        &mut self,
        id: &str,
        line: &Record,
        turn: &Turn<'_, impl Store>,
    ) -> Done {
        let is_own = self.library.look_up(turn.store, id).await?.is_own();
        if line.position().score().is_some() && !is_own {
            return self.watch_solution(id, Playback::of_game(line), turn).await;
        }
        self.take_up(OnTable::Playback(Playback::of_game(line)));
        Ok(())
    }

    fn look_back(&mut self, way: BetterWay) {
        self.on_table = OnTable::LookBack(LookBack::new(self.subject().clone(), Some(way)));
        self.adviser.stop_thinking();
    }
}
