//! What a puzzle is called, how it is introduced and what follows it.

use luchi_rules::Rules;

use super::course;
use crate::values::{Day, Phrase, PuzzleChoice, Source};

/// For this long, a day is known by its name.
const DAYS_IN_A_WEEK: usize = 7;

impl Source {
    pub(crate) fn title(&self) -> Phrase {
        match *self {
            Self::Numbered { rules, level, number } => {
                Phrase { origin: Some((number, rules)), ..Phrase::new("title-puzzle") }
                    .with("level", level.number())
            }
            Self::Daily(day) => Phrase::on("title-daily-puzzle", day),
            Self::Own(..) => Phrase::new("title-own-puzzle"),
            Self::Habit(index) => Self::about_habit(index, "title-habit"),
            Self::Link => Phrase::new("title-sent-puzzle"),
        }
    }

    /// What is said ahead of the goal.
    pub(super) fn lead(&self, today: Option<Day>) -> Phrase {
        match *self {
            Self::Numbered { level, .. } => {
                Phrase::new("puzzle-level").with("level", level.number())
            }
            Self::Daily(day) => Phrase::on("puzzle-daily", day),
            Self::Own(_, None) => Phrase::new("puzzle-own"),
            Self::Own(_, Some(day)) => {
                let mut week = today.into_iter().flat_map(Day::backwards).take(DAYS_IN_A_WEEK);
                match week.position(|it| it == day) {
                    Some(0) => Phrase::new("puzzle-own-today"),
                    Some(_) => Phrase::on("puzzle-own-weekday", day),
                    None => Phrase::on("puzzle-own-date", day),
                }
            }
            Self::Habit(index) => Self::about_habit(index, "puzzle-habit"),
            Self::Link => Phrase::new("puzzle-sent"),
        }
    }

    fn about_habit(index: usize, key: &'static str) -> Phrase {
        let habit = Self::habit_at(index);
        let number = course::puzzles_of(habit).take_while(|&it| it <= index).count();
        let total = course::puzzles_of(habit).count();
        Phrase { habit: Some(habit), ..Phrase::new(key) }
            .with("number", number)
            .with("total", total)
    }

    /// What is said once it is solved. A link's goal is whatever its sender wrote, and is not proved.
    pub(super) fn praise(&self) -> &'static str {
        if *self == Self::Link { "puzzle-goal-reached" } else { "puzzle-solved-with" }
    }

    /// The main button once it is solved.
    pub(super) fn next_puzzle(&self) -> (&'static str, PuzzleChoice) {
        let choice = match *self {
            Self::Habit(index) => match course::after(index) {
                Some(next) if Self::habit_at(next) != Self::habit_at(index) => {
                    return ("main-next-habit", PuzzleChoice::Habit(next));
                }
                next => next.map_or(PuzzleChoice::Next, PuzzleChoice::Habit),
            },
            Self::Numbered { rules, .. } if rules != Rules::default() => {
                PuzzleChoice::unseen(rules, None)
            }
            _ => PuzzleChoice::Next,
        };
        ("next-puzzle", choice)
    }
}
