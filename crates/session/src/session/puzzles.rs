//! Choosing a puzzle and setting it.

use luchi_rules::Rules;
use luchi_solver::Level;

use super::games::rules_named;
use super::{Done, Session, Turn};
use crate::activity::{Attempt, Mark, OnTable, Puzzle};
use crate::adviser::{PuzzleFound, PuzzleSearch, Topic};
use crate::library::Store;
use crate::values::{Phrase, PuzzleChoice, Refusal, Source};

/// How many of the player's games one search looks through: when they ask, and when they don't.
const GAMES_WHEN_ASKED: usize = 8;
const GAMES_UNASKED: usize = 2;

impl Session {
    pub(super) async fn choose_puzzle(
        &mut self,
        choice: PuzzleChoice,
        turn: &Turn<'_, impl Store>,
    ) -> Done {
        let log = self.library.puzzle_log(turn.store).await?;
        let last = self.library.last_attempt(turn.store).await?;
        let no_such = || Refusal::because("no-such-puzzle");
        let (own_games, otherwise) = match choice {
            PuzzleChoice::Last => return self.set_puzzle(last.ok_or_else(no_such)?, turn).await,
            PuzzleChoice::Habit(index) => {
                return self.set_puzzle(Attempt::at_drill(index).ok_or_else(no_such)?, turn).await;
            }
            PuzzleChoice::Own => (GAMES_WHEN_ASKED, None),
            PuzzleChoice::Next => {
                let own_games = if log.is_time_for_own() { GAMES_UNASKED } else { 0 };
                (own_games, Some(log.unseen(Rules::default(), log.level())))
            }
            PuzzleChoice::Daily => (0, Some(Source::Daily(turn.today()?))),
            PuzzleChoice::Numbered { rules, refill, level, number } => {
                let rules = rules_named(&rules, refill)?;
                let level = level.map_or(Some(log.level()), Level::new).ok_or_else(no_such)?;
                let numbered = |number| Source::Numbered { rules, level, number };
                (0, Some(number.map_or_else(|| log.unseen(rules, level), numbered)))
            }
        };
        if let Some(begun) =
            last.filter(|it| Some(&it.source) == otherwise.as_ref() && !it.is_solved())
        {
            return self.set_puzzle(begun, turn).await;
        }
        let games = match own_games {
            0 => Vec::new(),
            most => self.library.unsearched_games(turn.store, &log, most).await?,
        };
        Refusal::unless(!games.is_empty() || otherwise.is_some(), "no-own-games")?;
        self.adviser().ask(Topic::Puzzle(PuzzleSearch { games, otherwise }));
        Ok(())
    }

    pub(super) async fn take_puzzle_found(
        &mut self,
        found: PuzzleFound,
        turn: &Turn<'_, impl Store>,
    ) -> Done {
        for game in &found.barren {
            self.library.log_puzzle(game, Mark::Seen, turn.moment);
        }
        match found.puzzle {
            Some((record, goal, source)) => {
                self.set_puzzle(Attempt::new(record, goal, source), turn).await?
            }
            None => self.tell(Phrase::new("no-own-puzzle")),
        }
        Ok(())
    }

    pub(super) async fn set_puzzle(
        &mut self,
        mut attempt: Attempt,
        turn: &Turn<'_, impl Store>,
    ) -> Done {
        let logged = self.library.puzzle_log(turn.store).await?.mark(&attempt.source);
        // A link's puzzle has no line in the log, but it may be the one that was just tried.
        let last =
            self.library.last_attempt(turn.store).await?.filter(|it| it.link() == attempt.link());
        logged.into_iter().chain(last.map(|it| it.mark)).for_each(|mark| attempt.remember(mark));
        self.take_up(OnTable::Puzzle(Puzzle::new(attempt, turn.moment.day())));
        Ok(())
    }
}
