use luchi_rules::{Direction, Line, NextStep, Outcome, Piece, Place, Position, Suit};
use serde::Serialize;

use crate::activity::gesture;
use crate::interface::pile::PileId;
use crate::view::Words;

/// Every card that the player can see.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TableView {
    /// Cards left in the stock.
    pub stock: usize,
    /// The same, in words.
    pub stock_label: String,
    /// Cards on the foundations.
    pub founded: usize,
    /// The four up piles, then the four down piles.
    pub foundations: Vec<PileView>,
    /// All thirteen columns.
    pub columns: Vec<LineView>,
    /// The extra rows, emptied ones included.
    pub extra_rows: Vec<LineView>,
    /// The extra row that dissolving is about to make, with only incoming cards.
    pub coming_row: Option<LineView>,
}

/// A column or an extra row.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LineView {
    /// From 1, as in a record.
    pub number: usize,
    /// Its name and state.
    pub label: String,
    /// Its cards, deepest first.
    pub cards: Vec<CardView>,
    /// The cards that dissolving is about to put here.
    pub incoming: Vec<CardView>,
    /// All its cards are available.
    pub open: bool,
    /// It is the next to be dissolved.
    pub dissolving: bool,
}

/// A foundation.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PileView {
    /// For [`Action::Drop`](crate::Action::Drop).
    pub id: PileId,
    /// `C`, `D`, `H` or `S`.
    pub suit: char,
    /// Whether it builds from ace to king.
    pub up: bool,
    /// Its name, and what it needs.
    pub label: String,
    /// The index of the card that it needs, unless it is complete.
    pub needs: Option<String>,
    /// Its suit's piles have met, so they take any rank.
    pub met: bool,
    /// Its cards, the top one last.
    pub cards: Vec<CardView>,
}

/// A card that lies face up.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CardView {
    /// The same throughout a game, and different for twins.
    pub id: u8,
    /// 1 (ace) to 13 (king).
    pub rank: u8,
    /// `C`, `D`, `H` or `S`.
    pub suit: char,
    /// The rank as printed in the corner.
    pub index: String,
    /// Its name and state.
    pub label: String,
    /// It is within reach.
    pub available: bool,
    /// The piles that it can go to, after transfers if need be. Empty unless it is playable.
    pub targets: Vec<PileId>,
    /// A hint or the guided game points at it.
    pub pointed: bool,
}

impl TableView {
    pub(crate) fn of(position: &Position, words: Words, pointed: Option<Piece>) -> Self {
        let (dissolving, landings) = match position.next_step() {
            Some(NextStep::Dissolve { column, landings }) => {
                (Some(column), position.columns()[column].iter().copied().zip(landings).collect())
            }
            _ => (None, Vec::new()),
        };
        let painter = Painter { position, words, pointed, dissolving, landings };
        let columns = position.columns().iter().enumerate();
        let rows = position.extra_rows().iter().enumerate();
        let coming_row = painter.line(Line::Extra(rows.len()), &[]);
        let piles = Direction::BOTH.map(|up| Suit::ALL.map(|suit| painter.pile(suit, up)));
        Self {
            stock: position.stock().len(),
            stock_label: words.say_with("stock", &[("count", position.stock().len().into())]),
            founded: position.foundations().total(),
            foundations: piles.concat(),
            columns: columns.map(|(n, cards)| painter.line(Line::Column(n), cards)).collect(),
            extra_rows: rows.map(|(n, cards)| painter.line(Line::Extra(n), cards)).collect(),
            coming_row: Some(coming_row).filter(|row| !row.incoming.is_empty()),
        }
    }
}

struct Painter<'a> {
    position: &'a Position,
    words: Words,
    pointed: Option<Piece>,
    dissolving: Option<usize>,
    landings: Vec<(Piece, Line)>,
}

impl Painter<'_> {
    fn line(&self, line: Line, pieces: &[Piece]) -> LineView {
        let (Line::Column(index) | Line::Extra(index)) = line;
        let open = self.position.open_column().map(Line::Column) == Some(line)
            && self.position.outcome() == Outcome::Playing;
        let available: Vec<_> = self.position.available().map(|(place, _)| place).collect();
        let card = |(index, &piece)| {
            self.card(piece, available.contains(&Place { line, index }), self.landing_of(piece))
        };
        let incoming = self.landings.iter().filter(|(_, landing)| *landing == line);
        LineView {
            number: index + 1,
            label: self.words.line_label(line, pieces.len(), open),
            cards: pieces.iter().enumerate().map(card).collect(),
            incoming: incoming.map(|&(piece, _)| self.face(piece)).collect(),
            open,
            dissolving: self.dissolving.map(Line::Column) == Some(line),
        }
    }

    fn pile(&self, suit: Suit, direction: Direction) -> PileView {
        let foundations = self.position.foundations();
        let (needs, met) = (foundations.needs(suit, direction), foundations.have_met(suit));
        let pieces = foundations.pile(suit, direction);
        let mut cards: Vec<_> = pieces.iter().map(|&piece| self.face(piece)).collect();
        if let (Some(top), Some(&piece)) = (cards.last_mut(), pieces.last()) {
            top.targets = self.targets(piece);
            top.available = !top.targets.is_empty();
            top.pointed = self.pointed == Some(piece);
        }
        PileView {
            id: PileId::new(suit, direction),
            suit: suit.letter(),
            up: direction == Direction::Up,
            label: self.words.pile_label(suit, direction, needs, met),
            needs: needs.map(|card| self.words.index(card)),
            met,
            cards,
        }
    }

    fn card(&self, piece: Piece, available: bool, landing: Option<Line>) -> CardView {
        let targets = if available { self.targets(piece) } else { Vec::new() };
        CardView {
            label: self.words.card_label(piece.card(), available, !targets.is_empty(), landing),
            available,
            targets,
            pointed: self.pointed == Some(piece),
            ..self.face(piece)
        }
    }

    fn face(&self, piece: Piece) -> CardView {
        let card = piece.card();
        CardView {
            id: piece.id(),
            rank: card.rank(),
            suit: card.suit().letter(),
            index: self.words.index(card),
            label: self.words.card(card),
            available: false,
            targets: Vec::new(),
            pointed: false,
        }
    }

    fn targets(&self, piece: Piece) -> Vec<PileId> {
        let piles = Direction::BOTH.map(|direction| PileId::new(piece.card().suit(), direction));
        let takes =
            |&pile: &PileId| gesture::move_card(self.position, piece.id(), Some(pile)).is_ok();
        piles.into_iter().filter(takes).collect()
    }

    fn landing_of(&self, piece: Piece) -> Option<Line> {
        self.landings.iter().find(|(moving, _)| *moving == piece).map(|&(_, line)| line)
    }
}
