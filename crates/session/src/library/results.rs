//! The player's results. They are a function of the stored games alone, so two devices that hold
//! the same games agree.
//!
//! Each game has one place in the streak, taken by its first result that stands. A win always
//! stands. A loss or a give-up stands unless it was taken back before any other game began or ended.
//! A game with no such result by the time that another begins has no place in the streak.

use std::collections::BTreeMap;
use std::ops::Range;

use luchi_rules::Rules;

use super::saved_game::Ending;
use super::scores::Scores;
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
    pub(crate) scores: Scores,
}

/// For each rule set that has been played.
pub(crate) fn tally(games: &[Summary]) -> BTreeMap<Rules, Tally> {
    let mut games: Vec<_> =
        games.iter().filter(|it| it.is_own()).map(|it| (it.family(), it)).collect();
    games.sort_unstable_by_key(|&(family, game)| (family, game.rules));
    let beginnings = Moments::of(&games, |game| game.began);
    let milestones = Moments::of(&games, |game| {
        let setbacks = game.setbacks.iter().map(|&(from, _)| from);
        game.began.into_iter().chain(game.ending.map(|ending| ending.at)).chain(setbacks)
    });

    let mut tallies = BTreeMap::<Rules, Tally>::new();
    let mut streak_marks = Vec::new();
    for versions in games.chunk_by(|one, other| (one.0, one.1.rules) == (other.0, other.1.rules)) {
        let (family, rules) = (versions[0].0, versions[0].1.rules);
        let versions = versions.iter().map(|&(_, game)| game);
        tallies.entry(rules).or_default().count(versions.clone());

        let stands = |&&(from, until): &&(u64, u64)| {
            milestones.has_another_game(family, from..until.saturating_add(1))
        };
        let setbacks = versions.clone().flat_map(|game| &game.setbacks).filter(stands);
        let endings =
            versions.clone().filter_map(|game| game.ending).map(|it| (it.at, it.is_win()));
        let first = setbacks.map(|&(from, _)| (from, false)).chain(endings).min();
        let began = versions.filter_map(|game| game.began).min().unwrap_or_default();
        let is_in_time = |&(at, _): &(u64, bool)| !beginnings.has_another_game(family, began..at);
        streak_marks.extend(first.filter(is_in_time).map(|mark| (mark, rules)));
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
        self.scores.count(versions.clone());
        let wins = versions.filter_map(|it| Some((it.ending.filter(Ending::is_win)?, it.origin)));
        let first_win = wins.clone().map(|(win, _)| (win.at, win.unaided)).min();
        self.played += 1;
        self.won += usize::from(first_win.is_some());
        self.won_unaided += usize::from(matches!(first_win, Some((_, true))));
        // A game taken over part-played was timed only in part.
        let times = wins.filter(|&(_, origin)| origin == Origin::Fresh).map(|(win, _)| win.elapsed);
        self.best_millis = times.chain(self.best_millis).min();
    }
}

/// Stamps in order, each with its game.
struct Moments<'a> {
    stamps: Vec<(u64, &'a str)>,
    /// For each, the next stamp that belongs to another game.
    next_other: Vec<Option<u64>>,
}

impl<'a> Moments<'a> {
    fn of<I: IntoIterator<Item = u64>>(
        games: &[(&'a str, &'a Summary)],
        stamps_of: impl Fn(&'a Summary) -> I,
    ) -> Self {
        let named = |&(family, game)| stamps_of(game).into_iter().map(move |at| (at, family));
        let mut stamps: Vec<(u64, &str)> = games.iter().flat_map(named).collect();
        stamps.sort_unstable_by_key(|&(at, _)| at);
        let mut next_other = vec![None; stamps.len()];
        for index in (1..stamps.len()).rev() {
            let (earlier, later) = (stamps[index - 1], stamps[index]);
            next_other[index - 1] =
                if earlier.1 == later.1 { next_other[index] } else { Some(later.0) };
        }
        Self { stamps, next_other }
    }

    fn has_another_game(&self, family: &str, within: Range<u64>) -> bool {
        let index = self.stamps.partition_point(|&(at, _)| at < within.start);
        let first = self.stamps.get(index).and_then(|&(at, other)| {
            if other == family { self.next_other[index] } else { Some(at) }
        });
        first.is_some_and(|at| at < within.end)
    }
}
