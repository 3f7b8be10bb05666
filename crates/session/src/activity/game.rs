//! The player's own game.

use luchi_rules::{Move, Outcome, Position, Record};
use serde::{Deserialize, Serialize};

use super::advised::Advised;
use super::{Activity, Command, Mode, Next, Outline, Timeline, gesture};
use crate::adviser::{Advice, Topic};
use crate::values::Refusal;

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
    pub(crate) better_line: Option<Record>,
    /// Straight after a restart: how many steps it took back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    restarted: Option<usize>,
    #[serde(default, skip_serializing_if = "Advised::is_empty")]
    pub(crate) advised: Advised,
}

/// How far the game had got when it came to this player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    Fresh,
    /// A win counts, but not as unaided.
    PartPlayed,
    /// It counts only if it was lost, and the player takes that back and wins.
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
        let (elapsed, undos, hints, touched, advised) = Default::default();
        let (won_line, better_line, restarted) = Default::default();
        Self {
            timeline,
            elapsed,
            undos,
            hints,
            origin,
            touched,
            won_line,
            better_line,
            restarted,
            advised,
        }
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

    /// Whether any of its lines, undone moves included, passes through the end of `record`.
    pub(crate) fn has_passed(&self, record: &Record) -> bool {
        let wins = self.won_line.iter().chain(&self.better_line).map(|line| line.moves().to_vec());
        wins.chain([self.timeline.whole_line()]).any(|line| line.starts_with(record.moves()))
    }

    /// Puts a line that was played earlier back on the table, keeping any win that it displaces.
    pub(crate) fn retrace(&mut self, line: Record) {
        if *self.record() != line {
            self.won_line = self.first_win();
            (self.timeline, self.restarted) = (Timeline::new(line), None);
        }
    }

    pub(crate) fn count_advice(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }

    /// The count of moves before each advised step. `None` if advice was had but not noted, as in
    /// games of earlier releases.
    pub(crate) fn advised_steps(&self) -> Option<Vec<usize>> {
        (self.hints == 0 || !self.advised.is_empty()).then(|| self.advised.places_in(self.record()))
    }

    /// The first row's plain cards, for a player who has those played for them. It is no move of theirs.
    pub(crate) fn open_by_itself(&mut self) {
        let step = gesture::choiceless_plays(self.position());
        if !step.is_empty() {
            self.timeline.take_step(&step).expect("the rules offered these moves");
        }
    }

    fn go_back_to(&mut self, moves: usize) {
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

impl Activity for Game {
    fn record(&self) -> &Record {
        self.timeline.record()
    }

    fn obey(&mut self, command: Command) -> Result<Next, Refusal> {
        match command {
            Command::Step(step) => self.step(&step)?,
            // Until it is over, the main button comes as a step.
            Command::MainButton => return Ok(Next::AnyDeal),
            Command::Undo => self.undo()?,
            Command::Redo => {
                Refusal::unless(self.timeline.redo(), "nothing-to-redo")?;
                (self.touched, self.restarted) = (true, None);
            }
            // A win stays a win, and a friend's result stays theirs, so this is a new game.
            Command::Restart if self.first_win().is_some() || self.origin == Origin::Finished => {
                return Ok(Next::ThisDealAfresh);
            }
            Command::Restart if self.timeline.steps_done() > 0 => {
                self.restarted = Some(self.timeline.steps_done());
                self.go_back_to(0);
            }
            Command::Ask(Topic::Review) => return Ok(Next::Review(self.record().clone().into())),
            Command::Ask(_) if self.is_over() => return Err(Refusal::because("illegal-game-over")),
            Command::Ask(topic) => return Ok(Next::Ask(topic)),
            Command::Check => return Err(Refusal::because("not-a-puzzle")),
            Command::Restart | Command::Tick => {}
        }
        Ok(Next::Stay)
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

    fn is_own_game(&self) -> bool {
        true
    }

    fn subject(&self) -> Option<&Record> {
        Some(self.record())
    }

    fn heed(&mut self, advice: &Advice) {
        let step = match advice {
            Advice::Hint(hint) => &hint.moves,
            Advice::BetterStep(way) => {
                self.go_back_to(way.moves_before);
                &way.better
            }
            _ => return,
        };
        self.advised.add(self.timeline.record(), step);
    }
}
