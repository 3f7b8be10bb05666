//! Statistics and the list of past games, worked out from the stored games alone.

use std::collections::BTreeMap;

use luchi_rules::{Record, Rules};
use serde::Serialize;

use crate::action::{Action, Purpose};
use crate::game::{Ending, Game, GameResult, Origin};
use crate::store::{Store, StoreError};
use crate::timeline::SavedTimeline;
use crate::view::Offer;
use crate::words::Words;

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

/// Results under one rule set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Statistics {
    /// The rules, as in a record.
    pub rules: String,
    /// The rules, for the player.
    pub title: String,
    /// Games in which the player made a move.
    pub played: usize,
    /// Games won.
    pub won: usize,
    /// Games won without undo or advice.
    pub won_unaided: usize,
    /// Wins since the last game lost or given up.
    pub streak: usize,
    /// The longest run of wins.
    pub best_streak: usize,
    /// The quickest win, in seconds of play.
    pub best_seconds: Option<u64>,
    /// Each figure with its name, for the player.
    pub figures: Vec<(String, String)>,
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
            statistics: statistics(&entries, words),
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

fn statistics(entries: &[Entry], words: Words) -> Vec<Statistics> {
    let mut families: BTreeMap<Rules, BTreeMap<&str, Vec<Ending>>> = BTreeMap::new();
    let mut best_times: BTreeMap<Rules, u64> = BTreeMap::new();
    for Entry { game, start } in entries {
        if game.touched && game.origin != Origin::Finished {
            let endings = families.entry(start.rules()).or_default().entry(game.family());
            endings.or_default().extend(game.ending);
        }
        // A game taken over part-played was timed only in part.
        if let (Some(win), Origin::Fresh) = (game.win(), game.origin) {
            let best = best_times.entry(start.rules()).or_insert(win.elapsed);
            *best = win.elapsed.min(*best);
        }
    }
    let first_win_or_end = |endings: &Vec<Ending>| {
        endings.iter().copied().min_by_key(|end| (end.result != GameResult::Won, end.at))
    };
    let tally_rules = |(rules, games): (Rules, BTreeMap<_, _>)| {
        let counts = Statistics {
            rules: rules.to_string(),
            title: words.rules(rules),
            played: games.len(),
            best_seconds: best_times.get(&rules).map(|millis| millis / 1000),
            ..tally(games.values().filter_map(first_win_or_end).collect())
        };
        Statistics { figures: figures(&counts, words), ..counts }
    };
    families.into_iter().map(tally_rules).collect()
}

fn figures(counts: &Statistics, words: Words) -> Vec<(String, String)> {
    let best_time = counts.best_seconds.map(|seconds| clock_time(seconds * 1000));
    let figures = [
        ("played", counts.played.to_string()),
        ("won", counts.won.to_string()),
        ("won-unaided", counts.won_unaided.to_string()),
        ("streak", counts.streak.to_string()),
        ("best-streak", counts.best_streak.to_string()),
        ("best-time", best_time.unwrap_or_else(|| "-".into())),
    ];
    figures.map(|(key, figure)| (words.say(key), figure)).into()
}

fn tally(mut endings: Vec<Ending>) -> Statistics {
    endings.sort_by_key(|ending| ending.at);
    let mut total = Statistics::default();
    for ending in &endings {
        let won = ending.result == GameResult::Won;
        total.won += usize::from(won);
        total.won_unaided += usize::from(won && ending.unaided);
        total.streak = if won { total.streak + 1 } else { 0 };
        total.best_streak = total.best_streak.max(total.streak);
    }
    total
}

/// `4:05`, or `1:04:05`.
pub(crate) fn clock_time(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
