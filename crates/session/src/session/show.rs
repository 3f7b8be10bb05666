//! Playbacks and the guided game. They borrow the table and leave the game itself untouched.

use luchi_rules::{Move, Record};

use super::{Refusal, Session, Show, ShowKind};
use crate::activity::lesson_script as lesson;
use crate::activity::timeline::{Timeline, split_into_steps};

impl Session {
    pub(super) fn start_lesson(&mut self) {
        self.forget_advice();
        self.show = Some(Show { timeline: lesson::timeline(), kind: ShowKind::Lesson });
    }

    pub(super) fn start_playback(&mut self, start: Record, moves: &[Move]) {
        self.forget_advice();
        let steps = split_into_steps(moves).map(<[Move]>::to_vec).collect();
        let timeline = Timeline::leading_to(start, steps);
        let kind = ShowKind::Playback { running: !moves.is_empty() };
        self.show = Some(Show { timeline, kind });
    }

    pub(super) fn tick(&mut self) {
        if let Some(Show { timeline, kind: ShowKind::Playback { running } }) = &mut self.show {
            *running = *running && timeline.redo() && timeline.steps_ahead() > 0;
        }
    }

    /// The main button: pause or resume a playback, or move the guided game on.
    pub(super) fn advance_show(&mut self) -> Result<(), Refusal> {
        let Some(Show { timeline, kind }) = &mut self.show else { return Ok(()) };
        match kind {
            _ if timeline.steps_ahead() == 0 => self.show = None,
            ShowKind::Playback { running } => *running = !*running,
            ShowKind::Lesson if lesson::task(timeline).is_some() => {
                self.try_in_show(&[Move::Next])?
            }
            ShowKind::Lesson => while timeline.redo() && lesson::task(timeline).is_none() {},
        }
        Ok(())
    }

    pub(super) fn try_in_show(&mut self, step: &[Move]) -> Result<(), Refusal> {
        let words = self.words();
        let Some(Show { timeline, kind: ShowKind::Lesson }) = &mut self.show else {
            return Err(words.say("only-watching"));
        };
        // Dragging may choose the other pile; the card is what matters.
        let gist = |step: &[Move]| match step.last().copied() {
            Some(Move::Play { from, .. }) => (Some(from), None),
            other => (None, other),
        };
        if timeline.next_redo().map(gist) != Some(gist(step)) {
            return Err(words.say("lesson-follow"));
        }
        timeline.redo();
        Ok(())
    }

    pub(super) fn step_show_back(&mut self) -> Result<(), Refusal> {
        self.step_show(Timeline::undo, "nothing-to-undo")
    }

    pub(super) fn rewind_show(&mut self) -> Result<(), Refusal> {
        self.step_show(|timeline| timeline.rewind_to(0), "nothing-to-undo")
    }

    pub(super) fn step_show_forward(&mut self) -> Result<(), Refusal> {
        if self.show.as_ref().is_some_and(|show| show.kind == ShowKind::Lesson) {
            return Err(self.words().say("lesson-follow"));
        }
        self.step_show(Timeline::redo, "nothing-to-redo")
    }

    fn step_show(&mut self, step: fn(&mut Timeline) -> bool, or_say: &str) -> Result<(), Refusal> {
        let Some(show) = &mut self.show else { return Ok(()) };
        if let ShowKind::Playback { running } = &mut show.kind {
            *running = false;
        }
        if step(&mut show.timeline) { Ok(()) } else { Err(self.words().say(or_say)) }
    }
}
