//! A position as the table's view.

use luchi_rules::{Direction, Line, Move, NextStep, Outcome, Piece, Place, Position, Suit};

use super::{Aftermath, CardView, Chain, LineView, PileView, Scene, TableView, Words};
use crate::activity::gesture;
use crate::adviser::Marks;
use crate::values::PileId;

impl Scene<'_> {
    pub(super) fn table(&self) -> TableView {
        let (position, words) = (self.position(), self.words);
        let Marks { pointer, blamed: blamed_move, ref lit, ref against } = self.outline.marks;
        let piece_of = |made: Option<Move>| match made? {
            Move::Next | Move::Shuffle => None,
            made => position.pieces_moved(made).pop(),
        };
        let (pointed, blamed) = (piece_of(pointer), piece_of(blamed_move));
        let (dissolving, landings) = match position.next_step() {
            Some(NextStep::Dissolve { column, .. })
                if self.outline.bars_dissolving || self.can_finish() =>
            {
                (Some(column), Vec::new())
            }
            Some(NextStep::Dissolve { column, landings }) => {
                (Some(column), position.columns()[column].iter().copied().zip(landings).collect())
            }
            _ => (None, Vec::new()),
        };
        let blamed_column =
            dissolving.or(position.open_column()).filter(|_| blamed_move == Some(Move::Next));
        let available = position.available().map(|(place, _)| place).collect();
        let painter = Painter {
            position,
            words,
            pointed,
            blamed,
            blamed_column,
            lit,
            against,
            available,
            dissolving,
            landings,
            is_free: self.outline.is_free,
        };
        let columns = position.columns().iter().enumerate();
        let rows = position.extra_rows().iter().enumerate();
        let coming_row = painter.line(Line::Extra(rows.len()), &[]);
        let piles = Direction::BOTH.map(|up| Suit::ALL.map(|suit| painter.pile(suit, up)));
        let founded = position.foundations().total();
        TableView {
            stock: position.stock().len(),
            stock_label: words.say_with("stock", &[("count", position.stock().len().into())]),
            founded,
            founded_label: words.say_with("gathered", &[("count", founded.into())]),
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
    blamed: Option<Piece>,
    blamed_column: Option<usize>,
    lit: &'a [Piece],
    against: &'a [Piece],
    available: Vec<Place>,
    dissolving: Option<usize>,
    landings: Vec<(Piece, Line)>,
    is_free: bool,
}

impl Painter<'_> {
    fn line(&self, line: Line, pieces: &[Piece]) -> LineView {
        let (Line::Column(index) | Line::Extra(index)) = line;
        let open = self.position.open_column().map(Line::Column) == Some(line)
            && self.position.outcome() == Outcome::Playing;
        let card = |(index, &piece): (usize, &Piece)| {
            let has_twin =
                pieces.iter().any(|other| *other != piece && other.card() == piece.card());
            self.card(piece, Place { line, index }, has_twin)
        };
        let heading = match line {
            Line::Column(_) => "column-heading",
            Line::Extra(row) if row < self.position.extra_rows().len() => "row-heading",
            Line::Extra(_) => "coming-row-heading",
        };
        let incoming = self.landings.iter().filter(|(_, landing)| *landing == line);
        LineView {
            number: index + 1,
            label: self.words.line_label(line, pieces.len(), open),
            cards: pieces.iter().enumerate().map(card).collect(),
            incoming: incoming.map(|&(piece, _)| self.face(piece)).collect(),
            open,
            dissolving: self.dissolving.map(Line::Column) == Some(line),
            heading: self.words.say_with(heading, &[("number", (index + 1).into())]),
            blamed: self.blamed_column.map(Line::Column) == Some(line),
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
            suit_note: self.words.suit_note(suit, foundations),
            cards,
        }
    }

    fn card(&self, piece: Piece, place: Place, has_twin: bool) -> CardView {
        let (words, card, foundations) = (self.words, piece.card(), self.position.foundations());
        let available = self.available.contains(&place);
        let targets = if available { self.targets(piece) } else { Vec::new() };
        let is_met = foundations.have_met(card.suit());
        let spends_chance = is_met && !targets.is_empty();
        let chain = spends_chance.then(|| Chain::after(piece, self.position, words));
        let label = [
            Some(words.card(card)),
            has_twin.then(|| words.say_with("card-depth", &[("number", (place.index + 1).into())])),
            (!available).then(|| words.say("card-covered")),
            (!targets.is_empty()).then(|| words.say("card-playable")),
            chain
                .as_ref()
                .map(|it| words.say_with("card-choice", &[("count", it.cards.len().into())])),
            (self.blamed == Some(piece)).then(|| words.say("card-blamed")),
            self.lit.contains(&piece).then(|| words.say("card-lit")),
            self.landing_of(piece)
                .map(|it| words.say_with("card-lands", &[("line", words.line(it).into())])),
        ];
        CardView {
            label: label.into_iter().flatten().collect::<Vec<_>>().join(", "),
            available,
            goes_to: (self.is_free && !targets.is_empty())
                .then(|| self.destination(place))
                .flatten(),
            targets,
            pointed: self.pointed == Some(piece),
            blamed: self.blamed == Some(piece),
            lit: self.lit.contains(&piece),
            against: self.against.contains(&piece),
            chain,
            needed: !is_met && foundations.can_take(card),
            aftermath: spends_chance.then(|| Aftermath::of(card, words)),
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
            goes_to: None,
            pointed: false,
            blamed: false,
            lit: false,
            against: false,
            chain: None,
            needed: false,
            aftermath: None,
        }
    }

    fn targets(&self, piece: Piece) -> Vec<PileId> {
        let piles = Direction::BOTH.map(|direction| PileId::new(piece.card().suit(), direction));
        let takes =
            |&pile: &PileId| gesture::move_card(self.position, piece.id(), Some(pile)).is_ok();
        piles.into_iter().filter(takes).collect()
    }

    fn destination(&self, place: Place) -> Option<PileId> {
        match self.position.shortest_play(place)?.pop()? {
            Move::Play { card, to, .. } => Some(PileId::new(card.suit(), to)),
            _ => None,
        }
    }

    fn landing_of(&self, piece: Piece) -> Option<Line> {
        self.landings.iter().find(|(moving, _)| *moving == piece).map(|&(_, line)| line)
    }
}
