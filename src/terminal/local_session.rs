use luchi_rules::{RuleSet, Rules};
use luchi_session::{Action, DealChoice, History, Opening, Reply, Session, View, Words};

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

pub(super) fn rules_of(view: &View) -> Rules {
    Rules { set: RuleSet::from_name(view.rules).unwrap_or_default(), refill: view.refill }
}
