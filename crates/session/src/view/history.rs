//! The list of past games, with the statistics that they add up to.

use luchi_rules::Record;
use serde::Serialize;

use crate::activity::timeline::SavedTimeline;
use crate::interface::action::{Action, Purpose};
use crate::library::saved_game::{Game, GameResult};
use crate::library::statistics::{self, Statistics};
use crate::library::store::{Store, StoreError};
use crate::view::Offer;
use crate::view::words::{Words, clock_time};

const GAMES_PER_PAGE: usize = 20;

/// The player's results, and one page of games.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct History {
    /// One entry for each rule set that has been played.
    pub statistics: Vec<Statistics>,
    /// Games, newest first.
    pub games: Vec<PastGame>,
    /// How many games to skip for the next page, if there is one.
    pub more: Option<usize>,
}

/// One line of the list of games.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PastGame {
    /// For [`Action::OpenGame`](crate::Action::OpenGame).
    pub id: String,
    /// The deal and the rules.
    pub title: String,
    /// How it ended, and the time played.
    pub result: String,
    /// When it was last played, in milliseconds since 1970 UTC.
    pub updated: u64,
    /// What it can be opened for.
    pub offers: Vec<Offer>,
}

/// A stored game, and its record without the moves.
struct Entry {
    game: Game<SavedTimeline>,
    start: Record,
}

impl History {
    /// Reads the whole store, and lists games after skipping the newest `skip`.
    ///
    /// # Errors
    /// If the store can't be read.
    pub async fn read(store: &impl Store, words: Words, skip: usize) -> Result<Self, StoreError> {
        let stored = store.games().await?;
        let games = stored.iter().filter_map(Game::<SavedTimeline>::from_stored);
        let mut entries: Vec<_> =
            games.filter(Game::is_worth_listing).filter_map(Entry::new).collect();
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.game.updated));
        let page = entries.iter().skip(skip).take(GAMES_PER_PAGE);
        Ok(Self {
            statistics: statistics::by_rules(
                entries.iter().map(|it| (it.start.rules(), &it.game)),
                words,
            ),
            games: page.map(|entry| entry.listed(words)).collect(),
            more: Some(skip.saturating_add(GAMES_PER_PAGE)).filter(|&next| next < entries.len()),
        })
    }
}

impl Entry {
    fn new(game: Game<SavedTimeline>) -> Option<Self> {
        let start = game.timeline.record.split_once("\n\n")?.0.parse().ok()?;
        Some(Self { game, start })
    }

    fn listed(&self, words: Words) -> PastGame {
        let ending = self.game.ending;
        let key = match ending.map(|ending| (ending.result, ending.unaided)) {
            Some((GameResult::Won, true)) => "result-won-unaided",
            Some((GameResult::Won, false)) => "result-won",
            Some((GameResult::Lost, _)) => "result-lost",
            Some((GameResult::Abandoned, _)) => "result-abandoned",
            None => "result-unfinished",
        };
        let time = clock_time(ending.map_or(self.game.elapsed, |ending| ending.elapsed));
        let is_unfinished = ending.is_none_or(|ending| ending.result == GameResult::Abandoned);
        let purposes =
            is_unfinished.then_some(("game-continue", Purpose::Continue)).into_iter().chain([
                ("game-replay", Purpose::Replay),
                ("game-review", Purpose::Review),
                ("game-retry", Purpose::Retry),
            ]);
        let offer = |(key, purpose)| Offer {
            label: words.say(key),
            action: Action::OpenGame(self.game.id.clone(), purpose),
        };
        PastGame {
            id: self.game.id.clone(),
            title: words.title(&self.start),
            result: words.say_with(key, &[("time", time.into())]),
            updated: self.game.updated,
            offers: purposes.map(offer).collect(),
        }
    }
}
