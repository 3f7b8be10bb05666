//! What is being thought about, and what has been found, for one record: its subject.

mod advice;
mod findings;
mod puzzle_search;
mod question;

pub(crate) use advice::{Advice, BetterWay, Marks};
pub(crate) use findings::{DealRating, Finding, GameReview};
use luchi_rules::{Outcome, Record};
use luchi_solver::{Turning, Verdict};
pub(crate) use puzzle_search::{PuzzleFound, PuzzleSearch};
use question::RATING_POSITIONS;
pub use question::{Answer, Question};
pub(crate) use question::{Topic, Wanted};
use serde::{Deserialize, Serialize};

use crate::values::fingerprint;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Adviser {
    /// The fingerprint of the record that all the rest is about.
    subject: u64,
    /// What the player is waiting for.
    asked: Option<Topic>,
    advice: Option<Advice>,
    follows_verdict: bool,
    verdict: Option<Verdict>,
    review: Option<GameReview>,
    wants_longer_look: bool,
    /// With the number of looks that it took.
    rating: Option<(DealRating, usize)>,
}

impl Adviser {
    pub(crate) fn new(follows_verdict: bool) -> Self {
        Self { follows_verdict, ..Self::default() }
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

    pub(crate) fn advise(&mut self, advice: Option<Advice>) {
        (self.asked, self.advice) = (None, advice);
    }

    pub(crate) fn stop_thinking(&mut self) {
        (self.asked, self.wants_longer_look) = (None, false);
    }

    pub(crate) fn toggle_verdict(&mut self) {
        self.follows_verdict = !self.follows_verdict;
    }

    /// What the player asked comes first, and then whatever their own game shows unasked.
    pub(crate) fn question(&self, record: &Record, is_own_game: bool) -> Option<Question> {
        let look = self.next_look(record).filter(|_| is_own_game);
        let topics = [
            self.asked.clone(),
            (is_own_game && self.verdict(record) == Some(None)).then_some(Topic::Verdict),
            look.filter(|&look| look == 0).map(Topic::Rating),
            self.wants_longer_look.then_some(Topic::Course),
            look.map(Topic::Rating),
        ];
        Some(Question { topic: topics.into_iter().flatten().next()?, record: record.clone() })
    }

    /// Takes note of a finding and passes it on, if it answers the question that is still `open`.
    pub(crate) fn accept(&mut self, answer: Answer, open: &Question) -> Option<Finding> {
        let (_, finding) = Some(*answer.0).filter(|(question, _)| question == open)?;
        self.asked = None;
        match &finding {
            Finding::Verdict(verdict) => self.verdict = Some(verdict.clone()),
            Finding::Review(review) => {
                self.wants_longer_look = review.course.prospects.iter().any(|it| !it.proved);
                self.review = Some(review.clone());
            }
            Finding::Course(course) => {
                self.wants_longer_look = false;
                self.review.as_mut()?.course = course.clone();
            }
            Finding::Rating(rating) => {
                self.rating = Some((rating.clone(), self.next_look(&open.record)? + 1));
            }
            _ => {}
        }
        Some(finding)
    }

    pub(crate) fn asked(&self) -> Option<&Topic> {
        self.asked.as_ref()
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub(crate) fn follows_verdict(&self) -> bool {
        self.follows_verdict
    }

    /// `Some` while the verdict is being followed, and `Some(None)` until it is in.
    pub(crate) fn verdict(&self, record: &Record) -> Option<Option<&Verdict>> {
        let is_open = record.position().outcome() == Outcome::Playing;
        (self.follows_verdict && is_open).then_some(self.verdict.as_ref())
    }

    pub(crate) fn review(&self) -> Option<&GameReview> {
        self.review.as_ref()
    }

    pub(crate) fn turning(&self) -> Option<&Turning> {
        self.review()?.turning()
    }

    pub(crate) fn wants_longer_look(&self) -> bool {
        self.wants_longer_look
    }

    pub(crate) fn rating(&self) -> Option<&DealRating> {
        self.rating.as_ref().map(|(rating, _)| rating)
    }

    /// A finished game's deal is rated until its best score is proved, or the looks run out.
    fn next_look(&self, record: &Record) -> Option<usize> {
        let look = match &self.rating {
            _ if record.position().outcome() == Outcome::Playing => return None,
            Some((rating, _)) if rating.best.proved => return None,
            Some((_, looks)) => *looks,
            None => 0,
        };
        (look < RATING_POSITIONS.len()).then_some(look)
    }
}
