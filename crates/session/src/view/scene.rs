//! The session's parts as a view.

use luchi_rules::{Move, Outcome, Position, Record};

use super::{LanguageView, RecordFile, Remark, SunView, View, Words, decision, stages};
use crate::activity::{Attempt, Change, Kind, Mode, Origin, Outline, gesture};
use crate::adviser::Adviser;
use crate::interface::action::{Action, Purpose};
use crate::interface::link;
use crate::language::Language;
use crate::library::Library;

const PLAYBACK_STEP_MILLIS: u32 = 900;

/// All that a view is made from.
pub(crate) struct Scene<'a> {
    pub(super) activity: &'a dyn Kind,
    pub(super) outline: Outline,
    /// `None` while the table shows anything but the game that it advises on.
    pub(super) adviser: Option<&'a Adviser>,
    pub(super) is_seeking_puzzle: bool,
    pub(super) library: &'a Library,
    pub(super) remark: Option<&'a Remark>,
    pub(super) words: Words,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(
        activity: &'a dyn Kind,
        adviser: &'a Adviser,
        library: &'a Library,
        remark: Option<&'a Remark>,
        words: Words,
    ) -> Self {
        let (outline, is_seeking_puzzle) = (activity.outline(), adviser.is_seeking_puzzle());
        let adviser = activity.counts().then_some(adviser);
        Self { activity, outline, adviser, is_seeking_puzzle, library, remark, words }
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
            deal: record.deal().number().map(|number| number.to_string()),
            rules: rules.set.name(),
            refill: rules.refill,
            mode: self.outline.mode,
            tick_in: (self.outline.mode == Mode::Running).then_some(PLAYBACK_STEP_MILLIS),
            won: position.outcome() == Outcome::Won,
            lost: position.outcome() == Outcome::Lost,
            celebration: self.celebration(),
            sun: SunView::of(position, words),
            result: self.result(),
            course: self.course(),
            stages: stages(position, words),
            table: self.table(),
            main: self.main_button(),
            skip: self.skip_button(),
            guidance: self.guidance(),
            decision: self.decision(),
            message: self.message(),
            verdict: self.verdict(),
            warning: self.warning(),
            can_dismiss_warning: self.library.failure().is_none(),
            offers: self.offers(),
            can_undo: self.outline.can_undo
                || (self.activity.counts() && self.library.bookmark().restarted_from.is_some()),
            can_redo: self.outline.can_redo,
            can_hint: self.outline.can_hint,
            can_play_all: is_free && !gesture::plain_plays(position).is_empty(),
            record: record.to_string(),
            files: self.files(),
            game_link: link::write(record),
            deal_link: link::write(&record.prefix(0)),
            puzzle_link: self.activity.attempt().map(Attempt::link),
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
            Change::TakenBack if self.activity.counts() => words.say("announce-undone"),
            Change::TakenBack => words.say("announce-step-back"),
            Change::Switched => format!("{}.", self.title()),
        }];
        let is_over = after.outcome() != Outcome::Playing;
        if let Some(feat) = &self.outline.feat {
            sentences.push(words.phrase(feat));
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
        self.activity.timeline().record()
    }

    pub(super) fn position(&self) -> &'a Position {
        self.record().position()
    }

    /// The move that a hint or the guided game points at.
    pub(super) fn pointer(&self) -> Option<Move> {
        self.outline.pointer.or_else(|| self.adviser?.pointer())
    }

    /// Whether a win on the table would be the player's own.
    pub(super) fn is_own(&self) -> bool {
        self.activity.counts() && self.library.game().origin != Origin::Finished
    }

    /// A task takes the room that this would have.
    fn decision(&self) -> Option<String> {
        let has_room = self.outline.is_free && self.outline.guidance.is_empty();
        has_room.then(|| decision::describe(self.position(), self.words))?
    }

    fn celebration(&self) -> Option<String> {
        let key = if self.is_own() { "won-banner" } else { "won-banner-watched" };
        let key = self.outline.feat.as_ref().map_or(key, |feat| feat.key);
        (self.position().outcome() == Outcome::Won).then(|| self.words.say(key))
    }

    fn resume(&self) -> Option<Action> {
        if !self.library.game().is_over() {
            return Some(Action::Leave);
        }
        let id = self.library.recollection().unfinished.clone()?;
        Some(Action::OpenGame(id, Purpose::Continue))
    }

    fn files(&self) -> Vec<RecordFile> {
        let file = |key: &str, ending: &str, record: &Record| {
            let deal = record.deal().number().map_or("pack".into(), |number| number.to_string());
            let name = format!("luchi-{deal}{ending}.txt");
            RecordFile { label: self.words.say(key), name, text: record.to_string() }
        };
        let own_key = if self.activity.counts() { "save-record" } else { "save-own" };
        let keepsake = self.activity.keepsake();
        let keepsake =
            keepsake.map(|(kind, it)| file(&format!("save-{kind}"), &format!("-{kind}"), &it));
        [file(own_key, "", self.library.game().record())].into_iter().chain(keepsake).collect()
    }
}
