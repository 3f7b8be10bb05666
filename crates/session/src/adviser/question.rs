//! Work for the solver, packed so that it can be done on another thread or in another worker.

use luchi_rules::{Deal, Move, Record, Rules};
use luchi_solver::{Budget, Goals, Grade, Plan, Sight, Stop, Tip, Track, Verdict};
use serde::{Deserialize, Serialize};

use super::{Advice, DealRating, Finding, PuzzleSearch};

/// The positions for each look at a deal, and at the course of a game. The first answers at once,
/// and the last is as much as a battery should pay for.
pub(super) const RATING_POSITIONS: [u64; 3] = [100_000, 1_000_000, 6_000_000];
const COURSE_POSITIONS: [u64; 2] = [1_000_000, 12_000_000];

/// For making a solution worth watching, once there is one.
const SOLUTION_POSITIONS: u64 = 500_000;

/// For working out again what a hint said, in a game that didn't keep it.
const HINT_POSITIONS: u64 = 200_000;

/// Something that takes thought. Equal questions have equal answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "{ opaque: \"question\" }"))]
pub struct Question {
    pub(super) topic: Topic,
    pub(super) record: Record,
    /// For a review: the wins found before, which it must not fall short of.
    pub(super) known: Vec<Plan>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Topic {
    /// With the line that has been found so far.
    Hint(Plan),
    Verdict,
    Solution,
    Review,
    /// A review, in order to go back to the last position that could be won.
    WayBack,
    /// Another review, with more time for the rays.
    LongerLook,
    /// With the count of moves before each step that was advised, if those are known.
    Tips(Option<Vec<usize>>),
    /// About the steps after this many moves.
    Warning(usize),
    /// Of these games, by their ids and their deals.
    Goals(Vec<(String, Record)>),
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
        let review = |for_rays| {
            let found = luchi_solver::hindsight(record, &self.known, whole, budget(for_rays));
            Finding::Review(found.into())
        };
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
            Topic::Review | Topic::WayBack => review(COURSE_POSITIONS[0]),
            Topic::LongerLook => review(COURSE_POSITIONS[1]),
            Topic::Tips(ref advised) => Finding::Tips(match advised {
                Some(advised) => luchi_solver::tips(record, advised, stop)?,
                None => luchi_solver::tips_sparing_hints(record, budget(HINT_POSITIONS), stop)?,
            }),
            Topic::Warning(from) => Finding::Warning(first_costly_step(record, from, stop)),
            Topic::Goals(ref games) => {
                let goals = |(id, deal): &(String, Record)| {
                    (!stop()).then(|| (id.clone(), Goals::of(deal.rules(), deal.deal())))
                };
                Finding::Goals(games.iter().map(goals).collect::<Option<_>>()?)
            }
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

/// One press may have made several steps.
fn first_costly_step(record: &Record, from: usize, stop: Stop) -> Option<Tip> {
    let made = record.moves().get(from..)?;
    let mut count = from;
    made.split_inclusive(|it| !matches!(it, Move::Transfer { .. })).find_map(|step| {
        let before = count;
        count += step.len();
        let mut tip = luchi_solver::check_step(record.prefix(before).position(), step, stop)?;
        tip.moves_before = before;
        Some(tip)
    })
}
