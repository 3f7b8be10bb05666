//! A reviewed line of the player's game: before one of its moves, or at its end if the game has
//! since gone another way.

use luchi_rules::Record;
use serde::{Deserialize, Serialize};

use super::{Activity, Choice, Command, Mode, Next, Outline};
use crate::adviser::{BetterWay, Topic};
use crate::values::{Phrase, Refusal};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct LookBack {
    line: Record,
    before: Option<(Record, BetterWay)>,
}

impl LookBack {
    pub(crate) fn new(line: Record, at: Option<BetterWay>) -> Box<Self> {
        Box::new(Self { before: at.map(|way| (line.prefix(way.moves_before), way)), line })
    }
}

impl Activity for LookBack {
    fn record(&self) -> &Record {
        self.before.as_ref().map_or(&self.line, |(record, _)| record)
    }

    fn obey(&mut self, command: Command) -> Result<Next, Refusal> {
        match (command, &self.before) {
            (Command::Tick, _) => Ok(Next::Stay),
            (Command::Ask(Topic::Review), _) => Ok(Next::Review(self.line.clone().into())),
            (Command::MainButton, None) => Ok(Next::OwnGame),
            (Command::MainButton, Some((_, way))) => {
                Ok(Next::PlayFrom((self.line.clone(), way.clone()).into(), Vec::new()))
            }
            (Command::Restart | Command::Ask(_), _) | (_, None) => {
                Err(Refusal::because("leave-first"))
            }
            _ => Err(Refusal::because("flashback-only-looking")),
        }
    }

    fn outline(&self) -> Outline {
        let Some((_, way)) = &self.before else {
            return Outline {
                task: Some(Phrase::new("guide-won-line")),
                main_button: Some("offer-leave"),
                choices: vec![("review", Choice::Review)],
                ..Outline::of(Mode::Flashback)
            };
        };
        let number = way.moves_before + way.played.len();
        Outline {
            task: Some(Phrase::new("guide-flashback").with("number", number)),
            explains: Some(way.clone()),
            main_button: Some("main-play-from-here"),
            marks: way.marks(),
            choices: vec![("offer-other-moves", Choice::Review), ("offer-leave", Choice::Leave)],
            ..Outline::of(Mode::Flashback)
        }
    }

    fn subject(&self) -> Option<&Record> {
        Some(&self.line)
    }
}
