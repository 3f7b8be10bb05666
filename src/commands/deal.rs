use clap::Args;
use luchi_rules::{Deal, Record};

use super::print_line;
use crate::cli::RulesArguments;
use crate::failure::Failure;
use crate::system;

#[derive(Args)]
pub(crate) struct NewRecord {
    #[arg(value_name = "N", value_parser = crate::numbers::whole_number)]
    number: Option<u64>,

    #[command(flatten)]
    rules: RulesArguments,
}

impl NewRecord {
    pub(super) fn run(self) -> Result<(), Failure> {
        let number = self.number.unwrap_or_else(|| system::now().random_deal());
        let record = Record::new(self.rules.rules(), Deal::Numbered(number)).to_string();
        print_line(record.strip_suffix('\n').unwrap_or(&record))
    }
}
