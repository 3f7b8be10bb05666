//! What makes a puzzle one level or another.

use std::ops::RangeInclusive;

use luchi_rules::Rules;

use super::Study;
use crate::habit::Habit;
use crate::table::Table;

/// Random play may reach the goal in this share of its games, above level 1.
pub(super) const SELDOM_PERCENT: usize = 10;

/// A position this small is cheap to study. Below it, some rules have too few puzzles to find one.
const CHEAP_CARDS: usize = 30;

/// How hard a puzzle is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "u8", into = "u8")
)]
pub struct Level(u8);

/// What a level asks of a position.
#[derive(Clone)]
pub(super) struct Shape {
    pub(super) cards: RangeInclusive<usize>,
    /// The most columns that the solution may dissolve, each of which must be foreseen.
    pub(super) dissolves: u8,
    choices: RangeInclusive<usize>,
    level: u8,
}

const SHAPES: [Shape; 5] = [
    Shape { level: 1, cards: 12..=16, dissolves: 0, choices: 1..=1 },
    Shape { level: 2, cards: 17..=26, dissolves: 1, choices: 1..=2 },
    Shape { level: 3, cards: 25..=35, dissolves: 2, choices: 2..=3 },
    Shape { level: 4, cards: 34..=45, dissolves: 3, choices: 3..=4 },
    Shape { level: 5, cards: 46..=64, dissolves: 4, choices: 3..=8 },
];

impl Shape {
    /// The same with fewer cards, and then fewer choices, for when such positions are scarce. The
    /// largest positions are given up first, since they cost the most to study and seldom fit.
    pub(super) fn eased(&self, times: usize) -> Self {
        let fewest = self.cards.start().saturating_sub(3 * times).max(1);
        let most = self.cards.end().saturating_sub(6 * times).max(fewest + 9).max(CHEAP_CARDS);
        let choices = self.choices.start().saturating_sub(times / 2).max(1)..=*self.choices.end();
        Self { cards: fewest..=most.min(*self.cards.end()), choices, ..*self }
    }

    /// The position's study, if it has this shape. The cheaper questions come first.
    pub(super) fn study(&self, table: &Table, effort: &mut u64) -> Option<Study> {
        let mut study = Study::of(table, self.dissolves, effort)?;
        let suits_level = match self.level {
            // The guided game never holds a card back.
            1 => !study.holds_back(table),
            5 if study.yields_to(table, Habit::ALL) => false,
            _ => study.random_percent(table) <= SELDOM_PERCENT,
        };
        let choices = (suits_level && study.has_idea(table)).then(|| study.choices(table))??;
        (self.choices.contains(&choices.count) && (self.level > 3 || !choices.steers))
            .then_some(study)
    }
}

impl Level {
    /// Every level, the easiest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// `None` outside 1 to 5.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    /// 1 to 5.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(super) fn shape(self, rules: Rules) -> Shape {
        let shape = SHAPES[usize::from(self.0 - 1)].clone();
        // With no column open while dissolving, little can be won without doing it.
        let more = if rules.set.opens_while_dissolving() { 0 } else { 2 + shape.dissolves / 2 };
        Shape { dissolves: shape.dissolves + more, ..shape }
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a level is from 1 to 5")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}
