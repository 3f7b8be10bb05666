//! The ways to play a deal.

use clap::ValueEnum;
use luchi_rules::{Move, Record, first_card_step};
use luchi_solver::{Plan, Sight, Simulation, Verdict};

use crate::cli::BudgetArguments;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Player {
    FirstCard,
    Careful,
    Coached,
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
    /// How often the coach stopped it.
    pub(super) stops: usize,
}

impl Game {
    fn ended(score: Option<u8>, moves: usize) -> Self {
        let ending = if score.is_some() { Ending::Won } else { Ending::Lost };
        Self { ending, moves: Some(moves), rays: score.unwrap_or(0), stops: 0 }
    }
}

impl From<Simulation> for Game {
    fn from(game: Simulation) -> Self {
        Self { stops: game.stops, ..Self::ended(game.score, game.moves.len()) }
    }
}

impl Player {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::FirstCard => "first-card",
            Self::Careful => "careful",
            Self::Coached => "coached",
            Self::Fair => "fair",
            Self::Solver => "solver",
            Self::Best => "best",
        }
    }

    pub(super) fn play(self, start: Record, budget: BudgetArguments) -> Game {
        match self {
            Self::FirstCard => play_out(start, |game| first_card_step(game.position())),
            Self::Careful => luchi_solver::play_careful(start.position()).into(),
            Self::Coached => luchi_solver::play_coached(start.position()).into(),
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
    Game { ending, moves: None, rays: 0, stops: 0 }
}

fn play_out(mut game: Record, mut choose: impl FnMut(&Record) -> Option<Vec<Move>>) -> Game {
    while let Some(step) = choose(&game) {
        step.into_iter().for_each(|chosen| game.play(chosen).expect("players choose legal moves"));
    }
    Game::ended(game.position().score(), game.moves().len())
}
