//! What is being thought about, and what has been found, for one record: its subject.

mod advice;
mod findings;
mod puzzle_search;
mod question;

pub(crate) use advice::{Advice, BetterWay, Marks};
pub(crate) use findings::{DealRating, Finding};
use luchi_rules::{Outcome, Record};
use luchi_solver::{Best, Coaching, Hindsight, Plan, Review, Turning, Verdict};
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
    /// What nobody is waiting for: the coach's look at a step, or the goals of older games.
    aside: Option<Topic>,
    advice: Option<Advice>,
    follows_verdict: bool,
    verdict: Option<Verdict>,
    coaching: Option<Coaching>,
    review: Option<Hindsight>,
    wants_longer_look: bool,
    /// With the number of looks that it took.
    rating: Option<(DealRating, usize)>,
}

/// What is known of the subject, beyond its record.
pub(crate) struct Background {
    pub(crate) is_own_game: bool,
    /// As in [`Topic::Tips`].
    pub(crate) advised: Option<Vec<usize>>,
    /// Winning lines of its deal.
    pub(crate) wins: Vec<Plan>,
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

    pub(crate) fn ask_aside(&mut self, topic: Topic) {
        self.aside = Some(topic);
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
    pub(crate) fn question(&self, record: &Record, background: Background) -> Option<Question> {
        let Background { is_own_game, advised, wins } = background;
        let is_over = record.position().outcome() != Outcome::Playing;
        let look = self.next_look().filter(|_| is_own_game && is_over);
        let topics = [
            self.asked.clone(),
            (is_own_game && is_over && self.coaching.is_none()).then_some(Topic::Tips(advised)),
            self.aside.clone(),
            (is_own_game && self.verdict(record) == Some(None)).then_some(Topic::Verdict),
            look.filter(|&look| look == 0).map(Topic::Rating),
            self.wants_longer_look.then_some(Topic::LongerLook),
            look.map(Topic::Rating),
        ];
        let topic = topics.into_iter().flatten().next()?;
        let is_review = matches!(topic, Topic::Review | Topic::WayBack | Topic::LongerLook);
        let known = if is_review { [wins, self.wins_found(record)].concat() } else { Vec::new() };
        Some(Question { topic, record: record.clone(), known })
    }

    /// Takes note of a finding and passes it on, if it answers the question that is still `open`.
    pub(crate) fn accept(&mut self, answer: Answer, open: &Question) -> Option<(Topic, Finding)> {
        let (question, finding) = Some(*answer.0).filter(|(question, _)| question == open)?;
        self.asked = None;
        self.aside.take_if(|topic| *topic == question.topic);
        match &finding {
            Finding::Verdict(verdict) => self.verdict = Some(verdict.clone()),
            Finding::Tips(coaching) => self.coaching = Some(coaching.clone()),
            Finding::Review(review) => {
                let is_proved = review.course.prospects.iter().all(|it| it.proved);
                self.wants_longer_look = question.topic == Topic::Review && !is_proved;
                self.review = Some(*review.clone());
            }
            Finding::Rating(rating) => self.rating = Some((rating.clone(), self.next_look()? + 1)),
            _ => {}
        }
        Some((question.topic, finding))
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

    pub(crate) fn coaching(&self) -> Option<&Coaching> {
        self.coaching.as_ref()
    }

    pub(crate) fn review(&self) -> Option<&Hindsight> {
        self.review.as_ref()
    }

    pub(crate) fn turning(&self) -> Option<&Turning> {
        match &self.review()?.review {
            Review::Turned(turning) => Some(turning),
            _ => None,
        }
    }

    pub(crate) fn wants_longer_look(&self) -> bool {
        self.wants_longer_look
    }

    pub(crate) fn rating(&self) -> Option<&DealRating> {
        self.rating.as_ref().map(|(rating, _)| rating)
    }

    /// The best line of the deal. A review knows every line found before it, so it has the last word.
    pub(crate) fn best(&self) -> Option<&Best> {
        let rated = self.rating().map(|it| &it.best);
        rated.filter(|it| it.proved).or(self.review().map(|it| &it.best)).or(rated)
    }

    fn wins_found(&self, record: &Record) -> Vec<Plan> {
        let rated = self.rating().map(|it| (record.prefix(0), &it.best.verdict));
        let verdicts = rated.into_iter().chain(self.verdict.iter().map(|it| (record.clone(), it)));
        let plans = verdicts.filter_map(|(from, verdict)| match verdict {
            Verdict::Win(line) => Some(Plan::of(from.position(), line)),
            _ => None,
        });
        plans.chain(self.review.iter().flat_map(|it| it.lines.clone())).collect()
    }

    /// A deal is rated until its best score is proved, a review takes over, or the looks run out.
    fn next_look(&self) -> Option<usize> {
        match &self.rating {
            Some((rating, _)) if rating.best.proved || self.review.is_some() => None,
            Some((_, looks)) => Some(*looks).filter(|&look| look < RATING_POSITIONS.len()),
            None => Some(0),
        }
    }
}
