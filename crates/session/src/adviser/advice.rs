//! What the player is told on asking, and how the table shows it.

use luchi_rules::Move;
use luchi_solver::{Decision, Hint, Plan, Track, Turning, Verdict, Why};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Advice {
    Hint(Hint),
    /// The adviser's review.
    Review,
    NoSolution(Verdict),
    /// The game goes back to this, to be played on.
    BetterStep(BetterWay),
    /// Whether a puzzle's goal is within reach.
    Track(Track),
    /// The puzzle goes back to its wrong move.
    Slip(BetterWay),
}

/// What the table marks.
#[derive(Clone, Default)]
pub(crate) struct Marks {
    pub(crate) pointer: Option<Move>,
    pub(crate) blamed: Option<Move>,
    /// The reason whose cards are lit.
    pub(crate) why: Option<Why>,
}

impl Advice {
    pub(crate) fn marks(&self) -> Marks {
        match self {
            Self::Hint(Hint { moves, why, .. })
            | Self::BetterStep(BetterWay { better: moves, why, .. }) => {
                Marks { pointer: moves.last().copied(), blamed: None, why: why.clone() }
            }
            Self::Slip(way) => way.marks(),
            Self::Review | Self::NoSolution(_) | Self::Track(_) => Marks::default(),
        }
    }

    /// The winning line that it promises.
    pub(crate) fn plan(&self) -> Option<Plan> {
        match self {
            Self::Hint(Hint { promise: Some((plan, _)), .. })
            | Self::BetterStep(BetterWay { plan, .. }) => Some(plan.clone()),
            _ => None,
        }
    }
}

/// A position where there was a better way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BetterWay {
    pub(crate) moves_before: usize,
    pub(crate) played: Move,
    pub(crate) better: Vec<Move>,
    pub(crate) why: Option<Why>,
    pub(crate) plan: Plan,
}

impl BetterWay {
    /// Where the idea is to hold back, the better step may be any other, so none is pointed at.
    pub(crate) fn marks(&self) -> Marks {
        let is_holding = self.why.as_ref().is_some_and(|why| why.idea.holds_back());
        let play = self.better.last().filter(|it| matches!(it, Move::Play { .. }) && !is_holding);
        Marks { pointer: play.copied(), blamed: Some(self.played), why: self.why.clone() }
    }
}

impl From<&Turning> for BetterWay {
    fn from(turning: &Turning) -> Self {
        let Turning { moves_before, played, better, why, plan, .. } = turning.clone();
        Self { moves_before, played, better, why, plan }
    }
}

impl From<&Decision> for BetterWay {
    fn from(decision: &Decision) -> Self {
        let Decision { before, played, better, why, plan, .. } = decision.clone();
        Self { moves_before: before.moves_before, played, better, why, plan }
    }
}
