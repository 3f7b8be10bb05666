//! Prints puzzles that would do for the course: for each habit, the first of each size that turns on it.
//!
//! `cargo run -p luchi-session --example course`

use std::collections::BTreeMap;

use luchi_rules::{Deal, Record, Rules};
use luchi_session::short_puzzle_link;
use luchi_solver::tuning::{habitual_moves, puzzle_measures, turns_on};
use luchi_solver::{Habit, Level, Puzzle, Sight, find_puzzle, hint, puzzle_in};

const TRIES: u64 = 600;

/// Numbered puzzles seldom begin on the tour, so a game played without the habit is searched too.
fn candidates(number: u64) -> impl Iterator<Item = Puzzle> {
    let numbered =
        Level::ALL[..4].iter().map(move |&it| find_puzzle(Rules::default(), it, number, &|| false));
    let played = (1..Habit::ALL.len()).map(move |count| {
        let mut game = Record::new(Rules::default(), Deal::Numbered(number));
        while let Some(moves) = habitual_moves(game.position(), &Habit::ALL[..count]) {
            moves.into_iter().for_each(|made| game.play(made).expect("a legal step"));
        }
        puzzle_in(&game, &|| false)
    });
    numbered.chain(played).flatten()
}

fn main() {
    let mut found = BTreeMap::new();
    for puzzle in (1..=TRIES).flat_map(candidates) {
        let Puzzle { record, goal, .. } = &puzzle;
        for &habit in Habit::ALL.iter().filter(|&&it| turns_on(record.position(), *goal, it)) {
            let is_named =
                hint(&Sight::of(record), &|| false).is_some_and(|it| it.habit == Some(habit));
            if let Some((choices, percent)) = puzzle_measures(&puzzle).filter(|_| is_named) {
                let (size, spare) =
                    (record.position().layout().count(), record.position().rays() - goal);
                let line = format!(
                    "{choices} choices, {spare} to dissolve, {percent}% at random: {}",
                    short_puzzle_link(record, *goal)
                );
                found.entry((habit.name(), size)).or_insert(line);
            }
        }
    }
    found.iter().for_each(|((habit, size), line)| println!("{habit}, {size} cards, {line}"));
}
