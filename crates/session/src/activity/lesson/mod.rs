//! The guided game. The player makes every move of it, but for one skip through the deal.

mod script;

use luchi_rules::{Move, Piece, Record};
use script::{SCRIPT, Step, Task};
use serde::{Deserialize, Serialize};

use super::{Activity, Choice, Command, Mode, Next, Outline, Timeline};
use crate::adviser::{Marks, Topic};
use crate::values::{Phrase, Refusal};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Lesson {
    timeline: Timeline,
    /// How many moves it was taken up with. Undo stops there.
    given: usize,
}

/// How far a game has got, whichever piles its cards went to.
fn progress(record: &Record) -> usize {
    record.moves().iter().filter(|it| !matches!(it, Move::Transfer { .. })).count()
}

impl Lesson {
    /// A step that it doesn't have was another release's, so then it starts afresh.
    pub(crate) fn at_step(step: usize) -> Self {
        let (steps, won) = &*SCRIPT;
        let mut starts = steps.iter().map(|it| &it.start).chain([won]);
        let record = starts.nth(step).unwrap_or(&steps[0].start).clone();
        Self { given: record.moves().len(), timeline: Timeline::new(record) }
    }

    fn steps_done(&self) -> usize {
        let (steps, won) = &*SCRIPT;
        let ends = steps[1..].iter().map(|it| &it.start).chain([won]);
        ends.take_while(|end| progress(end) <= progress(self.record())).count()
    }

    /// `None` once it is won.
    fn step(&self) -> Option<&'static Step> {
        SCRIPT.0.get(self.steps_done())
    }

    /// The move that the step would have the player make now.
    fn asked(&self, step: &Step) -> Option<Move> {
        if let Task::Button(_) = step.task {
            return Some(Move::Next);
        }
        let position = self.timeline.position();
        let place_of = |card: &Piece| position.playable().find(|(_, it)| it == card);
        position.shortest_play(step.cards.iter().find_map(place_of)?.0)?.pop()
    }

    fn try_card(&mut self, step: &Step, moves: &[Move]) -> Result<(), Refusal> {
        let Some(&Move::Play { from, card, .. }) = moves.last() else {
            return Err(Refusal::because("lesson-follow"));
        };
        let is_asked =
            self.timeline.position().piece_at(from).is_some_and(|it| step.cards.contains(&it));
        match step.task {
            Task::Guided | Task::Unguided if is_asked => Ok(self.timeline.take_step(moves)?),
            Task::Unguided => Err(Refusal::Because(Phrase::about("lesson-no-chain", card))),
            _ => Err(Refusal::because("lesson-follow")),
        }
    }

    fn hint(&self) -> Phrase {
        match self.step().and_then(|step| self.asked(step)) {
            Some(Move::Play { card, .. }) => Phrase::about("lesson-hint-card", card),
            _ => Phrase::new("lesson-hint-button"),
        }
    }

    fn has_moves(&self) -> bool {
        self.record().moves().len() > self.given
    }
}

impl Activity for Lesson {
    fn record(&self) -> &Record {
        self.timeline.record()
    }

    fn obey(&mut self, command: Command) -> Result<Next, Refusal> {
        match (command, self.step()) {
            (Command::MainButton, None) => return Ok(Next::OwnGame),
            (Command::MainButton, Some(Step { task: Task::Button(_), moves, .. })) => {
                self.timeline.take_step(moves)?;
            }
            (Command::Step(moves), Some(step))
                if moves == step.moves[..] && moves == [Move::Next] =>
            {
                self.timeline.take_step(&moves)?;
            }
            (Command::Step(moves), Some(step)) => self.try_card(step, &moves)?,
            (Command::Undo, _) => {
                Refusal::unless(self.has_moves() && self.timeline.undo(), "nothing-to-undo")?;
            }
            (Command::Restart, _) => *self = Self::at_step(0),
            (Command::Ask(Topic::Hint(_)), _) => return Ok(Next::Say(self.hint())),
            (Command::Ask(_), _) => return Err(Refusal::because("leave-first")),
            (Command::Tick, _) => {}
            _ => return Err(Refusal::because("lesson-follow")),
        }
        Ok(Next::Stay)
    }

    fn outline(&self) -> Outline {
        let base = Outline {
            title: Some(Phrase::new("lesson")),
            can_undo: self.has_moves(),
            can_hint: true,
            ..Outline::of(Mode::Lesson)
        };
        let Some(step) = self.step() else {
            let task = Phrase::new("lesson-won").with("count", self.timeline.position().rays());
            return Outline {
                task: Some(task),
                achievement: Some(Phrase::new("won-banner")),
                main_button: Some("main-start-playing"),
                ..base
            };
        };
        let total = SCRIPT.0.last().map_or(0, |last| last.number);
        let pointer = self.asked(step).filter(|_| step.task != Task::Unguided);
        Outline {
            title: Some(
                Phrase::new("lesson-count").with("number", step.number).with("total", total),
            ),
            task: Some(Phrase::new(step.message)),
            main_button: if let Task::Button(label) = step.task { label } else { None },
            may_move_on: pointer == Some(Move::Next),
            bars_dissolving: pointer != Some(Move::Next),
            marks: Marks { pointer, ..Marks::default() },
            choices: vec![("offer-leave-lesson", Choice::Leave)],
            ..base
        }
    }

    fn lesson_step(&self) -> Option<usize> {
        Some(self.steps_done())
    }
}
