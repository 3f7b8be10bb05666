//! Changing what is on the table.

use luchi_rules::{Deal, Record, RuleSet, Rules};
use luchi_solver::Grade;

use super::{Done, Session, Turn};
use crate::action::Purpose;
use crate::activity::{Activity, Attempt, OnTable};
use crate::adviser::{Adviser, Topic};
use crate::library::Store;
use crate::values::link::{self, Link};
use crate::values::{Challenge, DealChoice, Moment, Phrase, Refusal};
use crate::view::{Remark, Words};

pub(super) fn any_deal(rules: Rules, moment: Moment) -> Record {
    Record::new(rules, Deal::Numbered(moment.random_deal()))
}

pub(super) fn rules_named(set: &str, refill: bool) -> Result<Rules, Refusal> {
    Ok(Rules { set: RuleSet::from_name(set).ok_or(Refusal::because("choose-rules"))?, refill })
}

/// People type a long number in groups.
pub(super) fn whole_number(typed: &str) -> Option<u64> {
    typed.split_whitespace().collect::<String>().parse().ok()
}

/// Whether [`Action::OpenLink`](crate::Action::OpenLink) would take this link.
///
/// # Errors
/// With what to tell the player.
pub fn check_link(link: &str, words: Words) -> Result<(), String> {
    let check = |link| match link {
        Link::Puzzle(record, goal) => Attempt::from_link(record, goal).map(drop),
        _ => Ok(()),
    };
    link::read(link).and_then(check).map_err(|refusal| words.refusal(&refusal))
}

impl Session {
    pub(super) async fn new_game(
        &mut self,
        rule_set: &str,
        refill: bool,
        choice: DealChoice,
        turn: &Turn<'_, impl Store>,
    ) -> Done {
        let rules = rules_named(rule_set, refill)?;
        match choice {
            DealChoice::Random => self.deal(any_deal(rules, turn.moment), turn).await,
            DealChoice::Number(typed) if link::is_code(&typed) => {
                self.open_link(&typed, turn).await?
            }
            DealChoice::Number(typed) => {
                let number = whole_number(&typed).ok_or(Refusal::because("bad-deal-number"))?;
                self.deal(Record::new(rules, Deal::Numbered(number)), turn).await;
            }
            DealChoice::Daily => self.take_up_day(turn.moment.daily_deal(), true, turn).await?,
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

    pub(super) async fn open_day(&mut self, date: u32, turn: &Turn<'_, impl Store>) -> Done {
        self.take_up_day(turn.day_come(date)?.number(), false, turn).await
    }

    pub(super) async fn open_link(&mut self, link: &str, turn: &Turn<'_, impl Store>) -> Done {
        match link::read(link)? {
            Link::Game(record) => self.open_record(record, turn).await,
            Link::Puzzle(record, goal) => self.open_puzzle(record, goal, turn).await,
            Link::Challenge(challenge) => self.accept_challenge(challenge, turn).await,
        }
    }

    async fn accept_challenge(
        &mut self,
        challenge: Challenge,
        turn: &Turn<'_, impl Store>,
    ) -> Done {
        let dare = self.words().dare(&challenge);
        self.library.accept(turn.store, turn.moment, challenge).await?;
        self.turn_to_game_in_hand();
        self.remark = (!self.library.game().is_over()).then(|| Remark::advice(dare));
        Ok(())
    }

    pub(super) async fn open_record(
        &mut self,
        record: Record,
        turn: &Turn<'_, impl Store>,
    ) -> Done {
        self.library.open_record(turn.store, turn.moment, record.clone()).await?;
        self.turn_to_game_in_hand();
        if *self.shown() != record {
            self.tell(Phrase::new("record-resumed"));
        }
        Ok(())
    }

    pub(super) async fn open_stored(
        &mut self,
        id: &str,
        purpose: Purpose,
        turn: &mut Turn<'_, impl Store>,
    ) -> Done {
        // A game is watched and reviewed as History lists it: by its best win.
        let game = self.library.look_up(turn.store, id).await?.game;
        let line = game.best_win().unwrap_or_else(|| game.record().clone());
        match purpose {
            Purpose::Replay => self.replay(id, &line, turn).await?,
            Purpose::Retry => self.deal(line.prefix(0), turn).await,
            Purpose::Continue | Purpose::Review => {
                self.library.resume(turn.store, turn.moment, id).await?;
                self.turn_to_game_in_hand();
            }
        }
        if purpose == Purpose::Review {
            self.review(line, &mut turn.events);
        }
        Ok(())
    }

    pub(super) fn take_up(&mut self, activity: OnTable) {
        self.on_table = activity;
        self.adviser.stop_thinking();
        self.adviser.advise(None);
    }

    pub(super) fn turn_to_game_in_hand(&mut self) {
        (self.on_table, self.adviser) = (OnTable::Game, Adviser::default());
    }

    /// As a `new_game`, it is another try once the day's game is over.
    async fn take_up_day(
        &mut self,
        date: u64,
        new_game: bool,
        turn: &Turn<'_, impl Store>,
    ) -> Done {
        let start = Record::new(Rules::default(), Deal::Numbered(date));
        if !self.library.resume_deal(turn.store, turn.moment, &start, new_game).await? {
            self.library.deal(turn.store, turn.moment, start, new_game).await;
        } else if !self.library.game().is_over() {
            self.tell(Phrase::new("daily-resumed"));
        }
        self.turn_to_game_in_hand();
        Ok(())
    }

    fn look_for_deal(&mut self, rules: Rules, grade: Grade, moment: Moment) {
        self.on_table = OnTable::Game;
        self.adviser().ask(Topic::Deal { rules, grade, seed: moment.random as u32 });
    }
}
