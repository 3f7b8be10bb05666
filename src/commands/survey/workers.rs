//! Plays deals on several threads and hands the games back in order.

use std::collections::BTreeMap;
use std::io;
use std::ops::RangeInclusive;
use std::sync::mpsc;

use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::player::Game;

enum Event {
    Played(u64, Game),
    Interrupted,
}

/// The games by ascending deal number, ending early on Ctrl-C.
///
/// Ctrl-C drops the games beyond the first unfinished one, because keeping them would favour quick
/// deals. Searches under way are not waited for; they end with the program.
pub(super) fn play_all(
    deals: RangeInclusive<u64>,
    threads: Option<u16>,
    play: impl Fn(u64) -> Game + Send + Sync + 'static,
) -> io::Result<impl Iterator<Item = (u64, Game)>> {
    let (sender, events) = mpsc::channel();
    let interrupter = sender.clone();
    ctrlc::set_handler(move || drop(interrupter.send(Event::Interrupted)))
        .map_err(io::Error::other)?;

    let pool = ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build();
    let unplayed = deals.clone();
    pool.map_err(io::Error::other)?.spawn(move || {
        // Sending fails only once the survey is over, which is the signal to stop.
        let send = |number| sender.send(Event::Played(number, play(number))).ok();
        unplayed.par_bridge().try_for_each(send);
    });

    let mut early = BTreeMap::new();
    Ok(deals.map_while(move |wanted| {
        while !early.contains_key(&wanted) {
            let Ok(Event::Played(number, game)) = events.recv() else { return None };
            early.insert(number, game);
        }
        early.remove_entry(&wanted)
    }))
}
