//! What there is to come back for: today's deal, puzzles and habits.

use luchi_rules::Rules;
use luchi_solver::Level;
use serde::Serialize;

use super::{Calendar, DayView, Words};
use crate::action::Action;
use crate::activity::{Attempt, DRILLS, Mark};
use crate::library::GameResult::{Lost, Won};
use crate::library::{Days, PuzzleLog};
use crate::values::{Day, MenuChoice, Phrase, PuzzleChoice, Source};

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
    fn new(label: String, note: String, action: Action) -> Self {
        Self { label, note, is_done: false, action }
    }
}

impl Menu {
    pub(crate) fn of_today(
        today: Day,
        months_ago: usize,
        days: &Days,
        log: &PuzzleLog,
        words: Words,
    ) -> Self {
        let result = DayView::of(today, today, days, words).result;
        let deal = Entry {
            is_done: matches!(days.on(today).and_then(|it| it.result), Some(Won | Lost)),
            ..Entry::new(words.say("daily"), result, today.opening())
        };
        let mark = log.mark(&Source::Daily(today));
        let state = words.say(match mark {
            None => "day-puzzle-waits",
            Some(Mark::Seen | Mark::Missed) => "day-puzzle-begun",
            Some(Mark::Helped) => "puzzle-solved-helped",
            Some(Mark::Clean) => "puzzle-solved",
        });
        let puzzle = Entry {
            is_done: mark.is_some_and(Mark::is_solved),
            ..Entry::new(words.say("daily-puzzle"), state, Action::Puzzle(PuzzleChoice::Daily))
        };
        Self {
            title: words.phrase(&Phrase::on("day-title", today)),
            groups: vec![Group { text: None, entries: vec![deal, puzzle] }],
            calendar: Some(Calendar::of(today, months_ago, days, words)),
        }
    }

    pub(crate) fn of_puzzles(log: &PuzzleLog, last: Option<Attempt>, words: Words) -> Self {
        let entry = |key, note, action| Entry::new(words.say(key), note, action);
        let about = |key, level: Level| {
            let blanks = Phrase::new(key).with("level", level.number());
            words.phrase(&blanks.with("count", log.solved_at(level)))
        };
        let begun = last.filter(|it| !it.is_solved()).map(|it| words.phrase(&it.source.title()));
        let kinds = [
            entry(
                "next-puzzle",
                about("level-yours", log.level()),
                Action::Puzzle(PuzzleChoice::Next),
            ),
            entry("own-puzzles", words.say("own-puzzles-about"), Action::Puzzle(PuzzleChoice::Own)),
            entry("habits", words.say("habits-in-brief"), Action::Menu(MenuChoice::Habits)),
        ];
        let begun = begun.map(|title| entry("resume", title, Action::Puzzle(PuzzleChoice::Last)));
        let levels = Level::ALL.map(|level| {
            let choice = PuzzleChoice::unseen(Rules::default(), Some(level.number()));
            Entry::new(about("level", level), about("level-about", level), Action::Puzzle(choice))
        });
        let groups = vec![
            Group { text: None, entries: begun.into_iter().chain(kinds).collect() },
            Group { text: Some(words.say("level-choose")), entries: levels.into() },
        ];
        Self { title: words.say("puzzles"), groups, calendar: None }
    }

    pub(crate) fn of_habits(log: &PuzzleLog, words: Words) -> Self {
        let entries = DRILLS.iter().enumerate().map(|(index, drill)| Entry {
            label: words.say(drill.title),
            note: words.say(&format!("habit-about-{}", drill.habit.name())),
            is_done: log.mark(&Source::Habit(index)).is_some_and(Mark::is_solved),
            action: Action::Puzzle(PuzzleChoice::Habit(index)),
        });
        let group = Group { text: Some(words.say("habits-about")), entries: entries.collect() };
        Self { title: words.say("habits"), groups: vec![group], calendar: None }
    }
}
