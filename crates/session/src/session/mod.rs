//! The public interface. It hands each action to the part that owns it.

mod advice;
mod clock;
mod coach;
mod dispatch;
mod games;
mod lists;
mod moves;
mod puzzles;
mod reply;
mod reviews;
mod transfer;

use std::mem::discriminant;

use clock::Clock;
pub use games::check_link;
use luchi_rules::{RAYS, Record, Rules, Suit};
pub use reply::Reply;
use serde::{Deserialize, Serialize};
pub use transfer::import;

use crate::action::{Action, Opening};
use crate::activity::{Activity, Change, Event, Lesson, OnTable};
use crate::adviser::Adviser;
use crate::library::{Library, Store};
use crate::values::{Day, Language, Moment, Phrase, Refusal, Settings};
use crate::view::{History, Menu, Remark, Scene, Words};

/// One player at one table. Its serialised form is for carrying it between requests, not for keeps.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Session {
    on_table: OnTable,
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

/// An action is either done or refused.
type Done = Result<(), Refusal>;

impl<S> Turn<'_, S> {
    fn today(&self) -> Result<Day, Refusal> {
        self.moment.day().ok_or(Refusal::because("wrong-date"))
    }

    fn day_come(&self, date: u32) -> Result<Day, Refusal> {
        let (day, today) = (Day::try_from(u64::from(date)).ok(), self.today()?);
        day.filter(|&day| day <= today).ok_or(Refusal::because("day-not-come"))
    }
}

impl Session {
    /// Resumes the stored game, or deals a new one.
    pub async fn start(store: &impl Store, moment: Moment, opening: Opening) -> Self {
        let first_deal = games::any_deal(Rules::default(), moment);
        let mut library = Library::open(store, moment, opening.game.as_deref(), first_deal).await;
        library.save(store, moment).await;
        let lesson = library.bookmark().lesson_step.map(Lesson::at_step);
        let mut adviser = Adviser::new(library.bookmark().follows_verdict);
        adviser.about(library.game().record());
        Self {
            on_table: lesson.map_or(OnTable::Game, OnTable::Lesson),
            adviser,
            library,
            clock: Clock::started(moment),
            locale: Language::from_locales(&opening.locales),
            forced_language: opening.language,
            remark: None,
        }
    }

    /// Takes an action and saves its result.
    pub async fn act(&mut self, store: &impl Store, moment: Moment, action: Action) -> Reply {
        let (before, said) = (self.shown().clone(), self.scene().gist());
        let occupant = |it: &Self| (discriminant(&it.on_table), it.library.saved().id.clone());
        let first_occupant = occupant(self);
        let passed = self.clock.read(moment);
        if self.activity().is_own_game() {
            self.library.count_time(passed);
        }
        if !matches!(action, Action::Answer(_) | Action::Tick | Action::Hide | Action::Show) {
            self.remark = None;
        }

        self.library.check_clock(store, moment).await;
        let (events, history, export, menu) = Default::default();
        let mut turn = Turn { store, moment, events, history, export, menu };
        if let Err(refusal) = self.dispatch(action, &mut turn).await {
            self.remark = Some(Remark::refusal(&refusal, self.words()));
            turn.events.push(Event::Refused);
        }
        let is_switched = occupant(self) != first_occupant;
        self.save(store, moment).await;
        self.adviser();
        if !is_switched {
            self.point_out_news(&before);
        }

        let change = Change::between(&before, self.shown());
        let change = change.map(|change| if is_switched { Change::Switched } else { change });
        let (mut events, moved) =
            change.as_ref().map(|change| change.unfold(before.position())).unwrap_or_default();
        events.append(&mut turn.events);
        let announcement = change.map(|change| self.scene().announcement(&before, &change));
        let news = self.scene().news(&said, events.contains(&Event::Refused));
        let Turn { history, export, menu, .. } = turn;
        Reply { events, news, announcement, moved, history, export, menu, ..self.reply() }
    }

    /// The reply to doing nothing.
    pub fn reply(&self) -> Reply {
        Reply {
            view: self.scene().view(self.language_choice()),
            events: Vec::new(),
            news: Vec::new(),
            announcement: None,
            moved: Vec::new(),
            question: self.question(),
            history: None,
            export: None,
            menu: None,
        }
    }

    async fn save(&mut self, store: &impl Store, moment: Moment) {
        self.library.keep_place(self.adviser.follows_verdict(), self.activity().lesson_step());
        if let Some(step) = self.activity().lesson_step() {
            let is_won = self.shown().position().score().is_some();
            let lesson_place = if is_won { 0 } else { step as u8 };
            if lesson_place != self.library.settings().lesson_place {
                self.library.configure(store, Settings { lesson_place, ..self.settings() }).await;
            }
        }
        self.keep_attempt(store, moment).await;
        if self.library.save(store, moment).await {
            self.tell(Phrase::new("game-branched"));
        }
    }

    /// Two events are easy to miss: piles meeting, and the first ray going out.
    fn point_out_news(&mut self, before: &Record) {
        let (was, now) = (before.position(), self.shown().position());
        let has_met =
            |&suit: &Suit| now.foundations().have_met(suit) && !was.foundations().have_met(suit);
        let news = match Suit::ALL.into_iter().find(has_met) {
            _ if (was.rays(), now.rays()) == (RAYS, RAYS - 1) => Phrase::new("ray-gone-out"),
            Some(suit) => Phrase { suit: Some(suit), ..Phrase::new("piles-met") },
            None => return,
        };
        let is_playing = self.activity().is_own_game() && !self.library.game().is_over();
        if is_playing && self.scene().message().is_none() {
            self.tell(news);
        }
    }

    fn tell(&mut self, news: Phrase) {
        self.remark = Some(Remark::plain(self.words().phrase(&news)));
    }

    fn activity(&self) -> &dyn Activity {
        self.on_table.activity(self.library.game())
    }

    fn shown(&self) -> &Record {
        self.activity().record()
    }

    fn settings(&self) -> Settings {
        self.library.settings().clone()
    }

    fn words(&self) -> Words {
        Words::new(self.language_choice().unwrap_or(self.locale))
    }

    fn language_choice(&self) -> Option<Language> {
        self.forced_language.or(self.library.settings().language)
    }

    fn scene(&self) -> Scene<'_> {
        Scene::new(
            self.activity(),
            &self.adviser,
            &self.library,
            self.remark.as_ref(),
            self.words(),
        )
    }
}
