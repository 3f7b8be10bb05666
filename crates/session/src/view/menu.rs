//! What there is to come back for: today's deal, puzzles and habits.

use luchi_rules::Rules;
use luchi_solver::{Habit, Level};
use serde::Serialize;

use super::{Calendar, Words};
use crate::action::Action;
use crate::activity::{Attempt, course};
use crate::library::PuzzleLog;
use crate::values::{MenuChoice, Phrase, PuzzleChoice, Source};

/// A list to choose from.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Menu {
    /// Its heading.
    pub title: String,
    /// Its parts, in order.
    pub groups: Vec<Group>,
    /// To show after them.
    pub calendar: Option<Calendar>,
    /// If a puzzle's number can be [typed](PuzzleChoice::Typed) here: the player's level.
    pub level: Option<u8>,
}

/// Entries that belong together.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Group {
    /// What to say ahead of them.
    pub text: Option<String>,
    /// The entries.
    pub entries: Vec<Entry>,
}

/// One thing to choose.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Entry {
    /// Its name.
    pub label: String,
    /// What it is, or how it stands.
    pub note: String,
    /// The player has finished it, and may take it up again.
    pub is_done: bool,
    /// What choosing it does. The reply may hold another menu.
    pub action: Action,
}

impl Entry {
    pub(super) fn new(label: String, note: String, action: Action) -> Self {
        Self { label, note, is_done: false, action }
    }
}

impl Menu {
    pub(super) fn new(title: String, groups: Vec<Group>) -> Self {
        Self { title, groups, calendar: None, level: None }
    }

    pub(crate) fn of_puzzles(log: &PuzzleLog, begun: Option<Attempt>, words: Words) -> Self {
        let entry = |key, note, action| Entry::new(words.say(key), note, action);
        let about = |key, level: Level| {
            let blanks = Phrase::new(key).with("level", level.number());
            words.phrase(&blanks.with("count", log.solved_at(level)))
        };
        let tried =
            entry("tried-puzzles", words.say("tried-about"), Action::Menu(MenuChoice::Tried));
        let kinds = [
            begun.map(|it| entry("resume", words.phrase(&it.source.title()), resuming(&it))),
            Some(entry(
                "next-puzzle",
                about("level-yours", log.level()),
                Action::Puzzle(PuzzleChoice::Next),
            )),
            Some(entry(
                "own-puzzles",
                words.say("own-puzzles-about"),
                Action::Puzzle(PuzzleChoice::Own),
            )),
            Some(entry("habits", words.say("habits-in-brief"), Action::Menu(MenuChoice::Habits))),
            (!log.tried().is_empty()).then_some(tried),
        ];
        let levels = Level::ALL.map(|level| {
            let choice = PuzzleChoice::unseen(Rules::default(), Some(level.number()));
            Entry::new(about("level", level), about("level-about", level), Action::Puzzle(choice))
        });
        let groups = vec![
            Group { text: None, entries: kinds.into_iter().flatten().collect() },
            Group { text: Some(words.say("level-choose")), entries: levels.into() },
        ];
        Self { level: Some(log.level().number()), ..Self::new(words.say("puzzles"), groups) }
    }

    pub(crate) fn of_attempts(unsolved: &[Attempt], solved: &[Attempt], words: Words) -> Self {
        let entry = |it: &Attempt| Entry {
            is_done: it.mark.is_solved(),
            ..Entry::new(words.phrase(&it.source.title()), words.mark(Some(it.mark)), resuming(it))
        };
        let lists = [unsolved, solved].into_iter().filter(|list| !list.is_empty());
        let groups =
            lists.map(|list| Group { text: None, entries: list.iter().map(entry).collect() });
        Self::new(words.say("tried-puzzles"), groups.collect())
    }

    pub(crate) fn of_habits(log: &PuzzleLog, words: Words) -> Self {
        let entry = |(first, &habit): (usize, &Habit)| {
            let solved = course::puzzles_of(habit).filter(|&it| log.is_solved(&Source::Habit(it)));
            let note = Phrase { habit: Some(habit), ..Phrase::new("habit-progress") };
            let note =
                note.with("count", solved.count()).with("total", course::puzzles_of(habit).count());
            Entry {
                label: words.say(&format!("habit-{}", habit.name())),
                note: words.phrase(&note),
                is_done: log.next_of(habit).is_none(),
                action: Action::Puzzle(PuzzleChoice::Habit(log.next_of(habit).unwrap_or(first))),
            }
        };
        let entries = Habit::ALL.iter().enumerate().map(entry).collect();
        Self::new(
            words.say("habits"),
            vec![Group { text: Some(words.say("habits-about")), entries }],
        )
    }
}

fn resuming(attempt: &Attempt) -> Action {
    Action::Puzzle(PuzzleChoice::Tried(attempt.key()))
}
