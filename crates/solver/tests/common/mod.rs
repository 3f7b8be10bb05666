//! Games for the tests to start from.
#![allow(dead_code, unreachable_pub, reason = "each test file uses a part of this")]

use luchi_rules::*;
use serde_json::Value;

pub const NEVER: luchi_solver::Stop = &|| false;

/// A position with a known verdict.
pub struct Case {
    pub name: String,
    pub record: Record,
    pub verdict: String,
}

pub fn cases() -> Vec<Case> {
    let read = |line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |field: &str| case[field].as_str().unwrap().to_owned();
        Case {
            name: text("name"),
            record: text("record").parse().unwrap(),
            verdict: text("verdict"),
        }
    };
    include_str!("../cases/verdicts.jsonl").lines().map(read).collect()
}

pub fn every_rules() -> Vec<Rules> {
    RuleSet::ALL.map(|set| [false, true].map(|refill| Rules { set, refill })).concat()
}

pub fn new_game(set: RuleSet, number: u64) -> Record {
    Record::new(Rules { set, refill: false }, Deal::Numbered(number))
}

pub fn after(mut game: Record, moves: &[Move]) -> Record {
    moves.iter().for_each(|&chosen| game.play(chosen).unwrap());
    game
}

/// The first-card player's game, until it is over or `is_far_enough`.
pub fn first_card_until(mut game: Record, is_far_enough: impl Fn(&Position) -> bool) -> Record {
    while let Some(step) =
        first_card_step(game.position()).filter(|_| !is_far_enough(game.position()))
    {
        game = after(game, &step);
    }
    game
}
