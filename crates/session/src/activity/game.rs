//! The player's own game.

use luchi_rules::{Move, Outcome, Position, Record};
use serde::{Deserialize, Serialize};

use super::{Command, Kind, Mode, Outline, Sequel, Timeline, gesture};
use crate::phrase::Refusal;

/// Its JSON is a part of the stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Game {
    pub(crate) timeline: Timeline,
    /// Milliseconds of play.
    pub(crate) elapsed: u64,
    pub(crate) undos: u32,
    pub(crate) hints: u32,
    pub(crate) origin: Origin,
    /// The player has made a move in it.
    pub(crate) touched: bool,
    /// The first win, once the player has taken it back and gone another way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) won_line: Option<Record>,
    /// The best later win, if one had more rays.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    better_line: Option<Record>,
    /// Straight after a restart: how many steps it took back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    restarted: Option<usize>,
}

/// How far the game had got when it came to this player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    Fresh,
    /// A win counts, but not as unaided.
    PartPlayed,
    /// It never counts.
    Finished,
}

impl Game {
    pub(crate) fn new(record: Record) -> Self {
        let origin = match record.position().outcome() {
            Outcome::Playing if record.moves().is_empty() => Origin::Fresh,
            Outcome::Playing => Origin::PartPlayed,
            Outcome::Won | Outcome::Lost => Origin::Finished,
        };
        let timeline = Timeline::new(record);
        let (elapsed, undos, hints, touched, won_line, better_line, restarted) = Default::default();
        Self { timeline, elapsed, undos, hints, origin, touched, won_line, better_line, restarted }
    }

    pub(crate) fn record(&self) -> &Record {
        self.timeline.record()
    }

    pub(crate) fn position(&self) -> &Position {
        self.timeline.position()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.position().outcome() != Outcome::Playing
    }

    pub(crate) fn is_unaided(&self) -> bool {
        self.undos == 0 && self.hints == 0 && self.origin == Origin::Fresh
    }

    pub(crate) fn best_win(&self) -> Option<Record> {
        self.better_line.clone().or_else(|| self.first_win())
    }

    /// The game from its start to its first win, whatever has been undone since.
    pub(crate) fn first_win(&self) -> Option<Record> {
        let is_won = |record: &Record| record.position().outcome() == Outcome::Won;
        self.won_line.clone().or_else(|| Some(self.timeline.whole_record()).filter(is_won))
    }

    pub(crate) fn go_back_to(&mut self, moves: usize) {
        self.timeline.cut_at(moves);
        self.count_undo();
    }

    /// Plays the game out if playing cards is all that it takes.
    pub(crate) fn finish(&mut self) {
        if let Some(step) = gesture::finish(self.position()) {
            self.step(&step).expect("the rules offered these moves");
        }
    }

    fn step(&mut self, step: &[Move]) -> Result<(), Refusal> {
        let goes_another_way = self.timeline.next_redo().is_some_and(|undone| undone != step);
        let won_line = goes_another_way.then(|| self.first_win()).flatten();
        self.timeline.take_step(step)?;
        self.won_line = won_line.or(self.won_line.take());
        let best_so_far = self.better_line.as_ref().or(self.won_line.as_ref());
        if best_so_far.is_some_and(|it| it.position().score() < self.position().score()) {
            self.better_line = Some(self.record().clone());
        }
        (self.touched, self.restarted) = (true, None);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        if let Some(steps) = self.restarted.take() {
            // A restart that is undone at once was a slip, and no aid.
            while self.timeline.steps_done() < steps && self.timeline.redo() {}
            self.undos = self.undos.saturating_sub(1);
        } else {
            Refusal::unless(self.timeline.undo(), "nothing-to-undo")?;
            self.count_undo();
        }
        Ok(())
    }

    fn count_undo(&mut self) {
        self.undos = self.undos.saturating_add(1);
    }
}

impl Kind for Game {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn obey(&mut self, command: Command) -> Result<Sequel, Refusal> {
        match command {
            Command::Step(step) => self.step(&step)?,
            Command::MainButton if self.is_over() => return Ok(Sequel::AnyDeal),
            Command::MainButton => self.step(&[gesture::onward(self.position())])?,
            Command::Undo => self.undo()?,
            Command::Redo => {
                Refusal::unless(self.timeline.redo(), "nothing-to-redo")?;
                (self.touched, self.restarted) = (true, None);
            }
            // A game that is won stays won, so playing its deal again is a new game.
            Command::Restart if self.first_win().is_some() => {
                return Ok(Sequel::ThisDealAfresh);
            }
            Command::Restart if self.timeline.steps_done() > 0 => {
                self.restarted = Some(self.timeline.steps_done());
                self.go_back_to(0);
            }
            Command::Hint => return Ok(Sequel::Adviser),
            Command::Check => return Err(Refusal::because("not-a-puzzle")),
            Command::Restart | Command::Tick | Command::Hear(_) => {}
        }
        Ok(Sequel::Same)
    }

    fn outline(&self) -> Outline {
        Outline {
            main_button: self.is_over().then_some("main-new-game"),
            may_move_on: true,
            is_free: !self.is_over(),
            can_hint: !self.is_over(),
            can_undo: self.timeline.steps_done() > 0 || self.restarted.is_some(),
            can_redo: self.timeline.steps_ahead() > 0,
            ..Outline::of(Mode::Game)
        }
    }

    fn counts(&self) -> bool {
        true
    }
}
