//! The table as plain lines of text, one for each pile, column and row.

use luchi_session::{CardView, LineView, View};

pub(crate) fn lines(view: &View) -> Vec<String> {
    let table = &view.table;
    let piles = table.foundations.iter().map(|pile| pile.label.clone());
    let standing = table.columns.iter().chain(&table.extra_rows).filter(|it| !it.cards.is_empty());
    [view.title.clone(), table.stock_label.clone()]
        .into_iter()
        .chain(piles)
        .chain(standing.map(line))
        .chain([view.guidance.clone()])
        .collect()
}

fn line(line: &LineView) -> String {
    let cards: Vec<_> = line.cards.iter().map(card).collect();
    format!("{}: {}", line.label, cards.join(" "))
}

fn card(card: &CardView) -> String {
    let suit = match card.suit {
        'C' => '♣',
        'D' => '♦',
        'H' => '♥',
        _ => '♠',
    };
    format!("{}{suit}", card.index)
}
