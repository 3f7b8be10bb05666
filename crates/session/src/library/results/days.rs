//! The player's results on the deals of the day.

use std::collections::BTreeMap;

use super::{Games, OwnGame};
use crate::activity::Origin;
use crate::library::game::GameResult;
use crate::values::Day;

pub(crate) struct Days(BTreeMap<Day, DayResult>);

/// The day's result is that of the game begun first.
pub(crate) struct DayResult {
    /// That game's family.
    pub(crate) game: String,
    pub(crate) result: Option<GameResult>,
    /// Of that game's first win, and whether it was unaided.
    pub(crate) rays: Option<(u8, bool)>,
    /// Of that win, once the game has its goals.
    pub(crate) stars: Option<u8>,
    /// The best win in any game of the deal.
    pub(crate) best: Option<u8>,
    was_finished: bool,
}

impl Games {
    pub(crate) fn days(&self) -> Days {
        let mut by_day = BTreeMap::<Day, Vec<OwnGame>>::new();
        for game in self.own().into_iter().filter(|it| it.versions[0].origin == Origin::Fresh) {
            if let Some(day) = Day::of_deal(game.versions[0].rules, game.versions[0].deal) {
                by_day.entry(day).or_default().push(game);
            }
        }
        Days(by_day.into_iter().filter_map(|(day, it)| Some((day, DayResult::of(&it)?))).collect())
    }
}

impl Days {
    pub(crate) fn on(&self, day: Day) -> Option<&DayResult> {
        self.0.get(&day)
    }

    pub(crate) fn first(&self) -> Option<Day> {
        self.0.keys().next().copied()
    }

    /// Days in a row whose deal was played to its end, however late. Today's can still be.
    pub(crate) fn run(&self, today: Day) -> usize {
        let is_played = |day: &Day| self.on(*day).is_some_and(|it| it.was_finished);
        today.backwards().skip(usize::from(!is_played(&today))).take_while(is_played).count()
    }
}

impl DayResult {
    fn of(games: &[OwnGame]) -> Option<Self> {
        let first =
            games.iter().min_by_key(|game| game.versions.iter().map(|it| it.began).min())?;
        let (win, goals) = (first.first_win(), first.versions.iter().find_map(|it| it.goals));
        Some(Self {
            game: first.versions[0].family().into(),
            result: first.result(),
            rays: win.map(|(win, rays)| (rays, win.unaided)),
            stars: win.zip(goals).map(|((_, rays), goals)| goals.stars(Some(rays))),
            best: games.iter().filter(|it| it.first_win().is_some()).map(OwnGame::best_rays).max(),
            was_finished: games.iter().any(|game| game.was_finished),
        })
    }
}
