//! What the player can choose among.

use luchi_rules::Rules;
use serde::{Deserialize, Serialize};

/// Which deal a new game gets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DealChoice {
    /// Any.
    Random,
    /// Proved winnable, and often won by random play.
    Easy,
    /// Proved winnable, and sometimes won by random play.
    Medium,
    /// Proved winnable, and seldom won by random play.
    Hard,
    /// Today's, always under the classic rules.
    Daily,
    /// A number as typed, or a pasted code or link. It travels as text because JavaScript would round it.
    Number(String),
}

/// Which puzzle to set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PuzzleChoice {
    /// A new one at the player's level, or now and then from their own games.
    Next,
    /// The last one, as it was left.
    Last,
    /// One made from a number.
    Numbered {
        /// The rule set's name.
        rules: String,
        /// Whether columns are refilled.
        refill: bool,
        /// From 1 to 5; `None` is the player's own.
        level: Option<u8>,
        /// `None` is the lowest that the player hasn't seen.
        number: Option<u64>,
    },
    /// Today's.
    Daily,
    /// A costly move from one of the player's games.
    Own,
    /// One of the course: first the easiest of each habit, counted from 0, then the next of each.
    Habit(usize),
    /// That of a day, given as YYYYMMDD.
    Day(u32),
    /// One that the player has tried, by the key that a [`Menu`](crate::Menu) gives.
    Tried(u64),
    /// A classic one by its number as typed, at this level or else the player's own.
    Typed(String, Option<u8>),
}

impl PuzzleChoice {
    pub(crate) fn unseen(rules: Rules, level: Option<u8>) -> Self {
        Self::Numbered { rules: rules.set.name().into(), refill: rules.refill, level, number: None }
    }
}

/// Which [`Menu`](crate::Menu) to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MenuChoice {
    /// Today's deal and puzzle, with the calendar of this many months ago.
    Today(usize),
    /// Puzzles of every kind.
    Puzzles,
    /// How to play well.
    Habits,
    /// As `Today`, for a day given as YYYYMMDD.
    Day(u32),
    /// The puzzles that were tried last.
    Tried,
}
