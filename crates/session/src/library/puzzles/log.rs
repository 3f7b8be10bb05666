//! What came of each puzzle. The player's level is a function of this alone, so two devices that
//! hold the same log agree.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use luchi_rules::Rules;
use luchi_solver::Level;
use serde::{Deserialize, Serialize};

use crate::activity::Mark;
use crate::library::game::{MOST_ID_BYTES, MOST_STAMP};
use crate::library::store::{Slot, Store, Writes};
use crate::values::{Source, StoreError};

const MOST_PUZZLES: usize = 200_000;

/// So many in a row solved alone raise the level, and so many others lower it.
const RUN_TO_RISE: usize = 3;
const RUN_TO_FALL: usize = 2;

/// From level 2, one of the player's own moves comes up after this many made-up puzzles.
const RUN_BEFORE_OWN: usize = 2;

/// By [key](Source::key). Its JSON is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PuzzleLog(BTreeMap<String, Line>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Line {
    /// The stamp of when it was first set.
    at: u64,
    mark: Mark,
    /// Only numbered puzzles have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
}

impl PuzzleLog {
    pub(crate) async fn slot(store: &impl Store) -> Result<Slot<Self>, StoreError> {
        Slot::of_note(store, "puzzles").await
    }

    /// Returns how many results are news to the store.
    pub(crate) async fn add_to(
        &self,
        store: &impl Store,
        writes: &mut Writes,
    ) -> Result<usize, StoreError> {
        let slot = Self::slot(store).await?;
        let mut log = slot.content.clone().unwrap_or_default();
        let news = log.absorb(self);
        writes.put(slot, &log);
        Ok(news)
    }

    pub(crate) fn is_within_limits(&self) -> bool {
        let fits =
            |(key, line): (&String, &Line)| key.len() <= MOST_ID_BYTES && line.at <= MOST_STAMP;
        self.0.len() <= MOST_PUZZLES && self.0.iter().all(fits)
    }

    pub(crate) fn absorb(&mut self, other: &Self) -> usize {
        let news = other.0.iter().filter(|&(key, &line)| self.merge(key.clone(), line));
        news.filter(|(_, line)| line.mark > Mark::Seen).count()
    }

    /// Returns whether that was news.
    pub(super) fn enter(&mut self, source: &Source, mark: Mark, at: u64) -> bool {
        let level = match *source {
            Source::Numbered { level, .. } => Some(level),
            _ => None,
        };
        source.key().is_some_and(|key| self.merge(key, Line { at, mark, level }))
    }

    pub(super) fn last_stamp(&self) -> u64 {
        self.0.values().map(|line| line.at).max().unwrap_or(0)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn mark(&self, source: &Source) -> Option<Mark> {
        Some(self.0.get(&source.key()?)?.mark)
    }

    pub(crate) fn solved_at(&self, level: Level) -> usize {
        self.0.values().filter(|line| line.level == Some(level) && line.mark.is_solved()).count()
    }

    /// That of the latest puzzle, so choosing one sets it, moved by a run of results there.
    pub(crate) fn level(&self) -> Level {
        let tried = self.latest_first().into_iter().filter_map(|it| Some((it.level?, it.mark)));
        let Some((level, _)) = tried.clone().next() else { return Level::ALL[0] };
        let marks =
            tried.take_while(|it| it.0 == level).map(|it| it.1).take_while(|&it| it > Mark::Seen);
        let run =
            |is_clean| marks.clone().take_while(|&it| (it == Mark::Clean) == is_clean).count();
        let step = i8::from(run(true) >= RUN_TO_RISE) - i8::from(run(false) >= RUN_TO_FALL);
        Level::new(level.number().saturating_add_signed(step)).unwrap_or(level)
    }

    pub(crate) fn is_time_for_own(&self) -> bool {
        let made_up = self.latest_first().into_iter().take_while(|line| line.level.is_some());
        self.level() > Level::ALL[0] && made_up.count() >= RUN_BEFORE_OWN
    }

    /// The lowest number that the player hasn't seen.
    pub(crate) fn unseen(&self, rules: Rules, level: Level) -> Source {
        let mut sources = (1..).map(|number| Source::Numbered { rules, level, number });
        sources.find(|source| self.mark(source).is_none()).expect("the log has an end")
    }

    fn latest_first(&self) -> Vec<&Line> {
        let mut lines: Vec<_> = self.0.values().collect();
        lines.sort_by_key(|line| Reverse(line.at));
        lines
    }

    fn merge(&mut self, key: String, line: Line) -> bool {
        let was = self.0.get(&key).map(|known| known.mark);
        let known = self.0.entry(key).or_insert(line);
        (known.at, known.mark) = (known.at.min(line.at), known.mark.max(line.mark));
        was < Some(line.mark)
    }
}
