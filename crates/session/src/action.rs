//! What a front end can send, and the view can offer.

use serde::{Deserialize, Deserializer, Serialize};

use crate::adviser::Answer;
use crate::values::{DealChoice, Language, MenuChoice, PileId, PuzzleChoice, Settings};

/// How a session begins.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Opening {
    /// The system's language tags, best first.
    pub locales: Vec<String>,
    /// A language that overrides both the locales and the settings, for this session alone. In JSON,
    /// a tag that has no catalogue is passed over.
    #[serde(default, deserialize_with = "known_language")]
    #[cfg_attr(test, ts(type = "string | null"))]
    pub language: Option<Language>,
    /// The game to resume; the latest one if this is `None` or isn't stored.
    pub game: Option<String>,
}

fn known_language<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Language>, D::Error> {
    Ok(Option::<String>::deserialize(from)?.as_deref().and_then(Language::of_locale))
}

impl Opening {
    /// Resumes the latest game for a player with this locale.
    pub fn in_locale(locale: &str) -> Self {
        Self { locales: vec![locale.into()], ..Self::default() }
    }
}

/// Something that the player does, or that happens to the front end. Any action is safe at any
/// time: one that makes no sense just now is explained, or does nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Play the card with this id, or transfer it if it is on a foundation.
    Tap(u8),
    /// The same, onto a chosen pile.
    Drop(u8, PileId),
    /// A record line, or just a card.
    Type(String),
    /// The main button.
    Advance,
    /// One step back.
    Undo,
    /// One step forward.
    Redo,
    /// Back to the first row, as if by undoing everything.
    Restart,
    /// Play every card that takes no decision about a met suit, as one step.
    PlayAll,
    /// Play the game out, when nothing but playing cards is left.
    Finish,
    /// Deal a new game. Its first move gives this one up.
    NewGame {
        /// The rule set's name.
        rules: String,
        /// Whether columns are refilled.
        refill: bool,
        /// Which deal.
        deal: DealChoice,
    },
    /// Open a record file, keeping the game in progress.
    OpenRecord(
        #[serde(with = "crate::values::bytes")]
        #[cfg_attr(test, ts(type = "string"))]
        Vec<u8>,
    ),
    /// Open a link to a game, a puzzle or a challenge, keeping the game in progress.
    OpenLink(String),
    /// Open the stored game with this id.
    OpenGame(String, Purpose),
    /// Ask for a fair hint.
    Hint,
    /// Start or stop keeping "can this still be won?" up to date.
    ToggleVerdict,
    /// Ask where the game went wrong, and where its rays went.
    Review,
    /// Return to the last winnable position, after a review if there has been none.
    GoBack,
    /// Look for a solution and watch it.
    Solution,
    /// The result of thinking. It is dropped unless its question is still the one being asked.
    Answer(Answer),
    /// Start the guided game, or go on from where it was left.
    Lesson,
    /// Go back to the player's game, or stop waiting for an answer.
    Leave,
    /// Time for the playback's next step.
    Tick,
    /// Put the warning away.
    DismissWarning,
    /// Replace the settings.
    Configure(Settings),
    /// Change to the next language, and keep to it.
    SwitchLanguage,
    /// The table is out of sight, under a dialog or closing: stop the clock.
    Hide,
    /// The table is in sight again: catch up with moves made elsewhere and start the clock.
    Show,
    /// List statistics and past games, skipping this many of the newest.
    History(usize),
    /// Write everything out.
    Export,
    /// Add the games that an export holds, and take its settings.
    Import(String),
    /// Add the games that an export holds, and leave the settings alone.
    ImportGames(String),
    /// Go straight to the tour's next column with a card to play, as one step. It never dissolves.
    Skip,
    /// Show the position before the move that the review found, leaving the game as it is.
    ShowTurning,
    /// Keep to this language, or follow the system's, whatever the [`Opening`] asked for.
    ChooseLanguage(Option<Language>),
    /// Show the position before one of a review's costly moves, by the count of moves before it.
    ShowDecision(usize),
    /// Watch the best line found for a finished game's deal.
    WatchBest,
    /// Put the view's [`share`](crate::View::share) text into the message.
    Share,
    /// List what there is to choose from.
    Menu(MenuChoice),
    /// Open the deal of a day, given as YYYYMMDD, keeping the game in progress.
    OpenDay(u32),
    /// Set a puzzle. The game in progress waits as it is.
    Puzzle(PuzzleChoice),
    /// Ask whether the puzzle's goal is still within reach.
    CheckPuzzle,
    /// Play every card that takes no choice, as one step. It stops at twins that both fit, too.
    PlayChoiceless,
    /// Put one of the coach's tips for the finished game on the table, counted from 0.
    ShowTip(usize),
    /// Take back the step that the coach has just spoken of.
    HeedWarning,
    /// Keep that step.
    KeepStep,
    /// Make this the player's level of puzzles, from 1 to 5.
    ChooseLevel(u8),
    /// Put the view's [`challenge`](crate::View::challenge) into the message, with its code.
    Challenge,
    /// Watch the game of the friend who sent this deal, once the player's own is over.
    WatchFriend,
}

/// What a stored game is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Purpose {
    /// Carry on from where it stopped.
    Continue,
    /// Watch it from the start.
    Replay,
    /// Find where it went wrong.
    Review,
    /// Play the same deal as a new game.
    Retry,
}
