//! The course in playing well: a few puzzles for each habit, each harder than the last. In each, a
//! player with only the habits before it misses the goal, and one who has this habit too reaches it.

use luchi_solver::Habit;

use super::Attempt;
use crate::values::Source;
use crate::values::link::{self, Link};

/// A link to each: the first puzzle of every habit, then the second, then the third. The example
/// `course` finds them.
const LINKS: &str = include_str!("course.txt");

/// The indices of a habit's puzzles, the easiest first.
pub(crate) fn puzzles_of(habit: Habit) -> impl Iterator<Item = usize> {
    (0..LINKS.lines().count()).filter(move |&index| Source::habit_at(index) == habit)
}

/// A habit's puzzles come before the next habit's.
pub(super) fn after(index: usize) -> Option<usize> {
    Habit::ALL.iter().flat_map(|&it| puzzles_of(it)).skip_while(|&it| it != index).nth(1)
}

impl Attempt {
    pub(crate) fn in_course(index: usize) -> Option<Self> {
        let Ok(Link::Puzzle(record, goal)) = link::read(LINKS.lines().nth(index)?) else {
            return None;
        };
        Some(Self::new(record, goal, Source::Habit(index)))
    }
}

#[cfg(test)]
mod tests {
    use luchi_solver::tuning::turns_on;
    use luchi_solver::{Budget, best};

    use super::*;

    #[test]
    fn each_goal_is_the_best_and_takes_its_habit_and_each_puzzle_is_larger_than_the_last() {
        for &habit in Habit::ALL {
            let size = |index| {
                let attempt = Attempt::in_course(index).unwrap();
                let found = best(attempt.position(), Budget::default());
                assert_eq!((found.rays, found.proved), (attempt.goal, true), "{index}");
                assert!(turns_on(attempt.position(), attempt.goal, habit), "{index}");
                attempt.position().layout().count()
            };
            let sizes: Vec<_> = puzzles_of(habit).map(size).collect();
            assert!(
                sizes.len() == 3 && sizes.is_sorted_by(|one, next| one < next),
                "{habit:?}: {sizes:?}"
            );
        }
    }
}
