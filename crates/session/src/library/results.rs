//! The player's results. They are a function of the stored games alone, so two devices that hold
//! the same games agree.
//!
//! Each game has one place in the streak, taken by its first result that stands. A win always
//! stands. A loss or a give-up stands unless it was taken back before any other game began or ended.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use luchi_rules::Rules;

use super::saved_game::{Ending, GameResult};
use super::summary::Summary;
use crate::activity::Origin;

#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) played: usize,
    pub(crate) won: usize,
    pub(crate) won_unaided: usize,
    pub(crate) streak: usize,
    pub(crate) best_streak: usize,
    pub(crate) best_millis: Option<u64>,
}

/// For each rule set that has been played.
pub(crate) fn tally(games: &[Summary]) -> BTreeMap<Rules, Tally> {
    let counts = |game: &&Summary| game.began.is_some() && game.origin != Origin::Finished;
    let mut games: Vec<_> = games.iter().filter(counts).map(|it| (it.family(), it)).collect();
    games.sort_unstable_by_key(|&(family, game)| (family, game.rules));
    let milestones = LazyCell::new(|| milestones(&games));

    let mut tallies = BTreeMap::<Rules, Tally>::new();
    let mut streak_marks = Vec::new();
    for versions in games.chunk_by(|one, other| (one.0, one.1.rules) == (other.0, other.1.rules)) {
        let (family, rules) = (versions[0].0, versions[0].1.rules);
        let versions = versions.iter().map(|&(_, game)| game);
        tallies.entry(rules).or_default().count(versions.clone());

        let stands = |&&(from, until): &&(u64, u64)| {
            let since = &milestones[milestones.partition_point(|&(at, _)| at < from)..];
            since.iter().take_while(|&&(at, _)| at <= until).any(|&(_, other)| other != family)
        };
        let setbacks = versions.clone().flat_map(|game| &game.setbacks).filter(stands);
        let endings = versions.filter_map(|game| game.ending).map(|it| (it.at, is_win(it)));
        let first = setbacks.map(|&(from, _)| (from, false)).chain(endings).min();
        streak_marks.extend(first.map(|mark| (mark, rules)));
    }
    streak_marks.sort_unstable();
    for ((_, is_won), rules) in streak_marks {
        let tally = tallies.entry(rules).or_default();
        tally.streak = if is_won { tally.streak + 1 } else { 0 };
        tally.best_streak = tally.best_streak.max(tally.streak);
    }
    tallies
}

impl Tally {
    /// The versions of a game count once.
    fn count<'a>(&mut self, versions: impl Iterator<Item = &'a Summary> + Clone) {
        let wins = versions.filter_map(|it| Some((it.ending.filter(|it| is_win(*it))?, it.origin)));
        let first_win = wins.clone().map(|(win, _)| (win.at, win.unaided)).min();
        self.played += 1;
        self.won += usize::from(first_win.is_some());
        self.won_unaided += usize::from(matches!(first_win, Some((_, true))));
        // A game taken over part-played was timed only in part.
        let times = wins.filter(|&(_, origin)| origin == Origin::Fresh).map(|(win, _)| win.elapsed);
        self.best_millis = times.chain(self.best_millis).min();
    }
}

fn is_win(ending: Ending) -> bool {
    ending.result == GameResult::Won
}

/// When each game began or ended, in order.
fn milestones<'a>(games: &[(&'a str, &Summary)]) -> Vec<(u64, &'a str)> {
    let mut all = Vec::new();
    for &(family, game) in games {
        let endings = game.ending.iter().map(|it| it.at).chain(game.setbacks.iter().map(|it| it.0));
        all.extend(game.began.into_iter().chain(endings).map(|at| (at, family)));
    }
    all.sort_unstable_by_key(|&(at, _)| at);
    all
}
