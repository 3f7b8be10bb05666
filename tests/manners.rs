//! What any command-line program owes its user.

mod common;

use common::*;

fn help(arguments: &[&str], language: &str) -> String {
    printed(&run(&[arguments, &["--help", "--lang", language]].concat(), ""))
}

fn commands() -> Vec<String> {
    let help = help(&[], "en");
    let listed = help.lines().skip_while(|it| *it != "Commands:").skip(1);
    let rows = listed.take_while(|it| !it.is_empty()).filter(|it| !it.starts_with("   "));
    let names = rows.filter_map(|row| row.split_whitespace().next());
    let names: Vec<_> = names.filter(|&name| name != "help").map(String::from).collect();
    assert!(names.len() >= 10, "{help}");
    names
}

#[cfg(all(unix, not(target_vendor = "apple")))]
#[test]
fn the_language_follows_the_locale_unless_it_is_given() {
    let is_russian = |variables: &[(&str, &str)], flags: &[&str]| {
        let data = tempfile::tempdir().unwrap();
        let answers = ["stats", "--help"].map(|argument| {
            let mut command = luchi(data.path(), &[flags, &[argument]].concat());
            command.env_remove("LC_ALL").env_remove("LC_MESSAGES").env_remove("LANGUAGE");
            command.envs(variables.iter().copied());
            printed(&feed(command, "")).contains('а')
        });
        assert_eq!(answers[0], answers[1]);
        answers[0]
    };
    let russian = ("LANG", "ru_RU.UTF-8");
    assert!(is_russian(&[russian], &[]));
    assert!(is_russian(&[("LANG", "en_US.UTF-8"), ("LC_ALL", "ru_RU.UTF-8")], &[]));
    assert!(is_russian(&[("LANG", "C")], &["--lang=RU"]));
    assert!(!is_russian(&[russian, ("LC_ALL", "C")], &[]));
    assert!(!is_russian(&[russian], &["--lang", "en"]));
    assert!(!is_russian(&[("LANG", "de_DE.UTF-8")], &[]));
}

#[test]
fn every_command_has_examples_in_both_languages() {
    for name in commands() {
        for (language, heading) in [("en", "Examples:"), ("ru", "Примеры:")] {
            let help = help(&[&name], language);
            let examples = help.split_once(heading).unwrap().1;
            assert!(examples.contains(&format!("luchi {name}")), "{help}");
        }
    }
}

#[test]
fn every_option_is_described_in_russian() {
    for name in commands() {
        let help = help(&[&name], "ru");
        let mut options = help.lines().filter(|line| line.trim_start().starts_with("--"));
        assert!(options.all(|line| !line.is_ascii()) && !help.contains("help-"), "{help}");
    }
}

#[test]
fn the_man_page_the_completions_and_the_manual_cover_every_option() {
    let man_page = printed(&run(&["man"], "")).replace("\\-", "-");
    let completions = printed(&run(&["completions", "bash"], ""));
    let manual = include_str!("../docs/commands.md");
    for name in commands() {
        let help = help(&[&name], "en");
        let options = help.split_whitespace().filter(|word| word.starts_with("--"));
        for word in options.map(|it| it.trim_end_matches([',', ';', ']'])).chain([&*name]) {
            assert!(man_page.contains(word) && completions.contains(word), "{name} {word}");
            // The survey's options have a page of their own.
            assert!(manual.contains(word) || name == "survey", "{name} {word}");
        }
    }
    for shell in ["zsh", "fish", "elvish", "powershell"] {
        assert!(printed(&run(&["completions", shell], "")).contains("refill"));
    }
}

#[test]
fn exit_codes_are_as_documented() {
    let code = |arguments| run(arguments, "").status.code().unwrap();
    assert_eq!(code(&["solve", "--deal", "1", "--positions", "1"]), 0);
    assert_eq!(code(&["play", "no-such-file"]), 1);
    assert_eq!(code(&["play", "file", "--deal", "1"]), 2);
    assert_eq!(code(&["--lang", "fr"]), 2);
    assert!(help(&[], "en").contains("Exit codes:\n  0 "));
    assert!(printed(&run(&["man", "--lang", "ru"], "")).contains("КОДЫ ЗАВЕРШЕНИЯ"));
}

#[test]
fn a_closed_pipe_is_quiet() {
    let data = tempfile::tempdir().unwrap();
    let commands: [&[_]; 7] = [
        &["--help"],
        &["man"],
        &["completions", "zsh"],
        &["deal"],
        &["replay", "-"],
        &["play"],
        &["stats"],
    ];
    for arguments in commands {
        let mut command = luchi(data.path(), arguments);
        command.stdout(std::io::pipe().unwrap().1);
        let output = feed(command, "luchi 1\ndeal 0\n");
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments:?}");
    }
}

#[cfg(all(unix, not(target_vendor = "apple")))]
#[test]
fn without_a_display_the_bare_command_says_what_to_do() {
    use std::io::{BufRead, BufReader};

    let data = tempfile::tempdir().unwrap();
    let mut command = luchi(data.path(), &[]);
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME"] {
        command.env_remove(name);
    }
    let mut child = command.spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let said: String = lines.take(3).map(Result::unwrap).collect();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(["http://127.0.0.1:", "ssh -L", "luchi play"].iter().all(|it| said.contains(it)));
}
