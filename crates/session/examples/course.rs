//! Prints puzzles that would do for the course: for each habit, the first of each size that turns on it.
//!
//! `cargo run -p luchi-session --example course`

use std::collections::BTreeMap;

use luchi_rules::{Deal, Move, Position, Record, Rules, first_card_step};
use luchi_session::short_puzzle_link;
use luchi_solver::tuning::{habitual_moves, turns_on};
use luchi_solver::{Budget, Habit, Sight, best, hint};

const DEALS: u64 = 30_000;
const MOST_CARDS: usize = 45;

fn score(start: &Position, step: impl Fn(&Position) -> Option<Vec<Move>>) -> Option<u8> {
    let mut position = start.clone();
    while let Some(moves) = step(&position) {
        moves.into_iter().for_each(|made| position.play(made).expect("a legal step"));
    }
    position.score()
}

/// The goal that the habit reaches, if that is the best, the first card misses it and a hint names it.
fn goal_for(game: &Record, rank: usize) -> Option<u8> {
    let (position, habit) = (game.position(), Habit::ALL[rank]);
    let [without, with] =
        [rank, rank + 1].map(|count| habitual_moves(position, &Habit::ALL[..count]));
    let goal = (with != without)
        .then(|| score(position, |it| habitual_moves(it, &Habit::ALL[..=rank])))??;
    let is_best = || {
        let found = best(position, Budget::positions(200_000));
        found.proved && found.rays == goal
    };
    let is_named = || hint(&Sight::of(game), &|| false).is_some_and(|it| it.habit == Some(habit));
    let takes_thought = goal > 0 && score(position, first_card_step) < Some(goal);
    (takes_thought && turns_on(position, goal, habit) && is_best() && is_named()).then_some(goal)
}

fn main() {
    let mut found = BTreeMap::new();
    for number in 1..=DEALS {
        let mut game = Record::new(Rules::default(), Deal::Numbered(number));
        while let Some(moves) = habitual_moves(game.position(), Habit::ALL) {
            let size = game.position().layout().count();
            let is_small = game.position().stock().is_empty() && size <= MOST_CARDS;
            for rank in (0..Habit::ALL.len()).filter(|_| is_small) {
                if !found.contains_key(&(rank, size))
                    && let Some(goal) = goal_for(&game, rank)
                {
                    let spare = game.position().rays() - goal;
                    let line = format!("{spare} to dissolve: {}", short_puzzle_link(&game, goal));
                    found.insert((rank, size), line);
                }
            }
            moves.into_iter().for_each(|made| game.play(made).expect("a legal step"));
        }
    }
    for ((rank, size), line) in found {
        println!("{}, {size} cards, {line}", Habit::ALL[rank].name());
    }
}
