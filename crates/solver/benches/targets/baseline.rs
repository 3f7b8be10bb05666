//! The yardstick: a plain beam search on the rules library.

use luchi_rules::{Move, Place, Position, Stage};
use rustc_hash::FxHashSet;

/// Tries widths 4, 16 … 4096 until it wins.
pub(crate) fn wins(start: &Position, made: &mut u64) -> bool {
    (1..=6).any(|power| score_at_width(start, 4_usize.pow(power), made).is_some())
}

/// Ranked by cards left, one layer for each `next`. Positions that have begun dissolving wait for the
/// rest, so the first win has the most rays. It plays all that it can, and branches where plays
/// exclude each other. Adds to `made` for each position.
pub(crate) fn score_at_width(start: &Position, width: usize, made: &mut u64) -> Option<u8> {
    let mut layer = vec![start.clone()];
    while !layer.is_empty() {
        let is_touring = layer.iter().any(|position| position.stage() < Stage::Dissolve);
        let waits = |position: &mut Position| is_touring && position.stage() == Stage::Dissolve;
        let mut following: FxHashSet<_> = layer.extract_if(.., waits).collect();
        while let Some(mut position) = layer.pop() {
            while let Some((first, others)) = rival_plays(&position).split_first() {
                for &other in others {
                    let mut branch = position.clone();
                    play(&mut branch, other);
                    layer.push(branch);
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
        layer.truncate(width);
    }
    None
}

/// The first playable card, with its twin or, if its piles have met, the rest of its suit.
fn rival_plays(position: &Position) -> Vec<Place> {
    let mut playable = position.playable().map(|(place, piece)| (place, piece.card()));
    let Some((place, first)) = playable.next() else { return Vec::new() };
    let have_met = position.foundations().have_met(first.suit());
    let rivals =
        playable.filter(|&(_, card)| card == first || have_met && card.suit() == first.suit());
    [place].into_iter().chain(rivals.map(|(place, _)| place)).collect()
}

fn play(position: &mut Position, place: Place) {
    let step = position.shortest_play(place).expect("a playable card");
    step.into_iter().for_each(|chosen| position.play(chosen).expect("a legal play"));
}
