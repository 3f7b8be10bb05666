use luchi_rules::{RuleSet, Rules};
use luchi_session::{
    Action, DealChoice, History, Menu, MenuChoice, Opening, PuzzleChoice, Reply, Session, View,
    Words,
};

use crate::store::SqliteStore;
use crate::system;

/// A session with its store, its clock and its latest reply.
pub(crate) struct LocalSession {
    session: Session,
    store: SqliteStore,
    reply: Reply,
}

impl LocalSession {
    pub(crate) fn start(opening: Opening) -> Self {
        let store = SqliteStore::in_data_folder();
        let session = pollster::block_on(Session::start(&store, system::now(), opening));
        Self { reply: session.reply(), session, store }
    }

    pub(crate) fn act(&mut self, action: Action) {
        self.reply = pollster::block_on(self.session.act(&self.store, system::now(), action));
    }

    /// A puzzle is found before anything is shown, so that the game never flashes by.
    pub(crate) fn open_with(&mut self, action: Action) {
        let is_puzzle = matches!(action, Action::Puzzle(_));
        self.act(action);
        if is_puzzle {
            self.answer_question();
        }
    }

    pub(super) fn answer_question(&mut self) {
        if let Some(answer) = self.reply.question.clone().and_then(|it| it.think(&|| false)) {
            self.act(Action::Answer(answer));
        }
    }

    /// `None` if it is refused; the view then says why.
    pub(super) fn menu(&mut self, choice: MenuChoice) -> Option<Menu> {
        self.act(Action::Menu(choice));
        self.reply.menu.take()
    }

    /// `None` if the store can't be read; the view then says why.
    pub(super) fn history(&mut self, skip: usize) -> Option<History> {
        self.act(Action::History(skip));
        self.reply.history.take()
    }

    pub(super) fn reply(&self) -> &Reply {
        &self.reply
    }

    pub(super) fn view(&self) -> &View {
        &self.reply.view
    }

    pub(super) fn words(&self) -> Words {
        Words::new(self.view().language)
    }
}

pub(crate) fn new_game(rules: Rules, deal: DealChoice) -> Action {
    Action::NewGame { rules: rules.set.name().into(), refill: rules.refill, deal }
}

/// A number, and perhaps a level after it.
pub(super) fn typed_puzzle(typed: &str) -> Action {
    let (number, level) = typed.trim().split_once(' ').unwrap_or((typed, ""));
    let level = (!level.is_empty()).then(|| level.trim().parse().unwrap_or(0));
    Action::Puzzle(PuzzleChoice::Typed(number.into(), level))
}

pub(super) fn rules_of(view: &View) -> Rules {
    Rules { set: RuleSet::from_name(view.rules).unwrap_or_default(), refill: view.refill }
}
