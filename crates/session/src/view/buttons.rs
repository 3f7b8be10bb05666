//! What can be pressed, and how much room each button deserves.

use luchi_rules::sorting::sort;
use luchi_rules::{Move, Outcome, RAYS, Stage};
use serde::{Deserialize, Serialize};

use super::Scene;
use crate::action::{Action, Purpose};
use crate::activity::{Choice, gesture};
use crate::adviser::{Advice, Adviser, Topic};
use crate::values::{PuzzleChoice, Settings};

/// The most buttons beside the big one once a game is over.
const MOST_AFTER_A_GAME: usize = 2;

/// The buttons of the table, each in its place.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Buttons {
    /// `None` where only a card will do.
    pub big: Option<BigButton>,
    /// The most useful first.
    pub beside: Vec<Offer>,
    /// To keep behind a tap.
    pub more: Vec<Offer>,
}

/// The way on.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BigButton {
    /// Its text.
    pub label: String,
    /// What it does.
    pub action: Action,
    /// A hint or the guided game points at it.
    pub pointed: bool,
    /// Cards can be played, so it shouldn't draw the eye.
    pub is_quiet: bool,
}

/// The main button.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Button {
    /// The step that it takes.
    pub label: String,
    /// If not, pressing it explains why.
    pub enabled: bool,
    /// A hint or the guided game points at it.
    pub pointed: bool,
}

/// A button that is there only when it helps.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Offer {
    /// Its text.
    pub label: String,
    /// What it does.
    pub action: Action,
}

