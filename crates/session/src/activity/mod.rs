//! What is on the table. Each kind has a file of its own, and answers the questions of [`Kind`].

mod event;
mod flashback;
mod game;
pub(crate) mod gesture;
mod lesson;
mod playback;
mod puzzle;
mod timeline;

pub(crate) use event::Change;
pub use event::Event;
pub(crate) use flashback::Flashback;
pub(crate) use game::{Game, Origin};
pub(crate) use lesson::Lesson;
use luchi_rules::{Move, Record};
use luchi_solver::{Hint, Track, Why};
pub(crate) use playback::Playback;
pub(crate) use puzzle::{Attempt, DRILLS, Mark, Puzzle, Source};
use serde::{Deserialize, Serialize};
pub(crate) use timeline::Timeline;

use crate::adviser::{Crossroads, Question};
use crate::interface::action::Action;
use crate::interface::choices::PuzzleChoice;
use crate::phrase::{Phrase, Refusal};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Activity {
    /// The player's own game. The library lends it, and it waits there during the others.
    Game,
    Lesson(Lesson),
    Playback(Playback),
    Flashback(Flashback),
    Puzzle(Box<Puzzle>),
}

impl Activity {
    pub(crate) fn kind<'a>(&'a self, game: &'a Game) -> &'a dyn Kind {
        match self {
            Self::Game => game,
            Self::Lesson(lesson) => lesson,
            Self::Playback(playback) => playback,
            Self::Flashback(flashback) => flashback,
            Self::Puzzle(puzzle) => puzzle.as_ref(),
        }
    }

    pub(crate) fn kind_mut<'a>(&'a mut self, game: &'a mut Game) -> &'a mut dyn Kind {
        match self {
            Self::Game => game,
            Self::Lesson(lesson) => lesson,
            Self::Playback(playback) => playback,
            Self::Flashback(flashback) => flashback,
            Self::Puzzle(puzzle) => puzzle.as_mut(),
        }
    }
}

pub(crate) trait Kind {
    fn timeline(&self) -> &Timeline;

    fn obey(&mut self, command: Command) -> Result<Sequel, Refusal>;

    fn outline(&self) -> Outline;

    /// Whether it is the player's own: timed, advised on and counted in the results.
    fn counts(&self) -> bool {
        false
    }

    /// What it wants thought about. The player's own game has the adviser for that.
    fn question(&self) -> Option<Question> {
        None
    }

    /// The attempt at a puzzle, to be kept apart from the games.
    fn attempt(&self) -> Option<&Attempt> {
        None
    }

    /// How many steps into the guided game it is, so that a reload can return there.
    fn lesson_step(&self) -> Option<usize> {
        None
    }

    /// A record worth saving beside the player's game, and the name of its kind.
    fn keepsake(&self) -> Option<(&'static str, Record)> {
        None
    }
}

pub(crate) enum Command {
    Step(Vec<Move>),
    MainButton,
    Undo,
    Redo,
    Restart,
    Hint,
    /// Is the goal still within reach?
    Check,
    /// The answer to its question.
    Hear(Track),
    Tick,
}

/// What should be on the table after a command.
pub(crate) enum Sequel {
    Same,
    OwnGame,
    AnyDeal,
    ThisDealAfresh,
    /// The player's game, taken back to this.
    Return(Crossroads),
    Puzzle(PuzzleChoice),
    /// The same, with this for a hint.
    Advice(Phrase),
    /// The same, once the adviser has been asked for a hint.
    Adviser,
}

/// How an activity presents itself. Whatever is empty is left to the position.
#[derive(Default)]
pub(crate) struct Outline {
    pub(crate) mode: Mode,
    pub(crate) title: Option<Phrase>,
    pub(crate) guidance: Vec<Phrase>,
    pub(crate) counsel: Option<Counsel>,
    /// What a win here amounts to, for the banner and for telling a friend.
    pub(crate) feat: Option<Phrase>,
    pub(crate) main_button: Option<&'static str>,
    /// Whether the main button may make the position's next move.
    pub(crate) may_move_on: bool,
    /// No column may be dissolved, so the table doesn't show where its cards would land.
    pub(crate) bars_dissolving: bool,
    /// Whether the player may make any legal move.
    pub(crate) is_free: bool,
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    pub(crate) can_hint: bool,
    /// The move that the table points at.
    pub(crate) pointer: Option<Move>,
    /// The move that the table marks as the mistake.
    pub(crate) blamed: Option<Move>,
    /// The reason whose cards the table lights up.
    pub(crate) why: Option<Why>,
    /// Further buttons, such as the way back to the player's game.
    pub(crate) offers: Vec<(&'static str, Action)>,
}

impl Outline {
    /// A table that offers nothing.
    fn of(mode: Mode) -> Self {
        Self { mode, ..Self::default() }
    }
}

/// What an activity has to say on being asked.
#[derive(Clone)]
pub(crate) enum Counsel {
    Awaited,
    Good(Phrase),
    Bad(Phrase),
    Hint(Hint),
    /// The table is back at the wrong move.
    Slip(Crossroads),
}

/// What the table is showing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// The player's game.
    #[default]
    Game,
    /// The guided game.
    Lesson,
    /// A playback that is moving on by itself.
    Running,
    /// A playback at rest.
    Paused,
    /// The position before the move that a review found.
    Flashback,
    /// A puzzle.
    Puzzle,
}
