//! The player's rays. A game scores its best win, and 0 if it is lost or given up.

use luchi_rules::Record;
use serde::{Deserialize, Serialize};

use super::summary::Summary;
use crate::activity::Game;

/// The most stretches that the trend is cut into.
const STRETCHES: usize = 10;

/// Both are 0 until a game is won.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct GameScore {
    /// The only win that can have been unaided.
    pub(super) first: u8,
    pub(crate) best: u8,
}

impl GameScore {
    pub(super) fn of(game: &Game) -> Self {
        let rays = |win: Option<Record>| win.map_or(0, |it| it.position().rays());
        Self { first: rays(game.first_win()), best: rays(game.best_win()) }
    }
}

/// The scores of some finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Rays {
    /// How many games.
    pub games: usize,
    /// Their rays together.
    pub total: usize,
    /// The highest score.
    pub best: u8,
}

impl Rays {
    /// `None` with no games.
    pub fn mean(self) -> Option<f64> {
        (self.games > 0).then(|| self.total as f64 / self.games as f64)
    }

    fn of(scores: impl Iterator<Item = u8>) -> Self {
        scores.fold(Self::default(), |Self { games, total, best }, rays| Self {
            games: games + 1,
            total: total + usize::from(rays),
            best: best.max(rays),
        })
    }
}

/// Each finished game: when it first ended, its score, and its unaided score if it has one.
#[derive(Default)]
pub(crate) struct Scores(Vec<(u64, u8, Option<u8>)>);

impl Scores {
    /// The versions of a game count once.
    pub(super) fn count<'a>(&mut self, versions: impl Iterator<Item = &'a Summary> + Clone) {
        let ended = versions.filter_map(|game| Some((game.ending?, game.score)));
        let best = ended.clone().map(|(_, score)| score.best).max().unwrap_or(0);
        let ends = ended.map(|(ending, score)| (ending.at, ending.unaided.then_some(score.first)));
        self.0.extend(ends.min().map(|(at, unaided)| (at, best, unaided)));
    }

    pub(crate) fn all(&self) -> Rays {
        Rays::of(self.0.iter().map(|&(_, best, _)| best))
    }

    pub(crate) fn unaided(&self) -> Rays {
        Rays::of(self.0.iter().filter_map(|&(.., unaided)| unaided))
    }

    /// The games in order, cut into stretches that differ in length by one game at most.
    pub(crate) fn trend(mut self) -> Vec<Rays> {
        self.0.sort_unstable();
        let (games, count) = (self.0.len(), self.0.len().min(STRETCHES));
        let stretch = |index: usize| &self.0[index * games / count..(index + 1) * games / count];
        (0..count).map(|index| Rays::of(stretch(index).iter().map(|&(_, best, _)| best))).collect()
    }
}
