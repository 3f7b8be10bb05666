//! Finds the move that threw a game away.

mod bisect;

use bisect::Boundary;
use luchi_rules::{Move, Outcome, Position, Record, Stage};

use crate::budget::{Budget, Meter};
use crate::table::{Stock, Table};

/// What became of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Review {
    /// The game is won.
    Won,
    /// Proved: the final position can be won.
    StillWinnable,
    /// Not even the start was found winnable.
    NoWinFound {
        /// Whether the start is proved not winnable without the shuffle.
        proved: bool,
    },
    /// A move threw the win away.
    Turned(Turning),
}

/// The move that threw a win away.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Turning {
    /// `record.prefix(moves_before)` is the last position proved winnable.
    pub moves_before: usize,
    /// The move made there.
    pub played: Move,
    /// One step from there that is proved to keep the win.
    pub better: Vec<Move>,
    /// Whether the position after `played` is proved `luck` or `loss`, not merely unknown.
    pub proved: bool,
    /// Whether the stock was out, so that nothing was hidden.
    pub could_have_known: bool,
}

/// Finds the last position of a game that could still be won. The budget covers the whole review.
///
/// Like [`solve`](crate::solve), it knows the stock's order and never counts on a future shuffle.
/// If the shuffle was made and gave the player another chance, the review is about that chance.
///
/// ```
/// use luchi_rules::{Deal, Move, Record, Rules};
/// use luchi_solver::{Budget, Review, review};
///
/// let mut game = Record::new(Rules::default(), Deal::Numbered(1));
/// assert_eq!(review(&game, Budget::default()), Review::StillWinnable);
///
/// while game.play(Move::Next).is_ok() {}
/// let Review::Turned(turning) = review(&game, Budget::default()) else { panic!() };
/// assert_eq!(turning.played, Move::Next);
/// ```
pub fn review(record: &Record, budget: Budget) -> Review {
    if record.position().outcome() == Outcome::Won {
        return Review::Won;
    }
    let start = Position::new(record.rules(), &record.deal().pack());
    let (stock, mut meter) = (Stock::of(&start), Meter::new(budget));
    let (moves_before, tables) = history(start, record.moves());
    let shuffled_from = tables.partition_point(|table| table.stage() != Stage::Shuffled);
    let mut start_is_lost = false;
    // Only the shuffle can make a lost game winnable, so each side of it has one boundary.
    for stretch in [shuffled_from..tables.len(), 0..shuffled_from] {
        let boundary = Boundary::find(&tables[stretch.clone()], &stock, &mut meter);
        if let Some((index, step)) = boundary.last_win {
            let moves_before = moves_before[stretch.start + index];
            let Some(&played) = record.moves().get(moves_before) else {
                return Review::StillWinnable;
            };
            let earlier = record.prefix(moves_before);
            return Review::Turned(Turning {
                moves_before,
                played,
                better: step.moves(earlier.position()),
                proved: boundary.first_loss == index + 1,
                could_have_known: earlier.position().stock().is_empty(),
            });
        }
        start_is_lost = boundary.first_loss == 0;
    }
    Review::NoWinFound { proved: start_is_lost }
}

/// The table before each move and at the end, each with the count of moves that led to it.
/// Transfers are passed over, since they can always be taken back.
fn history(mut position: Position, moves: &[Move]) -> (Vec<usize>, Vec<Table>) {
    let mut history = Vec::new();
    for (count, &made) in moves.iter().enumerate() {
        if !matches!(made, Move::Transfer { .. }) {
            history.push((count, Table::of(&position)));
        }
        position.play(made).expect("a record's own moves are legal");
    }
    history.push((moves.len(), Table::of(&position)));
    history.into_iter().unzip()
}
