use std::path::PathBuf;

use clap::Args;
use luchi_rules::Record;
use luchi_session::Words;
use luchi_solver::{Contrast, Decision, Hindsight, Prospect, Review};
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
        let Hindsight { review, course, .. } =
            self.budget.spend(|budget| luchi_solver::hindsight(&record, &[], budget, budget));
        let words = context.words;
        let (text, summary) = (words.review(&record, &review), words.course(&course));
        if !self.json {
            let decisions = course.decisions.iter().map(|it| words.decision(&record, it));
            let paragraphs: Vec<_> = [text, summary].into_iter().chain(decisions).collect();
            return print_line(paragraphs.join("\n"));
        }
        let mut report = as_json(&record, &review);
        report["text"] = text.into();
        report["rays"] = record.position().score().into();
        report["course"] = course.prospects.iter().map(prospect_as_json).collect();
        let decisions = course.decisions.iter();
        report["decisions"] = decisions.map(|it| decision_as_json(&record, it, words)).collect();
        print_line(report)
    }
}

fn prospect_as_json(prospect: &Prospect) -> Value {
    json!({
        "moves": prospect.moves_before,
        "rays": prospect.rays,
        "proved": prospect.proved,
        "in_sight": prospect.in_sight,
    })
}

fn decision_as_json(record: &Record, decision: &Decision, words: Words) -> Value {
    let named = decision.fork.contrast.iter().flat_map(Contrast::cards);
    json!({
        "move": decision.before.moves_before + 1,
        "played": decision.played.to_string(),
        "better": record_lines(&decision.better),
        "before": prospect_as_json(&decision.before),
        "after": prospect_as_json(&decision.after),
        "cards": named.map(|piece| piece.card().to_string()).collect::<Value>(),
        "text": words.decision(record, decision),
        "record": record.prefix(decision.before.moves_before).to_string(),
    })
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
