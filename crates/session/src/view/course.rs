//! Where the rays went.

use luchi_rules::sorting::sort;
use luchi_solver::{Decision, Prospect, Review};
use serde::Serialize;

use super::{Offer, Scene};
use crate::action::Action;

/// A review: the best score still to be found, against the moves of the game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CourseView {
    /// What the chart shows, in words.
    pub summary: String,
    /// From the start to the end. Each holds until the next, but the first two may span the deal.
    pub points: Vec<CoursePoint>,
    /// The costliest moves, in the game's order.
    pub decisions: Vec<CostlyMove>,
    /// A longer search is under way, and may change it.
    pub is_provisional: bool,
}

/// The best score found at one point of a game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CoursePoint {
    /// The moves made by then.
    pub moves: usize,
    /// `None` if no win was found.
    pub rays: Option<u8>,
    /// No line can score more.
    pub proved: bool,
    /// The stock was out.
    pub in_sight: bool,
}

/// A move to look at again.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CostlyMove {
    /// Its number, from 1.
    pub number: usize,
    /// What was played, and what became of the score.
    pub text: String,
    /// Shows it on the table.
    pub offer: Offer,
}

impl Scene<'_> {
    pub(super) fn course(&self) -> Option<CourseView> {
        let (words, record, adviser) = (self.words, self.record(), self.adviser?);
        let review = adviser.review()?;
        let point = |it: &Prospect| CoursePoint {
            moves: it.moves_before,
            rays: it.rays,
            proved: it.proved,
            in_sight: it.in_sight,
        };
        let costly = |moves_before: usize, text, action| {
            let number = moves_before + 1;
            let label = words.say_with("offer-show-turning", &[("number", number.into())]);
            CostlyMove { number, text, offer: Offer { label, action } }
        };
        let of_course = |it: &Decision| {
            let at = it.before.moves_before;
            costly(at, words.cost(record, it), Action::ShowDecision(at))
        };
        let mut decisions: Vec<_> = review.course.decisions.iter().map(of_course).collect();
        // The review looks past the shuffle, and the course doesn't.
        if let Some(turning) = adviser.turning().filter(|it| it.could_have_known)
            && decisions.iter().all(|it| it.number != turning.moves_before + 1)
        {
            let text = words.turning(record, turning);
            decisions.push(costly(turning.moves_before, text, Action::ShowTurning));
            sort(&mut decisions, |it| it.number);
        }
        let verdict = match &review.review {
            Review::Won | Review::Turned(_) => None,
            review => Some(words.review(record, review)),
        };
        let summary = [Some(words.course(&review.course)), verdict];
        Some(CourseView {
            summary: summary.into_iter().flatten().collect::<Vec<_>>().join(" "),
            points: review.course.prospects.iter().map(point).collect(),
            decisions,
            is_provisional: adviser.wants_longer_look(),
        })
    }
}
