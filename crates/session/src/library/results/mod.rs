//! The player's results. They are a function of the stored games alone, so two devices that hold
//! the same games agree.

mod days;
mod other_games;
mod own_game;
mod summary;
mod tally;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use days::Days;
pub(super) use other_games::OtherGames;
pub(crate) use own_game::OwnGame;
use summary::Kept;
pub(crate) use summary::{Summary, header_of};
pub use tally::Rays;
pub(crate) use tally::Tally;

use super::game::TrueOrder;
use super::store::{Store, visit_games};
use crate::activity::Origin;
use crate::values::StoreError;

/// Every game worth keeping, in no order.
#[derive(Default)]
pub(crate) struct Games {
    pub(crate) list: Vec<Summary>,
    pub(crate) unreadable: usize,
}

impl Games {
    pub(crate) async fn read(store: &impl Store) -> Result<Self, StoreError> {
        Ok(Self::stored(store).await?.with(Vec::new()))
    }

    pub(super) async fn stored(store: &impl Store) -> Result<Self, StoreError> {
        if let Some(games) = Self::parse(store.summaries().await?) {
            return Ok(games);
        }
        // Another release wrote some, so the games themselves must tell.
        let mut texts = Vec::new();
        visit_games(store, async |page| {
            let page = page.into_iter().map(|game| (game.summary(), game));
            let page: Vec<_> = page.map(|(summary, game)| (game, summary)).collect();
            // A store that can't be written just now is only slower next time.
            store.keep_summaries(&page).await.ok();
            texts.extend(page.into_iter().filter_map(|(_, summary)| summary));
        })
        .await?;
        Ok(Self::parse(texts).expect("summaries that were just made"))
    }

    pub(super) fn stamps(mut self) -> Vec<u64> {
        self.list.iter_mut().flat_map(Summary::stamps).map(|stamp| *stamp).collect()
    }

    fn parse(texts: Vec<String>) -> Option<Self> {
        let mut games = Self::default();
        for text in texts {
            match serde_json::from_str(&text).ok()? {
                Kept::Game(summary) => games.list.push(*summary),
                Kept::Unreadable => games.unreadable += 1,
            }
        }
        Some(games)
    }

    /// Adds the games that are ahead of the store, and then lets each learn from the others.
    pub(super) fn with(mut self, held: Vec<Summary>) -> Self {
        self.list.retain(|game| held.iter().all(|it| it.id != game.id));
        self.list.extend(held);
        let order = TrueOrder::of(self.list.iter().flat_map(|game| game.clock_faults.clone()));
        self.list.iter_mut().flat_map(Summary::stamps).for_each(|stamp| order.correct(stamp));

        let mut seen = BTreeMap::new();
        for (header, at) in self.list.iter().filter_map(|it| Some((it.header, it.solution_seen?))) {
            seen.entry(header).and_modify(|first| *first = at.min(*first)).or_insert(at);
        }
        let whole_games = self.list.iter().filter(|game| game.origin == Origin::Fresh);
        let wins: BTreeSet<_> = whole_games.filter_map(|game| game.win).collect();
        for game in &mut self.list {
            let is_before_solution = |at| seen.get(&game.header).is_none_or(|&seen| at < seen);
            game.lost_unaided &= game.setbacks.first().is_some_and(|it| is_before_solution(it.0));
            game.ending.iter_mut().for_each(|it| it.unaided &= is_before_solution(it.at));
            // The end of the player's own win, played again from a link, is no second win.
            game.is_own &=
                game.origin == Origin::Fresh || game.win.is_none_or(|win| !wins.contains(&win));
        }
        self
    }
}
