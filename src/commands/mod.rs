//! One module for each command, with its arguments.

mod completions;
mod deal;
mod hint;
mod man;
mod play;
mod replay;
mod review;
mod serve;
mod solve;
mod stats;
mod survey;

use std::fmt::Display;
use std::io::{self, Write};

use clap::{CommandFactory, Parser, Subcommand};
use luchi_rules::Move;
use luchi_session::{Language, Opening, Words};

use crate::cli::LanguageTag;
use crate::failure::Failure;
use crate::{help, surroundings};

#[derive(Parser)]
#[command(name = "luchi", version)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,

    #[arg(long, global = true, ignore_case = true, value_name = "ru|en")]
    lang: Option<LanguageTag>,
}

impl Arguments {
    /// The whole command line, with its help in the language of `words`.
    pub(crate) fn described(words: Words) -> clap::Command {
        help::describe(Self::command(), words)
    }
}

#[derive(Subcommand)]
pub(crate) enum Command {
    Serve(serve::Serve),
    Play(play::Play),
    Deal(deal::NewRecord),
    Replay(replay::Replay),
    Solve(solve::Solve),
    Hint(hint::AskHint),
    Review(review::AskReview),
    Survey(survey::Survey),
    Stats(stats::Stats),
    Completions(completions::Completions),
    Man,
}

impl Default for Command {
    fn default() -> Self {
        Self::Serve(serve::Serve::default())
    }
}

impl Command {
    pub(crate) fn run(self, context: Context) -> Result<(), Failure> {
        match self {
            Self::Serve(command) => command.run(context),
            Self::Play(command) => command.run(context),
            Self::Deal(command) => command.run(),
            Self::Replay(command) => command.run(context),
            Self::Solve(command) => command.run(context),
            Self::Hint(command) => command.run(context),
            Self::Review(command) => command.run(context),
            Self::Survey(command) => command.run(context),
            Self::Stats(command) => command.run(context),
            Self::Completions(command) => command.run(Arguments::described(context.words)),
            Self::Man => man::print(&Arguments::described(context.words), context.words),
        }
    }
}

/// The language that a command speaks.
#[derive(Clone, Copy)]
pub(crate) struct Context {
    pub(crate) language: Language,
    pub(crate) words: Words,
    /// From `--lang`.
    forced: Option<Language>,
}

impl Context {
    pub(crate) fn new(forced: Option<Language>) -> Self {
        let language = forced.unwrap_or_else(|| Language::from_locales(&surroundings::locales()));
        Self { language, words: Words::new(language), forced }
    }

    fn opening(self) -> Opening {
        let mut opening = Opening::default();
        (opening.locales, opening.language) = (surroundings::locales(), self.forced);
        opening
    }
}

/// `println!` would panic on a closed pipe.
fn print_line(text: impl Display) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn record_lines(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}
