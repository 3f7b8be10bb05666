//! Values steps by letting many people play on after each. The stock must be out.

use std::cmp::Reverse;
use std::ops::Range;

use super::knob;
use super::person::Person;
use crate::budget::Stop;
use crate::step::Step;
use crate::table::{Stock, Table};

/// The people who play in each round of a race, and the most rivals that go on from it.
const ROUNDS: [(Range<u32>, usize); 4] = [(0..16, 6), (16..48, 4), (48..112, 2), (112..240, 1)];

/// A race's winner has had luck on its side, so other people say what it gains.
const FRESH: Range<u32> = 1000..1320;

/// How a rival step has done against the one played, with the same people after both.
#[derive(Clone, Copy)]
pub(super) struct Rival {
    pub(super) step: Step,
    games: i32,
    /// The sum of the rays that it gained in each game, and of their squares.
    lead: i32,
    squares: i32,
}

impl Rival {
    pub(super) fn new(step: Step) -> Self {
        Self { step, games: 0, lead: 0, squares: 0 }
    }

    /// Its mean lead, in hundredths of a ray.
    pub(super) fn gain(&self) -> i32 {
        100 * self.lead / self.games
    }

    /// Whether so many hundredths are within one and a half standard errors of its gain, or below.
    fn may_gain(&self, least: i32) -> bool {
        let shortfall = least * self.games / 100 - self.lead;
        let spread = self.squares - self.lead * self.lead / self.games;
        shortfall <= 0 || 4 * shortfall * shortfall < knob("Z", 9) * spread
    }
}

/// The mean rays after `better` less those after `worse`, in hundredths, by people who have had no
/// part in choosing either.
pub(super) fn fresh_gain(better: &Table, worse: &Table) -> i32 {
    let rays = |table| scores(table, FRESH).sum::<i32>();
    100 * (rays(better) - rays(worse)) / FRESH.len() as i32
}

/// Every other step with a first estimate of its gain. The first is the best, and has been played
/// out for as long as it might gain `least` hundredths of a ray. `None` if `stop` fired.
pub(super) fn race(table: &Table, played: Step, least: i32, stop: Stop) -> Option<Vec<Rival>> {
    let steps = table.playable().iter().map(Step::Play).chain([Step::Next]);
    let mut rivals: Vec<_> =
        steps.filter(|&step| step != played && table.allows(step)).map(Rival::new).collect();
    let mut running = rivals.len();
    for (people, most) in ROUNDS {
        let k = knob("K", 1) as u32;
        let people = people.start * k..people.end * k;
        if stop() {
            return None;
        } else if running == 0 {
            break;
        }
        let own: Vec<_> = scores(&table.after(played), people.clone()).collect();
        for rival in &mut rivals[..running] {
            for (rays, own) in scores(&table.after(rival.step), people.clone()).zip(&own) {
                rival.games += 1;
                rival.lead += rays - own;
                rival.squares += (rays - own).pow(2);
            }
        }
        rivals[..running].sort_by_key(|it| Reverse((it.may_gain(least), it.gain())));
        running = rivals[..running].iter().take(most).filter(|it| it.may_gain(least)).count();
    }
    Some(rivals)
}

fn scores(table: &Table, people: Range<u32>) -> impl Iterator<Item = i32> {
    people.map(|number| Person(number).rays(table, Stock::OUT).into())
}
