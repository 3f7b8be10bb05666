//! The `luchi` program: command line, local server, terminal table and SQLite store.

mod cli;
mod commands;
mod failure;
mod input;
mod server;
mod store;
mod surroundings;
mod text_table;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use crate::commands::Context;

fn main() -> ExitCode {
    let arguments = cli::Arguments::parse();
    let context = Context::new(arguments.lang.map(Into::into));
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
