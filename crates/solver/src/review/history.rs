//! A game's positions, as searches see them.

use luchi_rules::{Move, Position, Record};

use crate::step::Step;
use crate::table::{Stock, Table};

/// The table before each move and at the end. Transfers are passed over, since they can always be
/// taken back.
pub(crate) struct History {
    pub(crate) stock: Stock,
    pub(crate) tables: Vec<Table>,
    /// For each table, the count of moves that led to it.
    pub(crate) moves_before: Vec<usize>,
    /// The steps between the tables, up to any shuffle.
    pub(crate) steps: Vec<Step>,
}

impl History {
    pub(crate) fn of(record: &Record) -> Self {
        let mut position = Position::new(record.rules(), &record.deal().pack());
        let (stock, mut stops, mut steps) = (Stock::of(&position), Vec::new(), Vec::new());
        for (count, &made) in record.moves().iter().enumerate() {
            if !matches!(made, Move::Transfer { .. }) {
                stops.push((count, Table::of(&position)));
                steps.push(Step::of(made, &position));
            }
            position.play(made).expect("a record's own moves are legal");
        }
        stops.push((record.moves().len(), Table::of(&position)));
        let (moves_before, tables) = stops.into_iter().unzip();
        Self { stock, tables, moves_before, steps: steps.into_iter().map_while(|it| it).collect() }
    }
}
