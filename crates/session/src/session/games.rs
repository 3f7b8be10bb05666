//! Changing what is on the table.

use luchi_rules::{Deal, Record, RuleSet, Rules};
use luchi_solver::Grade;

use super::{Session, Turn};
use crate::activity::{Activity, Playback};
use crate::adviser::{Adviser, Topic};
use crate::interface::action::Purpose;
use crate::interface::deal_choice::DealChoice;
use crate::interface::moment::Moment;
use crate::library::Store;
use crate::phrase::{Phrase, Refusal};

pub(super) fn any_deal(rules: Rules, moment: Moment) -> Record {
    Record::new(rules, Deal::Numbered(moment.random_deal()))
}

impl Session {
    pub(super) async fn new_game(
        &mut self,
        rule_set: &str,
        refill: bool,
        choice: DealChoice,
        turn: &Turn<'_, impl Store>,
    ) -> Result<(), Refusal> {
        let set = RuleSet::from_name(rule_set).ok_or(Refusal::because("choose-rules"))?;
        let rules = Rules { set, refill };
        match choice {
            DealChoice::Random => self.deal(any_deal(rules, turn.moment), turn).await,
            DealChoice::Number(typed) => {
                let digits: String = typed.split_whitespace().collect();
                let number = digits.parse().map_err(|_| Refusal::because("bad-deal-number"))?;
                self.deal(Record::new(rules, Deal::Numbered(number)), turn).await;
            }
            DealChoice::Daily => self.take_up_daily(turn).await,
            DealChoice::Easy => self.look_for_deal(rules, Grade::Easy, turn.moment),
            DealChoice::Medium => self.look_for_deal(rules, Grade::Medium, turn.moment),
            DealChoice::Hard => self.look_for_deal(rules, Grade::Hard, turn.moment),
        }
        Ok(())
    }

    pub(super) async fn deal(&mut self, record: Record, turn: &Turn<'_, impl Store>) {
        self.library.deal(turn.store, turn.moment, record).await;
        self.turn_to_game_in_hand();
    }

    pub(super) async fn open_record(&mut self, record: Record, turn: &Turn<'_, impl Store>) {
        self.library.open_record(turn.store, turn.moment, record.clone()).await;
        self.turn_to_game_in_hand();
        if *self.shown() != record {
            self.tell(Phrase::new("record-resumed"));
        }
    }

    pub(super) async fn open_stored(
        &mut self,
        id: &str,
        purpose: Purpose,
        turn: &mut Turn<'_, impl Store>,
    ) -> Result<(), Refusal> {
        match purpose {
            Purpose::Replay => {
                let game = self.library.look_up(turn.store, id).await?;
                let record = game.best_win().unwrap_or_else(|| game.record().clone());
                self.take_up(Activity::Playback(Playback::of_game(&record)));
            }
            Purpose::Retry => {
                let game = self.library.look_up(turn.store, id).await?;
                self.deal(game.record().prefix(0), turn).await;
            }
            Purpose::Continue | Purpose::Review => {
                self.library.resume(turn.store, turn.moment, id).await?;
                self.turn_to_game_in_hand();
            }
        }
        if purpose == Purpose::Review { self.review(turn).await } else { Ok(()) }
    }

    pub(super) fn take_up(&mut self, activity: Activity) {
        self.activity = activity;
        self.adviser.put_advice_away();
    }

    fn turn_to_game_in_hand(&mut self) {
        (self.activity, self.adviser) = (Activity::Game, Adviser::default());
    }

    async fn take_up_daily(&mut self, turn: &Turn<'_, impl Store>) {
        let daily = Record::new(Rules::default(), Deal::Numbered(turn.moment.daily_deal()));
        if self.library.resume_deal(turn.store, turn.moment, &daily).await {
            self.turn_to_game_in_hand();
            self.tell(Phrase::new("daily-resumed"));
        } else {
            self.deal(daily, turn).await;
        }
    }

    fn look_for_deal(&mut self, rules: Rules, grade: Grade, moment: Moment) {
        self.activity = Activity::Game;
        self.adviser().ask(Topic::Deal { rules, grade, seed: moment.random as u32 });
    }
}
