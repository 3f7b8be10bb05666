//! Changing what is on the table.

use luchi_rules::{Deal, Record, RuleSet, Rules};
use luchi_solver::Grade;

use super::{Session, Turn};
use crate::activity::{Activity, Playback};
use crate::adviser::{Adviser, Topic};
use crate::day::Day;
use crate::interface::action::Purpose;
use crate::interface::choices::DealChoice;
use crate::interface::link::{self, Link};
use crate::interface::moment::Moment;
use crate::library::Store;
use crate::phrase::{Phrase, Refusal};

pub(super) fn any_deal(rules: Rules, moment: Moment) -> Record {
    Record::new(rules, Deal::Numbered(moment.random_deal()))
}

pub(super) fn rules_named(set: &str, refill: bool) -> Result<Rules, Refusal> {
    Ok(Rules { set: RuleSet::from_name(set).ok_or(Refusal::because("choose-rules"))?, refill })
}

impl Session {
    pub(super) async fn new_game(
        &mut self,
        rule_set: &str,
        refill: bool,
        choice: DealChoice,
        turn: &Turn<'_, impl Store>,
    ) -> Result<(), Refusal> {
        let rules = rules_named(rule_set, refill)?;
        match choice {
            DealChoice::Random => self.deal(any_deal(rules, turn.moment), turn).await,
            DealChoice::Number(typed) => {
                let digits: String = typed.split_whitespace().collect();
                let number = digits.parse().map_err(|_| Refusal::because("bad-deal-number"))?;
                self.deal(Record::new(rules, Deal::Numbered(number)), turn).await;
            }
            DealChoice::Daily => self.take_up_day(turn.moment.daily_deal(), true, turn).await,
            DealChoice::Easy => self.look_for_deal(rules, Grade::Easy, turn.moment),
            DealChoice::Medium => self.look_for_deal(rules, Grade::Medium, turn.moment),
            DealChoice::Hard => self.look_for_deal(rules, Grade::Hard, turn.moment),
        }
        Ok(())
    }

    pub(super) async fn deal(&mut self, record: Record, turn: &Turn<'_, impl Store>) {
        self.library.deal(turn.store, turn.moment, record, true).await;
        self.turn_to_game_in_hand();
    }

    pub(super) async fn open_day(
        &mut self,
        date: u32,
        turn: &Turn<'_, impl Store>,
    ) -> Result<(), Refusal> {
        let today = turn.today()?;
        let has_come = Day::try_from(u64::from(date)).is_ok_and(|day| day <= today);
        Refusal::unless(has_come, "day-not-come")?;
        self.take_up_day(date.into(), false, turn).await;
        Ok(())
    }

    pub(super) async fn open_link(
        &mut self,
        link: &str,
        turn: &Turn<'_, impl Store>,
    ) -> Result<(), Refusal> {
        match link::read(link)? {
            Link::Game(record) => self.open_record(record, turn).await,
            Link::Puzzle(attempt) => self.set_puzzle(attempt, turn).await,
        }
        Ok(())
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
                let game = self.library.look_up(turn.store, id).await?.game;
                let record = game.best_win().unwrap_or_else(|| game.record().clone());
                self.take_up(Activity::Playback(Playback::of_game(&record)));
            }
            Purpose::Retry => {
                let game = self.library.look_up(turn.store, id).await?.game;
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

    /// As a `new_game`, it is another try once the day's game is over.
    async fn take_up_day(&mut self, date: u64, new_game: bool, turn: &Turn<'_, impl Store>) {
        let start = Record::new(Rules::default(), Deal::Numbered(date));
        if !self.library.resume_day(turn.store, turn.moment, &start, new_game).await {
            self.library.deal(turn.store, turn.moment, start, new_game).await;
        } else if !self.library.game().is_over() {
            self.tell(Phrase::new("daily-resumed"));
        }
        self.turn_to_game_in_hand();
    }

    fn look_for_deal(&mut self, rules: Rules, grade: Grade, moment: Moment) {
        self.activity = Activity::Game;
        self.adviser().ask(Topic::Deal { rules, grade, seed: moment.random as u32 });
    }
}
