use std::path::PathBuf;

use clap::Args;
use luchi_rules::Record;
use luchi_solver::Review;
use serde_json::{Value, json};

use super::{Context, print_line, record_lines};
use crate::cli::BudgetArguments;
use crate::failure::Failure;
use crate::input::read_record;

#[derive(Args)]
pub(crate) struct AskReview {
    file: PathBuf,

    #[command(flatten)]
    budget: BudgetArguments,

    #[arg(long)]
    json: bool,
}

impl AskReview {
    pub(super) fn run(self, context: Context) -> Result<(), Failure> {
        let record = read_record(&self.file)?;
        let review = self.budget.spend(|budget| luchi_solver::review(&record, budget));
        let text = context.words.review(&record, &review);
        if !self.json {
            return print_line(text);
        }
        let mut report = as_json(&record, &review);
        report["text"] = text.into();
        print_line(report)
    }
}

fn as_json(record: &Record, review: &Review) -> Value {
    match review {
        Review::Won => json!({ "finding": "won", "proved": true }),
        Review::StillWinnable => json!({ "finding": "winnable", "proved": true }),
        Review::NoWinFound { proved } => json!({ "finding": "no-win", "proved": proved }),
        Review::Turned(turning) => json!({
            "finding": "turned",
            "proved": turning.proved,
            "move": turning.moves_before + 1,
            "played": turning.played.to_string(),
            "better": record_lines(&turning.better),
            "could_have_known": turning.could_have_known,
            "record": record.prefix(turning.moves_before).to_string(),
        }),
    }
}
