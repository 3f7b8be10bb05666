//! Asking the solver, and taking its answers only while they are about this very position.

use super::{Refusal, Session};
use crate::adviser::question::{Advice, Answer, Finding, Question, Topic};
use crate::interface::moment::Moment;
use crate::library::store::Store;

impl Session {
    pub(super) fn question(&self) -> Option<Question> {
        let needs_verdict = self.shows_verdict() && self.verdict.is_none();
        let topic = self.asked.clone().or(needs_verdict.then_some(Topic::Verdict))?;
        Some(Question { topic, record: self.record().clone(), language: self.words().language() })
    }

    pub(super) fn shows_verdict(&self) -> bool {
        self.follows_verdict && self.show.is_none() && !self.is_over()
    }

    pub(super) async fn ask(&mut self, store: &impl Store, topic: Topic) -> Result<(), Refusal> {
        self.refuse_during_show()?;
        // Advice is counted in the game, so on an outdated copy it would start a second version.
        self.catch_up(store).await;
        if self.is_over() && topic != Topic::Review {
            return Err(self.words().say("illegal-game-over"));
        }
        (self.asked, self.advice) = (Some(topic), None);
        Ok(())
    }

    pub(super) fn toggle_verdict(&mut self) -> Result<(), Refusal> {
        self.refuse_during_show()?;
        self.follows_verdict = !self.follows_verdict;
        Ok(())
    }

    pub(super) async fn accept(&mut self, store: &impl Store, moment: Moment, answer: Answer) {
        let (question, finding) = *answer.0;
        if Some(&question) != self.question().as_ref() {
            return;
        }
        self.asked = None;
        match finding {
            Finding::Deal(record) => return self.start_game(store, moment, record.0).await,
            Finding::Advice(advice) => self.advice = Some(advice),
            Finding::Verdict(verdict) if question.topic == Topic::Verdict => {
                self.verdict = Some(verdict);
            }
            Finding::Verdict(no_solution) => self.inform(no_solution.text),
            Finding::Solution(line) => {
                let moves: Vec<_> = line.into_iter().map(|text| text.0).collect();
                self.start_playback(question.record, &moves);
            }
        }
        self.game.hints = self.game.hints.saturating_add(1);
        self.unsaved = true;
    }

    pub(super) fn go_back(&mut self, moment: Moment) {
        if let Some(Advice { turning: Some((moves, on_return)), .. }) = self.advice.clone() {
            self.game.timeline.cut_at(moves);
            self.note_undo(moment);
            self.advice = Some(*on_return);
        }
    }

    pub(super) fn forget_advice(&mut self) {
        (self.asked, self.advice, self.verdict) = (None, None, None);
    }

    fn refuse_during_show(&self) -> Result<(), Refusal> {
        self.show.as_ref().map_or(Ok(()), |_| Err(self.words().say("leave-first")))
    }
}
