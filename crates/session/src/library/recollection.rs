//! What the other games add to the end of this one.

use serde::{Deserialize, Serialize};

use super::Library;
use super::days::Days;
use super::saved_game::family_of;
use super::store::Store;
use super::summary::header_print;
use crate::activity::Origin;
use crate::day::Day;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Recollection {
    /// The player's best win on this deal.
    pub(crate) best_on_deal: Option<u8>,
    /// It is a deal of the day, whose result is another game's.
    pub(crate) is_repeat: bool,
    /// The id of the latest game that is waiting to be played on.
    pub(crate) unfinished: Option<String>,
}

impl Library {
    pub(crate) async fn recollect(&mut self, store: &impl Store) {
        let (games, record) = (self.every_summary(store).await, self.game().record());
        let (header, family) = (header_print(record), family_of(&self.saved().id));
        let wins = games.iter().filter(|it| it.is_won() && it.origin != Origin::Finished);
        let open = games.iter().filter(|it| it.is_own() && it.ending.is_none());
        let days = Days::of(&games);
        let day = Day::of_record(record).and_then(|day| days.on(day));
        self.recollection = Recollection {
            best_on_deal: wins.filter(|it| it.header == header).map(|it| it.score.best).max(),
            is_repeat: day.is_some_and(|day| family_of(&day.first_game) != family),
            unfinished: open.max_by_key(|game| game.stamp).map(|game| game.id.clone()),
        };
    }

    pub(crate) fn recollection(&self) -> &Recollection {
        &self.recollection
    }
}
