//! Fair advice.

mod reason;
mod sight;

use std::ops::ControlFlow;

use luchi_rules::{Move, RuleSet, Stage};
pub use reason::Reason;
pub use sight::Sight;

use crate::budget::{Budget, Meter, Stop};
use crate::rank::rank;
use crate::search::Finding;
use crate::search::best_first::{self, Style};
use crate::search::exhaustive::Prover;
use crate::search::turn::{Holds, find_ending};
use crate::step::Step;
use crate::table::{Stock, Table};

/// The searches for a winning line. Each is [hereditary](best_first), so once one has found a win,
/// some search finds one at every later hint. No step can be undone, so the hints reach the end.
/// The first keeps hints natural: it holds no card back, and mostly that is enough.
const SEARCHES: [Style; 3] = [
    Style { holds: Holds::None, endings: 5_000, noise_seed: 0 },
    Style { holds: Holds::Few, endings: 100_000, noise_seed: 0 },
    Style { holds: Holds::Any, endings: 15_000, noise_seed: 0 },
];

/// Positions for the proof that there is no win, and for the choice of a turn without one.
const PROOF_POSITIONS: u64 = 200_000;
const TURN_POSITIONS: u64 = 10_000;

/// One advised step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    /// Any transfers and a play, or `next`, or `shuffle`.
    pub moves: Vec<Move>,
    /// Why.
    pub reason: Reason,
}

/// Advises one step; `None` if the game is over or `stop` fired.
///
/// The same sight always gets the same hint. After a hint that gives a winning line as its reason,
/// every hint does, for as long as they are followed, and they end in the win.
///
/// ```
/// use luchi_rules::{Deal, Outcome, Record, Rules};
/// use luchi_solver::{Sight, hint};
///
/// let mut game = Record::new(Rules::default(), Deal::Numbered(7));
/// while let Some(advice) = hint(&Sight::of(&game), &|| false) {
///     advice.moves.into_iter().try_for_each(|chosen| game.play(chosen))?;
/// }
/// assert_eq!(game.position().outcome(), Outcome::Won);
/// # Ok::<(), luchi_rules::IllegalMove>(())
/// ```
pub fn hint(sight: &Sight, stop: Stop) -> Option<Hint> {
    let table = sight.table();
    if table.is_won() || stop() {
        return None;
    }
    if table.playable().is_empty() && !table.has_next() {
        let shuffle = Hint { moves: vec![Move::Shuffle], reason: Reason::DeadEnd };
        return (table.stage() != Stage::Shuffled).then_some(shuffle);
    }
    let mut meter = Meter::new(Budget::positions(u64::MAX).until(stop));
    let (step, reason) = advise(table, &mut meter);
    (!meter.is_spent()).then(|| Hint { moves: sight.moves(step), reason })
}

fn advise(table: &Table, meter: &mut Meter) -> (Step, Reason) {
    if table.stage() == Stage::Deal {
        // `classic` is won without the subtlety of holding cards back.
        let holds = if table.rules().set == RuleSet::Classic { Holds::None } else { Holds::Few };
        let step = best_try(table, holds, meter);
        return (step, Reason::unproved(table, step));
    }
    let stock = Stock::default();
    let search = |style| best_first::find_win(table, &stock, style, meter);
    if let Some(line) = SEARCHES.into_iter().find_map(search) {
        return (line[0], Reason::winning(table, line[0]));
    }
    let step = match meter.within(PROOF_POSITIONS, |meter| Prover::new(&stock).decide(table, meter))
    {
        Finding::NoWin => return (best_try(table, Holds::None, meter), Reason::hopeless(table)),
        // The next hint might not find this line again, so it is followed but not promised.
        Finding::Win(line) => line[0],
        Finding::Unknown => best_try(table, Holds::Few, meter),
    };
    (step, Reason::unproved(table, step))
}

/// The first step of the best-ranked turn.
fn best_try(table: &Table, holds: Holds, meter: &mut Meter) -> Step {
    let mut best = (i32::MIN, table.playable().first().map_or(Step::Next, Step::Play));
    meter.within(TURN_POSITIONS, |meter| {
        find_ending::<()>(table, holds, meter, |ending, plays, _| {
            let score = match ending.stage() {
                Stage::Deal => rank(ending),
                _ if ending.has_next() => rank(&ending.after_next(&Stock::default())),
                _ => -(ending.left().len() as i32),
            };
            if score > best.0 {
                best = (score, plays.first().map_or(Step::Next, |&bit| Step::Play(bit)));
            }
            ControlFlow::Continue(())
        })
    });
    best.1
}
