//! What the player is told on asking, and how the table shows it.

use luchi_rules::{Move, Piece};
use luchi_solver::{Contrast, Decision, Fork, Habit, Hint, Plan, Tip, Track, Turning, Verdict};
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
    /// The coach's word on the step just made. It names no better one until it is heeded.
    Warning(Tip),
}

/// What the table marks.
#[derive(Clone, Default)]
pub(crate) struct Marks {
    pub(crate) pointer: Option<Move>,
    pub(crate) blamed: Option<Move>,
    /// The cards of a reason.
    pub(crate) lit: Vec<Piece>,
    /// Those of them that show what the worse step leads to.
    pub(crate) against: Vec<Piece>,
}

impl Advice {
    pub(crate) fn marks(&self) -> Marks {
        match self {
            Self::Hint(Hint { moves, why, .. }) => Marks {
                pointer: moves.last().copied(),
                lit: why.iter().flat_map(|why| why.cards.clone()).collect(),
                ..Marks::default()
            },
            Self::BetterStep(way) | Self::Slip(way) => way.marks(),
            _ => Marks::default(),
        }
    }

    /// The winning line that it promises.
    pub(crate) fn plan(&self) -> Option<Plan> {
        match self {
            Self::Hint(hint) => hint.promise.clone().map(|(plan, _)| plan),
            Self::BetterStep(way) => way.plan.clone(),
            _ => None,
        }
    }
}

/// A step that the player took and a better one, both from the position that they faced.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BetterWay {
    pub(crate) moves_before: usize,
    pub(crate) played: Vec<Move>,
    pub(crate) better: Vec<Move>,
    pub(crate) contrast: Option<Contrast>,
    pub(crate) habit: Option<Habit>,
    /// The solver's proof. The coach has none.
    pub(crate) plan: Option<Plan>,
}

impl BetterWay {
    /// Where the point is to wait, the better step may be any other, so no card is pointed at.
    pub(crate) fn marks(&self) -> Marks {
        let waits = self.contrast.as_ref().is_some_and(|it| it.waits);
        Marks {
            pointer: self.better.last().copied().filter(|&it| !waits || it == Move::Next),
            blamed: self.played.last().copied(),
            lit: self.contrast.iter().flat_map(Contrast::cards).collect(),
            against: self.contrast.iter().flat_map(only_against).collect(),
        }
    }

    fn proved(fork: &Fork, plan: &Plan) -> Self {
        let Fork { moves_before, played, better, contrast, .. } = fork.clone();
        Self { moves_before, played, better, contrast, habit: None, plan: Some(plan.clone()) }
    }
}

fn only_against(contrast: &Contrast) -> impl Iterator<Item = Piece> {
    let is_for = |it: &Piece| contrast.better.contains(it) || contrast.better_card == Some(*it);
    contrast.worse.iter().chain(&contrast.worse_card).copied().filter(move |it| !is_for(it))
}

impl From<&Turning> for BetterWay {
    fn from(turning: &Turning) -> Self {
        Self::proved(&turning.fork, &turning.plan)
    }
}

impl From<&Decision> for BetterWay {
    fn from(decision: &Decision) -> Self {
        Self::proved(&decision.fork, &decision.plan)
    }
}

impl From<&Tip> for BetterWay {
    fn from(tip: &Tip) -> Self {
        let Tip { moves_before, played, better, contrast, habit, .. } = tip.clone();
        Self { moves_before, played, better, contrast, habit, plan: None }
    }
}
