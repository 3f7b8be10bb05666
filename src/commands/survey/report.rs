//! What a survey prints.

use std::ops::RangeInclusive;

use luchi_rules::Rules;
use luchi_session::Words;
use serde_json::{Value, json};

use super::player::Player;
use super::tally::Tally;

pub(super) struct Report {
    /// The deals asked for. The tally covers the first of them, or all.
    pub(super) deals: RangeInclusive<u64>,
    pub(super) rules: Rules,
    pub(super) player: Player,
    pub(super) tally: Tally,
}

impl Report {
    pub(super) fn as_json(&self) -> Value {
        json!({
            "player": self.player.name(),
            "rules": self.rules.to_string(),
            "deals": self.tally.deals(),
            "won": self.tally.won,
            "lost": self.tally.lost,
            "unknown": self.tally.unknown,
            "interval": self.tally.interval(),
            "mean_rays": self.tally.mean_rays(),
            "mean_stops": self.tally.mean_stops(),
            "perfect": self.tally.perfect,
            "interrupted": self.was_interrupted(),
        })
    }

    pub(super) fn as_text(&self, words: Words) -> String {
        let (tally, [low, high]) = (self.tally, self.tally.interval());
        // Rounded outwards, so that no certainty is claimed.
        let [low, high] = [(low * 1e4).floor(), (high * 1e4).ceil()]
            .map(|hundredths| words.decimal(hundredths / 100.0, 2));
        let arguments = [
            ("player", self.player.name().to_owned()),
            ("rules", words.rules(self.rules)),
            ("first", self.deals.start().to_string()),
            ("deals", tally.deals().to_string()),
            ("won", tally.won.to_string()),
            ("lost", tally.lost.to_string()),
            ("unknown", tally.unknown.to_string()),
            ("low", low),
            ("high", high),
            ("mean", words.decimal(tally.mean_rays(), 2)),
            ("stops", words.decimal(tally.mean_stops(), 2)),
            ("perfect", tally.perfect.to_string()),
        ]
        .map(|(name, value)| (name, value.into()));
        let interrupted = self.was_interrupted().then_some("survey-interrupted");
        let keys = interrupted.into_iter().chain([
            "survey-title",
            "survey-counts",
            "survey-interval",
            "survey-rays",
        ]);
        let keys = keys.chain((self.player == Player::Coached).then_some("survey-stops"));
        keys.map(|key| words.say_with(key, &arguments)).collect::<Vec<_>>().join("\n")
    }

    fn was_interrupted(&self) -> bool {
        self.tally.deals() <= self.deals.end() - self.deals.start()
    }
}
