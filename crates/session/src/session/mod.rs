//! The state between actions, and which handler each action goes to.

mod advice;
mod games;
mod play;
mod preferences;
mod present;
mod prompt;
mod saving;
mod show;

use luchi_rules::{Outcome, Record, Rules};
use serde::{Deserialize, Serialize};

use crate::activity::timeline::Timeline;
use crate::adviser::question::{Advice, Judgement, Question, Topic};
use crate::interface::action::{Action, Opening};
use crate::interface::moment::Moment;
use crate::library::saved_game::Game;
use crate::library::settings::Settings;
use crate::library::store::Store;
use crate::view::history::History;
use crate::view::words::Words;
use crate::view::words::language::Language;
use crate::view::{Message, Offer, Tone, View};

/// One player at one table. Its serialised form is for carrying it between requests, not for keeps.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Session {
    settings: Settings,
    locale: Language,
    forced_language: Option<Language>,
    game: Game,
    /// The stored revision that `game` grew from; 0 if it has never been stored.
    revision: u32,
    /// The store is behind `game`.
    unsaved: bool,
    /// Games that were left while the store couldn't be written, each with its stored revision.
    stranded: Vec<(Game, u32)>,
    /// The stored settings haven't been read, so `settings` must not replace them.
    settings_unread: bool,
    /// When the clock was last read; `None` while the table is out of sight.
    clock_read_at: Option<u64>,
    /// What the table shows instead of the game.
    show: Option<Show>,
    /// The unfinished game that a link or a file pushed aside.
    set_aside: Option<String>,
    asked: Option<Topic>,
    advice: Option<Advice>,
    follows_verdict: bool,
    verdict: Option<Judgement>,
    notice: Option<Message>,
    /// A choice between twins.
    choices: Vec<Offer>,
    save_failure: Option<String>,
    warning: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Show {
    timeline: Timeline,
    kind: ShowKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum ShowKind {
    Lesson,
    Playback { running: bool },
}

/// What a front end needs after an action.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Reply {
    /// What to draw.
    pub view: View,
    /// What the action did to the cards, for those who can't see them move.
    pub announcement: Option<String>,
    /// The ids of the cards that the action moved, in the order that they moved.
    pub moved: Vec<u8>,
    /// What to be thinking about. Stop work on any other question.
    pub question: Option<Question>,
    /// After [`Action::History`].
    pub history: Option<History>,
    /// After [`Action::Export`].
    pub export: Option<String>,
}

/// Why an action did nothing, in the player's words.
type Refusal = String;

impl Session {
    /// Resumes the stored game, or deals a new one.
    pub async fn start(store: &impl Store, moment: Moment, opening: Opening) -> Self {
        let first_deal = Record::new(Rules::default(), games::random_deal(moment));
        let mut session = Self {
            settings: Settings::default(),
            locale: Language::from_locales(&opening.locales),
            forced_language: opening.language,
            game: Game::new(first_deal, moment),
            revision: 0,
            unsaved: true,
            stranded: Vec::new(),
            settings_unread: true,
            clock_read_at: Some(moment.millis),
            show: None,
            set_aside: None,
            asked: None,
            advice: None,
            follows_verdict: false,
            verdict: None,
            notice: None,
            choices: Vec::new(),
            save_failure: None,
            warning: None,
        };
        session.load(store, opening.game.as_deref()).await;
        session.save(store, moment).await;
        session
    }

    /// Takes an action and saves its result.
    pub async fn act(&mut self, store: &impl Store, moment: Moment, action: Action) -> Reply {
        self.read_clock(moment);
        if !matches!(action, Action::Answer(_) | Action::Tick | Action::Hide | Action::Show) {
            self.notice = None;
            self.choices.clear();
        }
        let before = self.shown().record().clone();
        let (mut history, mut export) = (None, None);
        let result = match action {
            Action::History(skip) => self.history(store, skip).await.map(|it| history = Some(it)),
            Action::Export => self.export(store).await.map(|it| export = Some(it)),
            other => self.dispatch(store, moment, other).await,
        };
        if let Err(text) = result {
            self.notice = Some(Message { text, tone: Tone::Refusal });
        }
        self.save(store, moment).await;
        self.point_out_meeting(&before);
        let (announcement, moved) = self.describe_change(&before);
        Reply { announcement, moved, history, export, ..self.reply() }
    }

