//! Looking back on a game. This file finds the move that threw it away, and `course` those that
//! cost rays.

mod advice;
mod bisect;
mod course;
mod history;
mod prospects;

pub(crate) use advice::contrast;
use bisect::Boundary;
pub use course::{Course, Decision, Prospect, course};
pub(crate) use history::History;
use luchi_rules::{Move, Outcome, Record, Stage};

use crate::budget::{Budget, Meter};
use crate::plan::Plan;
use crate::step::{Step, Win};
use crate::why::Why;

/// What became of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Review {
    /// The game is won.
    Won,
    /// Proved: the final position can be won.
    StillWinnable,
    /// Not even the start was found winnable.
    NoWinFound {
        /// Whether the start is proved not winnable without the shuffle.
        proved: bool,
    },
    /// A move threw the win away.
    Turned(Turning),
}

/// The move that threw a win away.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Turning {
    /// `record.prefix(moves_before)` is the last position proved winnable.
    pub moves_before: usize,
    /// The move made there.
    pub played: Move,
    /// One step from there that is proved to keep the win.
    pub better: Vec<Move>,
    /// Whether the position after `played` is proved `luck` or `loss`, not merely unknown.
    pub proved: bool,
    /// Whether the stock was out, so that nothing was hidden.
    pub could_have_known: bool,
    /// What made the difference, if that is short to say.
    pub why: Option<Why>,
    /// A winning line from there.
    pub plan: Plan,
}

impl Turning {
    /// The move made at this table of the history, against a line that wins from there. `None` at
    /// the last table.
    pub(crate) fn at(
        index: usize,
        line: Vec<Step>,
        proved: bool,
        history: &History,
        record: &Record,
    ) -> Option<Self> {
        let (table, stock) = (&history.tables[index], &history.stock);
        let moves_before = history.moves_before[index];
        let (played, earlier) = (*record.moves().get(moves_before)?, record.prefix(moves_before));
        let win = Win::of(line, table, stock);
        let mistake = Step::of(played, earlier.position()).expect("no shuffle where a win is");
        let (step, why) = contrast(table, stock, &win, mistake);
        Some(Self {
            moves_before,
            played,
            better: step.moves(earlier.position()),
            proved,
            could_have_known: table.undealt() == 0,
            why,
            plan: Plan::of_steps(&win.steps, table, stock),
        })
    }
}

/// Finds the last position of a game that could still be won. The budget covers the whole review.
///
/// Like [`solve`](crate::solve), it knows the stock's order and never counts on a future shuffle.
/// If the shuffle was made and gave the player another chance, the review is about that chance.
///
/// ```
/// use luchi_rules::{Deal, Move, Record, Rules};
/// use luchi_solver::{Budget, Review, review};
///
/// let mut game = Record::new(Rules::default(), Deal::Numbered(1));
/// assert_eq!(review(&game, Budget::default()), Review::StillWinnable);
///
/// while game.play(Move::Next).is_ok() {}
/// let Review::Turned(turning) = review(&game, Budget::default()) else { panic!() };
/// assert_eq!(turning.played, Move::Next);
/// ```
pub fn review(record: &Record, budget: Budget) -> Review {
    if record.position().outcome() == Outcome::Won {
        return Review::Won;
    }
    let (history, mut meter) = (History::of(record), Meter::new(budget));
    let History { stock, tables, .. } = &history;
    let shuffled_from = tables.partition_point(|table| table.stage() != Stage::Shuffled);
    let mut start_is_lost = false;
    // Only the shuffle can make a lost game winnable, so each side of it has one boundary.
    for stretch in [shuffled_from..tables.len(), 0..shuffled_from] {
        let boundary = Boundary::find(&tables[stretch.clone()], stock, &mut meter);
        if let Some((index, line)) = boundary.last_win {
            let is_proved = boundary.first_loss == index + 1;
            let turning = Turning::at(stretch.start + index, line, is_proved, &history, record);
            return turning.map_or(Review::StillWinnable, Review::Turned);
        }
        start_is_lost = boundary.first_loss == 0;
    }
    Review::NoWinFound { proved: start_is_lost }
}
