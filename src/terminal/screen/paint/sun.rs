//! A won table: the sun with the rays that it has kept, and the result beside it.

use luchi_rules::RAYS;
use luchi_session::View;
use ratatui::layout::Rect;

use super::canvas::{Canvas, wrap};
use super::ink::Ink;
use crate::text_table;

/// Each ray clockwise from the top: its offset from the centre, and its stroke.
const STROKES: [(i16, i16, &str); RAYS as usize] = [
    (0, -2, "│"),
    (3, -2, "/"),
    (5, -1, "/"),
    (6, 0, "─"),
    (5, 1, "\\"),
    (4, 2, "\\"),
    (1, 2, "│"),
    (-1, 2, "│"),
    (-4, 2, "/"),
    (-5, 1, "/"),
    (-6, 0, "─"),
    (-5, -1, "\\"),
    (-3, -2, "\\"),
];

const SUN_HEIGHT: u16 = 5;
/// The sun and the text each have this much room.
const SUN_WIDTH: u16 = 18;
const TEXT_WIDTH: u16 = 42;

pub(super) fn paint(canvas: &mut Canvas, window: Rect, view: &View) {
    let result = view.result.as_ref();
    let titles = view.celebration.clone().into_iter().chain(result.map(text_table::score));
    let remarks = result.into_iter().flat_map(text_table::remarks);
    let remarks = remarks.flat_map(|text| wrap(text, TEXT_WIDTH)).map(|it| (it, Ink::FeltText));
    let lines: Vec<_> = titles.map(|title| (title, Ink::Accent)).chain(remarks).collect();
    let left = window.width.saturating_sub(SUN_WIDTH + TEXT_WIDTH) / 2;
    if window.height >= SUN_HEIGHT {
        paint_rays(
            canvas,
            (left + SUN_WIDTH / 2, window.y + (window.height - 1) / 2),
            view.sun.rays,
        );
    }
    let top = window.y + window.height.saturating_sub(lines.len() as u16) / 2;
    for (y, (text, ink)) in (top..window.bottom()).zip(&lines) {
        canvas.put_centred(Rect::new(left + SUN_WIDTH, y, TEXT_WIDTH, 1), text, *ink);
    }
}

fn paint_rays(canvas: &mut Canvas, (x, y): (u16, u16), rays: u8) {
    canvas.put(x - 2, y, "( ☼ )", Ink::Accent);
    for (index, (across, down, stroke)) in (0..).zip(STROKES) {
        let (stroke, ink) =
            if index < rays { (stroke, Ink::Accent) } else { ("·", Ink::FeltLine) };
        canvas.put(x.saturating_add_signed(across), y.saturating_add_signed(down), stroke, ink);
    }
}
