//! Looking for a puzzle to set.

use luchi_rules::Record;
use luchi_solver::{Puzzle, Stop, find_puzzle, puzzle_in};
use serde::{Deserialize, Serialize};

use crate::values::Source;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PuzzleSearch {
    /// The player's games, to be tried in turn.
    pub(crate) games: Vec<(Source, Record)>,
    /// What to make if none of them holds one.
    pub(crate) otherwise: Option<Source>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PuzzleFound {
    /// With its goal.
    pub(crate) puzzle: Option<(Record, u8, Source)>,
    /// The games that need never be searched again.
    pub(crate) barren: Vec<Source>,
}

impl PuzzleSearch {
    pub(super) fn run(&self, stop: Stop) -> PuzzleFound {
        let set = |puzzle: Puzzle, source: &Source| (puzzle.record, puzzle.goal, source.clone());
        let mut barren = Vec::new();
        for (source, game) in &self.games {
            match puzzle_in(game, stop) {
                Some(puzzle) => return PuzzleFound { puzzle: Some(set(puzzle, source)), barren },
                None => barren.push(source.clone()),
            }
        }
        let puzzle = self.otherwise.as_ref().and_then(|source| {
            let (rules, level, number) = source.recipe()?;
            Some(set(find_puzzle(rules, level, number, stop)?, source))
        });
        PuzzleFound { puzzle, barren }
    }
}
