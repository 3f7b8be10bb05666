//! The arguments that commands share.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use luchi_rules::{RuleSet, Rules};
use luchi_session::Language;
use luchi_solver::Budget;

use crate::numbers;

/// Finds `--lang` ahead of parsing, because the parser's own help must be in that language.
pub(crate) fn language_among(arguments: &[OsString]) -> Option<Language> {
    let words = arguments.iter().filter_map(|it| it.to_str()).take_while(|&it| it != "--");
    let mut words = words.flat_map(|word| word.splitn(2, '='));
    let mut last = None;
    while words.any(|word| word == "--lang") {
        let tag = words.next()?;
        last = Language::ALL.iter().copied().find(|it| it.tag().eq_ignore_ascii_case(tag));
    }
    last
}

pub(crate) fn language_tags() -> Vec<&'static str> {
    Language::ALL.iter().map(|language| language.tag()).collect()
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
    #[arg(long, value_name = "N", default_value_t = Budget::DEFAULT_POSITIONS, value_parser = numbers::whole_number)]
    positions: u64,

    #[arg(long, value_name = "S", conflicts_with = "positions", value_parser = numbers::seconds)]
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
