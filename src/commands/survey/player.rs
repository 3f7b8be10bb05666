//! The three ways to play a deal.

use clap::ValueEnum;
use luchi_rules::{Move, Outcome, Record, first_card_step};
use luchi_solver::{Sight, Verdict};

use crate::cli::BudgetArguments;

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Player {
    FirstCard,
    Fair,
    Solver,
}

#[derive(Clone, Copy)]
pub(super) enum Ending {
    Won,
    /// For the solver: proved not winnable without the shuffle.
    Lost,
    Unknown,
}

pub(super) struct Game {
    pub(super) ending: Ending,
    /// The length of the record. The solver has one only when it wins.
    pub(super) moves: Option<usize>,
}

impl Player {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::FirstCard => "first-card",
            Self::Fair => "fair",
            Self::Solver => "solver",
        }
    }

    pub(super) fn play(self, start: Record, budget: BudgetArguments) -> Game {
        match self {
            Self::FirstCard => play_out(start, |game| first_card_step(game.position())),
            Self::Fair => play_out(start, |game| {
                luchi_solver::hint(&Sight::of(game), &|| false).map(|hint| hint.moves)
            }),
            Self::Solver => match budget.spend(|it| luchi_solver::solve(start.position(), it)) {
                Verdict::Win(line) => Game { ending: Ending::Won, moves: Some(line.len()) },
                Verdict::Luck | Verdict::Loss => Game { ending: Ending::Lost, moves: None },
                Verdict::Unknown => Game { ending: Ending::Unknown, moves: None },
            },
        }
    }
}

impl Ending {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Unknown => "unknown",
        }
    }
}

fn play_out(mut game: Record, choose: impl Fn(&Record) -> Option<Vec<Move>>) -> Game {
    while let Some(step) = choose(&game) {
        step.into_iter().for_each(|chosen| game.play(chosen).expect("players choose legal moves"));
    }
    let is_won = game.position().outcome() == Outcome::Won;
    Game {
        ending: if is_won { Ending::Won } else { Ending::Lost },
        moves: Some(game.moves().len()),
    }
}
