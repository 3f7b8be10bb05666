//! The table as it was before the move that a review found.

use luchi_rules::Record;
use serde::{Deserialize, Serialize};

use super::{Command, Kind, Mode, Outline, Sequel, Timeline};
use crate::adviser::Crossroads;
use crate::interface::action::Action;
use crate::phrase::{Phrase, Refusal};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Flashback {
    timeline: Timeline,
    crossroads: Crossroads,
}

impl Flashback {
    pub(crate) fn new(game: &Record, crossroads: Crossroads) -> Self {
        Self { timeline: Timeline::new(game.prefix(crossroads.moves_before)), crossroads }
    }
}

impl Kind for Flashback {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn obey(&mut self, command: Command) -> Result<Sequel, Refusal> {
        match command {
            Command::MainButton => Ok(Sequel::Return(self.crossroads.clone())),
            Command::Restart | Command::Hint => Err(Refusal::because("leave-first")),
            Command::Tick => Ok(Sequel::Same),
            _ => Err(Refusal::because("flashback-only-looking")),
        }
    }

    fn outline(&self) -> Outline {
        let Crossroads { moves_before, played, why, .. } = self.crossroads.clone();
        let pointer = self.crossroads.better_card();
        let key = if pointer.is_some() { "guide-flashback-better" } else { "guide-flashback" };
        Outline {
            guidance: vec![Phrase::new(key).with("number", moves_before + 1)],
            main_button: Some("main-play-from-here"),
            pointer,
            blamed: Some(played),
            why,
            offers: vec![("offer-other-moves", Action::Review), ("offer-leave", Action::Leave)],
            ..Outline::of(Mode::Flashback)
        }
    }
}
