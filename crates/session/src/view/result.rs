//! The score: the sun over the table, and the card that ends a game.

use luchi_rules::{NextStep, Outcome, Position, RAYS, Stage};
use luchi_solver::{Grade, Verdict};
use serde::Serialize;

use super::words::clock_time;
use super::{Scene, Words};
use crate::adviser::DealRating;

/// A figure that is still being worked out.
const AWAITED: &str = "…";

/// The rays still lit.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SunView {
    /// 0 to 13.
    pub rays: u8,
    /// The same in words, with what puts one out.
    pub label: String,
    /// The main button would put one out.
    pub at_stake: bool,
}

impl SunView {
    pub(super) fn of(position: &Position, words: Words) -> Self {
        let at_stake = matches!(position.next_step(), Some(NextStep::Dissolve { .. }));
        let can_fade =
            position.stage() != Stage::Shuffled && position.outcome() == Outcome::Playing;
        let key = if can_fade { "sun-about" } else { "sun" };
        Self { rays: position.rays(), label: words.with_rays(key, position.rays()), at_stake }
    }
}

/// How the game on the table ended. The view's offers lead on from it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ResultCard {
    /// The score, in a few words.
    pub headline: String,
    /// Each figure with its name. Their number never changes, though some arrive later.
    pub figures: Vec<(String, String)>,
}

impl Scene<'_> {
    pub(super) fn result(&self) -> Option<ResultCard> {
        let rating = self.games_adviser().filter(|_| self.library.game().is_over())?.rating();
        let (words, score) = (self.words, self.position().score());
        let own_best =
            self.library.other_games().and_then(|it| it.best_on_deal).filter(|_| rating.is_some());
        let (best, is_proved) = best_known(rating, score.max(own_best));
        let rays =
            |rays: Option<u8>, none| rays.map_or_else(|| words.say(none), |it| it.to_string());
        let rated = |figure: String| if rating.is_some() { figure } else { AWAITED.into() };
        let time = self.library.saved().time_taken().filter(|_| self.is_own());
        let figures = [
            time.map(|millis| ("figure-time", clock_time(millis))),
            Some(("figure-grade", rating.map_or(AWAITED.into(), |it| grade(it.grade, words)))),
            Some((
                "figure-careless",
                rated(rays(rating.and_then(|it| it.careless), "figure-loses")),
            )),
            Some(("figure-own-best", rated(rays(own_best, "figure-none")))),
            Some((
                if is_proved { "figure-best-proved" } else { "figure-best-found" },
                rated(rays(best, "figure-none")),
            )),
        ];
        let headline = match score {
            None => words.say("score-lost"),
            Some(RAYS) => words.say("score-perfect"),
            Some(rays) if is_proved && score == best => words.with_rays("score-best", rays),
            Some(rays) => words.with_rays("score", rays),
        };
        Some(ResultCard {
            headline,
            figures: figures.into_iter().flatten().map(|(key, it)| (words.say(key), it)).collect(),
        })
    }
}

/// The player's own wins are lines too, and one of them may beat the search.
fn best_known(rating: Option<&DealRating>, own: Option<u8>) -> (Option<u8>, bool) {
    let best = rating.map(|it| &it.best);
    let found = best.filter(|it| matches!(it.verdict, Verdict::Win(_))).map(|it| it.rays);
    // A proof that there is no win leaves the shuffle aside, so it isn't shown as one.
    (found.max(own), own == Some(RAYS) || found.is_some() && best.is_some_and(|it| it.proved))
}

fn grade(grade: Grade, words: Words) -> String {
    words.say(match grade {
        Grade::Easy => "deal-easy",
        Grade::Medium => "deal-medium",
        Grade::Hard => "deal-hard",
    })
}
