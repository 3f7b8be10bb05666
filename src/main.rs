//! The `luchi` program: command line, local server, terminal table and SQLite store.

mod charset;
mod cli;
mod commands;
mod failure;
mod help;
mod input;
mod server;
mod store;
mod surroundings;
mod terminal;
mod text_table;

use std::io::Write;
use std::process::ExitCode;

use clap::FromArgMatches;

use crate::cli::LanguageTag;
use crate::commands::{Arguments, Context};

fn main() -> ExitCode {
    let typed: Vec<_> = std::env::args_os().collect();
    let context = Context::new(LanguageTag::among(&typed).map(Into::into));
    let matches = Arguments::described(context.words).get_matches_from(typed);
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match arguments.command.unwrap_or_default().run(context) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) if failure.is_closed_pipe() => ExitCode::SUCCESS,
        Err(failure) => {
            // With standard error gone too, the exit code is all that is left to say it.
            let _ = writeln!(std::io::stderr(), "luchi: {}", failure.describe(context.words));
            ExitCode::FAILURE
        }
    }
}
