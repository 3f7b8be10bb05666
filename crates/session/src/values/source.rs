//! Where a puzzle comes from. Its JSON is a stored format.

use luchi_rules::Rules;
use luchi_solver::{Habit, Level};
use serde::{Deserialize, Serialize};

use super::Day;

const SATURDAY: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    Numbered {
        rules: Rules,
        level: Level,
        number: u64,
    },
    Daily(Day),
    /// With the game's id, and the day that it was last played.
    Own(String, Option<Day>),
    Habit(usize),
    Link,
}

impl Source {
    /// Its name among the player's results. A link's puzzle may be anything, so it has none.
    pub(crate) fn key(&self) -> Option<String> {
        Some(match self {
            Self::Numbered { rules, level, number } => {
                format!("{rules}/{}/{number}", level.number())
            }
            Self::Daily(day) => format!("day/{}", day.number()),
            Self::Own(game, _) => format!("own/{game}"),
            Self::Habit(index) => format!("habit/{}", Habit::ALL.get(*index)?.name()),
            Self::Link => return None,
        })
    }

    /// What the solver makes it from.
    pub(crate) fn recipe(&self) -> Option<(Rules, Level, u64)> {
        match *self {
            Self::Numbered { rules, level, number } => Some((rules, level, number)),
            Self::Daily(day) => {
                let level = Level::new(if day.weekday() < SATURDAY { 2 } else { 3 })?;
                Some((Rules::default(), level, day.number()))
            }
            _ => None,
        }
    }
}
