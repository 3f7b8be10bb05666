//! Puts the catalogue's `help-*` messages on the command line's definition.

use clap::{Arg, Command};
use luchi_session::Words;

/// The documented exit codes, each with a message `help-exit-N`.
const EXIT_CODES: [u8; 3] = [0, 1, 2];

pub(crate) fn describe(mut root: Command, words: Words) -> Command {
    // Building adds `--help`, `--version` and `help`, which need describing too.
    root.build();
    let codes = exit_codes(words).map(|(code, meaning)| format!("{code:<4}{meaning}"));
    let closing = [
        section(&root, &words.say("help-examples"), examples("luchi", words)),
        section(&root, &words.say("help-exit-codes"), codes),
    ];
    describe_one(root, words)
        .after_help(closing.join("\n\n"))
        .subcommand_help_heading(words.say("help-commands"))
        .mut_subcommands(|command| describe_one(command, words))
}

/// Lines for a shell: each command under a comment that says what it does.
pub(crate) fn examples(command: &str, words: Words) -> Vec<String> {
    let text = find(words, &format!("help-{command}-examples")).unwrap_or_default();
    text.lines().map(String::from).collect()
}

pub(crate) fn exit_codes(words: Words) -> impl Iterator<Item = (u8, String)> {
    EXIT_CODES.into_iter().map(move |code| (code, words.say(&format!("help-exit-{code}"))))
}

fn describe_one(command: Command, words: Words) -> Command {
    let name = command.get_name().to_owned();
    let usage = heading(&command, &words.say("help-usage"));
    let examples = section(&command, &words.say("help-examples"), examples(&name, words));
    command
        .about(words.say(&format!("help-{name}")))
        .long_about(None)
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .after_help(examples)
        .mut_args(|argument| describe_argument(argument, &name, words))
}

/// An argument's own message wins over the one that commands share.
fn describe_argument(argument: Arg, command: &str, words: Words) -> Arg {
    let name = argument.get_long().unwrap_or(argument.get_id().as_str());
    let keys = [format!("help-{command}-{name}"), format!("help-any-{name}")];
    let Some(mut text) = keys.iter().find_map(|key| find(words, key)) else { return argument };
    let heading = if argument.is_positional() { "help-arguments" } else { "help-options" };
    let argument = argument.help_heading(words.say(heading)).long_help(None);
    if !argument.get_action().takes_values() {
        return argument.help(text);
    }
    if let Some(default) = argument.get_default_values().first() {
        let default = ("value", default.display().to_string().into());
        text = words.say_with("help-with-default", &[("text", text.into()), default]);
    }
    // clap would add these two in English.
    argument.help(text).hide_default_value(true).hide_possible_values(true)
}

fn find(words: Words, key: &str) -> Option<String> {
    Some(words.say(key)).filter(|text| text != key)
}

fn section(command: &Command, title: &str, lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().fold(heading(command, title), |text, line| format!("{text}\n  {line}"))
}

fn heading(command: &Command, title: &str) -> String {
    let style = command.get_styles().get_header();
    format!("{style}{title}:{style:#}")
}
