//! A player at a table, with a clock that ticks one second an action.
#![allow(dead_code, reason = "each test file uses its own share")]

mod memory;
mod puzzles;

use std::cell::Cell;

use luchi_rules::{Move, Record, first_card_step};
use luchi_session::*;
use luchi_solver::{Budget, Verdict};
pub(crate) use memory::MemoryStore;
use pollster::block_on;
#[allow(unused_imports, reason = "each test file uses its own share")]
pub(crate) use puzzles::made;

/// Classic deals that the first-card player wins and loses.
pub(crate) const WON_DEAL: u64 = 24_764;
pub(crate) const LOST_DEAL: u64 = 2;

/// The first-card player wins it with one ray.
pub(crate) const DIM_DEAL: u64 = 1;

pub(crate) const TODAY: u32 = 20_270_308;

thread_local!(static MILLIS: Cell<u64> = const { Cell::new(1_804_464_000_000) });

pub(crate) fn wait(seconds: u64) -> Moment {
    MILLIS.set(MILLIS.get() + seconds * 1000);
    Moment { millis: MILLIS.get(), date: (2027, 3, 8), random: MILLIS.get() * 7919 }
}

pub(crate) fn turn_clock_by(seconds: i64) {
    MILLIS.set(MILLIS.get().saturating_add_signed(seconds * 1000));
}

pub(crate) fn new_deal(number: u64) -> Action {
    let deal = DealChoice::Number(number.to_string());
    Action::NewGame { rules: "classic".into(), refill: false, deal }
}

pub(crate) struct Player<'a> {
    store: &'a MemoryStore,
    session: Session,
    pub(crate) reply: Reply,
}

impl<'a> Player<'a> {
    pub(crate) fn sit(store: &'a MemoryStore) -> Self {
        let session = block_on(Session::start(store, wait(1), Opening::in_locale("en")));
        Self { store, reply: session.reply(), session }
    }

    pub(crate) fn act(&mut self, action: Action) -> &mut Self {
        self.reply = block_on(self.session.act(self.store, wait(1), action));
        self
    }

    pub(crate) fn think(&mut self) -> &mut Self {
        let answer = self.reply.question.clone().unwrap().think(&|| false).unwrap();
        self.act(Action::Answer(answer))
    }

    pub(crate) fn think_it_through(&mut self) -> &mut Self {
        while self.reply.question.is_some() {
            self.think();
        }
        self
    }

    pub(crate) fn menu(&mut self, choice: MenuChoice) -> Menu {
        self.act(Action::Menu(choice)).reply.menu.take().unwrap()
    }

    pub(crate) fn calendar(&mut self, months_ago: usize) -> Calendar {
        self.menu(MenuChoice::Today(months_ago)).calendar.unwrap()
    }

    pub(crate) fn day(&mut self, number: usize) -> DayView {
        self.calendar(0).days.remove(number - 1)
    }

    /// Takes the step that the table points at.
    pub(crate) fn take_pointed(&mut self) -> &mut Self {
        let pointed = cards(self.view()).find(|card| card.pointed).map(|card| card.id);
        self.act(pointed.map_or(Action::Advance, Action::Tap))
    }

    pub(crate) fn open(&mut self, link: &str) -> &mut Self {
        self.act(Action::OpenLink(link.into()))
    }

    pub(crate) fn type_moves(&mut self, moves: &[Move]) -> &mut Self {
        moves.iter().fold(self, |player, made| player.act(Action::Type(made.to_string())))
    }

    pub(crate) fn play_the_best_line(&mut self) -> &mut Self {
        let best = luchi_solver::best(self.record().position(), Budget::positions(2_000_000));
        let Verdict::Win(line) = best.verdict else { panic!("no win") };
        self.type_moves(&line)
    }

    pub(crate) fn new_game(&mut self, rules: &str, deal: DealChoice) -> &mut Self {
        self.act(Action::NewGame { rules: rules.into(), refill: false, deal })
    }

    pub(crate) fn deal(&mut self, number: u64) -> &mut Self {
        self.act(new_deal(number))
    }

    /// Takes one step as the first-card player, by a tap or the main button.
    pub(crate) fn step(&mut self) -> bool {
        let record = self.record();
        match first_card_step(record.position()).and_then(|step| step.last().copied()) {
            Some(Move::Play { from, .. }) => {
                self.act(Action::Tap(record.position().piece_at(from).unwrap().id()))
            }
            Some(_) => self.act(Action::Advance),
            None => return false,
        };
        self.record() != record
    }

    pub(crate) fn step_until(&mut self, is_there: impl Fn(&View) -> bool) -> &mut Self {
        while !is_there(self.view()) {
            assert!(self.step(), "the game ended first");
        }
        self
    }

    pub(crate) fn play_out(&mut self) -> &mut Self {
        self.step_until(|view| view.won || view.lost)
    }

    pub(crate) fn take_offer(&mut self, label: &str) -> &mut Self {
        let offer = self.view().offers.iter().find(|offer| offer.label.contains(label)).unwrap();
        self.act(offer.action.clone())
    }

    pub(crate) fn view(&self) -> &View {
        &self.reply.view
    }

    pub(crate) fn record(&self) -> Record {
        self.view().record.parse().unwrap()
    }

    pub(crate) fn message(&self) -> &str {
        self.view().message.as_ref().map_or("", |message| &message.text)
    }

    pub(crate) fn history(&mut self) -> History {
        self.act(Action::History(0)).reply.history.take().unwrap()
    }

    /// Played, won, won unaided, streak and best streak, under the first rules played.
    pub(crate) fn figures(&mut self) -> [usize; 5] {
        let it = self.history().statistics.first().cloned().unwrap_or_default();
        [it.played, it.won, it.won_unaided, it.streak, it.best_streak]
    }

    pub(crate) fn standings(&mut self) -> Vec<Standing> {
        self.history().games.iter().map(|game| game.standing).collect()
    }

    pub(crate) fn export(&mut self) -> String {
        self.act(Action::Export).reply.export.take().unwrap()
    }
}

pub(crate) fn cards(view: &View) -> impl Iterator<Item = &CardView> {
    let lines = view.table.columns.iter().chain(&view.table.extra_rows).map(|line| &line.cards);
    lines.chain(view.table.foundations.iter().map(|pile| &pile.cards)).flatten()
}

pub(crate) fn has_met_piles(view: &View) -> bool {
    view.table.foundations.iter().any(|pile| pile.met)
}
