//! The screen's own state, which is no part of the game, and what each intent does to it.

use std::fs::File;
use std::io::Write;
use std::mem::discriminant;

use luchi_session::{Action, DealChoice, Mode, PileId, Question, View};

use super::cursor::Cursor;
use super::intent::{Field, Intent, Page, Spot, Way};
use super::pages;
use super::plan::Plan;
use super::prompt::Prompt;
use super::scroll::Scroll;
use super::sheet::Sheet;
use crate::terminal::seat::{Seat, new_game};

pub(super) struct App<'a> {
    seat: &'a mut Seat,
    /// The table as it was last drawn.
    pub(super) plan: Plan,
    pub(super) cursor: Cursor,
    pub(super) scroll: Scroll,
    pub(super) sheet: Option<Sheet>,
    pub(super) prompt: Option<Prompt>,
    /// News that the session knows nothing of. It lasts until the next key.
    pub(super) notice: Option<String>,
}

impl<'a> App<'a> {
    pub(super) fn new(seat: &'a mut Seat) -> Self {
        let (plan, cursor, scroll) = Default::default();
        Self { seat, plan, cursor, scroll, sheet: None, prompt: None, notice: None }
    }

    pub(super) fn view(&self) -> &View {
        self.seat.view()
    }

    pub(super) fn question(&self) -> Option<&Question> {
        self.seat.reply().question.as_ref()
    }

    pub(super) fn obey(&mut self, intent: Intent) {
        if !matches!(intent, Intent::Tell(_)) {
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
            // These are for the loop, which holds the terminal.
            Intent::Redraw | Intent::Suspend | Intent::Quit => {}
        }
    }

    fn tell(&mut self, action: Action) {
        let is_setting = matches!(action, Action::Configure(_) | Action::SwitchLanguage);
        let may_point = matches!(action, Action::Answer(_));
        self.seat.act(action);
        if self.seat.reply().announcement.is_some() {
            self.cursor.note_cards_moved();
        }
        if may_point {
            self.scroll.follow_cursor();
        }
        if let Some(sheet) = self.sheet.as_ref().filter(|_| is_setting) {
            self.open(sheet.page.clone());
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
                    self.notice = Some(self.seat.words().say("nothing-to-play"));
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
                Field::FileToSave => self.notice = Some(self.save_record(text.trim())),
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
            self.seat.act(Action::Configure(settings));
        }
        let is_same = |sheet: &Sheet| discriminant(&sheet.page) == discriminant(&page);
        let kept = self.sheet.take().filter(is_same).filter(|_| !matches!(page, Page::Games(_)));
        let selected = kept.map_or(0, |sheet| sheet.selected);
        self.sheet = pages::sheet(page, self.seat).map(|sheet| Sheet { selected, ..sheet });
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
    fn save_record(&self, path: &str) -> String {
        let (words, record) = (self.seat.words(), self.view().record.as_bytes());
        match File::create_new(path).and_then(|mut file| file.write_all(record)) {
            Ok(()) => words.say_with("screen-saved", &[("path", path.into())]),
            Err(error) => words.say_with("output-failed", &[("cause", error.to_string().into())]),
        }
    }
}
