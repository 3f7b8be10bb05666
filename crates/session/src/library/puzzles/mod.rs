//! Keeping the player's puzzles, without touching any game.

mod log;

use std::cmp::Reverse;

pub(crate) use log::PuzzleLog;
use luchi_rules::Record;
use serde::{Deserialize, Serialize};

use super::results::Summary;
use super::store::{Slot, Store, Writes};
use super::{Library, Warning};
use crate::activity::{Attempt, Mark};
use crate::values::{Missing, Moment, Source, StoreError};

const LAST_ATTEMPT: &str = "puzzle";

/// This table's share, which lets puzzles go on when the store keeps nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Puzzles {
    pub(super) log: PuzzleLog,
    last: Option<Attempt>,
    last_stamp: u64,
    is_log_unsaved: bool,
    is_last_unsaved: bool,
    is_failing: bool,
}

impl Puzzles {
    async fn write(&mut self, store: &impl Store) -> Result<(), StoreError> {
        let mut writes = Writes::default();
        if self.is_log_unsaved {
            self.log.add_to(store, &mut writes).await?;
        }
        if let Some(last) = self.last.as_ref().filter(|_| self.is_last_unsaved) {
            writes.put(Slot::of_note(store, LAST_ATTEMPT).await?, last);
        }
        writes.commit(store).await?;
        (self.is_log_unsaved, self.is_last_unsaved) = (false, false);
        Ok(())
    }
}

impl Library {
    /// Later stamps run ahead of it, so that a wrong clock reorders nothing.
    pub(crate) async fn puzzle_log(&mut self, store: &impl Store) -> Result<PuzzleLog, StoreError> {
        let mut log = self.take_note(PuzzleLog::slot(store).await)?.unwrap_or_default();
        log.absorb(&self.puzzles.log);
        self.puzzles.last_stamp = log.last_stamp();
        Ok(log)
    }

    pub(crate) async fn last_attempt(
        &mut self,
        store: &impl Store,
    ) -> Result<Option<Attempt>, StoreError> {
        match &self.puzzles.last {
            Some(attempt) => Ok(Some(attempt.clone())),
            None => self.take_note(Slot::of_note(store, LAST_ATTEMPT).await),
        }
    }

    /// What is out of reach for good is warned of, and puzzles go on without it.
    fn take_note<T>(&mut self, slot: Result<Slot<T>, StoreError>) -> Result<Option<T>, StoreError> {
        match slot {
            Ok(slot) if slot.is_lost() => {
                self.warn_of(Missing { puzzles: true, ..Missing::default() })
            }
            Ok(slot) => return Ok(slot.content),
            Err(error) if error.is_lasting() => self.tell_puzzle_failure(Some(error)),
            Err(error) => return Err(error),
        }
        Ok(None)
    }

    pub(crate) fn keep_attempt(&mut self, attempt: Attempt, moment: Moment) {
        if self.puzzles.last.as_ref() != Some(&attempt) {
            self.log_puzzle(&attempt.source, attempt.mark, moment);
            (self.puzzles.last, self.puzzles.is_last_unsaved) = (Some(attempt), true);
        }
    }

    pub(crate) fn log_puzzle(&mut self, source: &Source, mark: Mark, moment: Moment) {
        let stamp = moment.millis.max(self.puzzles.last_stamp.saturating_add(1));
        self.puzzles.last_stamp = stamp;
        self.puzzles.is_log_unsaved |= self.puzzles.log.enter(source, mark, stamp);
    }

    pub(super) async fn save_puzzles(&mut self, store: &impl Store) {
        let failure = self.puzzles.write(store).await.err();
        self.tell_puzzle_failure(failure);
    }

    /// A failure is told once, so that it can be dismissed, and each later save tries again.
    fn tell_puzzle_failure(&mut self, failure: Option<StoreError>) {
        if !std::mem::replace(&mut self.puzzles.is_failing, failure.is_some()) {
            self.warning = failure.map(Warning::PuzzlesUnsaved).or(self.warning.take());
        }
    }

    /// The log is begun as soon as an ended game is found, so that no later start has to read the
    /// games to know. A player whose past can't be read is not taken for a newcomer.
    pub(super) async fn learn_if_newcomer(&mut self, store: &impl Store) {
        if !self.is_newcomer {
            return;
        }
        let slot = PuzzleLog::slot(store).await;
        self.is_newcomer = slot.as_ref().is_ok_and(|it| it.content.is_none() && !it.is_spare);
        if self.is_newcomer {
            let Ok(games) = self.games(store).await else { return self.is_newcomer = false };
            self.is_newcomer = games.own().iter().all(|game| game.result().is_none());
            self.puzzles.is_log_unsaved |= !self.is_newcomer;
        } else if slot.is_ok() {
            self.take_note(slot).ok();
        }
    }

    /// The latest finished games that have not been searched for a puzzle. One that can be played
    /// on is left out, since its puzzle would be advice.
    pub(crate) async fn unsearched_games(
        &self,
        store: &impl Store,
        log: &PuzzleLog,
        most: usize,
    ) -> Result<Vec<(Source, Record)>, StoreError> {
        let source = |game: &Summary, day| Source::Own(game.family().into(), day);
        let mut games = self.games(store).await?.list;
        games.retain(|it| it.is_own && it.is_finished() && log.mark(&source(it, None)).is_none());
        games.sort_by_key(|game| Reverse(game.stamp));
        games.dedup_by(|one, other| one.family() == other.family());
        let mut found = Vec::new();
        for summary in games.iter().take(most) {
            if let Some(saved) = self.fetch(store, &summary.id).await?.map(|copy| copy.saved) {
                let record = saved.game.first_win().unwrap_or(saved.game.timeline.record().clone());
                found.push((source(summary, saved.day), record));
            }
        }
        Ok(found)
    }
}
