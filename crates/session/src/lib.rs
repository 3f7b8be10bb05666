//! A game of Luchi as a player lives it, for front ends that decide nothing.
//!
//! A front end hands each [`Action`] to the [`Session`] and draws the [`View`] in the [`Reply`].
//! It supplies what this crate never touches: the time ([`Moment`]), somewhere to keep games
//! ([`Store`]) and a thread to [think](Question::think) on. [`respond`] is the same in JSON.
//!
//! ```
//! use luchi_session::{Action, Moment, NoStore, Opening, Session};
//!
//! # pollster::block_on(async {
//! let now = Moment::default();
//! let mut session = Session::start(&NoStore, now, Opening::in_locale("en-GB")).await;
//! let reply = session.act(&NoStore, now, Action::Advance).await;
//! assert_eq!(reply.view.main.label, "Deal row 3");
//! # });
//! ```

mod action;
mod archive;
mod deal_choice;
mod game;
mod gesture;
mod history;
mod language;
mod lesson;
mod link;
mod moment;
mod pile;
mod protocol;
mod question;
mod session;
mod settings;
mod statistics;
mod store;
mod text_form;
mod timeline;
#[cfg(test)]
mod typescript;
mod view;
mod words;

pub use action::{Action, Opening, Purpose};
pub use archive::MAX_IMPORT_BYTES;
pub use deal_choice::DealChoice;
pub use history::{History, PastGame};
pub use language::Language;
pub use link::read_link;
pub use moment::Moment;
pub use pile::PileId;
pub use protocol::{BadRequest, respond};
pub use question::{Answer, Question};
pub use session::{Reply, Session};
pub use settings::{Settings, Theme};
pub use statistics::Statistics;
pub use store::{NoStore, Store, StoreError, StoredGame};
pub use view::{
    Button, CardView, LineView, Message, Mode, Offer, PileView, Progress, StageView, TableView,
    Tone, View,
};
pub use words::{Argument, Words};
