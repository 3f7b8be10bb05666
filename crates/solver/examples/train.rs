//! Trains the ranking network from nothing and writes `src/rank/weights.bin`. About ten minutes.
//!
//! `cargo run --release -p luchi-solver --example train`

use luchi_rules::{Pack, Position, RuleSet, Rules};
use luchi_solver::tuning::Trainer;

/// Far from every deal that is measured or offered to players.
const FIRST_DEAL: u64 = 1 << 40;
const ROUNDS: u64 = 20;
const GAMES_PER_ROUND: u64 = 75_000;
const FIRST_RATE: f32 = 0.02;

fn main() -> std::io::Result<()> {
    let mut trainer = Trainer::default();
    for round in 0..ROUNDS {
        let rate = FIRST_RATE * (1.0 - round as f32 / ROUNDS as f32).powi(2);
        let mut wins = 0;
        for game in round * GAMES_PER_ROUND..(round + 1) * GAMES_PER_ROUND {
            let set = if game % 5 == 0 { RuleSet::Short } else { RuleSet::Strict };
            let pack = Pack::numbered(FIRST_DEAL + game);
            let start = Position::new(Rules { set, refill: false }, &pack);
            wins += u32::from(trainer.learn_from_game(&start, rate));
        }
        println!("round {} of {ROUNDS}: won {wins} of {GAMES_PER_ROUND}", round + 1);
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rank/weights.bin"), trainer.weights())
}
