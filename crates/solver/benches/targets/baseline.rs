//! The yardstick: a plain beam search on the rules library.

use luchi_rules::{Move, Outcome, Place, Position};
use rustc_hash::FxHashSet;

/// Ranked by cards left, one layer for each `next`, at widths 4, 16 … 4096 until it wins. It plays
/// all that it can, and branches where plays exclude each other. Adds to `made` for each position.
pub(crate) fn wins(start: &Position, made: &mut u64) -> bool {
    (1..=6).any(|power| wins_at_width(start, 4_usize.pow(power), made))
}

fn wins_at_width(start: &Position, width: usize, made: &mut u64) -> bool {
    let mut layer = vec![start.clone()];
    while !layer.is_empty() {
        let mut following = FxHashSet::default();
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
            if position.outcome() == Outcome::Won {
                return true;
            } else if position.play(Move::Next).is_ok() {
                *made += 1;
                following.insert(position);
            }
        }
        layer.extend(following);
        layer.sort_by_key(|position| std::cmp::Reverse(position.foundations().total()));
        layer.truncate(width);
    }
    false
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
