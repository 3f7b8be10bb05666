//! What is on the table. Each kind has a file of its own, and answers the questions of [`Kind`].

mod event;
mod flashback;
mod game;
pub(crate) mod gesture;
mod lesson;
mod playback;
mod timeline;

pub(crate) use event::Change;
pub use event::Event;
pub(crate) use flashback::Flashback;
pub(crate) use game::{Game, Origin};
pub(crate) use lesson::Lesson;
use luchi_rules::{Move, Record};
use luchi_solver::Why;
pub(crate) use playback::Playback;
use serde::{Deserialize, Serialize};
pub(crate) use timeline::Timeline;

use crate::adviser::Crossroads;
use crate::interface::action::Action;
use crate::phrase::{Phrase, Refusal};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Activity {
    /// The player's own game. The library lends it, and it waits there during the others.
    Game,
    Lesson(Lesson),
    Playback(Playback),
    Flashback(Flashback),
}

impl Activity {
    pub(crate) fn kind<'a>(&'a self, game: &'a Game) -> &'a dyn Kind {
        match self {
            Self::Game => game,
            Self::Lesson(lesson) => lesson,
            Self::Playback(playback) => playback,
            Self::Flashback(flashback) => flashback,
        }
    }

    pub(crate) fn kind_mut<'a>(&'a mut self, game: &'a mut Game) -> &'a mut dyn Kind {
        match self {
            Self::Game => game,
            Self::Lesson(lesson) => lesson,
            Self::Playback(playback) => playback,
            Self::Flashback(flashback) => flashback,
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

    /// What to say to a request for a hint, unless the adviser is the one to ask.
    fn own_hint(&self) -> Option<Phrase> {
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
}

/// How an activity presents itself. Whatever is `None` is left to the position.
pub(crate) struct Outline {
    pub(crate) mode: Mode,
    pub(crate) guidance: Option<Phrase>,
    pub(crate) main_button: Option<&'static str>,
    /// Whether the main button may make the position's next move.
    pub(crate) may_move_on: bool,
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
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
        let (guidance, main_button, pointer, blamed, why, offers) = Default::default();
        let [may_move_on, can_undo, can_redo] = [false; 3];
        Self {
            mode,
            guidance,
            main_button,
            may_move_on,
            can_undo,
            can_redo,
            pointer,
            blamed,
            why,
            offers,
        }
    }
}

/// What the table is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// The player's game.
    Game,
    /// The guided game.
    Lesson,
    /// A playback that is moving on by itself.
    Running,
    /// A playback at rest.
    Paused,
    /// The position before the move that a review found.
    Flashback,
}
