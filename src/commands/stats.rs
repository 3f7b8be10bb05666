use clap::Args;
use luchi_session::{History, Statistics};
use serde_json::{Value, json};

use super::{Context, print_line, with_store};
use crate::failure::Failure;

#[derive(Args)]
pub(crate) struct Stats {
    #[arg(long)]
    json: bool,
}

impl Stats {
    pub(super) fn run(self, Context { words, .. }: Context) -> Result<(), Failure> {
        let history = with_store(words, async |store| History::read(store, words, 0).await);
        let statistics = history.map_err(Failure::Store)?.statistics;
        if self.json {
            print_line(json!({ "statistics": statistics.iter().map(as_json).collect::<Value>() }))
        } else if statistics.is_empty() {
            print_line(words.say("no-games"))
        } else {
            let blocks: Vec<_> = statistics.iter().map(as_text).collect();
            print_line(blocks.join("\n\n"))
        }
    }
}

fn as_json(results: &Statistics) -> Value {
    json!({
        "rules": results.rules,
        "played": results.played,
        "won": results.won,
        "won_unaided": results.won_unaided,
        "streak": results.streak,
        "best_streak": results.best_streak,
        "best_seconds": results.best_seconds,
    })
}

fn as_text(results: &Statistics) -> String {
    let rows = results.figures.iter().map(|(name, figure)| format!("\n  {name:<14}{figure:>8}"));
    format!("{}{}", results.title, rows.collect::<String>())
}
