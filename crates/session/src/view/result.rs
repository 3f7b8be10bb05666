//! The card that ends a game.

use luchi_rules::RAYS;
use luchi_solver::{Best, Grade, Verdict};
use serde::Serialize;

use super::words::clock_time;
use super::{Scene, Words};
use crate::values::Phrase;

/// A figure that is still being worked out.
const AWAITED: &str = "…";

/// How the game on the table ended. The view's offers lead on from it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ResultCard {
    /// The score, in a few words.
    pub headline: String,
    /// 0 for a loss, 1 for a win, 2 for the deal's target and 3 for a great score.
    pub stars: u8,
    /// The score against a friend's, or against what a person can expect of the deal.
    pub comparison: String,
    /// The player's best choice, once the coach has looked, if they had a real one.
    pub praise: Option<String>,
    /// For those who ask for more: each figure with its name. Their number never changes, though some arrive later.
    pub figures: Vec<(String, String)>,
}

impl Scene<'_> {
    pub(super) fn result(&self) -> Option<ResultCard> {
        let adviser = self.games_adviser().filter(|_| self.is_result_shown())?;
        let (rating, goals) = (adviser.rating(), self.goals()?);
        let (words, score) = (self.words, self.position().score());
        let own_best =
            self.library.other_games().and_then(|it| it.best_on_deal).filter(|_| rating.is_some());
        let (best, is_proved) = best_known(adviser.best(), score.max(own_best));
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
        let stars = goals.stars(score);
        let gathered = self.position().foundations().total();
        let praise = adviser.coaching().and_then(|it| it.praise.as_ref());
        Some(ResultCard {
            headline,
            stars,
            comparison: match (self.rival(), stars) {
                (Some(challenge), _) => words.rivalry(challenge, score),
                (_, 0) => words.phrase(&Phrase::new("stars-none").with("count", gathered)),
                (_, 1) => words.goals("stars-one", goals),
                (_, 2) => words.goals("stars-two", goals),
                _ => words.say("stars-three"),
            },
            praise: praise.filter(|_| self.is_own()).map(|it| words.praise(it)),
            figures: figures.into_iter().flatten().map(|(key, it)| (words.say(key), it)).collect(),
        })
    }
}

/// The player's own wins are lines too, and one of them may beat the search.
fn best_known(best: Option<&Best>, own: Option<u8>) -> (Option<u8>, bool) {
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