impl Scene<'_> {
    pub(super) fn buttons(&self) -> Buttons {
        let (big, mut beside) = (self.big_button(), self.offers());
        let is_big = |action: &Action| big.as_ref().is_some_and(|big| big.action == *action);
        beside.retain(|offer| !is_big(&offer.action));
        let mut more = Vec::new();
        if self.is_result_shown() {
            if !is_big(&Action::Advance) {
                beside
                    .insert(0, Offer { label: self.main_button().label, action: Action::Advance });
            }
            sort(&mut beside, |offer| !self.leads_on(&offer.action));
            let leads = |offer: &&Offer| self.leads_on(&offer.action);
            more =
                beside.split_off(beside.iter().take_while(leads).take(MOST_AFTER_A_GAME).count());
        }
        Buttons { big, beside, more }
    }

    pub(super) fn big_button(&self) -> Option<BigButton> {
        let (position, main) = (self.position(), self.main_button());
        let loud = |key, action| BigButton {
            label: self.words.say(key),
            action,
            pointed: false,
            is_quiet: false,
        };
        if self.can_finish() {
            return Some(loud("offer-finish", Action::Finish));
        } else if self.has_way_back() {
            return Some(loud("offer-go-back", Action::GoBack));
        }
        let (Button { label, pointed, .. }, action) = match self.skip_button() {
            Some(skip) => (skip, Action::Skip),
            None => (Some(main).filter(|it| it.enabled)?, Action::Advance),
        };
        let is_onward = self.outline.main_button.is_none() && !pointed;
        let is_quiet = is_onward && position.playable().next().is_some();
        Some(BigButton { label, action, pointed, is_quiet })
    }

    pub(super) fn main_button(&self) -> Button {
        let (words, position, key) = (self.words, self.position(), self.outline.main_button);
        let is_legal = position.check(gesture::onward(position)).is_ok();
        Button {
            label: key.map_or_else(|| words.onward(position), |key| words.say(key)),
            enabled: key.is_some() || (is_legal && self.outline.may_move_on),
            pointed: matches!(self.outline.marks.pointer, Some(Move::Next | Move::Shuffle)),
        }
    }

    pub(super) fn skip_button(&self) -> Option<Button> {
        let (_, reached) = gesture::skip(self.position()).filter(|_| self.is_moving_on())?;
        let label = match reached.open_column().filter(|_| reached.stage() == Stage::Tour) {
            Some(column) => self.words.say_with("main-skip", &[("number", (column + 1).into())]),
            None => self.words.say("main-end-tour"),
        };
        Some(Button { label, ..self.main_button() })
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        if let Some(remark) = self.remark.filter(|remark| !remark.choices.is_empty()) {
            return remark.choices.clone();
        }
        let offer = |(key, action)| Offer { label: self.words.say(key), action };
        let chosen = self.outline.choices.iter();
        let chosen = chosen.filter_map(|&(key, choice)| Some((key, self.action_for(choice)?)));
        let for_game = self.games_adviser().map(|adviser| self.game_offers(adviser));
        chosen.chain(for_game.unwrap_or_default()).map(offer).collect()
    }

    pub(super) fn can_finish(&self) -> bool {
        self.is_moving_on() && gesture::finish(self.position()).is_some()
    }

    /// The main button is the position's own next move.
    fn is_moving_on(&self) -> bool {
        self.outline.is_free && self.outline.main_button.is_none()
    }

    /// A loss leads with it, unless a review has shown that there is none.
    fn has_way_back(&self) -> bool {
        self.position().outcome() == Outcome::Lost
            && self
                .games_adviser()
                .is_some_and(|it| it.review().is_none() || it.turning().is_some())
    }

    /// After a game, the rest are for those who ask. Only a great game is worth showing off unasked.
    fn leads_on(&self, action: &Action) -> bool {
        match action {
            Action::Review
            | Action::WatchBest
            | Action::Share
            | Action::OpenGame(_, Purpose::Retry) => false,
            Action::Challenge => self.stars() == Some(3) || self.rival().is_some(),
            _ => true,
        }
    }

    fn game_offers(&self, adviser: &Adviser) -> Vec<(&'static str, Action)> {
        let (position, game) = (self.position(), self.library.game());
        if let Some(Advice::Warning(_)) = adviser.advice() {
            return vec![("offer-heed", Action::HeedWarning), ("offer-keep", Action::KeepStep)];
        }
        let could_gain = game.is_over() && position.score() < Some(RAYS);
        let is_waiting = adviser.asked().is_some_and(|topic| !matches!(topic, Topic::Hint(_)));
        let is_reviewed = matches!(adviser.advice(), Some(Advice::Review));
        let is_lost = position.outcome() == Outcome::Lost;
        let has_tip = could_gain && adviser.coaching().is_some_and(|it| !it.tips.is_empty());
        let review = if is_lost { "offer-review" } else { "review" };
        let retry = Action::OpenGame(self.library.saved().id.clone(), Purpose::Retry);
        let way_back = self.library.bookmark().displaced.as_ref().map(|game| {
            let key = if game.is_replaced { "offer-leave" } else { "offer-return" };
            (true, key, Action::OpenGame(game.id.clone(), Purpose::Continue))
        });
        let is_own_result = game.is_over() && self.is_own();
        let is_answering = is_own_result && self.rival().is_some();
        let first = [
            (is_waiting, "offer-stop-thinking", Action::Leave),
            (is_reviewed && adviser.turning().is_some(), "offer-go-back", Action::GoBack),
            (is_answering, "offer-answer", Action::Challenge),
            (is_answering, "offer-watch-friend", Action::WatchFriend),
            (has_tip, "offer-tip", Action::ShowTip(0)),
            (self.can_finish(), "offer-finish", Action::Finish),
            (is_own_result && !is_answering, "offer-challenge", Action::Challenge),
        ];
        let last = [
            (is_own_result, "offer-share", Action::Share),
            (could_gain, if is_lost { "game-retry" } else { "offer-more-rays" }, retry),
            (!is_waiting && (could_gain || is_reviewed), review, Action::Review),
            (could_gain, "offer-best-line", Action::WatchBest),
        ];
        let offered = first
            .into_iter()
            .chain(way_back)
            .chain(self.todays_offers())
            .chain(last)
            .filter(|it| it.0);
        offered.map(|(_, key, action)| (key, action)).collect()
    }

    /// After a result there is room for only one of them.
    fn todays_offers(&self) -> impl Iterator<Item = (bool, &'static str, Action)> {
        let (others, is_over) = (self.library.other_games(), self.library.game().is_over());
        let deal = others.and_then(|it| it.deal_waiting).map(|day| (true, "daily", day.opening()));
        let puzzle = others
            .and_then(|it| it.puzzle_waiting)
            .map(|_| (true, "daily-puzzle", Action::Puzzle(PuzzleChoice::Daily)));
        let most = if self.library.is_newcomer() { 0 } else { 2 - usize::from(is_over) };
        deal.into_iter().chain(puzzle).take(most)
    }

    fn action_for(&self, choice: Choice) -> Option<Action> {
        let settings = self.library.settings();
        Some(match choice {
            Choice::Leave => Action::Leave,
            Choice::Restart => Action::Restart,
            Choice::Check => Action::CheckPuzzle,
            Choice::Review => Action::Review,
            Choice::Share => Action::Share,
            Choice::Hint => Action::Hint,
            Choice::Tip(index) => Action::ShowTip(index),
            Choice::Level(level) => Action::ChooseLevel(level),
            Choice::Course(index) => Action::Puzzle(PuzzleChoice::Habit(index)),
            Choice::Coach if settings.coach => return None,
            Choice::Coach => Action::Configure(Settings { coach: true, ..settings.clone() }),
        })
    }
}
