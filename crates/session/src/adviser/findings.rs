//! What thinking finds about a whole game.

use luchi_rules::{Move, Record, first_card_step};
use luchi_solver::{Best, Budget, Course, Decision, Grade, Plan, Review, Turning, Why};
use serde::{Deserialize, Serialize};

/// What a finished game's deal had to offer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Appraisal {
    pub(crate) grade: Grade,
    /// The first-card player's score, if it wins.
    pub(crate) careless: Option<u8>,
    pub(crate) best: Best,
}

impl Appraisal {
    pub(super) fn of(game: &Record, budget: Budget) -> Self {
        let start = game.prefix(0).position().clone();
        let mut careless = start.clone();
        while let Some(step) = first_card_step(&careless) {
            step.into_iter().for_each(|made| careless.play(made).expect("a legal step"));
        }
        let best = luchi_solver::best(&start, budget);
        Self { grade: Grade::of(&start), careless: careless.score(), best }
    }
}

/// Where the win went, and where the rays did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Retrospect {
    pub(crate) review: Review,
    pub(crate) course: Course,
}

impl Retrospect {
    pub(crate) fn turning(&self) -> Option<&Turning> {
        match &self.review {
            Review::Turned(turning) => Some(turning),
            _ => None,
        }
    }
}

/// A position of the player's game where there was a better way.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Crossroads {
    pub(crate) moves_before: usize,
    pub(crate) played: Move,
    pub(crate) better: Vec<Move>,
    pub(crate) why: Option<Why>,
    pub(crate) plan: Plan,
}

impl Crossroads {
    /// The play to point at. Where the idea is to hold back, the better step may be any other.
    pub(crate) fn better_card(&self) -> Option<Move> {
        let is_holding = self.why.as_ref().is_some_and(|why| why.idea.holds_back());
        self.better.last().copied().filter(|it| matches!(it, Move::Play { .. }) && !is_holding)
    }
}

impl From<&Turning> for Crossroads {
    fn from(turning: &Turning) -> Self {
        let Turning { moves_before, played, better, why, plan, .. } = turning.clone();
        Self { moves_before, played, better, why, plan }
    }
}

impl From<&Decision> for Crossroads {
    fn from(decision: &Decision) -> Self {
        let Decision { before, played, better, why, plan, .. } = decision.clone();
        Self { moves_before: before.moves_before, played, better, why, plan }
    }
}
