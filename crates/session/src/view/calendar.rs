//! A month of the deals of the day.

use serde::Serialize;

use super::words::sentences;
use super::{Offer, Words};
use crate::action::Action;
use crate::library::{Days, GameResult};
use crate::values::{Day, MenuChoice, Phrase};

/// The player's results in one month.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Calendar {
    /// The month and the year.
    pub title: String,
    /// How many days in a row have been played, in words.
    pub run: String,
    /// Their short names, from Monday.
    pub weekdays: Vec<String>,
    /// That of the month's first day; Monday is 0.
    pub first_weekday: usize,
    /// Every day of the month.
    pub days: Vec<DayView>,
    /// Leads to the month before.
    pub earlier: Option<Offer>,
    /// Leads to the month after, once that has begun.
    pub later: Option<Offer>,
}

/// One day. Its result is that of the game begun first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DayView {
    /// The day of the month.
    pub number: usize,
    /// The day and the month, in words.
    pub date: String,
    /// How it stands.
    pub state: DayState,
    /// The same in words, with all the figures.
    pub result: String,
    /// The score, if it was won.
    pub rays: Option<u8>,
    /// Its stars, if it was won. A game of an earlier release gets them a moment later.
    pub stars: Option<u8>,
    /// It was won with undo or advice.
    pub is_aided: bool,
    /// A better score from a later try.
    pub best: Option<u8>,
    /// It is today.
    pub is_today: bool,
    /// Opens its deal, unless it is still to come.
    pub action: Option<Action>,
}

/// How a day's deal stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DayState {
    /// No move has been made in it.
    Unplayed,
    /// It can be played on.
    Begun,
    /// It was lost, or given up.
    Lost,
    /// It was won.
    Won,
}

impl Calendar {
    pub(super) fn of(today: Day, months_ago: usize, days: &Days, words: Words) -> Self {
        let months: Vec<_> = today.months_backwards().take(months_ago.saturating_add(2)).collect();
        let months_ago = months_ago.min(months.len() - 1);
        let offer = |months_ago: usize| {
            let label = words.phrase(&Phrase::on("month-title", *months.get(months_ago)?));
            Some(Offer { label, action: Action::Menu(MenuChoice::Today(months_ago)) })
        };
        let first = months[months_ago];
        Self {
            title: words.phrase(&Phrase::on("month-title", first)),
            run: words.phrase(&Phrase::new("day-run").with("count", days.run(today))),
            weekdays: words.say("weekdays").split(' ').map(String::from).collect(),
            first_weekday: first.weekday(),
            days: first.rest_of_month().map(|day| DayView::of(day, today, days, words)).collect(),
            earlier: offer(months_ago + 1),
            later: months_ago.checked_sub(1).and_then(offer),
        }
    }
}

impl DayView {
    pub(super) fn of(day: Day, today: Day, days: &Days, words: Words) -> Self {
        let played = days.on(day).filter(|_| day <= today);
        let (rays, is_unaided) = played.and_then(|it| it.rays).unzip();
        let (state, key) = match played.map(|it| it.result) {
            None => (DayState::Unplayed, "day-unplayed"),
            Some(None) => (DayState::Begun, "result-unfinished"),
            Some(Some(GameResult::Lost)) => (DayState::Lost, "result-lost"),
            Some(Some(GameResult::Abandoned)) => (DayState::Lost, "result-abandoned"),
            Some(_) if is_unaided == Some(true) => (DayState::Won, "day-won"),
            Some(_) => (DayState::Won, "day-won-aided"),
        };
        let best = played.and_then(|it| it.best).filter(|&best| Some(best) > rays);
        let better = best.map(|best| format!(". {}", words.with_rays("day-best", best)));
        let stars = played.and_then(|it| it.stars);
        let result = words.with_rays(key, rays.unwrap_or(0)) + &better.unwrap_or_default();
        Self {
            number: day.parts()[2],
            date: words.phrase(&Phrase::on("day-and-month", day)),
            state,
            result: sentences([stars.map(Words::stars), Some(result)]),
            stars,
            rays,
            is_aided: is_unaided == Some(false),
            best,
            is_today: day == today,
            action: (day <= today).then(|| day.opening()),
        }
    }
}

impl Day {
    pub(super) fn opening(self) -> Action {
        Action::OpenDay(self.number() as u32)
    }
}
