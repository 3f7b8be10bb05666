//! A record cut into the steps that undo and redo move by.

use luchi_rules::{IllegalMove, Move, Position, Record};
use serde::{Deserialize, Serialize};

use crate::text_form::TextForm;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "SavedTimeline", try_from = "SavedTimeline")]
pub(crate) struct Timeline {
    record: Record,
    /// How many moves each step took.
    steps: Vec<usize>,
    /// Undone steps; the last is the next to redo.
    redo: Vec<Vec<Move>>,
}

/// A timeline as stored: cheap to read, and not yet checked against the rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedTimeline {
    pub(crate) record: String,
    steps: Vec<usize>,
    redo: Vec<Vec<TextForm<Move>>>,
}

/// Cuts moves into steps: each play with the transfers before it, `next` or `shuffle`.
pub(crate) fn split_into_steps(moves: &[Move]) -> impl DoubleEndedIterator<Item = &[Move]> {
    moves.split_inclusive(|made| !matches!(made, Move::Transfer { .. }))
}

impl Timeline {
    pub(crate) fn new(record: Record) -> Self {
        let steps = split_into_steps(record.moves()).map(<[Move]>::len).collect();
        Self { record, steps, redo: Vec::new() }
    }

    /// A timeline that starts at `record`, with `ahead` waiting to be redone.
    pub(crate) fn leading_to(record: Record, mut ahead: Vec<Vec<Move>>) -> Self {
        ahead.reverse();
        Self { redo: ahead, ..Self::new(record) }
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn position(&self) -> &Position {
        self.record.position()
    }

    /// The moves made, and then those waiting to be redone.
    pub(crate) fn whole_line(&self) -> Vec<Move> {
        self.record.moves().iter().chain(self.redo.iter().rev().flatten()).copied().collect()
    }

    pub(crate) fn steps_done(&self) -> usize {
        self.steps.len()
    }

    pub(crate) fn steps_ahead(&self) -> usize {
        self.redo.len()
    }

    pub(crate) fn next_redo(&self) -> Option<&[Move]> {
        self.redo.last().map(Vec::as_slice)
    }

    /// Makes all the moves or none. Repeating the undone step by hand keeps what came after it.
    pub(crate) fn take_step(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        let mut record = self.record.clone();
        moves.iter().try_for_each(|&chosen| record.play(chosen))?;
        self.record = record;
        self.steps.push(moves.len());
        if self.redo.pop().as_deref() != Some(moves) {
            self.redo.clear();
        }
        Ok(())
    }

    pub(crate) fn undo(&mut self) -> bool {
        self.record.moves().len().checked_sub(1).is_some_and(|count| self.rewind_to(count))
    }

    /// Undoes steps until at most `count` moves are left, and says whether it undid any.
    pub(crate) fn rewind_to(&mut self, count: usize) -> bool {
        let mut moves = self.record.moves();
        while moves.len() > count
            && let Some(length) = self.steps.pop()
        {
            let (kept, undone) = moves.split_at(moves.len() - length);
            self.redo.push(undone.to_vec());
            moves = kept;
        }
        let changed = moves.len() < self.record.moves().len();
        self.record = self.record.prefix(moves.len());
        changed
    }

    /// Goes back to exactly `count` moves, even if that is inside a step such as "play all".
    pub(crate) fn cut_at(&mut self, count: usize) {
        self.rewind_to(count);
        let missing = count.saturating_sub(self.record.moves().len());
        if let Some(step) = self.redo.pop_if(|step| (1..step.len()).contains(&missing)) {
            let (kept, undone) = step.split_at(missing);
            self.redo.extend([undone.to_vec(), kept.to_vec()]);
            self.redo();
        }
    }

    pub(crate) fn redo(&mut self) -> bool {
        self.redo.last().cloned().is_some_and(|step| self.take_step(&step).is_ok())
    }
}

impl From<Timeline> for SavedTimeline {
    fn from(timeline: Timeline) -> Self {
        let as_text = |step: Vec<Move>| step.into_iter().map(TextForm).collect();
        Self {
            record: timeline.record.to_string(),
            steps: timeline.steps,
            redo: timeline.redo.into_iter().map(as_text).collect(),
        }
    }
}

impl TryFrom<SavedTimeline> for Timeline {
    type Error = String;

    fn try_from(saved: SavedTimeline) -> Result<Self, String> {
        let record = saved.record.parse::<Record>().map_err(|error| error.to_string())?;
        let as_moves = |step: Vec<TextForm<Move>>| step.into_iter().map(|text| text.0).collect();
        let redo: Vec<Vec<Move>> = saved.redo.into_iter().map(as_moves).collect();

        let covered = saved.steps.iter().try_fold(0, |sum, &step| usize::checked_add(sum, step));
        let has_empty_step = saved.steps.contains(&0) || redo.iter().any(Vec::is_empty);
        if covered != Some(record.moves().len()) || has_empty_step {
            return Err("the steps don't match the record".into());
        }
        let mut redone = record.clone();
        for &undone in redo.iter().rev().flatten() {
            redone.play(undone).map_err(|error| error.to_string())?;
        }
        Ok(Self { record, steps: saved.steps, redo })
    }
}
