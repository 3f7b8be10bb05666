//! The yardstick: a plain beam search on the rules library.

use luchi_rules::{Move, Place, Position, Stage, Suit};
use rustc_hash::FxHashSet;

/// Ranked by cards left, one layer for each `next`. It plays all that it can, and branches where
/// plays exclude each other.
pub(crate) struct Beam {
    pub(crate) width: usize,
    /// It also tries leaving a met suit alone, which a high score needs and a win doesn't.
    pub(crate) holds_met_suits: bool,
}

/// Tries widths 4, 16 … 4096 until it wins.
pub(crate) fn wins(start: &Position, made: &mut u64) -> bool {
    let beam = |power| Beam { width: 4_usize.pow(power), holds_met_suits: false };
    (1..=6).any(|power| beam(power).score(start, made).is_some())
}

impl Beam {
    /// Positions that have begun dissolving wait for the rest, so the first win has the most rays.
    /// Adds to `made` for each position.
    pub(crate) fn score(&self, start: &Position, made: &mut u64) -> Option<u8> {
        let mut layer = vec![start.clone()];
        while !layer.is_empty() {
            let is_touring = layer.iter().any(|position| position.stage() < Stage::Dissolve);
            let waits = |position: &mut Position| is_touring && position.stage() == Stage::Dissolve;
            let mut following: FxHashSet<_> = layer.extract_if(.., waits).collect();
            let mut turns: Vec<_> = layer.drain(..).map(|it| (it, Vec::new())).collect();
            while let Some((mut position, held)) = turns.pop() {
                while let Some(((first, suit), others)) =
                    rival_plays(&position, &held).split_first()
                {
                    for &(other, _) in others {
                        let mut branch = position.clone();
                        play(&mut branch, other);
                        turns.push((branch, held.clone()));
                    }
                    if self.holds_met_suits && position.foundations().have_met(*suit) {
                        turns.push((position.clone(), [&held[..], &[*suit]].concat()));
                    }
                    play(&mut position, *first);
                    *made += 1 + others.len() as u64;
                }
                if position.score().is_some() {
                    return position.score();
                } else if position.play(Move::Next).is_ok() {
                    *made += 1;
                    following.insert(position);
                }
            }
            layer.extend(following);
            layer.sort_by_key(|position| std::cmp::Reverse(position.foundations().total()));
            layer.truncate(self.width);
        }
        None
    }
}

/// The first playable card of a suit not held, with its twin or, if its piles have met, the rest of
/// its suit.
fn rival_plays(position: &Position, held: &[Suit]) -> Vec<(Place, Suit)> {
    let playable = position.playable().map(|(place, piece)| (place, piece.card()));
    let mut playable = playable.filter(|(_, card)| !held.contains(&card.suit())).peekable();
    let Some(&(_, first)) = playable.peek() else { return Vec::new() };
    let have_met = position.foundations().have_met(first.suit());
    let rivals =
        playable.filter(|&(_, card)| card == first || have_met && card.suit() == first.suit());
    rivals.map(|(place, card)| (place, card.suit())).collect()
}

fn play(position: &mut Position, place: Place) {
    let step = position.shortest_play(place).expect("a playable card");
    step.into_iter().for_each(|chosen| position.play(chosen).expect("a legal play"));
}
