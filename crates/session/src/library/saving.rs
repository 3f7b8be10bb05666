//! Keeping the store and the library in step.

use luchi_solver::Plan;

use super::merging::WorkingCopy;
use super::results::{Games, OtherGames, Summary};
use super::store::Store;
use super::{Library, Warning};
use crate::values::{Day, Missing, Moment, Settings, Source, StoreError, fingerprint};

impl Library {
    /// Writes whatever the store lacks. Returns whether the game in hand became a second version.
    pub(crate) async fn save(&mut self, store: &impl Store, moment: Moment) -> bool {
        let mut has_branched = false;
        if self.held().any(|copy| copy.is_unsaved) || self.failure.is_some() {
            let written = self.write_all(store, moment).await;
            (has_branched, self.failure) = (written == Ok(true), written.err());
        }
        self.save_puzzles(store).await;
        if self.is_between_games() && self.other_games.is_none() {
            self.other_games = self.read_other_games(store, moment).await.ok();
        }
        let recovered =
            store.recovery().map(|it| Warning::Recovered(it, store.missing_after_recovery()));
        let set_aside = store.take_set_aside().map(Warning::SetAside);
        self.warning = recovered.or(set_aside).or(self.warning.take());
        has_branched
    }

    async fn read_other_games(
        &mut self,
        store: &impl Store,
        moment: Moment,
    ) -> Result<OtherGames, StoreError> {
        let games = self.games(store).await?;
        let mut others = OtherGames::around(self.saved(), &games);
        if let Some(today) = moment.day() {
            let log = self.puzzle_log(store).await?;
            let is_in_hand = Day::of_record(self.game().timeline.record()) == Some(today);
            others.deal_waiting =
                (games.days().on(today).is_none() && !is_in_hand).then_some(today);
            others.puzzle_waiting = log.mark(&Source::Daily(today)).is_none().then_some(today);
        }
        if let Some(id) = &others.best_game {
            let win = self.fetch(store, id).await?.and_then(|it| it.saved.game.best_win());
            others.best_line = win.map(|win| Plan::of(win.prefix(0).position(), win.moves()));
        }
        Ok(others)
    }

    /// The first failure ends it, so that a locked store is waited for only once.
    async fn write_all(&mut self, store: &impl Store, moment: Moment) -> Result<bool, StoreError> {
        while let Some((displaced, stamp)) = self.to_give_up.last().cloned() {
            if let Some(mut copy) = self.fetch(store, &displaced.id).await?
                && fingerprint(&copy.saved.lineage()) == displaced.version
            {
                copy.saved.give_up(stamp);
                copy.note_change(moment);
                self.put_back(copy);
            }
            self.to_give_up.pop();
        }
        while let Some(copy) = self.waiting.last_mut() {
            copy.write(store, moment).await?;
            self.waiting.pop();
        }
        self.preferences.write(store).await?;
        self.in_hand.write(store, moment).await
    }

    pub(crate) async fn configure(&mut self, store: &impl Store, settings: Settings) {
        self.preferences.replace(settings);
        if let Err(error) = self.preferences.write(store).await {
            self.failure = Some(error);
        }
    }

    /// Takes in what other tables have done. A store that can't be read has nothing to add.
    pub(crate) async fn catch_up(&mut self, store: &impl Store) {
        if self.preferences.read(store).await.is_ok() {
            self.learn_stamp(store).await;
            self.in_hand.reconcile(store).await.ok();
            self.learn_if_newcomer(store).await;
            self.other_games = None;
        }
    }

    /// Call before a move, which may be the first since a clock that ran ahead was put right.
    pub(crate) async fn check_clock(&mut self, store: &impl Store, moment: Moment) {
        if self.stamps.has_new_fault(moment)
            && let Ok(games) = self.games(store).await
        {
            self.stamps.note_fault(&games.stamps(), moment);
        }
    }

    pub(super) async fn learn_stamp(&mut self, store: &impl Store) {
        if let Ok(Some(latest)) = store.latest_game().await {
            self.stamps.learn(latest.updated);
        }
    }

    /// Those that the store hasn't taken yet too. If it is out of reach for good, they are all.
    pub(super) async fn games(&self, store: &impl Store) -> Result<Games, StoreError> {
        let stored = Games::stored(store).await;
        let stored =
            stored.or_else(|it| if it.is_lasting() { Ok(Games::default()) } else { Err(it) })?;
        let is_ahead = |copy: &&WorkingCopy| {
            copy.is_unsaved || stored.list.iter().all(|it| it.id != copy.saved.id)
        };
        let ahead =
            self.held().filter(is_ahead).filter_map(|copy| Summary::of(&copy.saved)).collect();
        Ok(stored.with(ahead))
    }

    /// The same for the player to act on, who is warned of any that can't be read.
    pub(crate) async fn readable_games(&mut self, store: &impl Store) -> Result<Games, StoreError> {
        let games = self.games(store).await?;
        self.warn_of(Missing { games: games.unreadable, ..Missing::default() });
        Ok(games)
    }

    pub(super) fn held(&self) -> impl Iterator<Item = &WorkingCopy> {
        self.waiting.iter().chain([&self.in_hand])
    }

    /// `None` if there is no such game, or it is damaged.
    pub(super) async fn fetch(
        &self,
        store: &impl Store,
        id: &str,
    ) -> Result<Option<WorkingCopy>, StoreError> {
        match self.held().find(|copy| copy.saved.id == id) {
            Some(held) => Ok(Some(held.clone())),
            None => Ok(store.game(id).await?.as_ref().and_then(WorkingCopy::read)),
        }
    }

    /// Holds on to a game until the store has taken it.
    pub(super) fn put_back(&mut self, copy: WorkingCopy) {
        self.waiting.retain(|other| other.saved.id != copy.saved.id);
        if copy.saved.id == self.saved().id {
            self.in_hand = copy;
        } else if copy.is_unsaved && copy.saved.is_worth_keeping() {
            self.waiting.push(copy);
        }
    }
}
