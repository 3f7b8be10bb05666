//! Plays a deal as the first-card player and prints the record.
//!
//! `cargo run -p luchi-rules --example careless_game -- 42`

use luchi_rules::{Deal, Record, Rules, first_card_step};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let number = std::env::args().nth(1).map_or(Ok(42), |text| text.parse())?;
    let mut game = Record::new(Rules::default(), Deal::Numbered(number));
    while let Some(step) = first_card_step(game.position()) {
        step.into_iter().try_for_each(|chosen| game.play(chosen))?;
    }
    println!("{game}# {}", game.position().outcome().name());
    Ok(())
}
