//! The table at one moment. This file reads it; `legality` judges moves and `advance` makes them.

mod advance;
mod legality;

pub use advance::NextStep;

use crate::card::Piece;
use crate::deal::Pack;
use crate::foundations::Foundations;
use crate::moves::{Line, Place};
use crate::rule_set::Rules;
use crate::{COLUMNS, PACK_SIZE, RAYS};

/// How far the game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    /// Rows are dealt from the stock.
    Deal,
    /// Each column is opened in turn.
    Tour,
    /// Columns are dealt out over the others, from the left.
    Dissolve,
    /// The one shuffle is spent.
    Shuffled,
}

impl Stage {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Deal => "deal",
            Self::Tour => "tour",
            Self::Dissolve => "dissolve",
            Self::Shuffled => "shuffled",
        }
    }
}

/// Whether the game is over, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Some move is legal.
    Playing,
    /// All 104 cards are on the foundations.
    Won,
    /// The shuffle is spent and no card can be played.
    Lost,
}

impl Outcome {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// Where every card is, the stock included. Only legal moves change it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    stage: Stage,
    pack: [Piece; PACK_SIZE],
    dealt: usize,
    /// The column being visited during the tour; 0 in other stages.
    visited: usize,
    columns: [Vec<Piece>; COLUMNS],
    extra_rows: Vec<Vec<Piece>>,
    foundations: Foundations,
    shuffle_seed: u64,
    rays: u8,
}

impl Position {
    /// The start of a game, with the first row dealt.
    pub fn new(rules: Rules, pack: &Pack) -> Self {
        let mut position = Self {
            rules,
            stage: Stage::Deal,
            pack: pack.pieces(),
            dealt: 0,
            visited: 0,
            columns: Default::default(),
            extra_rows: Vec::new(),
            foundations: Foundations::default(),
            shuffle_seed: pack.shuffle_seed(),
            rays: RAYS,
        };
        position.deal_row();
        position
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The stage.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Whether the game is over.
    pub fn outcome(&self) -> Outcome {
        if self.foundations.total() == PACK_SIZE {
            Outcome::Won
        } else if self.stage == Stage::Shuffled && self.playable().next().is_none() {
            Outcome::Lost
        } else {
            Outcome::Playing
        }
    }

    /// The rays still lit. Dissolving a column puts one out, and the shuffle all that are left.
    pub fn rays(&self) -> u8 {
        self.rays
    }

    /// The rays of a won game; `None` for any other.
    pub fn score(&self) -> Option<u8> {
        (self.outcome() == Outcome::Won).then_some(self.rays)
    }

    /// The undealt cards, the next one first. A player can't see their order.
    pub fn stock(&self) -> &[Piece] {
        &self.pack[self.dealt..]
    }

    /// The columns from the left, each with its deepest card first.
    pub fn columns(&self) -> &[Vec<Piece>; COLUMNS] {
        &self.columns
    }

    /// The extra rows in order of appearance, emptied ones included.
    pub fn extra_rows(&self) -> &[Vec<Piece>] {
        &self.extra_rows
    }

    /// The foundations.
    pub fn foundations(&self) -> &Foundations {
        &self.foundations
    }

    /// The index of the column whose every card is available.
    pub fn open_column(&self) -> Option<usize> {
        match self.stage {
            Stage::Tour => Some(self.visited),
            Stage::Dissolve if self.rules.set.opens_while_dissolving() => self.standing().next(),
            _ => None,
        }
    }

    /// The card at `place`, if there is one.
    pub fn piece_at(&self, place: Place) -> Option<Piece> {
        self.cards_of(place.line).get(place.index).copied()
    }

    /// Every card in the columns and then the extra rows, each from its deepest card.
    pub fn layout(&self) -> impl Iterator<Item = (Place, Piece)> {
        self.lines().flat_map(|line| self.places_from(line, 0))
    }

    /// The cards within reach, in the order of [`layout`](Self::layout).
    pub fn available(&self) -> impl Iterator<Item = (Place, Piece)> {
        self.lines().flat_map(|line| self.places_from(line, self.first_available(line)))
    }

    /// The available cards that a foundation takes, now or after transfers.
    pub fn playable(&self) -> impl Iterator<Item = (Place, Piece)> {
        self.available().filter(|(_, piece)| self.foundations.can_take(piece.card()))
    }

    fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        (0..COLUMNS).map(Line::Column).chain((0..self.extra_rows.len()).map(Line::Extra))
    }

    fn places_from(&self, line: Line, first: usize) -> impl Iterator<Item = (Place, Piece)> {
        let pieces = self.cards_of(line).iter().enumerate().skip(first);
        pieces.map(move |(index, &piece)| (Place { line, index }, piece))
    }

    fn cards_of(&self, line: Line) -> &[Piece] {
        let cards = match line {
            Line::Column(column) => self.columns.get(column),
            Line::Extra(row) => self.extra_rows.get(row),
        };
        cards.map_or(&[], Vec::as_slice)
    }

    fn first_available(&self, line: Line) -> usize {
        match line {
            Line::Column(column) if self.open_column() == Some(column) => 0,
            Line::Column(_) => self.cards_of(line).len().saturating_sub(1),
            Line::Extra(_) => self.cards_of(line).len().saturating_sub(2),
        }
    }

    /// The columns that hold cards.
    fn standing(&self) -> impl Iterator<Item = usize> {
        (0..COLUMNS).filter(|&column| !self.columns[column].is_empty())
    }
}
