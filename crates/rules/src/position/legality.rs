use super::{Outcome, Position, Stage};
use crate::card::{Card, Suit};
use crate::foundations::Direction;
use crate::moves::{IllegalMove, Move, Place};

impl Position {
    /// Every legal move; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome() != Outcome::Playing {
            return Vec::new();
        }
        let mut moves = Vec::new();
        for (from, piece) in self.available() {
            let card = piece.card();
            let fitting = Direction::BOTH.into_iter().filter(|&to| self.fits(card, to).is_ok());
            moves.extend(fitting.map(|to| Move::Play { card, from, to }));
        }
        for suit in Suit::ALL.into_iter().filter(|&suit| self.foundations.have_met(suit)) {
            moves.extend(Direction::BOTH.into_iter().filter_map(|to| {
                Some(Move::Transfer { card: self.foundations.needs(suit, to)?, to })
            }));
        }
        moves.extend([Move::Next, Move::Shuffle].into_iter().filter(|&on| self.check(on).is_ok()));
        moves
    }

    /// Judges a move without making it.
    ///
    /// # Errors
    /// With the reason, exactly when [`legal_moves`](Self::legal_moves) doesn't list the move.
    pub fn check(&self, candidate: Move) -> Result<(), IllegalMove> {
        if self.outcome() != Outcome::Playing {
            return Err(IllegalMove::GameOver);
        }
        match candidate {
            Move::Play { card, from, to } => {
                self.reaches(card, from)?;
                self.fits(card, to)
            }
            Move::Transfer { card, to } => {
                let top = self.foundations.pile(card.suit(), to.opposite()).last();
                if top.map(|piece| piece.card()) != Some(card) {
                    return Err(IllegalMove::NotOnTop(card, to.opposite()));
                }
                self.fits(card, to)
            }
            Move::Next if self.is_cleared() => Err(IllegalMove::NoColumnsLeft),
            Move::Next => Ok(()),
            Move::Shuffle if self.stage == Stage::Shuffled => Err(IllegalMove::ShuffleSpent),
            Move::Shuffle if !self.is_cleared() => Err(IllegalMove::ColumnsRemain),
            Move::Shuffle => match self.playable().next() {
                Some((_, piece)) => Err(IllegalMove::NotADeadEnd(piece.card())),
                None => Ok(()),
            },
        }
    }

    /// The moves that put the card at `from` on the pile `to`: any transfers that must make room,
    /// then the play.
    ///
    /// # Errors
    /// If the game is over, the card is out of reach, or no transfers can make it fit.
    pub fn moves_to_play(&self, from: Place, to: Direction) -> Result<Vec<Move>, IllegalMove> {
        let card = self.piece_at(from).ok_or(IllegalMove::EmptyPlace(from))?.card();
        let play = Move::Play { card, from, to };
        match (self.check(play), self.foundations.transfers_before(card, to)) {
            (Err(IllegalMove::DoesNotFit { .. }), Some((receiver, count))) => {
                let giver = self.foundations.pile(card.suit(), receiver.opposite());
                let moved = giver.iter().rev().take(count);
                let transfers = moved.map(|top| Move::Transfer { card: top.card(), to: receiver });
                Ok(transfers.chain([play]).collect())
            }
            (judgement, _) => judgement.map(|()| vec![play]),
        }
    }

    /// The fewest moves that play the card at `from`, onto the up pile in a tie; `None` unless the
    /// card is [playable](Self::playable). Either pile would leave the same cards needed next.
    pub fn shortest_play(&self, from: Place) -> Option<Vec<Move>> {
        let ways = Direction::BOTH.into_iter().filter_map(|to| self.moves_to_play(from, to).ok());
        ways.min_by_key(Vec::len)
    }

    /// Whether dissolving has left no column.
    pub(super) fn is_cleared(&self) -> bool {
        self.stage >= Stage::Dissolve && self.standing().next().is_none()
    }

    fn reaches(&self, named: Card, place: Place) -> Result<(), IllegalMove> {
        let found = self.piece_at(place).ok_or(IllegalMove::EmptyPlace(place))?.card();
        if found != named {
            Err(IllegalMove::OtherCard { place, named, found })
        } else if place.index < self.first_available(place.line) {
            Err(IllegalMove::Covered(found, place))
        } else {
            Ok(())
        }
    }

    fn fits(&self, card: Card, to: Direction) -> Result<(), IllegalMove> {
        let needs = self.foundations.needs(card.suit(), to);
        if needs == Some(card) { Ok(()) } else { Err(IllegalMove::DoesNotFit { card, to, needs }) }
    }
}
