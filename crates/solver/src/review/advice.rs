//! What to show a player whose step left a better line.

use crate::plan::Plan;
use crate::step::{Step, Win};
use crate::table::{Stock, Table};
use crate::why::{Why, explain, explain_delay, explain_holding, find_stuck};

/// The line of `win`, starting with the step to hold up against the one `played`, and the reason.
pub(crate) fn advise(
    table: &Table,
    stock: &Stock,
    win: &Win,
    played: Step,
) -> (Vec<Step>, Option<Why>) {
    let swapped = with_rival_first(table, stock, win, played);
    let line = swapped.as_ref().unwrap_or(&win.steps);
    if table.undealt() > 0 {
        return (line.clone(), None);
    }
    let mut after = *table;
    after.take(played, stock);
    let holding = || match played {
        Step::Play(bit) if swapped.is_none() => {
            explain_holding(table, line, bit).or_else(|| explain_delay(line, bit))
        }
        _ => None,
    };
    (line.clone(), find_stuck(&after).or_else(holding).or_else(|| explain(table, line)))
}

/// The line may open with plays that have nothing to do with the choice. If it takes another card
/// for the place of the one played, that is the step to show.
fn with_rival_first(table: &Table, stock: &Stock, win: &Win, played: Step) -> Option<Vec<Step>> {
    let Step::Play(played) = played else { return None };
    let displaced = table.playable() - table.after_play(played).playable();
    let rival = win.steps.iter().find_map(|&step| match step {
        Step::Play(bit) if displaced.contains(bit) => Some(bit),
        _ => None,
    })?;
    let rest =
        Plan::of_steps(&win.steps, table, stock).win_from(&table.after_play(rival), stock)?;
    (rival != played && rest.rays >= win.rays)
        .then(|| [vec![Step::Play(rival)], rest.steps].concat())
}
