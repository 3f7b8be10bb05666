//! Trains the ranking network from nothing and writes `src/rank/weights.bin`. About half an hour.
//!
//! `cargo run --release -p luchi-solver --example train`

use luchi_rules::RuleSet::{self, Classic, Short, Strict};
use luchi_rules::{Pack, Position, Rules};
use luchi_solver::tuning::Trainer;

/// Far from every deal that is measured or offered to players.
const FIRST_DEAL: u64 = 1 << 40;
const ROUNDS: u64 = 20;
const GAMES_PER_ROUND: u64 = 60_000;
const FIRST_RATE: f32 = 0.04;

/// The rules of the games, in turn.
const MIX: [RuleSet; 7] = [Classic, Strict, Strict, Short, Classic, Strict, Strict];

fn main() -> std::io::Result<()> {
    let mut trainer = Trainer::default();
    for round in 0..ROUNDS {
        let rate = FIRST_RATE * (1.0 - round as f32 / ROUNDS as f32).powi(2);
        let mut wins = 0;
        for game in round * GAMES_PER_ROUND..(round + 1) * GAMES_PER_ROUND {
            let rules = Rules { set: MIX[game as usize % MIX.len()], refill: false };
            let start = Position::new(rules, &Pack::numbered(FIRST_DEAL + game));
            wins += u32::from(trainer.learn_from_game(&start, rate));
        }
        println!("round {} of {ROUNDS}: won {wins} of {GAMES_PER_ROUND}", round + 1);
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rank/weights.bin"), trainer.weights())
}
