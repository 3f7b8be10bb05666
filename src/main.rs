//! The `luchi` program: command line, local server, terminal table and SQLite store.

mod charset;
mod cli;
mod commands;
mod failure;
mod help;
mod input;
mod numbers;
mod output;
mod server;
mod store;
mod system;
mod terminal;
mod text_table;
mod usage;

use std::io::Write;
use std::process::ExitCode;

use clap::FromArgMatches;

use crate::commands::{Arguments, Context};

const FAILED: u8 = 1;
const WRONG_USAGE: u8 = 2;

fn main() -> ExitCode {
    let typed: Vec<_> = std::env::args_os().collect();
    let context = Context::new(cli::language_among(&typed));
    let matches = Arguments::described(context.words).try_get_matches_from(typed);
    let arguments = match matches.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(arguments) => arguments,
        Err(error) => match usage::complaint(&error, context.language) {
            Some(complaint) => return fail(&complaint, WRONG_USAGE),
            None => error.exit(),
        },
    };
    match arguments.command.unwrap_or_default().run(context) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) if failure.is_closed_pipe() => ExitCode::SUCCESS,
        Err(failure) => fail(&failure.describe(context.words), FAILED),
    }
}

fn fail(reason: &str, code: u8) -> ExitCode {
    // With standard error gone too, the exit code is all that is left to say it.
    let _ = writeln!(std::io::stderr(), "luchi: {reason}");
    code.into()
}
