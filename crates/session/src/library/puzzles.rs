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
    is_unsaved: bool,
}

impl Library {
    pub(crate) async fn puzzle_log(&self, store: &impl Store) -> PuzzleLog {
        let mut log = PuzzleLog::read(store).await.ok().flatten().unwrap_or_default();
        log.absorb(&self.puzzles.log);
        log
    }

    pub(crate) async fn last_attempt(&self, store: &impl Store) -> Option<Attempt> {
        match &self.puzzles.last {
            Some(attempt) => Some(attempt.clone()),
            None => note::read(store, LAST_ATTEMPT).await.ok()?,
        }
    }

    pub(crate) async fn keep_attempt(
        &mut self,
        store: &impl Store,
        moment: Moment,
        attempt: Attempt,
    ) {
        if self.puzzles.last.as_ref() == Some(&attempt) {
            return;
        }
        let is_news = self.log_puzzle(&attempt.source, attempt.mark, moment);
        let written = async {
            if is_news || self.puzzles.is_unsaved {
                self.puzzles.log.add_to(store).await?;
            }
            note::read::<IgnoredAny>(store, LAST_ATTEMPT).await?;
            store.put_note(LAST_ATTEMPT, &note::to_text(&attempt)).await
        };
        let failure: Option<StoreError> = written.await.err();
        // Said once, so that it can be dismissed.
        if !std::mem::replace(&mut self.puzzles.is_unsaved, failure.is_some()) {
            self.warning = failure.map(Warning::PuzzlesUnsaved).or(self.warning.take());
        }
        self.puzzles.last = Some(attempt);
    }

    /// It reaches the store with the next news of a puzzle.
    pub(crate) fn log_puzzle(&mut self, source: &Source, mark: Mark, moment: Moment) -> bool {
        let stamp = self.next_stamp(moment);
        self.puzzles.log.enter(source, mark, stamp)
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

    /// A newcomer has ended no game. The log is begun as soon as one is found, so that no later
    /// start has to read the games to know.
    pub(super) async fn learn_if_newcomer(&mut self, store: &impl Store) {
        if self.is_newcomer && PuzzleLog::read(store).await == Ok(None) {
            let games = self.every_summary(store).await;
            if games.iter().all(|game| !game.is_own() || game.ending.is_none()) {
                return;
            }
            self.puzzles.log.add_to(store).await.ok();
        }
        self.is_newcomer = false;
    }
}
