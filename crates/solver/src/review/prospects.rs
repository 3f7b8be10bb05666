//! Finds the best score from each position of a game. What one search learns serves the others:
//! a win is one for every earlier position too, and a proof holds for every later one.

use super::history::History;
use crate::budget::Meter;
use crate::plan::Plan;
use crate::search::improve::Standing;
use crate::step::Win;

/// Positions for each choice in the first round. Each round has this many times more.
const FIRST_ALLOWANCE: u64 = 2_000;
const GROWTH: u64 = 4;

/// How many times more goes on the position after a fall, so that a move isn't blamed lightly.
const BENEFIT_OF_DOUBT: u64 = 16;

pub(super) struct Prospects<'a> {
    history: &'a History,
    /// For each table up to any shuffle. Their scores never rise.
    standings: Vec<Standing>,
}

impl<'a> Prospects<'a> {
    pub(super) fn find(history: &'a History, meter: &mut Meter) -> Vec<Standing> {
        let mut found =
            Self { history, standings: vec![Standing::default(); history.steps.len() + 1] };
        let (mut allowance, mut whole_round) = (FIRST_ALLOWANCE, None);
        loop {
            let used_before = meter.used();
            found.look_at_all(allowance, meter);
            if meter.is_spent() {
                // A round cut short has raised early scores without giving later ones their turn.
                return whole_round.unwrap_or(found.standings);
            }
            let is_settled = found.searchable().all(|index| found.standings[index].is_proved);
            if is_settled || meter.remaining() / (GROWTH - 1) < meter.used() - used_before {
                return found.standings;
            }
            (allowance, whole_round) = (allowance * GROWTH, Some(found.standings.clone()));
        }
    }

    /// The ends of the game, and every position with the stock out.
    fn searchable(&self) -> impl DoubleEndedIterator<Item = usize> + use<'a> {
        let (tables, last) = (&self.history.tables, self.history.steps.len());
        (0..=last).filter(move |&index| index == 0 || index == last || tables[index].undealt() == 0)
    }

    /// Backwards first, since late positions are quick and give the earlier ones a score to beat.
    fn look_at_all(&mut self, allowance: u64, meter: &mut Meter) {
        let tables = &self.history.tables;
        for index in self.searchable().rev() {
            if index == self.history.steps.len() || tables[index].has_choice() {
                self.search(index, allowance, meter);
            }
        }
        for index in self.searchable() {
            let follows_fall = |earlier: usize| {
                tables[earlier].undealt() > 0
                    || self.standings[earlier].rays() > self.standings[index].rays()
            };
            if index.checked_sub(1).is_none_or(follows_fall) {
                self.search(index, BENEFIT_OF_DOUBT * allowance, meter);
            }
        }
    }

    fn search(&mut self, index: usize, allowance: u64, meter: &mut Meter) {
        let History { tables, stock, steps, .. } = self.history;
        let standing = &mut self.standings[index];
        if standing.is_proved {
            return;
        }
        meter.within(allowance, |meter| standing.settle(&tables[index], stock, meter));
        if let Some(win) = &standing.win {
            let plan = Plan::of_steps(&win.steps, &tables[index], stock);
            for (later, table) in (index + 1..self.standings.len()).zip(&tables[index + 1..]) {
                let Some(win) = plan.win_from(table, stock) else { break };
                self.consider(later, win);
            }
        }
        for (earlier, &step) in steps.iter().enumerate().rev() {
            let [before, after] = [earlier, earlier + 1].map(|it| &self.standings[it]);
            if let Some(win) = after.win.as_ref().filter(|_| after.rays() > before.rays()) {
                self.consider(earlier, Win { steps: [&[step], &win.steps[..]].concat(), ..*win });
            }
        }
        for later in 1..self.standings.len() {
            let [before, after] = [later - 1, later].map(|it| &self.standings[it]);
            self.standings[later].is_proved |= before.is_proved && before.rays() == after.rays();
        }
    }

    fn consider(&mut self, index: usize, win: Win) {
        if Some(win.rays) > self.standings[index].rays() {
            self.standings[index].win = Some(win);
        }
    }
}
