//! Choosing a puzzle and setting it.

use luchi_rules::Rules;
use luchi_solver::Level;

use super::games::rules_named;
use super::{Session, Turn};
use crate::activity::{Activity, Attempt, Mark, Puzzle, Source};
use crate::adviser::{Haul, PuzzleSearch, Topic};
use crate::interface::choices::PuzzleChoice;
use crate::library::Store;
use crate::phrase::{Phrase, Refusal};

/// How many of the player's games one search looks through: when they ask, and when they don't.
const GAMES_WHEN_ASKED: usize = 8;
const GAMES_UNASKED: usize = 2;

impl Session {
    pub(super) async fn choose_puzzle(
        &mut self,
        choice: PuzzleChoice,
        turn: &Turn<'_, impl Store>,
    ) -> Result<(), Refusal> {
        let log = self.library.puzzle_log(turn.store).await;
        let last = self.library.last_attempt(turn.store).await;
        let (own_games, otherwise) = match choice {
            PuzzleChoice::Last => return self.set_known(last, turn).await,
            PuzzleChoice::Habit(index) => {
                return self.set_known(Attempt::at_drill(index), turn).await;
            }
            PuzzleChoice::Own => (GAMES_WHEN_ASKED, None),
            PuzzleChoice::Next => {
                let own_games = if log.is_time_for_own() { GAMES_UNASKED } else { 0 };
                (own_games, Some(log.unseen(Rules::default(), log.level())))
            }
            PuzzleChoice::Daily => (0, Some(Source::Daily(turn.today()?))),
            PuzzleChoice::Numbered { rules, refill, level, number } => {
                let rules = rules_named(&rules, refill)?;
                let level = level.map_or(Some(log.level()), Level::new);
                let level = level.ok_or(Refusal::because("no-such-puzzle"))?;
                let numbered = |number| Source::Numbered { rules, level, number };
                (0, Some(number.map_or_else(|| log.unseen(rules, level), numbered)))
            }
        };
        if last.as_ref().is_some_and(|it| Some(&it.source) == otherwise.as_ref() && !it.is_solved())
        {
            return self.set_known(last, turn).await;
        }
        let games = match own_games {
            0 => Vec::new(),
            most => self.library.unsearched_games(turn.store, &log, most).await,
        };
        Refusal::unless(!games.is_empty() || otherwise.is_some(), "no-own-games")?;
        self.adviser().ask(Topic::Puzzle(PuzzleSearch { games, otherwise }));
        Ok(())
    }

    async fn set_known(
        &mut self,
        attempt: Option<Attempt>,
        turn: &Turn<'_, impl Store>,
    ) -> Result<(), Refusal> {
        self.set_puzzle(attempt.ok_or(Refusal::because("no-such-puzzle"))?, turn).await;
        Ok(())
    }

    pub(super) async fn take_haul(&mut self, haul: Haul, turn: &Turn<'_, impl Store>) {
        for game in &haul.barren {
            self.library.log_puzzle(game, Mark::Seen, turn.moment);
        }
        match haul.found {
            Some(attempt) => self.set_puzzle(attempt, turn).await,
            None => self.tell(Phrase::new("no-own-puzzle")),
        }
    }

    /// Setting a puzzle afresh doesn't undo the help that was had with it.
    pub(super) async fn set_puzzle(&mut self, mut attempt: Attempt, turn: &Turn<'_, impl Store>) {
        let mark = self.library.puzzle_log(turn.store).await.mark(&attempt.source);
        attempt.is_helped |= matches!(mark, Some(Mark::Missed | Mark::Helped));
        self.take_up(Activity::Puzzle(Box::new(Puzzle::new(attempt, turn.moment.day()))));
    }
}
