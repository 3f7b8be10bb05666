//! The public interface. It hands each action to the part that owns it.

mod advice;
mod clock;
mod games;
mod lists;
mod moves;
mod puzzles;
mod transfer;

use std::mem::discriminant;

use clock::Clock;
use luchi_rules::{Record, Rules, Suit};
use serde::{Deserialize, Serialize};
pub use transfer::import;

use crate::activity::{Activity, Change, Command, Event, Kind, Lesson};
use crate::adviser::{Adviser, Topic};
use crate::day::Day;
use crate::interface::action::{Action, Opening};
use crate::interface::moment::Moment;
use crate::interface::reply::Reply;
use crate::language::Language;
use crate::library::{Library, Settings, Store};
use crate::phrase::{Phrase, Refusal};
use crate::view::{History, Menu, Remark, Scene, Words};

/// One player at one table. Its serialised form is for carrying it between requests, not for keeps.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Session {
    activity: Activity,
    adviser: Adviser,
    library: Library,
    clock: Clock,
    locale: Language,
    forced_language: Option<Language>,
    /// What came of the player's last action.
    remark: Option<Remark>,
}

/// An action with all that it is taken with.
struct Turn<'a, S> {
    store: &'a S,
    moment: Moment,
    /// Those that the cards don't show.
    events: Vec<Event>,
    history: Option<History>,
    export: Option<String>,
    menu: Option<Menu>,
}

impl<S> Turn<'_, S> {
    fn today(&self) -> Result<Day, Refusal> {
        self.moment.day().ok_or(Refusal::because("wrong-date"))
    }
}

impl Session {
    /// Resumes the stored game, or deals a new one.
    pub async fn start(store: &impl Store, moment: Moment, opening: Opening) -> Self {
        let first_deal = games::any_deal(Rules::default(), moment);
        let mut library = Library::open(store, moment, opening.game.as_deref(), first_deal).await;
        library.save(store, moment).await;
        let lesson = library.bookmark().lesson_step.map(Lesson::at_step);
        Self {
            activity: lesson.map_or(Activity::Game, Activity::Lesson),
            adviser: Adviser::new(library.bookmark().follows_verdict),
            library,
            clock: Clock::started(moment),
            locale: Language::from_locales(&opening.locales),
            forced_language: opening.language,
            remark: None,
        }
    }

    /// Takes an action and saves its result.
    pub async fn act(&mut self, store: &impl Store, moment: Moment, action: Action) -> Reply {
        let passed = self.clock.read(moment);
        if self.kind().counts() {
            self.library.count_time(passed);
        }
        if !matches!(action, Action::Answer(_) | Action::Tick | Action::Hide | Action::Show) {
            self.remark = None;
        }
        let before = self.shown().clone();
        let occupant = |it: &Self| (discriminant(&it.activity), it.library.saved().id.clone());
        let first_occupant = occupant(self);

        let (events, history, export, menu) = Default::default();
        let mut turn = Turn { store, moment, events, history, export, menu };
        let refusal = self.dispatch(action, &mut turn).await.err();
        let is_switched = occupant(self) != first_occupant;
        if let Some(refusal) = &refusal {
            self.remark = Some(Remark::refusal(refusal, self.words()));
        }
        let (follows, step) = (self.adviser.follows_verdict(), self.kind().lesson_step());
        self.library.mark(|it| (it.follows_verdict, it.lesson_step) = (follows, step));
        if let Some(attempt) = self.kind().attempt().cloned() {
            self.library.keep_attempt(attempt, moment);
        }
        if self.library.save(store, moment).await {
            self.tell(Phrase::new("game-branched"));
        }
        self.adviser.about(self.library.game().record());
        if !is_switched {
            self.point_out_meeting(&before);
        }

        let change = Change::between(&before, self.shown());
        let change = change.map(|change| if is_switched { Change::Switched } else { change });
        let (mut events, moved) =
            change.as_ref().map(|change| change.unfold(before.position())).unwrap_or_default();
        events.extend(turn.events.into_iter().chain(refusal.map(|_| Event::Refused)));
        let announcement = change.map(|change| self.scene().announcement(&before, &change));
        let Turn { history, export, menu, .. } = turn;
        Reply { events, announcement, moved, history, export, menu, ..self.reply() }
    }

    /// The reply to doing nothing.
    pub fn reply(&self) -> Reply {
        Reply {
            view: self.scene().view(self.language_choice()),
            events: Vec::new(),
            announcement: None,
            moved: Vec::new(),
            question: self.question(),
            history: None,
            export: None,
            menu: None,
        }
    }

