//! On Windows crossterm has no paste event: pasted text arrives as keys, which would act as
//! commands. No hand types several letters at the same instant, so such a burst is a paste.

use std::io;
use std::time::Duration;

use ratatui::crossterm::event::{self, Event as Input, KeyCode};

const SAME_INSTANT: Duration = Duration::from_millis(5);

/// One slip of a finger can press two keys.
const FEWEST_PASTED: usize = 3;

/// Waits for the next input, and returns it with any that came at the same instant.
pub(super) fn read_inputs() -> io::Result<Vec<Input>> {
    let mut burst = vec![event::read()?];
    if !cfg!(windows) {
        return Ok(burst);
    }
    while event::poll(SAME_INSTANT)? {
        burst.push(event::read()?);
    }
    Ok(as_paste(burst))
}

fn as_paste(mut burst: Vec<Input>) -> Vec<Input> {
    let typed = |input: &Input| match input.as_key_press_event()?.code {
        KeyCode::Char(letter) => Some(letter),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    };
    let text: String = burst.iter().filter_map(typed).collect();
    if text.chars().count() >= FEWEST_PASTED {
        burst.retain(|input| !input.is_key());
        burst.push(Input::Paste(text));
    }
    burst
}

#[cfg(test)]
mod tests {
    use ratatui::crossterm::event::{KeyEvent, KeyEventKind};

    use super::*;

    fn keys(text: &str) -> Vec<Input> {
        let press_and_release = |letter| {
            let code = if letter == '\n' { KeyCode::Enter } else { KeyCode::Char(letter) };
            [KeyEventKind::Press, KeyEventKind::Release]
                .map(|kind| Input::Key(KeyEvent { kind, ..code.into() }))
        };
        text.chars().flat_map(press_and_release).collect()
    }

    #[test]
    fn a_burst_of_letters_is_text_and_a_key_or_two_are_keys() {
        assert_eq!(as_paste(keys("next\nq")), [Input::Paste("next\nq".into())]);
        assert_eq!(as_paste(keys("nu")), keys("nu"));
    }
}
