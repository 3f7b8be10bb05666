//! The four ways to play a deal.

use clap::ValueEnum;
use luchi_rules::{Move, Record, first_card_step};
use luchi_solver::{Plan, Sight, Verdict};

use crate::cli::BudgetArguments;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Player {
    FirstCard,
    Fair,
    Solver,
    Best,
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
    /// 0 unless it is won.
    pub(super) rays: u8,
}

impl Player {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::FirstCard => "first-card",
            Self::Fair => "fair",
            Self::Solver => "solver",
            Self::Best => "best",
        }
    }

    pub(super) fn play(self, start: Record, budget: BudgetArguments) -> Game {
        match self {
            Self::FirstCard => play_out(start, |game| first_card_step(game.position())),
            Self::Fair => {
                let mut plan = Plan::default();
                play_out(start, |game| {
                    let hint = luchi_solver::hint_with_plan(&Sight::of(game), &plan, &|| false)?;
                    plan = hint.promise.unwrap_or_default().0;
                    Some(hint.moves)
                })
            }
            Self::Solver => {
                let verdict = budget.spend(|it| luchi_solver::solve(start.position(), it));
                play_by(start, verdict)
            }
            Self::Best => {
                let best = budget.spend(|it| luchi_solver::best(start.position(), it));
                play_by(start, best.verdict)
            }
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

fn play_by(start: Record, verdict: Verdict) -> Game {
    let ending = match verdict {
        Verdict::Win(line) => {
            let mut whole_line = Some(line);
            return play_out(start, |_| whole_line.take());
        }
        Verdict::Luck | Verdict::Loss => Ending::Lost,
        Verdict::Unknown => Ending::Unknown,
    };
    Game { ending, moves: None, rays: 0 }
}

fn play_out(mut game: Record, mut choose: impl FnMut(&Record) -> Option<Vec<Move>>) -> Game {
    while let Some(step) = choose(&game) {
        step.into_iter().for_each(|chosen| game.play(chosen).expect("players choose legal moves"));
    }
    let score = game.position().score();
    Game {
        ending: if score.is_some() { Ending::Won } else { Ending::Lost },
        moves: Some(game.moves().len()),
        rays: score.unwrap_or(0),
    }
}
