//! Prints how often the simulated person earns each medal, over the real months of 2027 to 2036.
//!
//! `cargo run -p luchi-session --example months`

use luchi_rules::{Deal, Position, Rules};
use luchi_session::Medal;
use luchi_solver::{Goals, play_careful, play_coached};

/// Each day's stars, for the careful player and the coached one.
fn stars_of(year: i16, month: i8) -> Vec<[usize; 2]> {
    let stars = |day| {
        let deal = Deal::Numbered(year as u64 * 10_000 + month as u64 * 100 + day as u64);
        let (goals, start) =
            (Goals::of(Rules::default(), &deal), Position::new(Rules::default(), &deal.pack()));
        [play_careful(&start), play_coached(&start)].map(|game| goals.stars(game.score).into())
    };
    (1..=jiff::civil::date(year, month, 1).days_in_month()).map(stars).collect()
}

fn main() {
    let months: Vec<_> =
        (2027..=2036).flat_map(|year| (1..=12).map(move |month| stars_of(year, month))).collect();
    println!("| player | mean stars | bronze or better | silver or better | gold |");
    for (name, player, step) in [
        ("careful, every other day", 0, 2),
        ("careful, every day", 0, 1),
        ("coached, every day", 1, 1),
    ] {
        let total =
            |days: &Vec<[usize; 2]>| days.iter().step_by(step).map(|it| it[player]).sum::<usize>();
        let percent = |medal: Medal| {
            100 * months.iter().filter(|it| total(it) >= medal.stars_needed(it.len())).count()
                / months.len()
        };
        let [bronze, silver, gold] = Medal::ALL.map(percent);
        let mean = months.iter().map(total).sum::<usize>() / months.len();
        println!("| {name} | {mean} | {bronze}% | {silver}% | {gold}% |");
    }
}
