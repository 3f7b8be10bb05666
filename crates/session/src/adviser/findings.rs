//! What thinking finds.

use luchi_rules::{Move, Record, first_card_step};
use luchi_solver::{Best, Budget, Coaching, Goals, Grade, Hindsight, Tip, Verdict};
use serde::{Deserialize, Serialize};

use super::{Advice, PuzzleFound};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Finding {
    Advice(Advice),
    Verdict(Verdict),
    Solution(Vec<Move>),
    Review(Box<Hindsight>),
    Tips(Coaching),
    Warning(Option<Tip>),
    /// With the id of each game.
    Goals(Vec<(String, Goals)>),
    Rating(DealRating),
    Deal(Box<Record>),
    Puzzle(Box<PuzzleFound>),
}

/// What a finished game's deal had to offer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DealRating {
    pub(crate) grade: Grade,
    /// The first-card player's score, if it wins.
    pub(crate) careless: Option<u8>,
    pub(crate) best: Best,
}

impl DealRating {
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
