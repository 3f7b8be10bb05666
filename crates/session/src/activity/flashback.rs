//! The table as it was before the move that a review found.

use luchi_rules::{Move, Record};
use luchi_solver::Turning;
use serde::{Deserialize, Serialize};

use super::{Command, Kind, Mode, Outline, Sequel, Timeline};
use crate::phrase::{Phrase, Refusal};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Flashback {
    timeline: Timeline,
    played: Move,
    better: Option<Move>,
}

impl Flashback {
    pub(crate) fn new(game: &Record, turning: &Turning) -> Self {
        let timeline = Timeline::new(game.prefix(turning.moves_before));
        Self { timeline, played: turning.played, better: turning.better.last().copied() }
    }
}

impl Kind for Flashback {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn obey(&mut self, command: Command) -> Result<Sequel, Refusal> {
        match command {
            Command::MainButton => Ok(Sequel::TurningPoint),
            Command::Restart => Err(Refusal::because("leave-first")),
            Command::Tick => Ok(Sequel::Same),
            _ => Err(Refusal::because("flashback-only-looking")),
        }
    }

    fn outline(&self) -> Outline {
        let number = self.timeline.record().moves().len() + 1;
        // The big button has another job here, so only a card can be pointed at.
        let pointer = self.better.filter(|better| !matches!(better, Move::Next | Move::Shuffle));
        let key = if pointer.is_some() { "guide-flashback-better" } else { "guide-flashback" };
        Outline {
            guidance: Some(Phrase::new(key).with("number", number)),
            main_button: Some("main-play-from-here"),
            pointer,
            blamed: Some(self.played),
            way_out: Some("offer-leave"),
            ..Outline::of(Mode::Flashback)
        }
    }
}
