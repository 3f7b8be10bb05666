//! A game of Luchi as a player lives it, for front ends that know no rule.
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
mod day;
mod interface;
mod json;
mod language;
mod library;
mod phrase;
mod session;
mod view;

pub use activity::{Event, Mode};
pub use adviser::{Answer, Question};
pub use interface::action::{Action, Opening, Purpose};
pub use interface::choices::{DealChoice, MenuChoice, PuzzleChoice};
pub use interface::link::{check_link, puzzle_link};
pub use interface::moment::Moment;
pub use interface::pile::PileId;
pub use interface::protocol::{BadRequest, respond};
pub use interface::reply::Reply;
pub use language::Language;
pub use library::{
    MAX_IMPORT_BYTES, NoStore, Rays, Recovery, Settings, Store, StoreError, StoredGame, Theme,
    export,
};
pub use session::{Session, import};
pub use view::{
    Aftermath, Argument, Button, Calendar, CardView, CostlyMove, CoursePoint, CourseView, DayState,
    DayView, Entry, Group, History, LanguageView, LineView, Menu, Message, Offer, PastGame,
    PileView, Progress, RecordFile, ResultCard, Share, StageView, Standing, Statistics, SunView,
    TableView, Tone, View, Words,
};
