//! The arguments that commands share.

use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, ValueEnum};
use luchi_rules::{RuleSet, Rules};
use luchi_session::Language;
use luchi_solver::Budget;

use crate::commands::Command;

/// Luchi, a Russian patience for two decks. With no command, opens the table in your browser.
#[derive(Parser)]
#[command(name = "luchi", version)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,

    /// The language to speak, instead of the locale's
    #[arg(long, global = true, ignore_case = true)]
    pub(crate) lang: Option<LanguageTag>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum LanguageTag {
    En,
    Ru,
}

impl From<LanguageTag> for Language {
    fn from(tag: LanguageTag) -> Self {
        match tag {
            LanguageTag::En => Self::English,
            LanguageTag::Ru => Self::Russian,
        }
    }
}

#[derive(Args, Clone, Copy)]
pub(crate) struct RulesArguments {
    /// The rule set [default: classic]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = rule_set_parser())]
    pub(crate) rules: Option<RuleSet>,

    /// Top the columns up before each new row
    #[arg(long)]
    pub(crate) refill: bool,
}

impl RulesArguments {
    pub(crate) fn rules(self) -> Rules {
        Rules { set: self.rules.unwrap_or_default(), refill: self.refill }
    }
}

fn rule_set_parser() -> impl TypedValueParser<Value = RuleSet> {
    PossibleValuesParser::new(RuleSet::ALL.map(RuleSet::name))
        .try_map(|name| RuleSet::from_name(&name).ok_or("no such rules"))
}

#[derive(Args, Clone, Copy)]
pub(crate) struct BudgetArguments {
    /// Search at most this many positions, so that the result repeats
    #[arg(long, value_name = "N", default_value_t = Budget::DEFAULT_POSITIONS)]
    positions: u64,

    /// Search for at most this long instead
    #[arg(long, value_name = "S", conflicts_with = "positions", value_parser = parse_seconds)]
    seconds: Option<Duration>,
}

impl BudgetArguments {
    /// Runs `search` on this budget, with the clock starting now.
    pub(crate) fn spend<T>(self, search: impl FnOnce(Budget) -> T) -> T {
        let started = Instant::now();
        match self.seconds {
            Some(limit) => {
                search(Budget::positions(u64::MAX).until(&|| started.elapsed() >= limit))
            }
            None => search(Budget::positions(self.positions)),
        }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.replace(',', ".").parse().ok();
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}
