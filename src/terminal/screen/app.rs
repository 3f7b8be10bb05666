//! The screen's own state, which is no part of the game, and what each intent does to it.

use std::mem::discriminant;
use std::path::Path;

use luchi_session::{Action, DealChoice, Event, Mode, PileId, Question, View};

use super::cursor::Cursor;
use super::intent::{Field, Intent, Page, Spot, Way};
use super::pages;
use super::plan::Plan;
use super::prompt::Prompt;
use super::scroll::Scroll;
use super::sheet::Sheet;
use crate::terminal::local_session::{LocalSession, new_game, typed_puzzle};

pub(super) struct App<'a> {
    session: &'a mut LocalSession,
    /// The table as it was last drawn.
    pub(super) plan: Plan,
    pub(super) cursor: Cursor,
    pub(super) scroll: Scroll,
    pub(super) sheet: Option<Sheet>,
    pub(super) prompt: Option<Prompt>,
    /// News that the session knows nothing of. It lasts until the next key.
    pub(super) notice: Option<String>,
    /// The window is too small to show the table.
    pub(super) is_cramped: bool,
    has_focus: bool,
    /// The session was last told that the table is in sight.
    is_in_sight: bool,
}

impl<'a> App<'a> {
    pub(super) fn new(session: &'a mut LocalSession) -> Self {
        let (plan, cursor, scroll) = Default::default();
        let (sheet, prompt, notice, is_cramped) = Default::default();
        let (has_focus, is_in_sight) = (true, true);
        Self {
            session,
            plan,
            cursor,
            scroll,
            sheet,
            prompt,
            notice,
            is_cramped,
            has_focus,
            is_in_sight,
        }
    }

    /// The clock runs only while the table can be seen.
    pub(super) fn mind_the_clock(&mut self) {
        let is_in_sight = self.has_focus && self.sheet.is_none() && !self.is_cramped;
        if std::mem::replace(&mut self.is_in_sight, is_in_sight) != is_in_sight {
            self.tell(if is_in_sight { Action::Show } else { Action::Hide });
        }
    }

    pub(super) fn view(&self) -> &View {
        self.session.view()
    }

    pub(super) fn question(&self) -> Option<&Question> {
        self.session.reply().question.as_ref()
    }

    pub(super) fn obey(&mut self, intent: Intent) {
        if !matches!(intent, Intent::Tell(_) | Intent::Focus(_)) {
            self.notice = None;
        }
        match intent {
            Intent::Tell(action) => self.tell(action),
            Intent::Act(action) => self.act(action),
            Intent::Tap(spot) => self.move_card(spot, None),
            Intent::Drag(spot, pile) => self.move_card(spot, Some(pile)),
            Intent::PlayOnto { up } => self.play_onto(up),
            Intent::Confirm => self.confirm(),
            Intent::Go(_) | Intent::NextPlayable { .. } | Intent::SwitchZone => self.steer(&intent),
            Intent::Scroll(lines) => {
                self.sheet.as_mut().map_or(&mut self.scroll, |it| &mut it.scroll).by(lines);
            }
            Intent::Open(page) => self.open(page),
            Intent::Ask(field) => (self.sheet, self.prompt) = (None, Some(Prompt::new(field))),
            Intent::Write(more) => self.prompt.iter_mut().for_each(|prompt| prompt.write(&more)),
            Intent::Erase => self.prompt.iter_mut().for_each(Prompt::erase),
            Intent::Close => self.close(),
            Intent::Focus(has_focus) => {
                // Gaining the focus always catches up with the page, even if its loss went untold.
                self.is_in_sight &= !has_focus;
                self.has_focus = has_focus;
            }
            // These are for the loop, which holds the terminal.
            Intent::Redraw | Intent::Suspend | Intent::Quit => {}
        }
        self.mind_the_clock();
    }

    fn tell(&mut self, action: Action) {
        let is_setting = matches!(action, Action::Configure(_) | Action::SwitchLanguage);
        let is_answer = matches!(action, Action::Answer(_));
        self.session.act(action);
        if self.session.reply().announcement.is_some() {
            self.cursor.note_cards_moved();
        }
        if is_answer {
            self.scroll.follow_cursor();
        }
        let is_starred = self.session.reply().events.contains(&Event::Starred);
        let is_outdated = |sheet: &&Sheet| match sheet.page {
            Page::Course => is_answer,
            Page::Games(_) | Page::List(_) => is_starred,
            _ => is_setting,
        };
        if let Some(sheet) = self.sheet.as_ref().filter(is_outdated) {
            self.open(sheet.page.clone());
        } else if self.sheet.is_none() && self.session.reply().events.contains(&Event::Reviewed) {
            self.open(Page::Course);
        }
    }

