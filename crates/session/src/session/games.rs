//! Changing from one game to another.

use luchi_rules::{Deal, ReadError, Record, RuleSet, Rules};

use super::{Refusal, Session};
use crate::adviser::question::Topic;
use crate::interface::action::Purpose;
use crate::interface::deal_choice::DealChoice;
use crate::interface::moment::Moment;
use crate::library::saved_game::Game;
use crate::library::store::Store;
use crate::text_form::TextForm;

pub(super) fn random_deal(moment: Moment) -> Deal {
    Deal::Numbered(moment.random_deal())
}

impl Session {
    pub(super) async fn new_game(
        &mut self,
        store: &impl Store,
        moment: Moment,
        rule_set: &str,
        refill: bool,
        choice: DealChoice,
    ) -> Result<(), Refusal> {
        let words = self.words();
        let set = RuleSet::from_name(rule_set).ok_or_else(|| words.say("choose-rules"))?;
        let rules = Rules { set, refill };
        let record = match choice {
            DealChoice::Random => Record::new(rules, random_deal(moment)),
            DealChoice::Daily => {
                let daily = Record::new(Rules::default(), Deal::Numbered(moment.daily_deal()));
                if self.game.is_in_progress() && self.record().prefix(0) == daily {
                    self.show = None;
                    self.inform(words.say("daily-in-progress"));
                    return Ok(());
                }
                daily
            }
            DealChoice::Number(typed) => {
                let digits: String = typed.split_whitespace().collect();
                let number = digits.parse().map_err(|_| words.say("bad-deal-number"))?;
                Record::new(rules, Deal::Numbered(number))
            }
            DealChoice::Easy | DealChoice::Medium | DealChoice::Hard => {
                let (rule_set, seed) = (set.name().into(), TextForm(moment.random));
                self.show = None;
                self.asked = Some(Topic::Deal { choice, rule_set, refill, seed });
                return Ok(());
            }
        };
        self.start_game(store, moment, record).await;
        Ok(())
    }

    /// Gives up the game in hand for `record`.
    pub(super) async fn start_game(&mut self, store: &impl Store, moment: Moment, record: Record) {
        if self.game.abandon(moment) {
            // If it has moved on elsewhere, it is still being played there and is not abandoned.
            self.write(store, self.revision.wrapping_add(1)).await;
        }
        self.switch_to(Game::new(record, moment), 0);
        self.set_aside = None;
    }

    /// A game that is won stays won, so playing its deal again is a new game.
    pub(super) async fn restart(&mut self, store: &impl Store, moment: Moment) {
        if self.game.win().is_some() {
            self.start_game(store, moment, self.record().prefix(0)).await;
        } else if self.game.timeline.rewind_to(0) {
            self.note_undo(moment);
        }
    }

    pub(super) fn open(
        &mut self,
        record: Result<Record, ReadError>,
        moment: Moment,
    ) -> Result<(), Refusal> {
        let record = record.map_err(|error| self.words().read_error(&error))?;
        if record == *self.record() {
            self.show = None;
        } else {
            self.switch_to(Game::new(record, moment), 0);
        }
        Ok(())
    }

    pub(super) async fn open_stored(
        &mut self,
        store: &impl Store,
        moment: Moment,
        id: &str,
        purpose: Purpose,
    ) -> Result<(), Refusal> {
        let (game, revision) = self.fetch(store, id).await?;
        let record = game.timeline.record();
        match purpose {
            Purpose::Replay if game.win().is_some() => {
                self.start_playback(record.prefix(0), &game.timeline.whole_line())
            }
            Purpose::Replay => self.start_playback(record.prefix(0), record.moves()),
            Purpose::Retry => self.start_game(store, moment, record.prefix(0)).await,
            Purpose::Continue | Purpose::Review if game.id == self.game.id => self.show = None,
            Purpose::Continue | Purpose::Review => self.switch_to(game, revision),
        }
        if purpose == Purpose::Review {
            self.ask(store, Topic::Review).await?;
        }
        Ok(())
    }

    fn switch_to(&mut self, game: Game, revision: u32) {
        if self.game.is_in_progress() {
            self.set_aside = Some(self.game.id.clone());
        }
        self.take_up(game, revision);
        self.set_aside.take_if(|id| *id == self.game.id);
        (self.show, self.follows_verdict) = (None, false);
        self.forget_advice();
    }
}
