//! The session's parts as a view.

use luchi_rules::{Outcome, Position, Record};

use super::stages::stages;
use super::{LanguageView, RecordFile, Remark, View, Words, decision};
use crate::action::{Action, Purpose};
use crate::activity::{Activity, Attempt, Change, Mode, Outline, gesture};
use crate::adviser::{Advice, Adviser, Topic};
use crate::library::Library;
use crate::values::{Language, StoreError, link};

const PLAYBACK_STEP_MILLIS: u32 = 900;

/// All that a view is made from.
pub(crate) struct Scene<'a> {
    pub(super) activity: &'a dyn Activity,
    /// With the marks of any advice.
    pub(super) outline: Outline,
    /// `None` while the table shows anything but the record that it advises on.
    pub(super) adviser: Option<&'a Adviser>,
    pub(super) asked: Option<&'a Topic>,
    pub(super) follows_verdict: bool,
    pub(super) library: &'a Library,
    pub(super) remark: Option<&'a Remark>,
    pub(super) words: Words,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(
        activity: &'a dyn Activity,
        adviser: &'a Adviser,
        library: &'a Library,
        remark: Option<&'a Remark>,
        words: Words,
    ) -> Self {
        let (asked, follows_verdict) = (adviser.asked(), adviser.follows_verdict());
        let adviser = (activity.subject() == Some(activity.record())).then_some(adviser);
        let mut outline = activity.outline();
        outline.marks = adviser.and_then(Adviser::advice).map_or(outline.marks, Advice::marks);
        Self { activity, outline, adviser, asked, follows_verdict, library, remark, words }
    }

    pub(crate) fn view(&self, language_choice: Option<Language>) -> View {
        let words = self.words;
        let (record, position) = (self.record(), self.position());
        let is_free = self.outline.is_free;
        let rules = self.library.game().record().rules();
        let named = |&tag: &Language| LanguageView { tag, name: tag.name() };
        View {
            language: words.language(),
            languages: Language::ALL.iter().map(named).collect(),
            language_choice,
            settings: self.library.settings().clone(),
            game: self.library.saved().id.clone(),
            title: self.title(),
            lesson_step: self.activity.lesson_step().map(|_| self.title()),
            deal: record.deal().number().map(|number| number.to_string()),
            rules: rules.set.name(),
            refill: rules.refill,
            mode: self.outline.mode,
            tick_in: (self.outline.mode == Mode::Running).then_some(PLAYBACK_STEP_MILLIS),
            won: position.outcome() == Outcome::Won,
            lost: position.outcome() == Outcome::Lost,
            celebration: self.celebration(),
            sun: self.sun(),
            result: self.result(),
            course: self.course(),
            stages: stages(position, words),
            table: self.table(),
            buttons: self.buttons(),
            main: self.main_button(),
            skip: self.skip_button(),
            guidance: self.guidance(),
            keeps_guidance: self.has_task() || position.outcome() == Outcome::Lost,
            is_free,
            is_thinking: self.asked.is_some(),
            decision: self.decision(),
            message: self.message(),
            verdict: self.verdict(),
            warning: self.warning(),
            can_dismiss_warning: self.library.failure().is_none(),
            needs_reload: self.library.failure() == Some(&StoreError::Disconnected),
            offers: self.offers(),
            can_undo: self.outline.can_undo
                || (self.activity.is_own_game()
                    && self.library.bookmark().restarted_from.is_some()),
            can_redo: self.outline.can_redo,
            can_hint: self.outline.can_hint,
            can_play_all: is_free && !gesture::plain_plays(position).is_empty(),
            can_play_choiceless: is_free && luchi_solver::choiceless_move(position).is_some(),
            record: record.to_string(),
            files: self.files(),
            game_link: link::write(record),
            deal_link: link::write(&record.prefix(0)),
            puzzle_link: self.activity.attempt().map(Attempt::link),
            short_link: self
                .activity
                .attempt()
                .map_or_else(|| link::short_link(record), Attempt::short_link),
            challenge: self.challenge(),
            share: self.share(),
            resume: self.resume(),
            is_newcomer: self.library.is_newcomer(),
        }
    }

    /// What became of `before`, for those who can't see the cards move.
    pub(crate) fn announcement(&self, before: &Record, change: &Change) -> String {
        let (words, after) = (self.words, self.position());
        let mut sentences = vec![match change {
            Change::Made(moves) => words.made(before.position(), moves, after),
            Change::TakenBack if self.activity.is_own_game() => words.say("announce-undone"),
            Change::TakenBack => words.say("announce-step-back"),
            Change::Switched => format!("{}.", self.title()),
        }];
        let is_over = after.outcome() != Outcome::Playing;
        if let Some(achievement) = &self.outline.achievement {
            sentences.push(words.phrase(achievement));
        } else if is_over || before.position().stage() != after.stage() {
            sentences.push(words.guidance(after, self.is_own()));
        }
        if !is_over {
            let count = after.playable().count();
            sentences.push(words.say_with("announce-playable", &[("count", count.into())]));
        }
        sentences.join(" ")
    }

    pub(super) fn title(&self) -> String {
        match &self.outline.title {
            Some(title) => self.words.phrase(title),
            None => self.words.title(self.record().rules(), self.record().deal().number()),
        }
    }

    pub(super) fn record(&self) -> &'a Record {
        self.activity.record()
    }

    pub(super) fn position(&self) -> &'a Position {
        self.record().position()
    }

    /// The adviser, while the player's own game is on the table.
    pub(super) fn games_adviser(&self) -> Option<&'a Adviser> {
        self.adviser.filter(|_| self.activity.is_own_game())
    }

    pub(super) fn is_result_shown(&self) -> bool {
        self.activity.is_own_game() && self.library.game().is_over()
    }

    /// Whether a win on the table would be the player's own.
    pub(super) fn is_own(&self) -> bool {
        self.activity.is_own_game() && self.library.saved().is_own()
    }

    /// A task takes the room that this would have.
    fn decision(&self) -> Option<String> {
        let has_room = self.outline.is_free && !self.has_task() && !self.can_finish();
        has_room.then(|| decision::describe(self.position(), self.words))?
    }

    fn celebration(&self) -> Option<String> {
        let key = match self.stars() {
            _ if !self.is_own() => "won-banner-watched",
            Some(3) => "won-banner-great",
            Some(2) => "won-banner-target",
            _ => "won-banner",
        };
        let key = self.outline.achievement.as_ref().map_or(key, |achievement| achievement.key);
        (self.position().outcome() == Outcome::Won).then(|| self.words.say(key))
    }

    fn resume(&self) -> Option<Action> {
        if !self.library.game().is_over() {
            return Some(Action::Leave);
        }
        let id = self.library.other_games()?.unfinished.clone()?;
        Some(Action::OpenGame(id, Purpose::Continue))
    }

    fn files(&self) -> Vec<RecordFile> {
        let file = |key: &str, ending: &str, record: &Record| {
            let deal = record.deal().number().map_or("pack".into(), |number| number.to_string());
            let name = format!("luchi-{deal}{ending}.txt");
            RecordFile { label: self.words.say(key), name, text: record.to_string() }
        };
        let own_key = if self.activity.is_own_game() { "save-record" } else { "save-own" };
        let other = self.activity.record_to_save();
        let other = other.map(|(kind, it)| file(&format!("save-{kind}"), &format!("-{kind}"), &it));
        [file(own_key, "", self.library.game().record())].into_iter().chain(other).collect()
    }
}
