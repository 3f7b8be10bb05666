//! What the other games add to the end of this one.

use luchi_solver::Plan;
use serde::{Deserialize, Serialize};

use super::{Games, header_of};
use crate::library::game::{SavedGame, family_of};
use crate::values::Day;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct OtherGames {
    /// The player's best win on this deal: its score, its game's id, and its line.
    pub(crate) best_on_deal: Option<u8>,
    pub(in crate::library) best_game: Option<String>,
    pub(crate) best_line: Option<Plan>,
    /// It is a deal of the day, whose result is another game's.
    pub(crate) is_repeat: bool,
    /// No game had shown the player this deal's solution, and this one had no aid of its own.
    pub(crate) is_unaided: bool,
    /// The id of the latest game that is waiting to be played on.
    pub(crate) unfinished: Option<String>,
    /// Today, while the player has not begun its deal, and its puzzle.
    pub(crate) deal_waiting: Option<Day>,
    pub(crate) puzzle_waiting: Option<Day>,
}

impl OtherGames {
    pub(crate) fn around(saved: &SavedGame, games: &Games) -> Self {
        let (record, own) =
            (saved.game.timeline.record(), games.list.iter().filter(|it| it.is_own));
        let header = header_of(record);
        let wins = own.clone().filter(|it| it.header == header && it.is_won());
        let is_anothers =
            |day| games.days().on(day).is_some_and(|it| it.game != family_of(&saved.id));
        let open = own.filter(|game| game.ending.is_none());
        let best = wins.clone().max_by_key(|game| game.rays.1);
        Self {
            best_on_deal: best.map(|game| game.rays.1),
            best_game: best.map(|game| game.id.clone()),
            best_line: None,
            deal_waiting: None,
            puzzle_waiting: None,
            is_repeat: Day::of_record(record).is_some_and(is_anothers),
            is_unaided: wins
                .filter(|it| it.id == saved.id)
                .flat_map(|it| it.ending)
                .any(|it| it.unaided),
            unfinished: open.max_by_key(|game| game.stamp).map(|game| game.id.clone()),
        }
    }
}