    /// The reply to doing nothing.
    pub fn reply(&self) -> Reply {
        Reply {
            view: self.view(),
            announcement: None,
            moved: Vec::new(),
            question: self.question(),
            history: None,
            export: None,
        }
    }

    async fn dispatch(
        &mut self,
        store: &impl Store,
        moment: Moment,
        action: Action,
    ) -> Result<(), Refusal> {
        match action {
            Action::Tap(id) => self.move_card(id, None, moment)?,
            Action::Drop(id, pile) => self.move_card(id, Some(pile), moment)?,
            Action::Type(text) => self.take_typed(&text, moment)?,
            Action::Advance if self.show.is_some() => self.advance_show()?,
            Action::Advance if self.is_over() => {
                let record = Record::new(self.record().rules(), games::random_deal(moment));
                self.start_game(store, moment, record).await;
            }
            Action::Advance => self.advance(moment)?,
            Action::Undo => self.undo(moment)?,
            Action::Redo => self.redo(moment)?,
            Action::Restart if self.show.is_some() => self.rewind_show()?,
            Action::Restart => self.restart(store, moment).await,
            Action::PlayAll => self.play_all(moment)?,
            Action::Finish => self.finish(moment)?,
            Action::NewGame { rules, refill, deal } => {
                self.new_game(store, moment, &rules, refill, deal).await?;
            }
            Action::OpenRecord(bytes) => self.open(Record::from_bytes(&bytes), moment)?,
            Action::OpenLink(link) => {
                self.open(crate::interface::link::read_link(&link), moment)?
            }
            Action::OpenGame(id, purpose) => self.open_stored(store, moment, &id, purpose).await?,
            Action::Hint => self.ask(store, Topic::Hint).await?,
            Action::Review => self.ask(store, Topic::Review).await?,
            Action::Solution => self.ask(store, Topic::Solution).await?,
            Action::ToggleVerdict => self.toggle_verdict()?,
            Action::GoBack => self.go_back(moment),
            Action::Answer(answer) => self.accept(store, moment, answer).await,
            Action::Lesson => self.start_lesson(),
            Action::Leave => (self.show, self.asked) = (None, None),
            Action::Tick => self.tick(),
            Action::DismissWarning => self.warning = None,
            Action::Configure(settings) => self.configure(store, settings).await,
            Action::SwitchLanguage => self.switch_language(store).await,
            Action::Hide => self.hide(store).await,
            Action::Show => {
                self.clock_read_at = Some(moment.millis);
                self.catch_up(store).await;
            }
            Action::Import(text) => self.import(store, moment, &text).await?,
            Action::History(_) | Action::Export => {}
        }
        Ok(())
    }

    fn words(&self) -> Words {
        Words::new(self.forced_language.or(self.settings.language).unwrap_or(self.locale))
    }

    fn record(&self) -> &Record {
        self.game.timeline.record()
    }

    fn shown(&self) -> &Timeline {
        self.show.as_ref().map_or(&self.game.timeline, |show| &show.timeline)
    }

    fn is_over(&self) -> bool {
        self.shown().position().outcome() != Outcome::Playing
    }

    fn inform(&mut self, text: String) {
        self.notice = Some(Message { text, tone: Tone::Plain });
    }

    fn read_clock(&mut self, moment: Moment) {
        let Some(read_at) = &mut self.clock_read_at else { return };
        let passed = moment.millis.saturating_sub(std::mem::replace(read_at, moment.millis));
        if self.show.is_none() && self.game.is_in_progress() {
            self.game.elapsed = self.game.elapsed.saturating_add(passed);
        }
    }
}
