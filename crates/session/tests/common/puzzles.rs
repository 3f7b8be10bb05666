//! A player at puzzles.

use luchi_rules::Rules;
use luchi_session::*;
use luchi_solver::{Level, Puzzle, find_puzzle};

use super::Player;

pub(crate) fn made(level: u8, number: u64) -> Puzzle {
    find_puzzle(Rules::default(), Level::new(level).unwrap(), number, &|| false).unwrap()
}

impl Player<'_> {
    pub(crate) fn choose(&mut self, choice: PuzzleChoice) -> &mut Self {
        self.act(Action::Puzzle(choice)).think_it_through()
    }

    pub(crate) fn set(&mut self, level: u8, number: u64) -> &mut Self {
        let (rules, level, number) = ("classic".into(), Some(level), Some(number));
        self.choose(PuzzleChoice::Numbered { rules, refill: false, level, number })
    }

    pub(crate) fn miss(&mut self) -> &mut Self {
        self.step_until(|view| view.main.label == "Show me why")
    }

    pub(crate) fn next_title(&mut self) -> String {
        self.choose(PuzzleChoice::Next).view().title.clone()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.view().mode == Mode::Puzzle && self.view().share.is_some()
    }

    pub(crate) fn level(&mut self) -> u8 {
        self.menu(MenuChoice::Puzzles).level.unwrap()
    }

    pub(crate) fn tried(&mut self) -> Vec<Entry> {
        self.menu(MenuChoice::Tried).groups.into_iter().flat_map(|it| it.entries).collect()
    }
}
