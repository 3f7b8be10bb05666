//! One short position for each habit. A player with the habits before it goes wrong at the first
//! step, and one who has this habit too reaches the goal.

use luchi_solver::Habit;

use super::Attempt;
use crate::values::Source;

pub(crate) struct Drill {
    pub(crate) habit: Habit,
    pub(crate) title: &'static str,
    pub(super) task: &'static str,
    record: &'static str,
    goal: u8,
}

pub(crate) const DRILLS: [Drill; 5] = [
    Drill {
        habit: Habit::Middle,
        title: "habit-middle",
        task: "habit-task-middle",
        record: include_str!("middle.luchi"),
        goal: 9,
    },
    Drill {
        habit: Habit::Chain,
        title: "habit-chain",
        task: "habit-task-chain",
        record: include_str!("chain.luchi"),
        goal: 6,
    },
    Drill {
        habit: Habit::Patience,
        title: "habit-patience",
        task: "habit-task-patience",
        record: include_str!("patience.luchi"),
        goal: 13,
    },
    Drill {
        habit: Habit::Uncover,
        title: "habit-uncover",
        task: "habit-task-uncover",
        record: include_str!("uncover.luchi"),
        goal: 6,
    },
    Drill {
        habit: Habit::Twin,
        title: "habit-twin",
        task: "habit-task-twin",
        record: include_str!("twin.luchi"),
        goal: 4,
    },
];

impl Attempt {
    pub(crate) fn at_drill(index: usize) -> Option<Self> {
        let drill = DRILLS.get(index)?;
        Some(Self::new(drill.record.parse().ok()?, drill.goal, Source::Habit(index)))
    }
}

#[cfg(test)]
mod tests {
    use luchi_solver::tuning::habitual_moves;
    use luchi_solver::{Budget, best};

    use super::*;

    #[test]
    fn each_goal_is_the_best_and_takes_the_drills_own_habit() {
        for (index, drill) in DRILLS.iter().enumerate() {
            let start = Attempt::at_drill(index).unwrap().position().clone();
            let found = best(&start, Budget::default());
            assert_eq!((found.rays, found.proved), (drill.goal, true), "{}", drill.title);
            let score = |habits| {
                let mut position = start.clone();
                while let Some(moves) = habitual_moves(&position, habits) {
                    moves.into_iter().for_each(|made| position.play(made).unwrap());
                }
                position.score()
            };
            assert_eq!(Habit::ALL[index], drill.habit);
            assert!(score(&Habit::ALL[..index]) < Some(drill.goal), "{}", drill.title);
            assert_eq!(score(&Habit::ALL[..=index]), Some(drill.goal), "{}", drill.title);
        }
    }
}
