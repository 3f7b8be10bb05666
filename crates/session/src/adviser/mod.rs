//! What is being thought about, and what has been found, for one position of the player's game.

mod findings;
mod puzzle_search;
mod question;

pub(crate) use findings::{Appraisal, Crossroads, Retrospect};
use luchi_rules::{Move, Outcome, Record};
use luchi_solver::{Hint, Plan, Turning, Verdict, Why};
pub(crate) use puzzle_search::{Haul, PuzzleSearch};
pub(crate) use question::Topic;
use question::{APPRAISAL_POSITIONS, Finding};
pub use question::{Answer, Question};
use serde::{Deserialize, Serialize};

use crate::json::fingerprint;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Adviser {
    /// The fingerprint of the record that all the rest is about.
    subject: u64,
    /// What the player is waiting for.
    asked: Option<Topic>,
    advice: Option<Advice>,
    follows_verdict: bool,
    verdict: Option<Verdict>,
    retrospect: Option<Retrospect>,
    wants_longer_look: bool,
    /// With the number of looks that it took.
    appraisal: Option<(Appraisal, usize)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Advice {
    Hint(Hint),
    /// The adviser's retrospect.
    Review,
    /// The game has been taken back to this.
    BetterStep(Crossroads),
    NoSolution(Verdict),
}

/// What an answer calls for.
pub(crate) enum Upshot {
    /// The player has been told something about the game, and this line may win it.
    Advised(Option<Plan>),
    Reviewed,
    Appraised,
    Solution(Vec<Move>),
    Deal(Box<Record>),
    Puzzle(Box<Haul>),
}

impl Adviser {
    pub(crate) fn new(follows_verdict: bool) -> Self {
        Self { follows_verdict, ..Self::default() }
    }

    pub(crate) fn follows_verdict(&self) -> bool {
        self.follows_verdict
    }

    /// Forgets all that is about any other record, so that stale advice can't be shown.
    pub(crate) fn about(&mut self, record: &Record) -> &mut Self {
        let subject = fingerprint(record);
        if subject != self.subject {
            *self = Self { subject, ..Self::new(self.follows_verdict) };
        }
        self
    }

    pub(crate) fn ask(&mut self, topic: Topic) {
        (self.asked, self.advice) = (Some(topic), None);
    }

    pub(crate) fn stop_thinking(&mut self) {
        (self.asked, self.wants_longer_look) = (None, false);
    }

    pub(crate) fn put_advice_away(&mut self) {
        self.stop_thinking();
        self.advice = None;
    }

    pub(crate) fn toggle_verdict(&mut self) {
        self.follows_verdict = !self.follows_verdict;
    }

    pub(crate) fn advise(&mut self, advice: Advice) {
        (self.asked, self.advice) = (None, Some(advice));
    }

    /// What the player asked comes first, and then whatever the table shows unasked.
    pub(crate) fn question(&self, record: &Record) -> Option<Question> {
        let unasked = [
            matches!(self.verdict(record), Some(None)).then_some(Topic::Verdict),
            self.next_look(record).filter(|&look| look == 0).map(Topic::Appraisal),
            self.wants_longer_look.then_some(Topic::Course),
            self.next_look(record).map(Topic::Appraisal),
        ];
        let topic = self.asked.clone().or_else(|| unasked.into_iter().flatten().next())?;
        Some(Question { topic, record: record.clone() })
    }

    /// `None` unless it answers the question that is still being asked.
    pub(crate) fn accept(&mut self, answer: Answer, record: &Record) -> Option<Upshot> {
        let (question, finding) = *answer.0;
        self.question(record).filter(|open| *open == question)?;
        self.asked = None;
        Some(match finding {
            Finding::Deal(record) => Upshot::Deal(record),
            Finding::Puzzle(haul) => Upshot::Puzzle(haul),
            Finding::Track(_) => return None,
            Finding::Hint(mut hint) => {
                let plan = hint.promise.as_mut().map(|(plan, _)| std::mem::take(plan));
                self.advise(Advice::Hint(hint));
                Upshot::Advised(plan)
            }
            Finding::Verdict(verdict) => Upshot::Advised(match self.verdict.insert(verdict) {
                Verdict::Win(line) => Some(Plan::of(record.position(), line)),
                _ => None,
            }),
            Finding::Solution(Verdict::Win(line)) => Upshot::Solution(line),
            Finding::Solution(verdict) => {
                self.advise(Advice::NoSolution(verdict));
                Upshot::Advised(None)
            }
            Finding::Review(retrospect) => {
                self.wants_longer_look = retrospect.course.prospects.iter().any(|it| !it.proved);
                self.retrospect = Some(retrospect);
                Upshot::Reviewed
            }
            Finding::Course(course) => {
                self.wants_longer_look = false;
                self.retrospect.as_mut()?.course = course;
                Upshot::Advised(None)
            }
            Finding::Appraisal(appraisal) => {
                self.appraisal = Some((appraisal, self.next_look(record)? + 1));
                Upshot::Appraised
            }
        })
    }

    pub(crate) fn asked(&self) -> Option<&Topic> {
        self.asked.as_ref()
    }

    /// The one question that stays open whatever is on the table.
    pub(crate) fn is_seeking_puzzle(&self) -> bool {
        matches!(self.asked, Some(Topic::Puzzle(_)))
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// `Some` while the verdict is being followed, and `Some(None)` until it is in.
    pub(crate) fn verdict(&self, record: &Record) -> Option<Option<&Verdict>> {
        let is_open = record.position().outcome() == Outcome::Playing;
        (self.follows_verdict && is_open).then_some(self.verdict.as_ref())
    }

    pub(crate) fn retrospect(&self) -> Option<&Retrospect> {
        self.retrospect.as_ref()
    }

    pub(crate) fn wants_longer_look(&self) -> bool {
        self.wants_longer_look
    }

    pub(crate) fn appraisal(&self) -> Option<&Appraisal> {
        self.appraisal.as_ref().map(|(appraisal, _)| appraisal)
    }

    pub(crate) fn turning(&self) -> Option<&Turning> {
        self.retrospect()?.turning()
    }

    /// The move that the table points at.
    pub(crate) fn pointer(&self) -> Option<Move> {
        match self.advice()? {
            Advice::Hint(Hint { moves, .. }) => moves.last().copied(),
            Advice::BetterStep(crossroads) => crossroads.better.last().copied(),
            Advice::Review | Advice::NoSolution(_) => None,
        }
    }

    /// The reason whose cards the table lights up.
    pub(crate) fn why(&self) -> Option<&Why> {
        match self.advice()? {
            Advice::Hint(Hint { why, .. }) | Advice::BetterStep(Crossroads { why, .. }) => {
                why.as_ref()
            }
            Advice::Review | Advice::NoSolution(_) => None,
        }
    }

    /// A finished game is appraised until its deal's best score is proved, or the looks run out.
    fn next_look(&self, record: &Record) -> Option<usize> {
        let look = match &self.appraisal {
            _ if record.position().outcome() == Outcome::Playing => return None,
            Some((appraisal, _)) if appraisal.best.proved => return None,
            Some((_, looks)) => *looks,
            None => 0,
        };
        (look < APPRAISAL_POSITIONS.len()).then_some(look)
    }
}
