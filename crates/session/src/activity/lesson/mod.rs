//! The guided game: the player makes the steps that teach something, and the rest are made for them.

mod script;

use luchi_rules::{Card, Move, Record};
use serde::{Deserialize, Serialize};

use super::{Activity, Choice, Command, Mode, Next, Outline, Timeline};
use crate::adviser::{Marks, Topic};
use crate::values::{Phrase, Refusal};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Lesson {
    timeline: Timeline,
}

impl Lesson {
    pub(crate) fn at_step(step: usize) -> Self {
        let mut timeline = script::timeline();
        while timeline.steps_done() < step && timeline.redo() {}
        Self { timeline }
    }

    fn task(&self) -> Option<&'static str> {
        script::task(&self.timeline)
    }

    fn is_won(&self) -> bool {
        self.timeline.steps_ahead() == 0
    }

    fn asked_move(&self) -> Option<Move> {
        self.timeline.next_redo()?.last().copied()
    }

    fn asked_card(&self) -> Option<Card> {
        match self.asked_move()? {
            Move::Play { card, .. } | Move::Transfer { card, .. } => Some(card),
            Move::Next | Move::Shuffle => None,
        }
    }

    fn try_step(&mut self, step: &[Move]) -> Result<(), Refusal> {
        // Dragging may choose the other pile; the card is what matters.
        let is_asked = match (step.last().copied(), self.asked_move()) {
            (Some(Move::Play { from, .. }), Some(Move::Play { from: asked, .. })) => from == asked,
            (made, asked) => made == asked,
        };
        Refusal::unless(is_asked && self.timeline.redo(), "lesson-follow")
    }

    fn hint(&self) -> Phrase {
        let card = self.task().and(self.asked_card());
        card.map_or(Phrase::new("lesson-hint-button"), |it| Phrase::about("lesson-hint-card", it))
    }

    fn guidance(&self) -> Phrase {
        let (done, total) = script::progress(&self.timeline);
        let key = match self.task() {
            Some(task) => task,
            None if self.is_won() => "lesson-won",
            None if done == total => "lesson-last-stretch",
            None => "lesson-between",
        };
        let phrase = Phrase { card: self.asked_card(), ..Phrase::new(key) };
        phrase.with("number", done + 1).with("total", total)
    }
}

impl Activity for Lesson {
    fn record(&self) -> &Record {
        self.timeline.record()
    }

    fn obey(&mut self, command: Command) -> Result<Next, Refusal> {
        match command {
            Command::Step(step) => self.try_step(&step)?,
            Command::MainButton if self.is_won() => return Ok(Next::OwnGame),
            Command::MainButton if self.task().is_some() => self.try_step(&[Move::Next])?,
            Command::MainButton => while self.timeline.redo() && self.task().is_none() {},
            Command::Undo => Refusal::unless(self.timeline.undo(), "nothing-to-undo")?,
            Command::Ask(Topic::Hint(_)) => return Ok(Next::Say(self.hint())),
            Command::Ask(_) => return Err(Refusal::because("leave-first")),
            Command::Redo | Command::Check => return Err(Refusal::because("lesson-follow")),
            Command::Restart => Refusal::unless(self.timeline.rewind_to(0), "nothing-to-undo")?,
            Command::Tick => {}
        }
        Ok(Next::Stay)
    }

    fn outline(&self) -> Outline {
        let pointer = self.task().map_or(Some(Move::Next), |_| self.asked_move());
        Outline {
            task: Some(self.guidance()),
            main_button: match self.task() {
                Some(_) => None,
                None if self.is_won() => Some("main-start-playing"),
                None => Some("main-play-on"),
            },
            may_move_on: pointer == Some(Move::Next),
            can_undo: self.timeline.steps_done() > 0,
            can_hint: true,
            marks: Marks { pointer, ..Marks::default() },
            choices: Vec::from_iter(
                (!self.is_won()).then_some(("offer-leave-lesson", Choice::Leave)),
            ),
            ..Outline::of(Mode::Lesson)
        }
    }

    fn lesson_step(&self) -> Option<usize> {
        Some(self.timeline.steps_done())
    }
}
