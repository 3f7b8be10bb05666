//! All that a front end draws, already decided and worded. Nothing becomes words elsewhere.

mod almanac;
mod buttons;
mod calendar;
mod course;
mod decision;
mod history;
mod medal;
mod menu;
mod news;
mod painter;
mod panel;
mod remark;
mod result;
mod scene;
mod share;
mod stages;
mod statistics;
mod sun;
mod table;
mod words;

pub(crate) use almanac::Almanac;
pub use buttons::{BigButton, Button, Buttons, Offer};
pub use calendar::{Calendar, DayState, DayView, MonthView};
pub use course::{CostlyMove, CoursePoint, CourseView};
pub use decision::{Aftermath, Chain};
pub use history::{History, PastGame, Standing};
pub use medal::Medal;
pub use menu::{Entry, Group, Menu};
pub use news::News;
pub use panel::{Message, Tone};
pub(crate) use remark::Remark;
pub use result::ResultCard;
pub(crate) use scene::Scene;
use serde::Serialize;
pub use share::Share;
pub use stages::{Progress, StageView};
pub use statistics::Statistics;
pub use sun::SunView;
pub use table::{CardView, LineView, PileView, TableView};
pub use words::{Argument, Words};

use crate::action::Action;
use crate::activity::Mode;
use crate::values::{Language, Settings};

/// The whole screen.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct View {
    /// The language of every text here.
    pub language: Language,
    /// Every language, in the order that [`Action::SwitchLanguage`] goes round them.
    pub languages: Vec<LanguageView>,
    /// The language that the settings or the opening ask for; `None` follows the system.
    pub language_choice: Option<Language>,
    /// The settings in force.
    pub settings: Settings,
    /// The game's id, for [`Opening::game`](crate::Opening::game).
    pub game: String,
    /// The deal and the rules, or the puzzle.
    pub title: String,
    /// How far the guided game has got, in words.
    pub lesson_step: Option<String>,
    /// The deal's number, unless the pack was typed.
    pub deal: Option<String>,
    /// The name of the game's rule set.
    pub rules: &'static str,
    /// Whether the game's columns are refilled.
    pub refill: bool,
    /// What the table is showing.
    pub mode: Mode,
    /// While a playback runs: the milliseconds to wait before sending [`Action::Tick`].
    pub tick_in: Option<u32>,
    /// The position shown is won.
    pub won: bool,
    /// The position shown is lost.
    pub lost: bool,
    /// The words over a won table. They claim the win for the player only if it is theirs.
    pub celebration: Option<String>,
    /// The score so far.
    pub sun: SunView,
    /// Once the game in hand is over.
    pub result: Option<ResultCard>,
    /// Once the game in hand has been reviewed. [`Event::Reviewed`](crate::Event::Reviewed) says when
    /// to show it.
    pub course: Option<CourseView>,
    /// The stages of these rules, in order. The shuffle is a last resort, listed only once made.
    pub stages: Vec<StageView>,
    /// The cards.
    pub table: TableView,
    /// The buttons to show. `main`, `skip` and `offers` are the same ones, not yet given their places.
    pub buttons: Buttons,
    /// The button for [`Action::Advance`].
    pub main: Button,
    /// The button for [`Action::Skip`], to show in the place of `main` while there is one.
    pub skip: Option<Button>,
    /// What is allowed now.
    pub guidance: String,
    /// The guidance is a task or an ending, and stays in front of the player beside any message.
    pub keeps_guidance: bool,
    /// The player may make any legal move.
    pub is_free: bool,
    /// The player is waiting for an answer that they asked for.
    pub is_thinking: bool,
    /// A reminder that one card of each met suit is to be chosen.
    pub decision: Option<String>,
    /// A refusal, a hint or some news. It matters more than the guidance.
    pub message: Option<Message>,
    /// Whether the game can still be won, if the player is following that.
    pub verdict: Option<Message>,
    /// Trouble with the store.
    pub warning: Option<String>,
    /// Whether [`Action::DismissWarning`] removes the warning.
    pub can_dismiss_warning: bool,
    /// Saving starts again once the page is reloaded and this session is carried across.
    pub needs_reload: bool,
    /// Further buttons that make sense just now.
    pub offers: Vec<Offer>,
    /// Whether [`Action::Undo`] would do anything.
    pub can_undo: bool,
    /// Whether [`Action::Redo`] would do anything.
    pub can_redo: bool,
    /// Whether [`Action::Hint`] would do anything.
    pub can_hint: bool,
    /// Whether [`Action::PlayAll`] would do anything.
    pub can_play_all: bool,
    /// Whether [`Action::PlayChoiceless`] would do anything.
    pub can_play_choiceless: bool,
    /// The record of what is shown.
    pub record: String,
    /// What can be saved: the player's game, and then the whole of any playback.
    pub files: Vec<RecordFile>,
    /// The fragment of a link to this position.
    pub game_link: String,
    /// The fragment of a link to the start of this deal.
    pub deal_link: String,
    /// The fragment of a link to the puzzle on the table.
    pub puzzle_link: Option<String>,
    /// The fragment of a short link to the puzzle on the table, or else to this position.
    pub short_link: String,
    /// Once the player's game is over: the same deal for a friend, with this game to beat.
    pub challenge: Option<Share>,
    /// Once the game in hand is over, or the puzzle is solved.
    pub share: Option<Share>,
    /// The way to the game in progress, if there is one.
    pub resume: Option<Action>,
    /// The player's first game is not over, so today's deal and the puzzles are not offered yet.
    pub is_newcomer: bool,
}

/// A language to choose.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LanguageView {
    /// For [`Settings::language`].
    pub tag: Language,
    /// Its own name for itself.
    pub name: &'static str,
}

/// A record that the player can save.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RecordFile {
    /// The button that saves it.
    pub label: String,
    /// A name for the file.
    pub name: String,
    /// The record.
    pub text: String,
}
