//! The sun over the table: the score so far, and what it is measured against.

use luchi_rules::{NextStep, Outcome, Stage};
use luchi_solver::Goals;
use serde::Serialize;

use super::Scene;
use super::words::sentences;
use crate::values::Phrase;

/// The rays still lit.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SunView {
    /// 0 to 13.
    pub rays: u8,
    /// The same in words, with what puts one out and what earns the stars.
    pub label: String,
    /// The main button would put one out.
    pub at_stake: bool,
    /// The rays to aim for. `None` where any win will do, or nobody is playing.
    pub target: Option<u8>,
    /// The aim in a word or two.
    pub goal: Option<String>,
}

impl Scene<'_> {
    pub(super) fn sun(&self) -> SunView {
        let (position, words, goals) = (self.position(), self.words, self.goals());
        let can_fade =
            position.stage() != Stage::Shuffled && position.outcome() == Outcome::Playing;
        let rays = words.with_rays(if can_fade { "sun-about" } else { "sun" }, position.rays());
        let target = self.outline.goal.or(goals.and_then(|it| it.target));
        let has_goal = target.is_some() || goals.is_some();
        SunView {
            rays: position.rays(),
            label: sentences([
                self.rival().map(|it| words.dare(it)),
                Some(rays),
                goals.map(|it| words.goals("goals-about", it)),
            ]),
            at_stake: matches!(position.next_step(), Some(NextStep::Dissolve { .. }))
                && !self.outline.bars_dissolving
                && !self.can_finish(),
            target,
            goal: match self.rival() {
                Some(challenge) => Some(words.to_beat(challenge)),
                None => has_goal.then(|| {
                    words.phrase(&Phrase::new("goal").with("target", target.unwrap_or(0)))
                }),
            },
        }
    }

    /// Those of the player's game, while it is on the table.
    pub(super) fn goals(&self) -> Option<Goals> {
        self.library.saved().goals.filter(|_| self.activity.is_own_game())
    }

    pub(super) fn stars(&self) -> Option<u8> {
        self.goals().map(|goals| goals.stars(self.position().score()))
    }
}
