//! The list of past games, with the statistics that they add up to.

use std::cmp::Reverse;

use luchi_rules::PACK_SIZE;
use serde::Serialize;

use super::words::{Words, clock_time};
use super::{Offer, Statistics};
use crate::interface::action::{Action, Purpose};
use crate::library::{self, GameResult, Store, StoreError, Summary};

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
    /// How it stands.
    pub standing: Standing,
    /// The same in words, with the time of a win.
    pub result: String,
    /// The score of its best win.
    pub rays: Option<u8>,
    /// How far it got, and what sets it apart from others of its deal.
    pub details: String,
    /// It is the game in hand.
    pub is_current: bool,
    /// When it was last played, in milliseconds since 1970 UTC.
    pub updated: u64,
    /// What it can be opened for.
    pub offers: Vec<Offer>,
}

/// How a past game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// The player won it.
    Won,
    /// The player lost it.
    Lost,
    /// The player left it for a new game.
    GivenUp,
    /// It can be carried on.
    Unfinished,
    /// It came from a link or a file, and is not the player's own.
    Opened,
}

impl History {
    /// The statistics of all the games, and a list of them after skipping the newest `skip`.
    ///
    /// # Errors
    /// If the store can't be read.
    pub async fn read(store: &impl Store, words: Words, skip: usize) -> Result<Self, StoreError> {
        let mut games = library::summaries(store).await?;
        games.retain(Summary::is_listed);
        let mut newest: Vec<_> = games.iter().collect();
        newest.sort_unstable_by_key(|game| Reverse((game.stamp, &game.id)));
        let page = newest.iter().skip(skip).take(GAMES_PER_PAGE);
        let tallies = library::tally(&games).into_iter();
        Ok(Self {
            statistics: tallies.map(|(rules, tally)| Statistics::of(rules, tally, words)).collect(),
            games: page.map(|game| PastGame::of(game, &games, words)).collect(),
            more: Some(skip.saturating_add(GAMES_PER_PAGE)).filter(|&next| next < games.len()),
        })
    }

    pub(crate) fn mark_current(&mut self, id: &str) {
        self.games.iter_mut().for_each(|game| game.is_current = game.id == id);
    }
}

impl PastGame {
    fn of(game: &Summary, all: &[Summary], words: Words) -> Self {
        let result = game.ending.map(|ending| (ending.result, ending.unaided));
        let is_own = game.is_own();
        let (standing, key) = match result {
            Some((GameResult::Won, _)) if !is_own => (Standing::Opened, "result-opened-won"),
            _ if !is_own => (Standing::Opened, "result-opened"),
            Some((GameResult::Won, true)) => (Standing::Won, "result-won-unaided"),
            Some((GameResult::Won, false)) => (Standing::Won, "result-won"),
            Some((GameResult::Lost, _)) => (Standing::Lost, "result-lost"),
            Some((GameResult::Abandoned, _)) => (Standing::GivenUp, "result-abandoned"),
            None => (Standing::Unfinished, "result-unfinished"),
        };
        let time = clock_time(game.ending.map_or(game.elapsed, |ending| ending.elapsed));
        let can_go_on = matches!(result, None | Some((GameResult::Abandoned, _)));
        let purposes = [
            can_go_on.then_some(("game-continue", Purpose::Continue)),
            Some(("game-replay", Purpose::Replay)),
            Some(("game-review", Purpose::Review)),
            Some(("game-retry", Purpose::Retry)),
        ];
        let offer = |(key, purpose)| Offer {
            label: words.say(key),
            action: Action::OpenGame(game.id.clone(), purpose),
        };
        Self {
            id: game.id.clone(),
            title: words.title(game.rules, game.deal),
            standing,
            result: words.say_with(key, &[("time", time.into())]),
            rays: game.is_won().then_some(game.score.best),
            details: details(game, all, words),
            is_current: false,
            updated: game.updated,
            offers: purposes.into_iter().flatten().map(offer).collect(),
        }
    }
}

fn details(game: &Summary, all: &[Summary], words: Words) -> String {
    let count = |key, count: usize| words.say_with(key, &[("count", count.into())]);
    let same_deal = all.iter().filter(|other| (other.deal, other.rules) == (game.deal, game.rules));
    let versions: Vec<_> = same_deal.filter(|other| other.family() == game.family()).collect();
    let earlier = versions.iter().filter(|it| (it.stamp, &it.id) < (game.stamp, &game.id)).count();
    let version = [("number", (earlier + 1).into()), ("count", versions.len().into())];
    let parts = [
        game.is_won().then(|| words.with_rays("ray-count", game.score.best)),
        Some(count("detail-moves", game.moves)),
        (game.founded < PACK_SIZE).then(|| count("detail-founded", game.founded)),
        (versions.len() > 1).then(|| words.say_with("detail-version", &version)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
