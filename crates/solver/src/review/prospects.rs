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
    pub(super) fn new(history: &'a History) -> Self {
        let standings = vec![Standing::default(); history.steps.len() + 1];
        let mut prospects = Self { history, standings };
        // A line of no steps wins only a game that is won, which then vouches for itself.
        prospects.learn(&Plan::default());
        prospects
    }

    pub(super) fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// Takes in a line from anywhere, wherever it wins.
    pub(super) fn learn(&mut self, plan: &Plan) {
        for index in 0..self.standings.len() {
            if let Some(win) = plan.win_from(&self.history.tables[index], &self.history.stock) {
                self.consider(index, win);
            }
        }
        self.spread();
    }

    /// Takes in a proof that there is no win from this table on.
    pub(super) fn learn_lost_from(&mut self, index: usize) {
        self.standings.iter_mut().skip(index).for_each(|standing| standing.is_proved = true);
    }

    /// Searches in ever longer rounds, until every score is proved or no round can be paid for.
    pub(super) fn improve(&mut self, meter: &mut Meter) {
        let (mut allowance, mut whole_round) = (FIRST_ALLOWANCE, None);
        loop {
            let used_before = meter.used();
            self.look_at_all(allowance, meter);
            if meter.is_spent() {
                // A round cut short has raised early scores without giving later ones their turn.
                if let Some(standings) = whole_round {
                    self.standings = standings;
                }
                return;
            }
            let is_settled = self.searchable().all(|index| self.standings[index].is_proved);
            if is_settled || meter.remaining() / (GROWTH - 1) < meter.used() - used_before {
                return;
            }
            (allowance, whole_round) = (allowance * GROWTH, Some(self.standings.clone()));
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
        let History { tables, stock, .. } = self.history;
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
        self.spread();
    }

    /// Hands wins back to earlier tables, and proofs on to later ones.
    fn spread(&mut self) {
        for (earlier, &step) in self.history.steps.iter().enumerate().rev() {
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
        let standing = &mut self.standings[index];
        if Some(win.rays) > standing.rays() {
            standing.is_proved = win.rays == self.history.tables[index].rays();
            standing.win = Some(win);
        }
    }
}
