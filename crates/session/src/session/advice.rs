//! Putting questions to the adviser, and acting on its answers.

use luchi_solver::{Plan, Verdict};

use super::{Session, Turn};
use crate::activity::{Activity, Command, Event, Flashback, Mode, Playback};
use crate::adviser::{Advice, Adviser, Answer, Crossroads, Question, Topic, Upshot};
use crate::interface::moment::Moment;
use crate::library::Store;
use crate::phrase::Refusal;
use crate::view::Remark;

impl Session {
    /// The topic is chosen once the game is known to be up to date.
    pub(super) async fn ask(
        &mut self,
        topic: impl FnOnce(&Self) -> Topic,
        turn: &Turn<'_, impl Store>,
    ) -> Result<(), Refusal> {
        self.catch_up_for_advice(turn).await?;
        Refusal::unless(!self.library.game().is_over(), "illegal-game-over")?;
        let topic = topic(self);
        self.adviser().ask(topic);
        Ok(())
    }

    pub(super) async fn ask_hint(&mut self, turn: &Turn<'_, impl Store>) -> Result<(), Refusal> {
        self.ask(|it| Topic::Hint(it.library.bookmark().plan.clone()), turn).await
    }

    pub(super) async fn review(&mut self, turn: &mut Turn<'_, impl Store>) -> Result<(), Refusal> {
        if self.kind().outline().mode == Mode::Flashback {
            self.activity = Activity::Game;
        }
        self.catch_up_for_advice(turn).await?;
        if self.adviser().retrospect().is_some() {
            self.present_review(turn);
        } else {
            self.adviser().ask(Topic::Review);
        }
        Ok(())
    }

    pub(super) async fn accept(&mut self, answer: Answer, turn: &mut Turn<'_, impl Store>) {
        if let Some(track) = answer.track(self.kind().question()) {
            self.command(Command::Hear(track), turn).await.ok();
        }
        if !self.is_adviser_at_work() {
            return;
        }
        let (record, adviser) = (self.library.game().record().clone(), self.adviser());
        let is_first_appraisal = adviser.appraisal().is_none();
        match adviser.accept(answer, &record) {
            None => {}
            Some(Upshot::Deal(found)) => self.deal(*found, turn).await,
            Some(Upshot::Puzzle(haul)) => self.take_haul(*haul, turn).await,
            Some(Upshot::Advised(plan)) => self.count_advice(plan),
            Some(Upshot::Reviewed) => {
                self.count_advice(None);
                self.present_review(turn);
            }
            // Reading every game's summary here keeps it out of the move that ends the game.
            Some(Upshot::Appraised) if is_first_appraisal => {
                self.library.recollect(turn.store).await
            }
            Some(Upshot::Appraised) => {}
            Some(Upshot::Solution(line)) => {
                self.count_advice(Some(Plan::of(record.position(), &line)));
                self.take_up(Activity::Playback(Playback::of_solution(record, &line)));
            }
        }
    }

    pub(super) fn watch_best(&mut self) -> Result<(), Refusal> {
        let best = self.adviser_for_own_game()?.appraisal().map(|it| it.best.clone());
        let game = self.library.game().record();
        let playback = match best {
            Some(best) if game.position().score() >= Some(best.rays) => Playback::of_game(game),
            Some(best) => match best.verdict {
                Verdict::Win(line) => Playback::of_solution(game.prefix(0), &line),
                _ => return Err(Refusal::because("no-best-line")),
            },
            None => return Err(Refusal::because("no-best-line")),
        };
        self.take_up(Activity::Playback(playback));
        Ok(())
    }

    pub(super) fn show_turning(&mut self) {
        if let Some(turning) = self.adviser().turning().cloned() {
            let text = self.words().turning(self.library.game().record(), &turning);
            self.look_back((&turning).into(), text);
        }
    }

    pub(super) fn show_decision(&mut self, moves_before: usize) {
        let decisions = self.adviser().retrospect().map_or(&[][..], |it| &it.course.decisions);
        if let Some(decision) = decisions.iter().find(|it| it.before.moves_before == moves_before) {
            let decision = decision.clone();
            let text = self.words().better_way(self.library.game().record(), &decision);
            self.look_back((&decision).into(), text);
        }
    }

    pub(super) fn go_back(&mut self, moment: Moment) {
        if let Some(turning) = self.adviser().turning().map(Crossroads::from) {
            self.return_to(turning, moment);
        }
    }

    pub(super) fn return_to(&mut self, crossroads: Crossroads, moment: Moment) {
        self.activity = Activity::Game;
        self.library.play(moment, |game| game.go_back_to(crossroads.moves_before));
        self.count_advice(Some(crossroads.plan.clone()));
        self.adviser().advise(Advice::BetterStep(crossroads));
    }

    /// A puzzle that is being looked for comes before any question about the one on the table.
    pub(super) fn question(&self) -> Option<Question> {
        if self.is_adviser_at_work() {
            self.adviser.question(self.library.game().record())
        } else {
            self.kind().question()
        }
    }

    fn is_adviser_at_work(&self) -> bool {
        self.kind().counts() || self.adviser.is_seeking_puzzle()
    }

    pub(super) fn adviser(&mut self) -> &mut Adviser {
        self.adviser.about(self.library.game().record())
    }

    pub(super) fn adviser_for_own_game(&mut self) -> Result<&mut Adviser, Refusal> {
        Refusal::unless(self.kind().counts(), "leave-first")?;
        Ok(self.adviser())
    }

    /// The game may have moved on at another table.
    async fn catch_up_for_advice(&mut self, turn: &Turn<'_, impl Store>) -> Result<(), Refusal> {
        self.adviser_for_own_game()?;
        self.library.catch_up(turn.store).await;
        Ok(())
    }

    fn present_review(&mut self, turn: &mut Turn<'_, impl Store>) {
        self.adviser().advise(Advice::Review);
        turn.events.push(Event::Reviewed);
    }

    fn look_back(&mut self, crossroads: Crossroads, text: String) {
        self.remark = Some(Remark::advice(text));
        self.activity =
            Activity::Flashback(Flashback::new(self.library.game().record(), crossroads));
        self.adviser.stop_thinking();
    }

    /// Keeps the line unless a better one is known, so that no later hint falls short of it.
    fn count_advice(&mut self, found: Option<Plan>) {
        self.library.count_advice();
        let score = |plan: &Plan| plan.rays_from(self.library.game().position());
        if let Some(plan) = found.filter(|it| score(it) >= score(&self.library.bookmark().plan)) {
            self.library.mark(|bookmark| bookmark.plan = plan);
        }
    }
}
