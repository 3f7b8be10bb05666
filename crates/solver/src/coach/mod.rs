//! What a person can expect, where the searches say what is possible. Every figure here comes from
//! letting simulated people play on, in whole numbers and with fixed seeds.

mod fault;
mod goals;
mod person;
mod players;
mod tip;
mod tips;
mod weighing;

pub use goals::Goals;
pub use players::{Simulation, play_careful, play_coached};
pub use tip::{Attempt, Tip, check_step};
pub use tips::{Coaching, Praise, tips};

pub(crate) fn knob(name: &str, default: i32) -> i32 {
    static K: std::sync::LazyLock<Vec<(String, i32)>> = std::sync::LazyLock::new(|| std::env::vars().filter_map(|(k, v)| Some((k.strip_prefix("K_")?.to_owned(), v.parse().ok()?))).collect());
    K.iter().find(|it| it.0 == name).map_or(default, |it| it.1)
}