    fn act(&mut self, action: Action) {
        (self.sheet, self.prompt) = (None, None);
        self.scroll.follow_cursor();
        self.tell(action);
    }

    fn move_card(&mut self, spot: Spot, onto: Option<PileId>) {
        self.cursor.put(spot, &self.plan);
        if let Some(id) = self.plan.card_at(spot).map(|card| card.id) {
            self.act(onto.map_or(Action::Tap(id), |pile| Action::Drop(id, pile)));
        }
    }

    fn play_onto(&mut self, up: bool) {
        let Some(spot) = self.cursor.spot else { return };
        let suit = self.plan.card_at(spot).map(|card| card.suit);
        let mut piles = self.view().table.foundations.iter();
        let pile = piles.find(|pile| Some(pile.suit) == suit && pile.up == up).map(|it| it.id);
        self.move_card(spot, pile);
    }

    fn steer(&mut self, intent: &Intent) {
        match (&mut self.sheet, intent) {
            (Some(sheet), Intent::Go(Way::Up) | Intent::NextPlayable { backwards: true }) => {
                sheet.step(-1);
            }
            (Some(sheet), Intent::Go(Way::Down) | Intent::NextPlayable { .. }) => sheet.step(1),
            (Some(_), _) => return,
            (None, &Intent::Go(way)) => self.cursor.go(way, &self.plan),
            (None, &Intent::NextPlayable { backwards }) => {
                if !self.cursor.go_to_playable(&self.plan, backwards) {
                    self.notice = Some(self.session.words().say("nothing-to-play"));
                }
            }
            (None, _) => self.cursor.switch_zone(&self.plan),
        }
        self.scroll.follow_cursor();
    }

    fn confirm(&mut self) {
        match (self.prompt.take(), self.cursor.spot) {
            (Some(Prompt { field, text }), _) => match field {
                _ if text.trim().is_empty() => {}
                Field::Move => self.act(Action::Type(text)),
                Field::DealNumber(rules) => self.act(new_game(rules, DealChoice::Number(text))),
                Field::PuzzleNumber => self.act(typed_puzzle(&text)),
                Field::FileToSave(which) => self.notice = self.save_record(which, text.trim()),
            },
            (None, Some(spot)) => self.move_card(spot, None),
            (None, None) => {}
        }
    }

    /// A page that is only refreshed keeps its selection.
    fn open(&mut self, page: Page) {
        if matches!(page, Page::Welcome) {
            let mut settings = self.view().settings.clone();
            settings.welcomed = true;
            self.session.act(Action::Configure(settings));
        }
        let is_same = |sheet: &Sheet| match (&sheet.page, &page) {
            (Page::Games(shown), Page::Games(asked)) => shown == asked,
            (Page::List(shown), Page::List(asked)) => shown == asked,
            (shown, asked) => discriminant(shown) == discriminant(asked),
        };
        let selected = self.sheet.take().filter(is_same).map_or(0, |sheet| sheet.selected);
        self.sheet = pages::sheet(page, self.session).map(|sheet| Sheet { selected, ..sheet });
        self.prompt = None;
    }

    /// Esc puts away the nearest thing that can be put away.
    fn close(&mut self) {
        if self.prompt.take().is_some() || self.sheet.take().is_some() {
            return;
        }
        let view = self.view();
        let can_dismiss = view.warning.is_some() && view.can_dismiss_warning;
        let is_dismissing = can_dismiss && view.mode == Mode::Game;
        self.act(if is_dismissing { Action::DismissWarning } else { Action::Leave });
    }

    /// Never overwrites. Returns what to tell the player.
    fn save_record(&self, which: usize, typed: &str) -> Option<String> {
        let (words, record) = (self.session.words(), &self.view().files.get(which)?.text);
        // No shell stands between the prompt and the file system to expand `~`.
        let at_home = Path::new(typed).strip_prefix("~").ok().zip(std::env::home_dir());
        let path = at_home.map_or(typed.into(), |(rest, home)| home.join(rest));
        Some(match crate::output::create(&path, record) {
            Ok(()) => words.say_with("screen-saved", &[("path", typed.into())]),
            Err(failure) => failure.describe(words),
        })
    }
}
