//! One game with all that is kept beside its record. Its JSON is the stored format.

use luchi_rules::{Outcome, Record};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::activity::timeline::Timeline;
use crate::interface::moment::Moment;
use crate::library::store::StoredGame;
use crate::text_form::to_json;

/// Lists of games read it as `Game<SavedTimeline>`, which skips replaying the moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Game<T = Timeline> {
    /// Copies that went separate ways share the part before the hyphen, and count as one game.
    pub(crate) id: String,
    pub(crate) updated: u64,
    pub(crate) timeline: T,
    /// Milliseconds of play.
    pub(crate) elapsed: u64,
    pub(crate) undos: u32,
    pub(crate) hints: u32,
    pub(crate) origin: Origin,
    /// The player has made a move in it.
    pub(crate) touched: bool,
    pub(crate) ending: Option<Ending>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ending {
    pub(crate) result: GameResult,
    pub(crate) at: u64,
    pub(crate) elapsed: u64,
    pub(crate) unaided: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameResult {
    Won,
    Lost,
    Abandoned,
}

impl<T> Game<T> {
    pub(crate) fn family(&self) -> &str {
        self.id.split_once('-').map_or(&self.id, |(family, _)| family)
    }

    pub(crate) fn branch_id(&self, mark: u64) -> String {
        format!("{}-{mark:x}", self.family())
    }

    pub(crate) fn win(&self) -> Option<Ending> {
        self.ending.filter(|ending| ending.result == GameResult::Won)
    }

    /// An untouched deal is not: its number brings it back.
    pub(crate) fn is_worth_listing(&self) -> bool {
        self.touched || self.origin != Origin::Fresh
    }

    pub(crate) fn from_stored(stored: &StoredGame) -> Option<Self>
    where
        T: DeserializeOwned,
    {
        serde_json::from_str(&stored.body).ok()
    }
}

impl Game {
    pub(crate) fn new(record: Record, moment: Moment) -> Self {
        let origin = match record.position().outcome() {
            Outcome::Playing if record.moves().is_empty() => Origin::Fresh,
            Outcome::Playing => Origin::PartPlayed,
            Outcome::Won | Outcome::Lost => Origin::Finished,
        };
        let mut game = Self {
            id: format!("{:011x}{:016x}", moment.millis, moment.random),
            updated: moment.millis,
            timeline: Timeline::new(record),
            elapsed: 0,
            undos: 0,
            hints: 0,
            origin,
            touched: false,
            ending: None,
        };
        game.settle(moment);
        game
    }

    pub(crate) fn to_stored(&self, revision: u32) -> StoredGame {
        StoredGame { id: self.id.clone(), revision, updated: self.updated, body: to_json(self) }
    }

    pub(crate) fn is_in_progress(&self) -> bool {
        self.touched && self.timeline.position().outcome() == Outcome::Playing
    }

    /// Brings the ending into line with the cards. A win stands whatever is undone later.
    pub(crate) fn settle(&mut self, moment: Moment) {
        let result = match self.timeline.position().outcome() {
            Outcome::Won => Some(GameResult::Won),
            Outcome::Lost => Some(GameResult::Lost),
            Outcome::Playing => None,
        };
        if self.win().is_none() {
            self.ending = result.map(|result| self.ending_now(result, moment));
        }
    }

    /// Gives the game up, and says whether there was anything to give up.
    pub(crate) fn abandon(&mut self, moment: Moment) -> bool {
        let is_open = self.touched && self.ending.is_none();
        if is_open {
            self.ending = Some(self.ending_now(GameResult::Abandoned, moment));
        }
        is_open
    }

    fn ending_now(&self, result: GameResult, moment: Moment) -> Ending {
        let unaided = self.undos == 0 && self.hints == 0 && self.origin == Origin::Fresh;
        Ending { result, at: moment.millis, elapsed: self.elapsed, unaided }
    }
}
