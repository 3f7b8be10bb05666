//! The player's results, worked out from the stored games alone.

use std::collections::BTreeMap;

use luchi_rules::Rules;
use serde::Serialize;

use crate::activity::timeline::SavedTimeline;
use crate::library::saved_game::{Ending, Game, GameResult, Origin};
use crate::view::words::{Words, clock_time};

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

pub(crate) fn by_rules<'a>(
    games: impl Iterator<Item = (Rules, &'a Game<SavedTimeline>)>,
    words: Words,
) -> Vec<Statistics> {
    let mut families: BTreeMap<Rules, BTreeMap<&str, Vec<Ending>>> = BTreeMap::new();
    let mut best_times: BTreeMap<Rules, u64> = BTreeMap::new();
    for (rules, game) in games {
        if game.touched && game.origin != Origin::Finished {
            let endings = families.entry(rules).or_default().entry(game.family());
            endings.or_default().extend(game.ending);
        }
        // A game taken over part-played was timed only in part.
        if let (Some(win), Origin::Fresh) = (game.win(), game.origin) {
            let best = best_times.entry(rules).or_insert(win.elapsed);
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
