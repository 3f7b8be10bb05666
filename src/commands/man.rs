//! One man page for every command, made from the same messages as `--help`.

use std::io::{self, Write};

use clap::{Arg, Command};
use luchi_session::Words;
use roff::{Inline, Roff, bold, italic, roman};

use crate::failure::Failure;
use crate::help;

const VARIABLES: [&str; 4] = ["LUCHI_DATA_DIR", "LANG", "NO_COLOR", "TERM"];

pub(super) fn print(program: &Command, words: Words) -> Result<(), Failure> {
    let mut page = Roff::new();
    let heading = |page: &mut Roff, key| {
        page.control("SH", [words.say(key).to_uppercase().as_str()]);
    };
    page.control("TH", ["LUCHI", "6", "\"\"", concat!("luchi ", env!("CARGO_PKG_VERSION"))]);
    heading(&mut page, "man-name");
    page.text([roman(format!("luchi - {}", words.say("tagline")))]);
    heading(&mut page, "man-synopsis");
    page.text([bold("luchi"), roman(" [OPTIONS] [COMMAND]")]);
    heading(&mut page, "man-description");
    page.text([roman(words.say("help-luchi"))]).control("PP", []);
    page.text([roman(words.say("manual-goal"))]);
    heading(&mut page, "help-options");
    program.get_arguments().for_each(|it| add_argument(&mut page, it));
    heading(&mut page, "help-commands");
    program.get_subcommands().for_each(|it| add_command(&mut page, it, words));
    heading(&mut page, "man-environment");
    for name in VARIABLES {
        add_entry(&mut page, vec![bold(name)], words.say(&format!("man-variable-{name}")));
    }
    heading(&mut page, "help-exit-codes");
    for (code, meaning) in help::exit_codes(words) {
        add_entry(&mut page, vec![bold(code.to_string())], meaning);
    }
    // Without the first line, groff takes the page for Latin-1.
    Ok(write!(io::stdout(), ".\\\" -*- coding: UTF-8 -*-\n{}", page.render())?)
}

fn add_command(page: &mut Roff, command: &Command, words: Words) {
    let usage = command.clone().render_usage().to_string();
    page.control("SS", [usage.trim_start_matches("Usage: ")]);
    page.text([roman(command.get_about().unwrap_or_default().to_string())]);
    let own = command.get_arguments().filter(|it| !it.is_global_set() && it.get_id() != "help");
    own.for_each(|argument| add_argument(page, argument));
    page.control("PP", []).control("EX", []);
    for line in help::examples(command.get_name(), words) {
        page.text([roman(line)]);
    }
    page.control("EE", []);
}

fn add_argument(page: &mut Roff, argument: &Arg) {
    let short = argument.get_short().map(|letter| bold(format!("-{letter}, ")));
    let long = argument.get_long().map(|name| bold(format!("--{name} ")));
    let values = argument.get_value_names().filter(|_| argument.get_action().takes_values());
    let term = [short, long, values.map(|names| italic(names.join(" ")))];
    let meaning = argument.get_help().unwrap_or_default().to_string();
    add_entry(page, term.into_iter().flatten().collect(), meaning);
}

fn add_entry(page: &mut Roff, term: Vec<Inline>, meaning: String) {
    page.control("TP", []).text(term).text([roman(meaning)]);
}
