//! The view's buttons as both front ends offer them.

use luchi_session::{Action, Offer, Settings, View};

/// The big button. When it is not enabled, pressing it says why.
pub(super) struct Big {
    pub(super) label: String,
    pub(super) action: Action,
    pub(super) is_enabled: bool,
    pub(super) is_pointed: bool,
}

/// The tour goes column by column here: a key is quick, and scripts count their presses.
pub(super) fn big(view: &View) -> Big {
    let main = &view.main;
    match view.buttons.big.clone().filter(|big| big.action != Action::Skip) {
        Some(big) => {
            Big { label: big.label, action: big.action, is_enabled: true, is_pointed: big.pointed }
        }
        None => Big {
            label: main.label.clone(),
            action: Action::Advance,
            is_enabled: main.enabled,
            is_pointed: main.pointed,
        },
    }
}

/// Those that the digits choose, from 1.
pub(super) fn numbered(view: &View) -> impl Iterator<Item = &Offer> {
    view.buttons.beside.iter().chain(&view.buttons.more)
}

/// A setting that is on or off: its label's key, and its field.
pub(super) type Switch = (&'static str, fn(&mut Settings) -> &mut bool);

pub(super) const MARKS: Switch = ("mark-playable", |it| &mut it.mark_playable);
pub(super) const COACH: Switch = ("coach-during-play", |it| &mut it.coach);
pub(super) const AUTO_PLAY: Switch = ("auto-play", |it| &mut it.auto_play);

/// Whether it is on, and the action that turns it the other way.
pub(super) fn flip((_, field): Switch, view: &View) -> (bool, Action) {
    let mut settings = view.settings.clone();
    let is_on = *field(&mut settings);
    *field(&mut settings) = !is_on;
    (is_on, Action::Configure(settings))
}
