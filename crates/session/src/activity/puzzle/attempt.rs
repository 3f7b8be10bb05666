//! A puzzle and what the player has done with it. Its JSON is a stored format.

use luchi_rules::{NextStep, Outcome, Position, Record};
use serde::{Deserialize, Serialize};

use crate::activity::Timeline;
use crate::values::link::puzzle_link;
use crate::values::{Refusal, Source};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub(super) timeline: Timeline,
    /// How many of the moves set the position up.
    pub(super) given: usize,
    pub(super) goal: u8,
    pub(crate) source: Source,
    /// The best that has come of it so far.
    pub(crate) mark: Mark,
    /// The player has asked for advice, or has missed the goal before.
    pub(super) is_helped: bool,
}

/// What came of a puzzle. A later mark replaces any earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mark {
    Seen,
    Missed,
    Helped,
    Clean,
}

impl Mark {
    pub(crate) fn is_solved(self) -> bool {
        self >= Self::Helped
    }
}

impl Attempt {
    pub(crate) fn new(record: Record, goal: u8, source: Source) -> Self {
        let (given, timeline) = (record.moves().len(), Timeline::new(record));
        Self { timeline, given, goal, source, mark: Mark::Seen, is_helped: false }
    }

    /// For a position and a goal that anyone may have written.
    pub(crate) fn from_link(record: Record, goal: u8) -> Result<Self, Refusal> {
        let attempt = Self::new(record, goal, Source::Link);
        let is_a_puzzle = attempt.position().stock().is_empty() && goal > 0 && attempt.is_open();
        Refusal::unless(is_a_puzzle, "puzzle-link-damaged").map(|()| attempt)
    }

    /// Setting a puzzle afresh doesn't undo the help that was had with it.
    pub(crate) fn remember(&mut self, earlier: Mark) {
        self.is_helped |= matches!(earlier, Mark::Missed | Mark::Helped);
    }

    pub(crate) fn link(&self) -> String {
        puzzle_link(&self.timeline.record().prefix(self.given), self.goal)
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.position().score() >= Some(self.goal)
    }

    pub(super) fn is_open(&self) -> bool {
        self.position().outcome() == Outcome::Playing && !self.is_missed()
    }

    /// Only what the table itself shows counts, so that a wrong move is never announced.
    pub(super) fn is_missed(&self) -> bool {
        let position = self.position();
        let can_move_on = position.next_step().is_some() && !self.bars_dissolving();
        let is_stuck = !can_move_on && position.playable().next().is_none();
        !self.is_solved() && (position.rays() < self.goal || is_stuck)
    }

    /// Whether moving on would put out a ray that the goal needs.
    pub(super) fn bars_dissolving(&self) -> bool {
        let position = self.position();
        matches!(position.next_step(), Some(NextStep::Dissolve { .. }))
            && position.rays() <= self.goal
    }

    pub(super) fn has_moves(&self) -> bool {
        self.timeline.record().moves().len() > self.given
    }

    pub(super) fn update_mark(&mut self) {
        self.is_helped |= self.is_missed();
        self.mark = self.mark.max(match (self.is_solved(), self.is_helped) {
            (true, false) => Mark::Clean,
            (true, true) => Mark::Helped,
            (false, true) => Mark::Missed,
            (false, false) => Mark::Seen,
        });
    }

    pub(super) fn position(&self) -> &Position {
        self.timeline.position()
    }
}
