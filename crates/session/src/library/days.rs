//! The player's results on the deals of the day, worked out from the games.

use std::collections::BTreeMap;

use super::Library;
use super::saved_game::Ending;
use super::store::Store;
use super::summary::Summary;
use crate::activity::Origin;
use crate::day::Day;

pub(crate) struct Days(BTreeMap<Day, DayResult>);

/// The day's result is that of the game begun first.
pub(crate) struct DayResult {
    pub(super) first_game: String,
    /// `None` while that game can be played on.
    pub(crate) ending: Option<Ending>,
    pub(crate) rays: u8,
    /// The best win in any game of the deal.
    pub(crate) best: Option<u8>,
    is_any_finished: bool,
}

impl Days {
    pub(super) fn of(games: &[Summary]) -> Self {
        let mut by_day = BTreeMap::<Day, Vec<&Summary>>::new();
        for game in games.iter().filter(|it| it.began.is_some() && it.origin == Origin::Fresh) {
            if let Some(day) = Day::of_deal(game.rules, game.deal) {
                by_day.entry(day).or_default().push(game);
            }
        }
        let results = by_day.into_iter().filter_map(|(day, it)| Some((day, DayResult::of(&it)?)));
        Self(results.collect())
    }

    pub(crate) fn on(&self, day: Day) -> Option<&DayResult> {
        self.0.get(&day)
    }

    /// Days in a row whose deal was played to its end, however late. Today's can still be.
    pub(crate) fn run(&self, today: Day) -> usize {
        let is_played = |day: &Day| self.on(*day).is_some_and(|it| it.is_any_finished);
        today.backwards().skip(usize::from(!is_played(&today))).take_while(is_played).count()
    }
}

impl DayResult {
    fn of(games: &[&Summary]) -> Option<Self> {
        let first = games.iter().min_by_key(|game| (game.began, game.family()))?;
        let versions = games.iter().filter(|game| game.family() == first.family());
        let finished = versions.filter(|game| game.is_finished());
        let decisive = finished.min_by_key(|game| (game.ending.map(|it| it.at), &game.id));
        Some(Self {
            first_game: decisive.unwrap_or(first).id.clone(),
            ending: decisive.and_then(|game| game.ending),
            rays: decisive.map_or(0, |game| game.score.first),
            best: games.iter().filter(|game| game.is_won()).map(|game| game.score.best).max(),
            is_any_finished: games.iter().any(|game| game.is_finished()),
        })
    }
}

impl Library {
    pub(crate) async fn days(&self, store: &impl Store) -> Days {
        Days::of(&self.every_summary(store).await)
    }
}
