use luchi_rules::Rules;
use serde::Serialize;

use super::words::{Words, clock_time};
use crate::library::{Rays, Tally};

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
    /// The few of them, and of `ray_figures`, to show first.
    pub front_figures: Vec<(String, String)>,
    /// The scores of all finished games.
    pub rays: Rays,
    /// The scores reached without undo or advice.
    pub unaided_rays: Rays,
    /// The best and the mean of each with their names, for the player.
    pub ray_figures: Vec<(String, String)>,
    /// The finished games from the oldest, in up to ten stretches, each with its mean as text.
    pub trend: Vec<(Rays, String)>,
}

impl Statistics {
    pub(super) fn of(rules: Rules, tally: Tally, words: Words) -> Self {
        let Tally { played, won, won_unaided, streak, best_streak, best_millis, .. } = tally;
        let (rays, unaided_rays) = (tally.rays(), tally.unaided_rays());
        let mean = |rays: Rays| rays.mean().map_or("-".into(), |it| words.decimal(it, 1));
        let best = |rays: Rays| rays.mean().map_or("-".into(), |_| rays.best.to_string());
        let ray_figures = [
            ("best-rays", best(rays)),
            ("mean-rays", mean(rays)),
            ("best-rays-unaided", best(unaided_rays)),
            ("mean-rays-unaided", mean(unaided_rays)),
        ];
        let figures = [
            ("played", played.to_string()),
            ("won", won.to_string()),
            ("won-unaided", won_unaided.to_string()),
            ("streak", streak.to_string()),
            ("best-streak", best_streak.to_string()),
            ("best-time", best_millis.map_or("-".into(), clock_time)),
        ];
        let front = [&figures[1], &figures[3], &ray_figures[1], &ray_figures[0]];
        Self {
            front_figures: front.map(|(key, figure)| (words.say(key), figure.clone())).into(),
            rules: rules.to_string(),
            title: words.rules(rules),
            played,
            won,
            won_unaided,
            streak,
            best_streak,
            best_seconds: best_millis.map(|millis| millis / 1000),
            figures: figures.map(|(key, figure)| (words.say(key), figure)).into(),
            rays,
            unaided_rays,
            ray_figures: ray_figures.map(|(key, figure)| (words.say(key), figure)).into(),
            trend: tally.trend().map(|stretch| (stretch, mean(stretch))).collect(),
        }
    }
}