    async fn dispatch(
        &mut self,
        action: Action,
        turn: &mut Turn<'_, impl Store>,
    ) -> Result<(), Refusal> {
        let (store, moment) = (turn.store, turn.moment);
        match action {
            Action::Tap(id) => self.move_card(id, None, turn).await?,
            Action::Drop(id, pile) => self.move_card(id, Some(pile), turn).await?,
            Action::Type(text) => self.take_typed(&text, turn).await?,
            Action::PlayAll => self.play_all(turn).await?,
            Action::Skip => self.skip(turn).await?,
            Action::Finish => self.finish(turn).await?,
            Action::Advance => self.command(Command::MainButton, turn).await?,
            Action::Undo => self.undo(turn).await?,
            Action::Redo => self.command(Command::Redo, turn).await?,
            Action::Restart => self.command(Command::Restart, turn).await?,
            Action::Tick => self.command(Command::Tick, turn).await?,

            Action::NewGame { rules, refill, deal } => {
                self.new_game(&rules, refill, deal, turn).await?;
            }
            Action::OpenRecord(bytes) => self.open_record(Record::from_bytes(&bytes)?, turn).await,
            Action::OpenLink(link) => self.open_link(&link, turn).await?,
            Action::OpenDay(date) => self.open_day(date, turn).await?,
            Action::Puzzle(choice) => self.choose_puzzle(choice, turn).await?,
            Action::OpenGame(id, purpose) => self.open_stored(&id, purpose, turn).await?,
            Action::Lesson => self.take_up(Activity::Lesson(Lesson::at_step(0))),
            Action::Leave => {
                self.activity = Activity::Game;
                self.adviser.stop_thinking();
            }

            Action::Hint => self.command(Command::Hint, turn).await?,
            Action::CheckPuzzle => self.command(Command::Check, turn).await?,
            Action::Review => self.review(turn).await?,
            Action::Solution => self.ask(|_| Topic::Solution, turn).await?,
            Action::ToggleVerdict => self.adviser_for_own_game()?.toggle_verdict(),
            Action::ShowTurning => self.show_turning(),
            Action::ShowDecision(moves_before) => self.show_decision(moves_before),
            Action::WatchBest => self.watch_best()?,
            Action::Share => self.remark = self.scene().share().map(Remark::sharing),
            Action::GoBack => self.go_back(moment),
            Action::Answer(answer) => self.accept(answer, turn).await,

            Action::Configure(settings) => self.configure(settings, store).await,
            Action::SwitchLanguage => {
                self.choose_language(Some(self.words().language().next()), store).await;
            }
            Action::ChooseLanguage(language) => self.choose_language(language, store).await,
            Action::DismissWarning => self.library.dismiss_warning(store),
            Action::Hide => {
                self.clock = Clock::STOPPED;
                self.library.keep_time();
            }
            Action::Show => {
                self.clock = Clock::started(moment);
                self.library.catch_up(store).await;
            }
            Action::History(skip) => turn.history = Some(self.history(skip, store).await?),
            Action::Menu(choice) => turn.menu = Some(self.menu(choice, turn).await?),
            Action::Export => turn.export = Some(self.library.export(store).await?),
            Action::Import(text) => self.import(text, true, turn).await?,
            Action::ImportGames(text) => self.import(text, false, turn).await?,
        }
        Ok(())
    }

    async fn configure(&mut self, settings: Settings, store: &impl Store) {
        if settings.language != self.library.settings().language {
            self.forced_language = None;
        }
        self.library.configure(store, settings).await;
    }

    async fn choose_language(&mut self, language: Option<Language>, store: &impl Store) {
        self.forced_language = None;
        self.configure(Settings { language, ..self.library.settings().clone() }, store).await;
    }

    /// Piles meeting is the one event that is easy to miss and can't be had again.
    fn point_out_meeting(&mut self, before: &Record) {
        let (was, now) = (before.position().foundations(), self.shown().position().foundations());
        let suit = Suit::ALL.into_iter().find(|&suit| now.have_met(suit) && !was.have_met(suit));
        if suit.is_some() && self.kind().counts() && self.scene().message().is_none() {
            self.tell(Phrase { suit, ..Phrase::new("piles-met") });
        }
    }

    fn tell(&mut self, news: Phrase) {
        self.remark = Some(Remark::news(&news, self.words()));
    }

    fn kind(&self) -> &dyn Kind {
        self.activity.kind(self.library.game())
    }

    fn shown(&self) -> &Record {
        self.kind().timeline().record()
    }

    fn words(&self) -> Words {
        Words::new(self.language_choice().unwrap_or(self.locale))
    }

    fn language_choice(&self) -> Option<Language> {
        self.forced_language.or(self.library.settings().language)
    }

    fn scene(&self) -> Scene<'_> {
        Scene::new(self.kind(), &self.adviser, &self.library, self.remark.as_ref(), self.words())
    }
}
