//! A puzzle and what the player has done with it. Its JSON is a stored format.

use luchi_rules::{Direction, NextStep, Outcome, Piece, Position, RAYS, Record, Suit};
use serde::{Deserialize, Serialize};

use crate::activity::Timeline;
use crate::values::link::{puzzle_link, short_puzzle_link};
use crate::values::{Refusal, Source, fingerprint};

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

    /// Whether one that was read keeps to the limits of one that is played.
    pub(crate) fn is_sound(&self) -> bool {
        self.given <= self.timeline.record().moves().len()
            && self.goal <= RAYS
            && self.timeline.whole_line().len() <= Record::MAX_MOVES * 2
    }

    /// Help once had with a puzzle is never forgotten, wherever it was had.
    pub(crate) fn remember(&mut self, earlier: Mark) {
        self.is_helped |= matches!(earlier, Mark::Missed | Mark::Helped);
    }

    /// Takes in what another attempt at the same puzzle knows.
    pub(crate) fn absorb(&mut self, other: &Self) {
        (self.mark, self.is_helped) =
            (self.mark.max(other.mark), self.is_helped || other.is_helped);
        if self.source == Source::Link {
            self.source = other.source.clone();
        }
    }

    /// What it is known by, however it was reached: its position and its goal. A part of the stored format.
    pub(crate) fn key(&self) -> u64 {
        let start = self.start();
        let position = start.position();
        let codes = |lines: &[Vec<Piece>]| -> Vec<Vec<u8>> {
            lines.iter().map(|line| line.iter().map(|it| it.card().code()).collect()).collect()
        };
        // Met piles take the same cards wherever they have met.
        let foundations = position.foundations();
        let height = |suit| {
            (!foundations.have_met(suit)).then(|| foundations.pile(suit, Direction::Up).len())
        };
        let cards =
            (codes(position.columns()), codes(position.extra_rows()), Suit::ALL.map(height));
        let stage = (position.rules().set.name(), position.stage().name(), position.open_column());
        fingerprint(&(cards, stage, position.rays(), self.goal))
    }

    pub(crate) fn link(&self) -> String {
        puzzle_link(&self.start(), self.goal)
    }

    pub(crate) fn short_link(&self) -> String {
        short_puzzle_link(&self.start(), self.goal)
    }

    pub(crate) fn start(&self) -> Record {
        self.timeline.record().prefix(self.given)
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

    pub(crate) fn has_moves(&self) -> bool {
        self.timeline.record().moves().len() > self.given
    }

    /// Help alone is no result: only a win or a lost goal is.
    pub(super) fn update_mark(&mut self, is_off_track: bool) {
        let is_lost = is_off_track || self.is_missed();
        self.is_helped |= is_lost;
        self.mark = self.mark.max(match (self.is_solved(), self.is_helped) {
            (true, false) => Mark::Clean,
            (true, true) => Mark::Helped,
            _ if is_lost => Mark::Missed,
            _ => Mark::Seen,
        });
    }

    pub(super) fn position(&self) -> &Position {
        self.timeline.position()
    }
}
