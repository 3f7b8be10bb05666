//! What is being thought about, and what has been found, for one position of the player's game.

mod question;

use luchi_rules::{Move, Outcome, Record};
use luchi_solver::{Hint, Review, Turning, Verdict};
use question::Finding;
pub(crate) use question::Topic;
pub use question::{Answer, Question};
use serde::{Deserialize, Serialize};

use crate::json::fingerprint;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Adviser {
    /// The fingerprint of the record that all the rest is about.
    subject: u64,
    asked: Option<Topic>,
    advice: Option<Advice>,
    follows_verdict: bool,
    verdict: Option<Verdict>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Advice {
    Hint(Hint),
    Review(Review),
    /// The game has been taken back to its turning point, and this step keeps the win.
    BetterStep(Vec<Move>),
    NoSolution(Verdict),
}

/// What an answer calls for.
pub(crate) enum Upshot {
    /// The player has been told something about the game.
    Advised,
    Solution(Vec<Move>),
    Deal(Box<Record>),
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
        self.asked = None;
    }

    pub(crate) fn put_advice_away(&mut self) {
        (self.asked, self.advice) = (None, None);
    }

    pub(crate) fn toggle_verdict(&mut self) {
        self.follows_verdict = !self.follows_verdict;
    }

    pub(crate) fn point_to(&mut self, better: Vec<Move>) {
        self.advice = Some(Advice::BetterStep(better));
    }

    pub(crate) fn question(&self, record: &Record) -> Option<Question> {
        let needs_verdict = matches!(self.verdict(record), Some(None));
        let topic = self.asked.or(needs_verdict.then_some(Topic::Verdict))?;
        Some(Question { topic, record: record.clone() })
    }

    /// `None` unless it answers the question that is still being asked.
    pub(crate) fn accept(&mut self, answer: Answer, record: &Record) -> Option<Upshot> {
        let (question, finding) = *answer.0;
        self.question(record).filter(|open| *open == question)?;
        self.asked = None;
        match finding {
            Finding::Deal(record) => return Some(Upshot::Deal(record)),
            Finding::Hint(hint) => self.advice = Some(Advice::Hint(hint)),
            Finding::Review(review) => self.advice = Some(Advice::Review(review)),
            Finding::Verdict(verdict) if question.topic == Topic::Verdict => {
                self.verdict = Some(verdict);
            }
            Finding::Verdict(Verdict::Win(line)) => return Some(Upshot::Solution(line)),
            Finding::Verdict(verdict) => self.advice = Some(Advice::NoSolution(verdict)),
        }
        Some(Upshot::Advised)
    }

    pub(crate) fn asked(&self) -> Option<Topic> {
        self.asked
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// `Some` while the verdict is being followed, and `Some(None)` until it is in.
    pub(crate) fn verdict(&self, record: &Record) -> Option<Option<&Verdict>> {
        let is_open = record.position().outcome() == Outcome::Playing;
        (self.follows_verdict && is_open).then_some(self.verdict.as_ref())
    }

    pub(crate) fn turning(&self) -> Option<&Turning> {
        match self.advice()? {
            Advice::Review(Review::Turned(turning)) => Some(turning),
            _ => None,
        }
    }

    /// The move that the table points at.
    pub(crate) fn pointer(&self) -> Option<Move> {
        match self.advice()? {
            Advice::Hint(Hint { moves, .. }) | Advice::BetterStep(moves) => moves.last().copied(),
            Advice::Review(_) | Advice::NoSolution(_) => None,
        }
    }
}
