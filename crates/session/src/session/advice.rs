//! Putting questions to the adviser, and acting on its findings.

use luchi_rules::Record;
use luchi_solver::{Plan, Verdict};

use super::{Done, Session, Turn};
use crate::activity::{Command, Event, OnTable, Playback};
use crate::adviser::{Advice, Adviser, Answer, Background, Finding, Question, Topic};
use crate::library::Store;
use crate::values::{Moment, Refusal};

impl Session {
    /// The game may have moved on at another table, so the topic is chosen after catching up.
    pub(super) async fn ask(
        &mut self,
        topic: impl FnOnce(&Plan) -> Topic,
        turn: &mut Turn<'_, impl Store>,
    ) -> Done {
        if self.activity().is_own_game() {
            self.library.catch_up(turn.store).await;
        }
        self.command(Command::Ask(topic(&self.library.bookmark().plan)), turn).await
    }

    pub(super) fn question(&self) -> Option<Question> {
        let (library, game) = (&self.library, self.library.game());
        let own_best = library.other_games().and_then(|it| it.best_line.clone());
        let background = Background {
            is_own_game: self.activity().is_own_game(),
            advised: game.is_over().then(|| game.advised_steps()).flatten(),
            wins: own_best.into_iter().chain([library.bookmark().plan.clone()]).collect(),
        };
        self.adviser.question(self.subject(), background)
    }

    pub(super) async fn accept(&mut self, answer: Answer, turn: &mut Turn<'_, impl Store>) -> Done {
        let accepted = self.question().and_then(|open| self.adviser.accept(answer, &open));
        let Some((topic, finding)) = accepted else { return Ok(()) };
        let from = self.subject().clone();
        match finding {
            Finding::Advice(advice) => self.advise(advice, None, turn.moment),
            Finding::Verdict(Verdict::Win(line)) => {
                self.library.count_advice(Some(Plan::of(from.position(), &line)));
            }
            Finding::Verdict(_) => self.library.count_advice(None),
            Finding::Review(_) if topic == Topic::WayBack => self.go_back(turn.moment),
            Finding::Review(_) if topic == Topic::Review => {
                self.advise(Advice::Review, None, turn.moment);
                turn.events.push(Event::Reviewed);
            }
            Finding::Solution(line) => {
                self.library.count_advice(Some(Plan::of(from.position(), &line)));
                let id = self.library.saved().id.clone();
                self.watch_solution(&id, Playback::of_solution(from, &line), turn).await?;
            }
            // It is no help until it is heeded.
            Finding::Warning(Some(tip)) => {
                self.remark = None;
                self.adviser.advise(Some(Advice::Warning(tip)));
            }
            Finding::Goals(found) => {
                self.library.keep_goals(turn.store, found).await?;
                turn.events.push(Event::Starred);
            }
            Finding::Deal(found) => self.deal(*found, turn).await,
            Finding::Puzzle(found) => self.take_puzzle_found(*found, turn).await?,
            Finding::Review(_) | Finding::Rating(_) | Finding::Tips(_) | Finding::Warning(_) => {}
        }
        Ok(())
    }

    /// The activity hears it first, and may go back for it: along `line`, if that is another.
    pub(super) fn advise(&mut self, advice: Advice, line: Option<Record>, moment: Moment) {
        self.library.play(moment, |game| {
            line.into_iter().for_each(|line| game.retrace(line));
            self.on_table.activity_mut(game).heed(&advice);
        });
        if self.activity().is_own_game() {
            self.library.count_advice(advice.plan());
        }
        self.adviser().advise(Some(advice));
    }

    /// A win on the deal of the game `id` that is not the player's own.
    pub(super) async fn watch_solution(
        &mut self,
        id: &str,
        playback: Playback,
        turn: &Turn<'_, impl Store>,
    ) -> Done {
        self.library.note_solution_seen(turn.store, turn.moment, id).await?;
        self.take_up(OnTable::Playback(playback));
        Ok(())
    }

    /// During an activity that takes no advice, the adviser stays with the player's game.
    pub(super) fn subject(&self) -> &Record {
        self.activity().subject().unwrap_or(self.library.game().timeline.record())
    }

    /// The adviser, brought up to date with its subject.
    pub(super) fn adviser(&mut self) -> &mut Adviser {
        let subject = self.subject().clone();
        self.adviser.about(&subject)
    }

    pub(super) fn adviser_for_own_game(&mut self) -> Result<&mut Adviser, Refusal> {
        Refusal::unless(self.activity().is_own_game(), "leave-first")?;
        Ok(self.adviser())
    }
}
