//! Work for the solver, packed so that it can be done on another thread or in another worker.

use luchi_rules::{Deal, Record, Rules};
use luchi_solver::{Budget, Grade, Plan, Sight, Track, Verdict};
use serde::{Deserialize, Serialize};

use super::{Advice, DealRating, Finding, GameReview, PuzzleSearch};

/// The positions for each look at a deal, and at the course of a game. The first answers at once,
/// and the last is as much as a battery should pay for.
pub(super) const RATING_POSITIONS: [u64; 3] = [100_000, 1_000_000, 6_000_000];
const COURSE_POSITIONS: [u64; 2] = [1_000_000, 12_000_000];

/// For making a solution worth watching, once there is one.
const SOLUTION_POSITIONS: u64 = 500_000;

/// Something that takes thought. Equal questions have equal answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "{ opaque: \"question\" }"))]
pub struct Question {
    pub(super) topic: Topic,
    pub(super) record: Record,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Topic {
    /// With the line that has been found so far.
    Hint(Plan),
    Verdict,
    Solution,
    Review,
    /// A longer look at the course of a game that has been reviewed.
    Course,
    /// With the number of looks taken before.
    Rating(usize),
    /// The seed is short because it passes through JavaScript.
    Deal {
        rules: Rules,
        grade: Grade,
        seed: u32,
    },
    Puzzle(PuzzleSearch),
    /// The record is an attempt at a puzzle, which its first `given` moves set up.
    Track {
        given: usize,
        goal: u8,
        wants: Wanted,
    },
}

/// What the player wants to know of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Wanted {
    Hint,
    Check,
    WrongMove,
}

/// What thinking found, for [`Action::Answer`](crate::Action::Answer).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "{ opaque: \"answer\" }"))]
pub struct Answer(pub(super) Box<(Question, Finding)>);

impl Question {
    /// Works the answer out, which may take some seconds. `None` if `stop` returned true.
    pub fn think(self, stop: &(dyn Fn() -> bool + Sync)) -> Option<Answer> {
        let (record, position) = (&self.record, self.record.position());
        let budget = |positions| Budget::positions(positions).until(stop);
        let whole = Budget::default().until(stop);
        let course = |look: usize| luchi_solver::course(record, budget(COURSE_POSITIONS[look]));
        let finding = match self.topic {
            Topic::Hint(ref plan) => {
                let hint = luchi_solver::hint_with_plan(&Sight::of(record), plan, stop)?;
                Finding::Advice(Advice::Hint(hint))
            }
            Topic::Verdict => Finding::Verdict(luchi_solver::solve(position, whole)),
            Topic::Solution => {
                let verdict = match luchi_solver::best(position, budget(SOLUTION_POSITIONS)).verdict
                {
                    Verdict::Unknown => luchi_solver::solve(position, whole),
                    verdict => verdict,
                };
                match verdict {
                    Verdict::Win(line) => Finding::Solution(line),
                    verdict => Finding::Advice(Advice::NoSolution(verdict)),
                }
            }
            Topic::Review => {
                let review = luchi_solver::review(record, whole);
                Finding::Review(GameReview { review, course: course(0) })
            }
            Topic::Course => Finding::Course(course(1)),
            Topic::Rating(look) => {
                Finding::Rating(DealRating::of(record, budget(*RATING_POSITIONS.get(look)?)))
            }
            Topic::Deal { rules, grade, seed } => {
                let number = luchi_solver::find_deal(rules, grade, seed.into(), stop)?;
                Finding::Deal(Box::new(Record::new(rules, Deal::Numbered(number))))
            }
            Topic::Puzzle(ref search) => Finding::Puzzle(Box::new(search.run(stop))),
            Topic::Track { given, goal, wants } => {
                Finding::Advice(match (wants, luchi_solver::track(record, given, goal, whole)) {
                    (Wanted::Hint, Track::On(hint)) => Advice::Hint(hint),
                    (Wanted::WrongMove, Track::Off(turning)) => Advice::Slip((&turning).into()),
                    (_, track) => Advice::Track(track),
                })
            }
        };
        (!stop()).then(|| Answer(Box::new((self, finding))))
    }
}
