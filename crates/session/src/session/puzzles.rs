//! Choosing a puzzle and setting it.

use luchi_rules::{Record, Rules};
use luchi_solver::{Level, find_puzzle};

use super::games::{rules_named, whole_number};
use super::{Done, Session, Turn};
use crate::activity::{Attempt, OnTable, Puzzle};
use crate::adviser::{PuzzleFound, PuzzleSearch, Topic};
use crate::library::{PuzzleLog, Store};
use crate::values::{Moment, Phrase, PuzzleChoice, Refusal, Source};
use crate::view::Remark;

/// How many of the player's games one search looks through: when they ask, and when they don't.
const GAMES_WHEN_ASKED: usize = 8;
const GAMES_UNASKED: usize = 2;

fn no_such() -> Refusal {
    Refusal::because("no-such-puzzle")
}

impl Session {
    pub(super) async fn choose_puzzle(
        &mut self,
        choice: PuzzleChoice,
        turn: &Turn<'_, impl Store>,
    ) -> Done {
        let log = self.library.puzzle_log(turn.store).await?;
        let numbered = |rules, level: Option<u8>, number: Option<u64>| {
            let level = level.map_or(Some(log.level()), Level::new).ok_or_else(no_such)?;
            let numbered = |number| Source::Numbered { rules, level, number };
            Ok::<_, Refusal>(Some(number.map_or_else(|| log.unseen(rules, level), numbered)))
        };
        let (begun, own_games, source) = match choice {
            PuzzleChoice::Habit(index) => {
                return self.set_puzzle(Attempt::in_course(index).ok_or_else(no_such)?, turn).await;
            }
            PuzzleChoice::Last => {
                (self.library.puzzle_in_hand().or(log.tried().first().map(|it| it.0)), 0, None)
            }
            PuzzleChoice::Tried(key) => (Some(key), 0, None),
            PuzzleChoice::Own => (log.own_in_progress(), GAMES_WHEN_ASKED, None),
            PuzzleChoice::Next => {
                let own_games = if log.is_time_for_own() { GAMES_UNASKED } else { 0 };
                (None, own_games, numbered(Rules::default(), None, None)?)
            }
            PuzzleChoice::Daily => (None, 0, Some(Source::Daily(turn.today()?))),
            PuzzleChoice::Day(date) => (None, 0, Some(Source::Daily(turn.day_come(date)?))),
            PuzzleChoice::Numbered { rules, refill, level, number } => {
                (None, 0, numbered(rules_named(&rules, refill)?, level, number)?)
            }
            PuzzleChoice::Typed(typed, level) => {
                let number = whole_number(&typed).ok_or(Refusal::because("bad-puzzle-number"))?;
                (None, 0, numbered(Rules::default(), level, Some(number))?)
            }
        };
        if let Some(key) = begun.or_else(|| log.puzzle_of(source.as_ref()?))
            && let Some(attempt) = self.library.attempt(turn.store, key).await?
        {
            return self.set_puzzle(attempt, turn).await;
        }
        self.look_for_puzzle(own_games, source, &log, turn).await
    }

    async fn look_for_puzzle(
        &mut self,
        own_games: usize,
        otherwise: Option<Source>,
        log: &PuzzleLog,
        turn: &Turn<'_, impl Store>,
    ) -> Done {
        let (games, lack) = match own_games {
            0 => (Vec::new(), "no-such-puzzle"),
            most => (self.library.unsearched_games(turn.store, log, most).await?, "no-own-games"),
        };
        Refusal::unless(!games.is_empty() || otherwise.is_some(), lack)?;
        self.adviser().ask(Topic::Puzzle(PuzzleSearch { games, otherwise }));
        Ok(())
    }

    pub(super) async fn take_puzzle_found(
        &mut self,
        found: PuzzleFound,
        turn: &Turn<'_, impl Store>,
    ) -> Done {
        for game in &found.barren {
            self.library.log_barren(game, turn.moment);
        }
        match found.puzzle {
            Some((record, goal, source)) => {
                self.set_puzzle(Attempt::new(record, goal, source), turn).await?
            }
            None => self.tell(Phrase::new("no-own-puzzle")),
        }
        Ok(())
    }

    /// A link to a day's puzzle counts for that day, though the player has not seen it here.
    pub(super) async fn open_puzzle(
        &mut self,
        record: Record,
        goal: u8,
        turn: &Turn<'_, impl Store>,
    ) -> Done {
        let daily = turn.moment.day().and_then(|today| Source::daily_of(&record, today));
        let sent = Attempt::from_link(record, goal)?;
        let made = daily.and_then(|source| {
            let (rules, level, number) = source.recipe()?;
            find_puzzle(rules, level, number, &|| false)
                .map(|it| Attempt::new(it.record, it.goal, source))
        });
        self.set_puzzle(made.filter(|it| it.key() == sent.key()).unwrap_or(sent), turn).await
    }

    async fn set_puzzle(&mut self, asked: Attempt, turn: &Turn<'_, impl Store>) -> Done {
        let log = self.library.puzzle_log(turn.store).await?;
        let attempt = self.library.take_up_puzzle(turn.store, turn.moment, asked, &log).await?;
        self.take_up(OnTable::Puzzle(Puzzle::new(attempt, turn.moment.day(), log.level())));
        Ok(())
    }

    pub(super) async fn choose_level(&mut self, number: u8, turn: &Turn<'_, impl Store>) -> Done {
        let level = Level::new(number).ok_or_else(no_such)?;
        self.library.puzzle_log(turn.store).await?;
        self.library.choose_level(level, turn.moment);
        if let Some(attempt) = self.activity().attempt().cloned() {
            self.on_table = OnTable::Puzzle(Puzzle::new(attempt, turn.moment.day(), level));
        }
        self.tell(Phrase::new("level-chosen").with("level", number));
        Ok(())
    }

    /// A result that moves the level says so.
    pub(super) async fn keep_attempt(&mut self, store: &impl Store, moment: Moment) {
        let Some(attempt) = self.activity().attempt().cloned() else { return };
        let is_result = self.library.is_new_result(&attempt);
        let before = if is_result { self.level(store).await } else { None };
        self.library.keep_attempt(attempt, moment);
        if before.is_some()
            && let Some(level) = self.level(store).await.filter(|&it| Some(it) != before)
        {
            let key = if Some(level) > before { "level-risen" } else { "level-fallen" };
            let news = self.words().phrase(&Phrase::new(key).with("level", level.number()));
            let said = self.scene().message().map(|it| it.text + " ").unwrap_or_default();
            self.remark = Some(Remark::plain(said + &news));
        }
    }

    async fn level(&mut self, store: &impl Store) -> Option<Level> {
        Some(self.library.puzzle_log(store).await.ok()?.level())
    }
}
