//! Everything that can wake the table arrives on one channel, so an idle table just sleeps.

use std::any::Any;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use luchi_session::Answer;
use ratatui::crossterm::event::{self, Event as Input, MouseEventKind};

pub(super) enum Event {
    Input(Input),
    Answer(Answer),
    /// Time for a playback's next step.
    Tick,
    /// The terminal is gone, or the system wants the program to end.
    Stop,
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
        while let Ok(input) = event::read() {
            let is_mere_motion = input.as_mouse_event().is_some_and(|mouse| {
                matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Drag(_))
            });
            if !is_mere_motion && events.send(Event::Input(input)).is_err() {
                break;
            }
        }
        events.send(Event::Stop)
    });
    Ok(())
}

#[cfg(unix)]
pub(super) fn forward_signals(events: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    thread::spawn(move || signals.forever().try_for_each(|_| events.send(Event::Stop)));
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn forward_signals(_: Sender<Event>) -> io::Result<()> {
    Ok(())
}
