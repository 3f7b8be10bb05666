//! The arguments that commands share.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use luchi_rules::{RuleSet, Rules};
use luchi_session::Language;
use luchi_solver::Budget;

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum LanguageTag {
    En,
    Ru,
}

impl LanguageTag {
    /// Finds `--lang` ahead of parsing, because the parser's own help must be in that language.
    pub(crate) fn among(arguments: &[OsString]) -> Option<Self> {
        let words = arguments.iter().filter_map(|it| it.to_str()).take_while(|&it| it != "--");
        let mut words = words.flat_map(|word| word.splitn(2, '='));
        let mut last = None;
        while words.any(|word| word == "--lang") {
            last = Self::from_str(words.next()?, true).ok();
        }
        last
    }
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
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = rule_set_parser())]
    pub(crate) rules: Option<RuleSet>,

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
    #[arg(long, value_name = "N", default_value_t = Budget::DEFAULT_POSITIONS)]
    positions: u64,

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
