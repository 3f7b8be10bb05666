//! A puzzle on the table. It keeps quiet about a wrong move until it is asked, or the goal is gone.

mod attempt;
mod drills;
mod source;

pub(crate) use attempt::{Attempt, Mark};
pub(crate) use drills::DRILLS;
use luchi_rules::Move;
use luchi_solver::Track;
use serde::{Deserialize, Serialize};
pub(crate) use source::Source;

use super::{Command, Counsel, Kind, Mode, Outline, Sequel, Timeline, gesture};
use crate::adviser::{Crossroads, Question};
use crate::day::Day;
use crate::interface::action::Action;
use crate::phrase::{Phrase, Refusal};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    attempt: Attempt,
    today: Option<Day>,
    /// What the player has asked of this position, and the answer once it is in.
    inquiry: Option<(Ask, Option<Track>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Ask {
    Hint,
    Check,
    /// Its answer takes the table back to the wrong move.
    Why,
}

impl Puzzle {
    pub(crate) fn new(attempt: Attempt, today: Option<Day>) -> Self {
        Self { attempt, today, inquiry: None }
    }

    fn step(&mut self, step: &[Move]) -> Result<(), Refusal> {
        Refusal::unless(!self.attempt.is_missed(), "puzzle-step-back")?;
        let is_barred = step.contains(&Move::Next) && self.attempt.bars_dissolving();
        Refusal::unless(!is_barred, "puzzle-no-ray-to-spare")?;
        self.attempt.timeline.take_step(step)?;
        self.inquiry = None;
        Ok(())
    }

    /// `turn` says whether it could go back or forward.
    fn wind(
        &mut self,
        turn: impl FnOnce(&mut Attempt) -> bool,
        refusal: &'static str,
    ) -> Result<(), Refusal> {
        Refusal::unless(turn(&mut self.attempt), refusal)?;
        self.inquiry = None;
        Ok(())
    }

    fn ask(&mut self, ask: Ask) -> Result<(), Refusal> {
        Refusal::unless(!self.attempt.is_solved(), "puzzle-is-solved")?;
        self.inquiry = Some((ask, None));
        Ok(())
    }

    fn hear(&mut self, track: Track) {
        let Some((ask, heard)) = &mut self.inquiry else { return };
        if let (Ask::Why, Track::Off(turning)) = (ask, &track) {
            self.attempt.timeline.cut_at(turning.moves_before);
        }
        self.attempt.is_helped = true;
        *heard = Some(track);
    }

    /// Whether the player knows that some move has lost the goal.
    fn has_gone_wrong(&self) -> bool {
        let is_told = matches!(self.inquiry, Some((Ask::Hint | Ask::Check, Some(Track::Off(_)))));
        is_told || self.attempt.is_missed()
    }

    fn counsel(&self) -> Option<Counsel> {
        let bad = |key| Counsel::Bad(Phrase::new(key));
        Some(match self.inquiry.as_ref()? {
            (_, None) => Counsel::Awaited,
            (Ask::Hint, Some(Track::On(hint))) => Counsel::Hint(hint.clone()),
            (_, Some(Track::On(_))) => Counsel::Good(Phrase::new("puzzle-on-track")),
            (Ask::Why, Some(Track::Off(turning))) => Counsel::Slip(Crossroads::from(turning)),
            (_, Some(Track::Off(_))) => bad("puzzle-off-track"),
            (_, Some(Track::Impossible)) => bad("puzzle-impossible"),
            (_, Some(_)) => bad("puzzle-unknown"),
        })
    }

    fn solved(&self) -> Outline {
        let key = if self.attempt.is_helped { "puzzle-solved-helped" } else { "puzzle-solved" };
        let rays = self.attempt.position().rays();
        Outline {
            guidance: vec![Phrase::new(self.attempt.source.praise()).with("count", rays)],
            feat: Some(Phrase::new(key)),
            main_button: Some(self.attempt.source.sequel().0),
            offers: vec![("offer-share", Action::Share)],
            ..Outline::of(Mode::Puzzle)
        }
    }

    fn unsolved(&self) -> Outline {
        let (attempt, counsel) = (&self.attempt, self.counsel());
        let spare = attempt.position().rays().saturating_sub(attempt.goal);
        let goal = |key| Phrase::new(key).with("count", attempt.goal).with("spare", spare);
        let guidance = match &counsel {
            _ if attempt.is_missed() => vec![goal("puzzle-missed")],
            None => vec![attempt.source.lead(self.today), goal("puzzle-goal")],
            Some(_) => vec![goal("puzzle-goal")],
        };
        let (pointer, blamed, why) = match &counsel {
            Some(Counsel::Hint(hint)) => (hint.moves.last().copied(), None, hint.why.clone()),
            Some(Counsel::Slip(slip)) => (slip.better_card(), Some(slip.played), slip.why.clone()),
            _ => (None, None, None),
        };
        let (main_button, offer) = if self.has_gone_wrong() {
            (Some("main-show-why"), ("offer-start-again", Action::Restart))
        } else {
            (None, ("offer-check", Action::CheckPuzzle))
        };
        Outline {
            guidance,
            counsel,
            main_button,
            may_move_on: !attempt.bars_dissolving(),
            bars_dissolving: attempt.bars_dissolving(),
            is_free: attempt.is_open(),
            can_hint: true,
            pointer,
            blamed,
            why,
            offers: vec![offer],
            ..Outline::of(Mode::Puzzle)
        }
    }
}

impl Kind for Puzzle {
    fn timeline(&self) -> &Timeline {
        &self.attempt.timeline
    }

    fn obey(&mut self, command: Command) -> Result<Sequel, Refusal> {
        match command {
            Command::Step(step) => self.step(&step)?,
            Command::MainButton if self.attempt.is_solved() => {
                return Ok(Sequel::Puzzle(self.attempt.source.sequel().1));
            }
            Command::MainButton if self.has_gone_wrong() => self.ask(Ask::Why)?,
            Command::MainButton => self.step(&[gesture::onward(self.attempt.position())])?,
            Command::Undo => {
                self.wind(|it| it.has_moves() && it.timeline.undo(), "nothing-to-undo")?
            }
            Command::Redo => self.wind(|it| it.timeline.redo(), "nothing-to-redo")?,
            Command::Restart => {
                self.wind(|it| it.timeline.rewind_to(it.given), "nothing-to-undo")?
            }
            Command::Hint => self.ask(Ask::Hint)?,
            Command::Check => self.ask(Ask::Check)?,
            Command::Hear(track) => self.hear(track),
            Command::Tick => {}
        }
        self.attempt.update_mark();
        Ok(Sequel::Same)
    }

    fn outline(&self) -> Outline {
        let mut outline = if self.attempt.is_solved() { self.solved() } else { self.unsolved() };
        outline.offers.push(("offer-leave", Action::Leave));
        Outline {
            title: Some(self.attempt.source.title()),
            can_undo: self.attempt.has_moves(),
            can_redo: self.timeline().steps_ahead() > 0,
            ..outline
        }
    }

    fn question(&self) -> Option<Question> {
        let Attempt { timeline, given, goal, .. } = &self.attempt;
        matches!(self.inquiry, Some((_, None)))
            .then(|| Question::about_puzzle(timeline.record(), *given, *goal))
    }

    fn attempt(&self) -> Option<&Attempt> {
        Some(&self.attempt)
    }
}
