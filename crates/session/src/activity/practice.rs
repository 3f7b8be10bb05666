//! One of the coach's tips on the table. The player may look for the better step before seeing it.

use luchi_rules::{Move, Record};
use luchi_solver::{Attempt, Tip};
use serde::{Deserialize, Serialize};

use super::{Activity, Choice, Command, Mode, Next, Outline, Timeline, gesture};
use crate::adviser::{BetterWay, Marks, Topic};
use crate::values::{Phrase, Refusal};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Practice {
    /// The finished game.
    line: Record,
    tip: Tip,
    /// The index of the tip that follows, if any.
    next_tip: Option<usize>,
    /// What is offered once the answer is known.
    offer: Option<Choice>,
    /// From the tip's position, with any steps that have left its choice open.
    tried: Timeline,
    answer: Option<Answer>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Answer {
    /// By these moves.
    Found(Vec<Move>),
    Shown,
}

impl Practice {
    pub(crate) fn new(
        line: Record,
        tips: &[Tip],
        index: usize,
        offer: Option<Choice>,
    ) -> Option<Self> {
        let tip = tips.get(index)?.clone();
        let tried = Timeline::new(line.prefix(tip.moves_before));
        let next_tip = Some(index + 1).filter(|&next| next < tips.len());
        Some(Self { line, tip, next_tip, offer, tried, answer: None })
    }

    fn try_step(&mut self, step: &[Move]) -> Result<(), Refusal> {
        let mut after = self.tried.clone();
        after.take_step(step)?;
        let tried = &after.record().moves()[self.tip.moves_before..];
        match self.tip.judge(self.line.prefix(self.tip.moves_before).position(), tried) {
            Some(Attempt::Open) => self.tried = after,
            Some(Attempt::AsGood) => self.settle(Answer::Found(tried.to_vec())),
            _ => return Err(Refusal::because("tip-try-again")),
        }
        Ok(())
    }

    /// The reason is about the position as the player faced it, so the table goes back there.
    fn settle(&mut self, answer: Answer) {
        self.tried.rewind_to(self.tip.moves_before);
        self.answer = Some(answer);
    }

    fn play_on(&self, moves: Vec<Move>) -> Next {
        Next::PlayFrom((self.line.clone(), (&self.tip).into()).into(), moves)
    }

    fn has_tried(&self) -> bool {
        self.record().moves().len() > self.tip.moves_before
    }

    fn looking(&self) -> Outline {
        let played = self.tip.played.last().copied();
        let task = match played {
            Some(Move::Play { card, .. }) => Phrase::about("tip-look-past-card", card),
            _ => Phrase::new("tip-look-past-button"),
        };
        Outline {
            task: Some(Phrase { tenths: Some(self.tip.gain), ..task }),
            may_move_on: true,
            can_undo: self.has_tried(),
            // A place in a column holds only until a card before it goes.
            marks: Marks { blamed: played.filter(|_| !self.has_tried()), ..Marks::default() },
            choices: vec![("offer-show-me", Choice::Hint), ("offer-to-result", Choice::Leave)],
            ..Outline::of(Mode::Tip)
        }
    }

    fn answered(&self, answer: &Answer) -> Outline {
        let way = BetterWay::from(&self.tip);
        let choices = [
            self.offer
                .map(|it| (if it == Choice::Coach { "offer-coach" } else { "offer-course" }, it)),
            self.next_tip.map(|next| ("offer-next-tip", Choice::Tip(next))),
            Some(("offer-to-result", Choice::Leave)),
        ];
        let praise = match answer {
            Answer::Found(moves) if moves.last() == way.better.last() => Some("tip-found"),
            Answer::Found(_) => Some("tip-found-another"),
            Answer::Shown => None,
        };
        Outline {
            task: praise.map(Phrase::new),
            marks: way.marks(),
            explains: Some(way),
            main_button: Some("main-play-from-here"),
            choices: choices.into_iter().flatten().collect(),
            ..Outline::of(Mode::Tip)
        }
    }
}

impl Activity for Practice {
    fn record(&self) -> &Record {
        self.tried.record()
    }

    fn obey(&mut self, command: Command) -> Result<Next, Refusal> {
        match (command, self.answer.clone()) {
            (Command::Step(step), None) => self.try_step(&step)?,
            (Command::MainButton, None) => {
                self.try_step(&[gesture::onward(self.tried.position())])?;
            }
            (Command::Step(moves), _) | (Command::MainButton, Some(Answer::Found(moves))) => {
                return Ok(self.play_on(moves));
            }
            (Command::MainButton, _) => return Ok(self.play_on(Vec::new())),
            (Command::Ask(Topic::Hint(_)), _) => self.settle(Answer::Shown),
            (Command::Undo, _) => {
                Refusal::unless(self.has_tried() && self.tried.undo(), "nothing-to-undo")?;
            }
            (Command::Tick, _) => {}
            _ => return Err(Refusal::because("leave-first")),
        }
        Ok(Next::Stay)
    }

    fn outline(&self) -> Outline {
        self.answer.as_ref().map_or_else(|| self.looking(), |answer| self.answered(answer))
    }
}
