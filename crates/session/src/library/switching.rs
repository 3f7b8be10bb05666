//! Putting another game in hand.

use luchi_rules::Record;

use super::Library;
use super::bookmark::{Bookmark, Displaced};
use super::saved_game::{SavedGame, family_of};
use super::store::Store;
use super::summary::{Summary, header_print, summaries};
use super::working_copy::WorkingCopy;
use crate::activity::{Game, Origin};
use crate::day::Day;
use crate::interface::moment::Moment;
use crate::json::fingerprint;
use crate::phrase::Refusal;

impl Library {
    /// A new game. If it `replaces` the one in hand, its first move will give that up.
    pub(crate) async fn deal(
        &mut self,
        store: &impl Store,
        moment: Moment,
        record: Record,
        replaces: bool,
    ) {
        self.learn_stamp(store).await;
        let saved = SavedGame::dealt(record, moment, self.next_stamp(moment));
        self.take_up(WorkingCopy::unstored(saved), moment, replaces);
    }

    /// Returns whether the player had a game of this day's deal. The one that makes the day's result
    /// comes before any later try, until it is finished.
    pub(crate) async fn resume_day(
        &mut self,
        store: &impl Store,
        moment: Moment,
        start: &Record,
        only_unfinished: bool,
    ) -> bool {
        let (header, days) = (header_print(start), self.days(store).await);
        let undecided =
            Day::of_record(start).and_then(|day| days.on(day)).filter(|it| it.ending.is_none());
        let is_wanted = |game: &Summary| match undecided {
            Some(day) => game.family() == family_of(&day.first_game),
            None if only_unfinished && game.is_finished() => false,
            None => game.header == header && game.origin == Origin::Fresh,
        };
        self.resume_latest(store, moment, is_wanted).await
    }

    /// A game from a link or a file, or the stored one that it is. The one in hand is kept.
    pub(crate) async fn open_record(&mut self, store: &impl Store, moment: Moment, record: Record) {
        let (id, print) = (SavedGame::id_for_opening(&record), fingerprint(&record));
        if *self.game().record() == record
            || self.resume(store, moment, &id).await.is_ok()
            || self.resume_latest(store, moment, |game| game.record == print).await
        {
            return;
        }
        self.learn_stamp(store).await;
        let saved = SavedGame::new(id, record, moment, self.next_stamp(moment));
        self.take_up(WorkingCopy::unstored(saved), moment, false);
    }

    pub(crate) async fn resume(
        &mut self,
        store: &impl Store,
        moment: Moment,
        id: &str,
    ) -> Result<(), Refusal> {
        if id != self.saved().id {
            let copy = self.fetch_readable(store, id).await?;
            self.learn_stamp(store).await;
            self.take_up(copy, moment, false);
        }
        Ok(())
    }

    /// A game to look at, without taking it up.
    pub(crate) async fn look_up(&self, store: &impl Store, id: &str) -> Result<SavedGame, Refusal> {
        if id == self.saved().id {
            return Ok(self.saved().clone());
        }
        Ok(self.fetch_readable(store, id).await?.saved)
    }

    async fn fetch_readable(&self, store: &impl Store, id: &str) -> Result<WorkingCopy, Refusal> {
        self.fetch(store, id).await?.ok_or(Refusal::because("game-unreadable"))
    }

    async fn resume_latest(
        &mut self,
        store: &impl Store,
        moment: Moment,
        fits: impl Fn(&Summary) -> bool,
    ) -> bool {
        let games = self.every_summary(store).await.into_iter();
        match games.filter(fits).max_by_key(|game| game.stamp) {
            Some(latest) => self.resume(store, moment, &latest.id).await.is_ok(),
            None => false,
        }
    }

    /// Those that the store hasn't taken yet too.
    pub(super) async fn every_summary(&self, store: &impl Store) -> Vec<Summary> {
        let held = self.waiting.iter().chain([&self.in_hand]);
        let held = held.filter_map(|copy| Summary::of(&copy.saved.to_stored(0, 0)));
        held.chain(summaries(store).await.unwrap_or_default()).collect()
    }

    fn take_up(&mut self, mut copy: WorkingCopy, moment: Moment, replaces: bool) {
        if self.saved().is_open() {
            self.play(moment, Game::finish);
        }
        self.keep_time();
        let displaced = if self.saved().is_open() {
            let version = fingerprint(&self.saved().lineage());
            Some(Displaced { id: self.saved().id.clone(), version, is_replaced: replaces })
        } else {
            let earlier = self.bookmark().displaced.clone();
            earlier.map(|it| Displaced { is_replaced: it.is_replaced && replaces, ..it })
        };
        let displaced = displaced.filter(|it| it.id != copy.saved.id);
        let plan = std::mem::take(&mut copy.saved.bookmark.plan);
        copy.saved.bookmark = Bookmark { displaced, plan, ..Bookmark::default() };
        (copy.rank, copy.is_unsaved) = (self.next_stamp(moment), true);
        self.waiting.retain(|other| other.saved.id != copy.saved.id);
        let left = std::mem::replace(&mut self.in_hand, copy);
        self.put_down(left);
        self.recollection = Default::default();
    }
}
