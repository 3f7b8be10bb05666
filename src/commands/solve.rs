use std::path::PathBuf;

use clap::{ArgGroup, Args};
use luchi_rules::{Deal, Record};
use luchi_solver::Verdict;
use serde_json::json;

use super::{Context, print_line};
use crate::cli::{BudgetArguments, RulesArguments};
use crate::failure::Failure;
use crate::input::read_record;

#[derive(Args)]
#[command(group = ArgGroup::new("game").args(["file", "deal"]).required(true))]
pub(crate) struct Solve {
    #[arg(conflicts_with_all = ["rules", "refill"])]
    file: Option<PathBuf>,

    #[arg(long, value_name = "N", value_parser = crate::numbers::whole_number)]
    deal: Option<u64>,

    #[command(flatten)]
    rules: RulesArguments,

    #[command(flatten)]
    budget: BudgetArguments,

    #[arg(long)]
    json: bool,
}

impl Solve {
    pub(super) fn run(self, context: Context) -> Result<(), Failure> {
        let record = match &self.file {
            Some(path) => read_record(path)?,
            None => Record::new(self.rules.rules(), Deal::Numbered(self.deal.unwrap_or_default())),
        };
        let verdict = self.budget.spend(|budget| luchi_solver::solve(record.position(), budget));
        let whole_game = whole_game(&record, &verdict)?;
        let sentence = context.words.verdict(record.position(), &verdict);
        match (self.json, whole_game) {
            (true, Some(game)) => print_line(json!({ "verdict": verdict.name(), "record": game })),
            (true, None) => print_line(json!({ "verdict": verdict.name() })),
            // As a comment, the verdict leaves the output a record.
            (false, Some(game)) => print_line(format_args!("# {sentence}\n{}", game.trim_end())),
            (false, None) => print_line(sentence),
        }
    }
}

/// The record carried on to its win. Only a record too long to take the line can fail.
fn whole_game(record: &Record, verdict: &Verdict) -> Result<Option<String>, Failure> {
    let Verdict::Win(line) = verdict else { return Ok(None) };
    let text = line.iter().fold(record.to_string(), |text, made| format!("{text}{made}\n"));
    text.parse::<Record>().map(|_| Some(text)).map_err(Failure::Record)
}
