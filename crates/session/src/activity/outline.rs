//! How an activity presents itself.

use serde::{Deserialize, Serialize};

use crate::adviser::{BetterWay, Marks};
use crate::values::Phrase;

/// Whatever is empty is left to the position.
#[derive(Default)]
pub(crate) struct Outline {
    pub(crate) mode: Mode,
    pub(crate) title: Option<Phrase>,
    /// Said ahead of the task, while there is no advice to take its room.
    pub(crate) lead: Option<Phrase>,
    /// What the player is to do. It stays in front of any message.
    pub(crate) task: Option<Phrase>,
    /// A better step from the position shown, to be explained after the task.
    pub(crate) explains: Option<BetterWay>,
    /// The rays that a win must keep, if it isn't the game's own target.
    pub(crate) goal: Option<u8>,
    /// What a win here amounts to, for the banner and for telling a friend.
    pub(crate) achievement: Option<Phrase>,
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
    pub(crate) marks: Marks,
    /// Further buttons, each with its label's key.
    pub(crate) choices: Vec<(&'static str, Choice)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Choice {
    Leave,
    Restart,
    Check,
    Review,
    Share,
    Tip(usize),
    Hint,
    /// To have the coach speak during play.
    Coach,
    /// To make this the level of their puzzles.
    Level(u8),
    /// The puzzle of the course at this index.
    Course(usize),
}

impl Outline {
    /// A table that offers nothing.
    pub(super) fn of(mode: Mode) -> Self {
        Self { mode, ..Self::default() }
    }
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
    /// A reviewed line of play, or the position before one of its moves.
    Flashback,
    /// A puzzle.
    Puzzle,
    /// The position of one of the coach's tips.
    Tip,
}
