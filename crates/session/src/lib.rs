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

mod activity;
mod adviser;
mod interface;
mod library;
mod session;
mod text_form;
mod view;

pub use adviser::question::{Answer, Question};
pub use interface::action::{Action, Opening, Purpose};
pub use interface::deal_choice::DealChoice;
pub use interface::link::read_link;
pub use interface::moment::Moment;
pub use interface::pile::PileId;
pub use interface::protocol::{BadRequest, respond};
pub use library::archive::MAX_IMPORT_BYTES;
pub use library::settings::{Settings, Theme};
pub use library::statistics::Statistics;
pub use library::store::{NoStore, Store, StoreError, StoredGame};
pub use session::{Reply, Session};
pub use view::history::{History, PastGame};
pub use view::words::language::Language;
pub use view::words::{Argument, Words};
pub use view::{
    Button, CardView, LineView, Message, Mode, Offer, PileView, Progress, StageView, TableView,
    Tone, View,
};
