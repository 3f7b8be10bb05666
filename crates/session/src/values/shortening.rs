//! Making a record shorter.

use luchi_rules::{Move, Record};

/// The same position by fewer moves: a transfer that was only taken across again is left out.
/// Nothing else can fill a record, so a full one always gains room.
pub(crate) fn without_idle_transfers(record: &Record) -> Record {
    let mut kept: Vec<Move> = Vec::new();
    for &made in record.moves() {
        let Move::Transfer { card, to } = made else {
            kept.push(made);
            continue;
        };
        let last_of_suit = kept.iter().rposition(|earlier| match earlier {
            Move::Play { card: other, .. } | Move::Transfer { card: other, .. } => {
                other.suit() == card.suit()
            }
            Move::Next | Move::Shuffle => false,
        });
        match last_of_suit {
            Some(index) if kept[index] == (Move::Transfer { card, to: to.opposite() }) => {
                kept.remove(index);
            }
            _ => kept.push(made),
        }
    }
    let mut shorter = record.prefix(0);
    kept.into_iter().for_each(|made| shorter.play(made).expect("the piles are as they were"));
    shorter
}
