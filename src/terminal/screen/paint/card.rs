//! One card. Its index sits in its top edge, so a single line or four cells of it are enough.

use luchi_session::CardView;
use ratatui::layout::Rect;

use super::canvas::{Canvas, DASHED, HEAVY, THIN, width_of};
use super::ink::{Ink, Paper};
use crate::charset::suit_symbol;
use crate::text_table::short_name;

/// The pips of each number on five lines: 1 is one in the middle, 2 one at each side.
const PIPS: [[u8; 5]; 10] = [
    [0, 0, 1, 0, 0],
    [1, 0, 0, 0, 1],
    [1, 0, 1, 0, 1],
    [2, 0, 0, 0, 2],
    [2, 0, 1, 0, 2],
    [2, 0, 2, 0, 2],
    [2, 1, 2, 0, 2],
    [2, 1, 2, 1, 2],
    [2, 2, 1, 2, 2],
    [2, 2, 2, 2, 2],
];

#[derive(Clone, Copy)]
pub(super) struct Marks {
    pub(super) under_cursor: bool,
    /// The player wants playable cards marked.
    pub(super) playable: bool,
    /// Another card lies over all but its edge.
    pub(super) overlapped: bool,
}

pub(super) fn paint(canvas: &mut Canvas, area: Rect, card: &CardView, marks: Marks) {
    let is_marked = card.pointed || (marks.playable && !card.targets.is_empty());
    let paper = match () {
        () if marks.under_cursor => Paper::UnderCursor,
        () if is_marked => Paper::Playable,
        () if card.available || !marks.overlapped => Paper::Available,
        () => Paper::Covered,
    };
    canvas.frame(area, if is_marked { HEAVY } else { THIN }, Ink::Paper(paper));
    let (name, ink) = (short_name(card), Ink::Suit(card.suit));
    canvas.put(area.x + 1, area.y, &name, ink);
    if !marks.overlapped && area.height > 1 {
        paint_face(canvas, area, card);
        if area.height > 3 {
            canvas.put(area.right() - 1 - width_of(&name), area.bottom() - 1, &name, ink);
        }
    }
    if card.pointed {
        canvas.put(area.right(), area.y, "◄", Ink::Accent);
    }
}

/// The dashed place where dissolving will put `card`.
pub(super) fn paint_incoming(canvas: &mut Canvas, area: Rect, card: &CardView) {
    canvas.frame(area, DASHED, Ink::FeltText);
    canvas.put(area.x + 1, area.y, &short_name(card), Ink::FeltText);
}

fn paint_face(canvas: &mut Canvas, area: Rect, card: &CardView) {
    let (suit, ink) = (suit_symbol(card.suit), Ink::Suit(card.suit));
    let lines = match PIPS.get(usize::from(card.rank) - 1) {
        _ if area.height < 7 => vec![suit.to_string()],
        Some(pips) => {
            let line = |count| match count {
                0 => String::new(),
                1 => suit.to_string(),
                _ => format!("{suit}   {suit}"),
            };
            pips.map(line).into()
        }
        None => {
            let rank = &card.index;
            let court = [format!("│{suit}  │"), format!("│ {rank} │"), format!("│  {suit}│")];
            ["╭───╮".into()].into_iter().chain(court).chain(["╰───╯".into()]).collect()
        }
    };
    let top = area.y + (area.height - lines.len() as u16) / 2;
    for (y, line) in (top..).zip(&lines) {
        canvas.put_centred(Rect { y, ..area }, line, ink);
    }
}
