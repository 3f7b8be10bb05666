//! Keeping the player's puzzles, without touching any game.

use std::cmp::Reverse;

use luchi_rules::Record;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::puzzle_log::PuzzleLog;
use super::store::{Store, StoreError};
use super::summary::Summary;
use super::{Library, Warning, note};
use crate::activity::{Attempt, Mark, Source};
use crate::interface::moment::Moment;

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
        if self.is_log_unsaved {
            self.log.add_to(store).await?;
            self.is_log_unsaved = false;
        }
        if self.is_last_unsaved {
            note::read::<IgnoredAny>(store, LAST_ATTEMPT).await?;
            store.put_note(LAST_ATTEMPT, &note::to_text(&self.last)).await?;
            self.is_last_unsaved = false;
        }
        Ok(())
    }
}

impl Library {
    /// Later stamps run ahead of it, so that a wrong clock reorders nothing.
    pub(crate) async fn puzzle_log(&mut self, store: &impl Store) -> PuzzleLog {
        let mut log = PuzzleLog::read(store).await.ok().flatten().unwrap_or_default();
        log.absorb(&self.puzzles.log);
        self.puzzles.last_stamp = log.last_stamp();
        log
    }

    pub(crate) async fn last_attempt(&self, store: &impl Store) -> Option<Attempt> {
        match &self.puzzles.last {
            Some(attempt) => Some(attempt.clone()),
            None => note::read(store, LAST_ATTEMPT).await.ok()?,
        }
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

    /// A failure is told once, so that it can be dismissed, and each later save tries again.
    pub(super) async fn save_puzzles(&mut self, store: &impl Store) {
        let failure = self.puzzles.write(store).await.err();
        if !std::mem::replace(&mut self.puzzles.is_failing, failure.is_some()) {
            self.warning = failure.map(Warning::PuzzlesUnsaved).or(self.warning.take());
        }
    }

    /// The latest finished games that have not been searched for a puzzle. One that can be played
    /// on is left out, since its puzzle would be advice.
    pub(crate) async fn unsearched_games(
        &self,
        store: &impl Store,
        log: &PuzzleLog,
        most: usize,
    ) -> Vec<(Source, Record)> {
        let source = |game: &Summary, day| Source::Own(game.family().into(), day);
        let mut games = self.every_summary(store).await;
        games.retain(|it| it.is_own() && it.is_finished() && log.mark(&source(it, None)).is_none());
        games.sort_by_key(|game| Reverse(game.stamp));
        games.dedup_by(|one, other| one.family() == other.family());
        let mut found = Vec::new();
        for summary in games.iter().take(most) {
            if let Ok(saved) = self.look_up(store, &summary.id).await {
                let record = saved.game.first_win().unwrap_or_else(|| saved.game.record().clone());
                found.push((source(summary, saved.day), record));
            }
        }
        found
    }
}
