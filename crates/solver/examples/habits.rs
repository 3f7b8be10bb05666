//! Prints what each habit gains over classic deals 1 to 10,000, none of which was used to find them.
//!
//! `cargo run --release -p luchi-solver --example habits`

use luchi_rules::{Pack, Position, Rules};
use luchi_solver::Habit;
use luchi_solver::tuning::habitual_moves;

const DEALS: u64 = 10_000;

fn score(deal: u64, habits: &[Habit]) -> Option<u8> {
    let mut position = Position::new(Rules::default(), &Pack::numbered(deal));
    while let Some(moves) = habitual_moves(&position, habits) {
        moves.into_iter().for_each(|made| position.play(made).expect("a legal step"));
    }
    position.score()
}

fn results(habits: &[Habit]) -> String {
    let wins: Vec<_> = (1..=DEALS).filter_map(|deal| score(deal, habits)).collect();
    let rays: f64 = wins.iter().copied().map(f64::from).sum();
    format!("{:.1}% | {:.3}", 100.0 * wins.len() as f64 / DEALS as f64, rays / DEALS as f64)
}

fn main() {
    println!("| habit | with those above: wins | rays | all but this one: wins | rays |");
    println!("| none | {} | | |", results(&[]));
    for (index, habit) in Habit::ALL.iter().enumerate() {
        let others: Vec<_> = Habit::ALL.iter().copied().filter(|other| other != habit).collect();
        println!(
            "| {} | {} | {} |",
            habit.name(),
            results(&Habit::ALL[..=index]),
            results(&others)
        );
    }
}
