//! What is kept: the game in hand, the games behind it, their results, the puzzles and the settings.

mod ancestry;
mod bookmark;
mod days;
mod export;
mod import;
mod merge;
mod newcomer;
mod note;
mod puzzle_log;
mod puzzles;
mod recollection;
mod results;
mod saved_game;
mod saving;
mod scores;
mod settings;
mod store;
mod summary;
mod switching;
mod versions;
mod working_copy;

pub(crate) use bookmark::Bookmark;
use bookmark::Displaced;
pub(crate) use days::Days;
pub use export::export;
pub use import::MAX_IMPORT_BYTES;
pub(crate) use import::{ImportError, Imported, import};
use luchi_rules::Record;
pub(crate) use puzzle_log::PuzzleLog;
use puzzles::Puzzles;
use recollection::Recollection;
pub(crate) use results::{Tally, tally};
pub(crate) use saved_game::{GameResult, SavedGame};
pub use scores::Rays;
use serde::{Deserialize, Serialize};
pub(crate) use settings::Preferences;
pub use settings::{Settings, Theme};
pub use store::{NoStore, Recovery, Store, StoreError, StoredGame};
pub(crate) use summary::{Summary, summaries};
use working_copy::WorkingCopy;

use crate::activity::Game;
use crate::interface::moment::Moment;

/// The end of the year 9999. No clock or file can push a stamp past it, so there is room to count on.
const LAST_MILLIS: u64 = 253_402_300_800_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Library {
    in_hand: WorkingCopy,
    /// Games out of hand that the store hasn't taken yet.
    waiting: Vec<WorkingCopy>,
    /// Games to give up once they can be read, each with the stamp of the move that did it.
    to_give_up: Vec<(Displaced, u64)>,
    /// The greatest stamp known.
    stamp: u64,
    preferences: Preferences,
    /// Why the last write failed.
    failure: Option<StoreError>,
    warning: Option<Warning>,
    recollection: Recollection,
    puzzles: Puzzles,
    /// The first game is not over yet.
    is_newcomer: bool,
}

/// Trouble that the player is told of until they dismiss it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Warning {
    StoreUnread,
    GameUnreadable,
    PuzzlesUnsaved(StoreError),
    SetAside(String),
    Recovered(Recovery),
}

impl Library {
    /// Takes up the game with this id, or else the latest, or else deals `first_deal`.
    pub(crate) async fn open(
        store: &impl Store,
        moment: Moment,
        id: Option<&str>,
        first_deal: Record,
    ) -> Self {
        let mut preferences = Preferences::default();
        let (settings, latest) = (preferences.read(store).await, store.latest_game().await);
        let stamp = stamp_after(latest.iter().flatten().map(|it| it.updated).sum(), moment);
        let named = match id {
            Some(id) => store.game(id).await,
            None => Ok(None),
        };
        let stored = if named == Ok(None) { latest } else { named };
        let resumed = stored.iter().flatten().next().map(WorkingCopy::read);
        let warning = match resumed {
            _ if settings.is_err() || stored.is_err() => Some(Warning::StoreUnread),
            Some(None) => Some(Warning::GameUnreadable),
            _ => None,
        };
        let dealt = || WorkingCopy::unstored(SavedGame::dealt(first_deal, moment, stamp));
        let mut in_hand = resumed.flatten().unwrap_or_else(dealt);
        // Rewriting it shows at once whether saving works.
        in_hand.is_unsaved = true;
        let mut library = Self {
            in_hand,
            waiting: Vec::new(),
            to_give_up: Vec::new(),
            stamp,
            preferences,
            failure: None,
            warning,
            recollection: Recollection::default(),
            puzzles: Puzzles::default(),
            is_newcomer: true,
        };
        library.learn_if_newcomer(store).await;
        library
    }

    pub(crate) fn saved(&self) -> &SavedGame {
        &self.in_hand.saved
    }

    pub(crate) fn game(&self) -> &Game {
        &self.saved().game
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.preferences.settings()
    }

    pub(crate) fn failure(&self) -> Option<&StoreError> {
        self.failure.as_ref()
    }

    pub(crate) fn warning(&self) -> Option<&Warning> {
        self.warning.as_ref()
    }

    /// Lends the game in hand, and takes note of any move made or taken back.
    pub(crate) fn play<T>(&mut self, moment: Moment, change: impl FnOnce(&mut Game) -> T) -> T {
        let before = self.game().timeline.clone();
        let result = change(&mut self.in_hand.saved.game);
        if self.game().timeline != before {
            let stamp = self.next_stamp(moment);
            let bookmark = &mut self.in_hand.saved.bookmark;
            bookmark.restarted_from = None;
            let replaced = bookmark.displaced.take().filter(|it| it.is_replaced);
            self.to_give_up.extend(replaced.map(|game| (game, stamp)));
            self.in_hand.saved.note_play(moment, stamp);
            self.in_hand.note_change(moment);
            self.in_hand.rank = stamp;
            self.notice_first_ending();
        }
        result
    }

    pub(crate) fn bookmark(&self) -> &Bookmark {
        &self.saved().bookmark
    }

    pub(crate) fn mark(&mut self, change: impl FnOnce(&mut Bookmark)) {
        let before = self.bookmark().clone();
        change(&mut self.in_hand.saved.bookmark);
        self.in_hand.is_unsaved |= *self.bookmark() != before;
    }

    pub(crate) fn count_advice(&mut self) {
        self.in_hand.saved.game.hints = self.game().hints.saturating_add(1);
        self.in_hand.is_unsaved = true;
    }

    /// Time is saved with the next change, or by [`keep_time`](Self::keep_time).
    pub(crate) fn count_time(&mut self, millis: u64) {
        if self.is_timed() {
            self.in_hand.saved.game.elapsed = self.game().elapsed.saturating_add(millis);
        }
    }

    pub(crate) fn keep_time(&mut self) {
        self.in_hand.is_unsaved |= self.is_timed();
    }

    /// Only a game being played is timed: not one that is being looked at again.
    fn is_timed(&self) -> bool {
        self.saved().is_open()
    }

    fn next_stamp(&mut self, moment: Moment) -> u64 {
        self.stamp = stamp_after(self.stamp, moment);
        self.stamp
    }
}

fn stamp_after(stamp: u64, moment: Moment) -> u64 {
    stamp.saturating_add(1).max(moment.millis.min(LAST_MILLIS))
}
