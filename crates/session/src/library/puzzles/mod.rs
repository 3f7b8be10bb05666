//! Keeping the player's puzzles, without touching any game.

mod kept;
mod level;
mod log;
mod own;

pub(super) use kept::Kept;
use log::Line;
pub(super) use log::MOST_PUZZLES;
pub(crate) use log::PuzzleLog;
use luchi_solver::{Habit, Level};
use serde::{Deserialize, Serialize};

use super::game::family_of;
use super::merging::MOST_ATTEMPTS;
use super::store::{Slot, Store, Writes};
use super::{Library, Warning};
use crate::activity::Attempt;
use crate::values::{Missing, Moment, Source, StoreError, fingerprint};

/// So many attempts wait for a store that won't take them.
const MOST_UNSAVED: usize = 20;

/// This table's share, which lets puzzles go on when the store keeps nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Puzzles {
    pub(super) log: PuzzleLog,
    /// The last attempt set here, and the mark of this sitting at it.
    in_hand: Option<(Kept, u64)>,
    /// Attempts that the store hasn't taken yet.
    pub(super) unsaved: Vec<Kept>,
    last_stamp: u64,
    is_log_unsaved: bool,
    is_failing: bool,
}

impl Puzzles {
    /// If another table gets in first, what it wrote is merged in and the write is made again.
    async fn write(&mut self, store: &impl Store) -> Result<(), StoreError> {
        for _ in 0..MOST_ATTEMPTS {
            let mut writes = Writes::default();
            if self.is_log_unsaved {
                self.log.add_to(store, &mut writes).await?;
            }
            for kept in &self.unsaved {
                kept.add_to(store, &mut writes).await?;
            }
            if writes.commit(store).await? {
                (self.is_log_unsaved, self.unsaved) = (false, Vec::new());
                return Ok(());
            }
        }
        Err(StoreError::Locked)
    }

    fn hold(&mut self, kept: Kept, sitting: u64) {
        self.unsaved.retain(|other| other.key() != kept.key());
        self.unsaved.insert(0, kept.clone());
        self.unsaved.truncate(MOST_UNSAVED);
        self.in_hand = Some((kept, sitting));
    }

    /// Later than all that the log holds, so that a wrong clock reorders nothing.
    fn stamp(&mut self, moment: Moment) -> u64 {
        self.last_stamp = moment.millis.max(self.last_stamp.saturating_add(1));
        self.last_stamp
    }

    fn enter(&mut self, moment: Moment, entry: impl FnOnce(&mut PuzzleLog, u64)) {
        let stamp = self.stamp(moment);
        entry(&mut self.log, stamp);
        self.is_log_unsaved = true;
    }
}

impl Library {
    pub(crate) async fn puzzle_log(&mut self, store: &impl Store) -> Result<PuzzleLog, StoreError> {
        let mut log = self.take_note(PuzzleLog::slot(store).await)?.unwrap_or_default();
        if let Some(released) = self.take_note(Kept::released(store).await)? {
            released.enter_released(&mut log);
        }
        log.absorb(&self.puzzles.log);
        self.puzzles.last_stamp = self.puzzles.last_stamp.max(log.last_stamp());
        Ok(log)
    }

    /// The attempt with this [key](Attempt::key), as it was left.
    pub(crate) async fn attempt(
        &self,
        store: &impl Store,
        key: u64,
    ) -> Result<Option<Attempt>, StoreError> {
        Ok(self.kept(store, key).await?.map(|kept| kept.attempt))
    }

    /// The key of the last puzzle set at this table.
    pub(crate) fn puzzle_in_hand(&self) -> Option<u64> {
        self.puzzles.in_hand.as_ref().map(|(kept, _)| kept.key())
    }

    /// Returns the attempt to go on with: the one that is kept of this puzzle, if there is one.
    pub(crate) async fn take_up_puzzle(
        &mut self,
        store: &impl Store,
        moment: Moment,
        asked: Attempt,
        log: &PuzzleLog,
    ) -> Result<Attempt, StoreError> {
        let mut kept =
            self.kept(store, asked.key()).await?.unwrap_or_else(|| Kept::new(asked.clone()));
        kept.attempt.absorb(&asked);
        log.mark(&asked.source).into_iter().for_each(|mark| kept.attempt.remember(mark));
        let attempt = kept.attempt.clone();
        let source = if asked.source == Source::Link { &attempt.source } else { &asked.source };
        self.puzzles.enter(moment, |log, stamp| log.enter(source, &attempt, Some(stamp)));
        self.puzzles.hold(kept, fingerprint(&(moment.millis, moment.random)));
        (self.is_newcomer, self.other_games) = (false, None);
        Ok(attempt)
    }

    /// Whether keeping the attempt in hand would enter a result.
    pub(crate) fn is_new_result(&self, attempt: &Attempt) -> bool {
        self.puzzles.in_hand.as_ref().is_some_and(|(kept, _)| kept.attempt.mark != attempt.mark)
    }

    pub(crate) fn keep_attempt(&mut self, attempt: Attempt, moment: Moment) {
        if self.is_new_result(&attempt) {
            self.puzzles
                .enter(moment, |log, stamp| log.enter(&attempt.source, &attempt, Some(stamp)));
        }
        if let Some((mut kept, sitting)) =
            self.puzzles.in_hand.take_if(|it| it.0.attempt != attempt)
        {
            kept.ancestry.add_change(sitting);
            let stamp = self.puzzles.stamp(moment).max(kept.stamp);
            self.puzzles.hold(Kept { attempt, stamp, ..kept }, sitting);
        }
    }

    pub(crate) fn choose_level(&mut self, level: Level, moment: Moment) {
        self.puzzles.enter(moment, |log, stamp| log.choose_level(level, stamp));
    }

    /// A game that holds no puzzle need never be searched again.
    pub(crate) fn log_barren(&mut self, game: &Source, moment: Moment) {
        self.puzzles.enter(moment, |log, stamp| {
            game.key().into_iter().for_each(|key| log.add(key, Line::seen(stamp)))
        });
    }

    /// A tip for the game in hand has named this habit.
    pub(crate) fn log_tip(&mut self, habit: Habit, moment: Moment) {
        let game = family_of(&self.in_hand.saved.id);
        self.puzzles.enter(moment, |log, stamp| log.enter_tip(habit, game, stamp));
    }

    /// Where the store is out of reach for good, this table's own attempts are all there are.
    async fn kept(&self, store: &impl Store, key: u64) -> Result<Option<Kept>, StoreError> {
        let stored = Kept::read(store, key)
            .await
            .or_else(|it| if it.is_lasting() { Ok(None) } else { Err(it) })?;
        let held = self.puzzles.unsaved.iter().chain(self.puzzles.in_hand.iter().map(|it| &it.0));
        let versions = held.filter(|it| it.key() == key).cloned().chain(stored);
        Ok(versions.reduce(|one, other| one.merged(&other)))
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
}
