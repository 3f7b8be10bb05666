//! A won table: the sun with the rays that it has kept, and the result beside it.

use luchi_rules::RAYS;
use luchi_session::View;
use ratatui::layout::Rect;

use super::canvas::{Canvas, width_of};
use super::ink::Ink;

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
    let headline = view.result.as_ref().map(|result| &result.headline);
    let titles: Vec<_> = view.celebration.iter().chain(headline).collect();
    let figures = view.result.as_ref().map_or(&[][..], |result| &result.figures);
    let text_height = (titles.len() + figures.len() + 1) as u16;
    let left = window.width.saturating_sub(SUN_WIDTH + TEXT_WIDTH) / 2;
    if window.height >= SUN_HEIGHT {
        paint_rays(
            canvas,
            (left + SUN_WIDTH / 2, window.y + (window.height - 1) / 2),
            view.sun.rays,
        );
    }
    let top = window.y + window.height.saturating_sub(text_height) / 2;
    let mut lines = (top..window.bottom()).map(|y| Rect::new(left + SUN_WIDTH, y, TEXT_WIDTH, 1));
    for (title, line) in titles.into_iter().zip(&mut lines) {
        canvas.put_centred(line, title, Ink::Accent);
    }
    for ((name, figure), line) in figures.iter().zip(lines.skip(1)) {
        let middle = line.x + TEXT_WIDTH * 2 / 3;
        canvas.put(middle.saturating_sub(width_of(name) + 2), line.y, name, Ink::FeltText);
        canvas.put(middle, line.y, figure, Ink::Accent);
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
