//! However the program ends, the terminal is as it was. A panic is tested beside `Console`.

use std::process::Command;

use crate::pty::{Terminal, stored_record};

#[test]
fn keys_that_quit_restore_the_terminal() {
    for keys in ["q", "\x03", "m\x03", "tkc\x03", "h\x03"] {
        let mut terminal = Terminal::play(&["--deal", "0"], &[]);
        assert!(terminal.screen().alternate_screen());
        assert_eq!(terminal.press(keys).expect_clean_exit().screen().contents(), "");
    }
}

#[test]
fn signals_restore_the_terminal_and_keep_the_game() {
    for signal in ["TERM", "INT", "HUP"] {
        let mut terminal = Terminal::play(&["--deal", "0"], &[]);
        let id = terminal.press("n").expect("Deal row 3").process_id();
        let kill = format!("kill -s {signal} {id}");
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(stored_record(terminal.expect_clean_exit().data.path()).ends_with("next\n"));
    }
}

#[test]
fn a_dumb_terminal_gets_plain_lines() {
    let mut terminal = Terminal::play(&["--deal", "0"], &[("TERM", "dumb")]);
    terminal.expect("Can be played: KC 7.1.").press("quit\n").expect_clean_exit();
    assert!(terminal.output.is_ascii() && !terminal.output.contains(&0x1b));
}
