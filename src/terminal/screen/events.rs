//! Everything that can wake the table arrives on one channel, so an idle table just sleeps.

use std::any::Any;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use luchi_session::Answer;
use ratatui::crossterm::event::{self, Event as Input, MouseEventKind};

use super::paste;

pub(super) enum Event {
    Input(Input),
    Answer(Answer),
    /// Time for a playback's next step.
    Tick,
    /// The terminal is gone, or the system wants the program to end.
    Stop,
    /// The system wants the program to pause.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
    Suspend,
    /// The program is running again, and the terminal may be in any state.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
    Resume,
    /// Another thread has panicked, and has given the terminal back.
    Panic(Box<dyn Any + Send>),
}

pub(super) fn wait(events: &Receiver<Event>, tick_at: Option<Instant>) -> Event {
    match tick_at {
        Some(time) => events
            .recv_timeout(time.saturating_duration_since(Instant::now()))
            .unwrap_or(Event::Tick),
        None => events.recv().unwrap_or(Event::Stop),
    }
}

pub(super) fn forward_input(events: Sender<Event>) -> io::Result<()> {
    // The first poll starts the watch for resizes, which must precede the first frame.
    event::poll(Duration::ZERO)?;
    thread::spawn(move || {
        let is_mere_motion = |input: &Input| {
            input.as_mouse_event().is_some_and(|mouse| {
                matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Drag(_))
            })
        };
        while let Ok(inputs) = paste::read_inputs() {
            for input in inputs.into_iter().filter(|input| !is_mere_motion(input)) {
                events.send(Event::Input(input))?;
            }
        }
        events.send(Event::Stop)
    });
    Ok(())
}

#[cfg(unix)]
pub(super) fn forward_signals(events: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM, SIGTSTP, SIGCONT])?;
    let meaning = |signal| match signal {
        SIGTSTP => Event::Suspend,
        SIGCONT => Event::Resume,
        _ => Event::Stop,
    };
    forward_hang_up(events.clone());
    thread::spawn(move || signals.forever().try_for_each(|signal| events.send(meaning(signal))));
    Ok(())
}

/// A terminal can go away with no SIGHUP, and crossterm then reads its end over and over.
#[cfg(unix)]
fn forward_hang_up(events: Sender<Event>) {
    use rustix::event::{PollFd, PollFlags, poll};
    thread::spawn(move || {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::HUP)];
        // macOS can't poll some terminals, and says so with NVAL. Its signals must do there.
        let has_hung_up = rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
            && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR);
        has_hung_up.then(|| events.send(Event::Stop))
    });
}

#[cfg(not(unix))]
pub(super) fn forward_signals(_: Sender<Event>) -> io::Result<()> {
    Ok(())
}
