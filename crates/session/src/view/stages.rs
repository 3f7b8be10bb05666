//! Where the game is among its stages.

use luchi_rules::{Outcome, Position, Stage};
use serde::Serialize;

use super::Words;

/// One stage of the game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct StageView {
    /// Its name.
    pub label: String,
    /// Where the game is, compared with it.
    pub progress: Progress,
}

/// Where the game is, compared with a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    /// Past it.
    Done,
    /// In it.
    Current,
    /// Not there yet.
    Ahead,
}

pub(super) fn stages(position: &Position, words: Words) -> Vec<StageView> {
    let view = |stage: Stage| StageView {
        label: words.say(&format!("stage-{}", stage.name())),
        progress: match stage.cmp(&position.stage()) {
            std::cmp::Ordering::Greater => Progress::Ahead,
            std::cmp::Ordering::Equal if position.outcome() != Outcome::Won => Progress::Current,
            _ => Progress::Done,
        },
    };
    [Stage::Deal, Stage::Tour, Stage::Dissolve, Stage::Shuffled]
        .into_iter()
        .filter(|&stage| stage != Stage::Tour || position.rules().set.has_tour())
        .filter(|&stage| stage != Stage::Shuffled || stage == position.stage())
        .map(view)
        .collect()
}
